//! The column beside the board: the moves, and under them a panel for what matters now. A puzzle
//! has no moves to list.

use std::borrow::Cow;

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::canvas::{Canvas, PANEL_EDGES, Sentence, sentence, spaced, stack, visible, width};
use super::moves::MoveList;
use super::theme;
use crate::record::Record;
use crate::wording::game;

const POINTER: &str = "› ";
/// The list of moves keeps its frame and two lines.
const LEAST_MOVES_HEIGHT: u16 = 4;
/// A panel is at least this high, so that the column stays put as its text changes.
const LEAST_PANEL_HEIGHT: u16 = 7;
/// Each box grows by up to this many rows, so that the column ends level with the board.
const MOST_STRETCH: u16 = 5;
const LEAST_RULES_HEIGHT: u16 = 11;
const CAPTION_HEIGHT: u16 = 5;
/// Enough for any task, so that the rules neither come nor go while a puzzle is being solved.
const LEAST_LONE_PANEL_HEIGHT: u16 = 10;

pub(crate) enum Panel {
    None,
    /// Something that is good to know. A window with no side column leaves it out.
    Text {
        title: String,
        text: Vec<Sentence>,
    },
    /// Advice or a verdict. A window with no side column has it after the status.
    Coach(Vec<Sentence>),
    /// A forced sequence. A window with no side column has it in place of the status.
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
            let style = if *index == self.in_view { theme::STRONG } else { theme::PLAIN };
            let pointer = Span::styled(if row == focus { POINTER } else { "  " }, theme::GOOD);
            canvas.line(&(pointer + Span::styled(&**text, style)), place);
        }
        canvas.page_rows = area.height;
    }
}

impl Panel {
    fn lines(&self, room: Size) -> u16 {
        let lines = match self {
            Panel::None => 0,
            Panel::Text { text, .. } | Panel::Coach(text) => spaced(text, room).len(),
            Panel::Steps(steps) => steps.wrapped(room.width).len(),
        };
        lines as u16
    }

    /// With its frame.
    fn height(&self, room: Size) -> u16 {
        match self {
            Panel::None => 0,
            _ => (self.lines(room).min(room.height) + PANEL_EDGES.height).max(LEAST_PANEL_HEIGHT),
        }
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
    // A title that is too long for the frame goes inside it.
    if width(title) + PANEL_EDGES.width > area.width {
        let inner = canvas.panel(area, "");
        return canvas.paragraphs(inner, &[&[sentence(title, theme::STRONG)], text].concat());
    }
    let inner = canvas.panel(area, title);
    canvas.paragraphs(inner, text);
}

/// The column without the moves: a caption if there is one, the panel, and the rules if they fit.
pub(super) fn draw_without_moves(
    canvas: &mut Canvas,
    area: Rect,
    caption: &Panel,
    panel: &Panel,
    record: &Record,
) {
    let room = Size::new(area.width - PANEL_EDGES.width, area.height - PANEL_EDGES.height);
    let caption_height = if let Panel::None = caption { 0 } else { CAPTION_HEIGHT };
    let rest = area.height - caption_height;
    let panel_height = panel.height(room).max(LEAST_LONE_PANEL_HEIGHT);
    let rules = how_to_play(record);
    // With no rows to spare, the rules do without their blank lines.
    let has_rules =
        panel_height + rules.lines(Size { height: 0, ..room }) + PANEL_EDGES.height <= rest;
    let rules_height = if has_rules { (rest - panel_height).min(rules.height(room)) } else { 0 };
    let stretched = (rest - rules_height).min(panel_height + 2 * MOST_STRETCH);
    let heights = [caption_height, stretched, rules_height];
    let [first, second, third] = stack(Rect { height: heights.iter().sum(), ..area }, heights, 0);
    caption.draw(canvas, first);
    panel.draw(canvas, second);
    if has_rules {
        rules.draw(canvas, third);
    }
}

/// Each box is as high as its contents. In a tall window the rules take what is left.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, moves: &MoveList, panel: &Panel) {
    let room = Size::new(
        area.width - PANEL_EDGES.width,
        area.height.saturating_sub(LEAST_MOVES_HEIGHT + PANEL_EDGES.height),
    );
    let move_rows = if let Panel::Steps(_) = panel { moves.length } else { moves.spaced_rows() };
    let panel_height = panel.height(room);
    let moves_height = (move_rows.min(area.height.into()) as u16 + PANEL_EDGES.height)
        .max(LEAST_MOVES_HEIGHT)
        .min(area.height - panel_height);
    let has_rules = moves_height + panel_height + LEAST_RULES_HEIGHT <= area.height;
    let rules = if has_rules { how_to_play(moves.record) } else { Panel::None };
    let mut heights = [moves_height, panel_height, rules.height(room)];

    let mut spare = area.height.saturating_sub(heights.iter().sum());
    let mut boxes = heights.iter().filter(|&&height| height > 0).count() as u16;
    if spare <= MOST_STRETCH * boxes {
        for height in heights.iter_mut().filter(|height| **height > 0) {
            *height += spare / boxes;
            spare -= spare / boxes;
            boxes -= 1;
        }
    }
    let [first, second, third] =
        stack(Rect { height: heights.iter().sum(), ..area }.intersection(area), heights, 0);
    let inner = canvas.panel(first, "Moves");
    moves.draw(canvas, inner);
    panel.draw(canvas, second);
    rules.draw(canvas, third);
}

fn how_to_play(record: &Record) -> Panel {
    let [goal, trap, fork] = game::how_to_play(record.rules());
    let text = [Some(goal), record.has_trap().then_some(trap), Some(fork)].into_iter().flatten();
    Panel::Text {
        title: "How to play".into(),
        text: text.map(|it| sentence(it, theme::PLAIN)).collect(),
    }
}
