//! The column beside the board: the moves, and under them a panel for what matters now.

use std::borrow::Cow;
use std::cmp::Ordering;

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::canvas::{Canvas, PANEL_EDGES, Sentence, spaced, visible};
use super::moves::MoveList;
use super::theme;
use crate::wording::game;

const POINTER: &str = "› ";
/// The list of moves keeps its frame and two lines.
const LEAST_MOVES_HEIGHT: u16 = 4;
/// A panel is at least this high, so that the column stays put as its text changes.
const LEAST_PANEL_HEIGHT: u16 = 7;
/// The last box grows by up to this many rows, to end level with the board.
const MOST_STRETCH: u16 = 8;

pub(crate) enum Panel {
    None,
    /// A window with no side column leaves it out.
    Text {
        title: &'static str,
        text: Vec<Sentence>,
    },
    /// A window with no side column has these after the status.
    Coach(Vec<Sentence>),
    /// A window with no side column has these in place of the status.
    Steps(Steps),
}

/// The steps of a forced sequence.
pub(crate) struct Steps {
    pub(crate) lines: Vec<String>,
    pub(crate) in_view: usize,
}

impl Steps {
    /// Its lines in this width, each with the index of its step.
    fn wrapped(&self, width: u16) -> Vec<(usize, Cow<'_, str>)> {
        let width = usize::from(width).saturating_sub(POINTER.chars().count());
        let steps = self.lines.iter().map(|line| textwrap::wrap(line, width)).enumerate();
        steps.flat_map(|(index, rows)| rows.into_iter().map(move |row| (index, row))).collect()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.wrapped(area.width);
        let focus = rows.iter().position(|&(index, _)| index == self.in_view).unwrap_or(0);
        for (row, place) in visible(rows.len(), focus, area.height).zip(area.rows()) {
            let (index, text) = &rows[row];
            let style = match index.cmp(&self.in_view) {
                Ordering::Less => theme::PLAIN,
                Ordering::Equal => theme::STRONG,
                Ordering::Greater => theme::FAINT,
            };
            let pointer = Span::styled(if row == focus { POINTER } else { "  " }, theme::GOOD);
            canvas.render(pointer + Span::styled(&**text, style), place);
        }
        canvas.page_rows = area.height;
    }
}

impl Panel {
    /// With its frame.
    fn height(&self, room: Size) -> u16 {
        let lines = match self {
            Panel::None => return 0,
            Panel::Text { text, .. } | Panel::Coach(text) => spaced(text, room).len(),
            Panel::Steps(steps) => steps.wrapped(room.width).len(),
        };
        ((lines as u16).min(room.height) + PANEL_EDGES.height).max(LEAST_PANEL_HEIGHT)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match self {
            Panel::None => {}
            Panel::Text { title, text } => draw_text(canvas, area, title, text),
            Panel::Coach(said) => draw_text(canvas, area, "Coach", said),
            Panel::Steps(steps) => {
                let inner = canvas.panel(area, "What follows");
                steps.draw(canvas, inner);
            }
        }
    }
}

fn draw_text(canvas: &mut Canvas, area: Rect, title: &str, text: &[Sentence]) {
    let inner = canvas.panel(area, title);
    canvas.paragraphs(inner, text);
}

/// Each box is as high as its contents. In a tall window the rules take what is left.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, moves: &MoveList, panel: &Panel) {
    let room = Size::new(
        area.width - PANEL_EDGES.width,
        area.height.saturating_sub(LEAST_MOVES_HEIGHT + PANEL_EDGES.height),
    );
    let rules = game::how_to_play(moves.record.rules()).map(|it| (it, theme::PLAIN));
    let rules = Panel::Text { title: "How to play", text: rules.into() };
    let wanted = match panel {
        Panel::Steps(_) => moves.length,
        _ => moves.spaced_rows(),
    };
    let panel_height = panel.height(room);
    let wanted =
        (wanted.min(area.height.into()) as u16 + PANEL_EDGES.height).max(LEAST_MOVES_HEIGHT);
    let first = Rect { height: wanted.min(area.height - panel_height), ..area };
    let inner = canvas.panel(first, "Moves");
    moves.draw(canvas, inner);

    let rules_height = rules.height(room);
    let has_rules = first.height + panel_height + rules_height <= area.height;
    let mut y = first.bottom();
    let mut boxes = vec![(panel, panel_height)];
    boxes.extend(has_rules.then_some((&rules, rules_height)));
    let spare = area.bottom() - y - boxes.iter().map(|(_, height)| height).sum::<u16>();
    if let Some((_, last)) = boxes.last_mut().filter(|_| spare <= MOST_STRETCH) {
        *last += spare;
    }
    for (panel, height) in boxes {
        panel.draw(canvas, Rect { y, height, ..area });
        y += height;
    }
}
