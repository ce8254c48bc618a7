//! The column beside the board: the moves, and under them what matters now. A puzzle has no moves
//! to list.

use std::borrow::Cow;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, PANEL_EDGES, Sentence, sentence, spaced, stack, visible, width};
use super::moves::MoveList;
use super::theme;
use crate::game::record::Record;
use crate::ui::wording::game;

const POINTER: &str = "› ";
const RULES_TITLE: &str = "How to play";
/// The list of moves keeps its frame and two lines.
const LEAST_MOVES_HEIGHT: u16 = 4;
/// Notes have blank lines only if the list still holds a whole game on 3×3.
const USUAL_MOVES_HEIGHT: u16 = 11;
/// The coach's box is at least this high, so that the column stays put as its text changes.
const LEAST_PANEL_HEIGHT: u16 = 7;
/// A puzzle's box grows by up to this many rows, so that the column ends level with the board.
const MOST_STRETCH: u16 = 10;
const CAPTION_HEIGHT: u16 = 5;
/// Enough for any task, so that the rules neither come nor go while a puzzle is being solved.
const LEAST_LONE_PANEL_HEIGHT: u16 = 10;

/// Something that is good to know, in a box with a title. A window with no side column leaves it out.
#[derive(Clone)]
pub(crate) struct Note {
    pub(crate) title: String,
    pub(crate) text: Vec<Sentence>,
    /// A sentence of the text that matters more than the list of moves does.
    pub(crate) warning: Option<Sentence>,
}

/// What the player has asked for. It gets its room before any note does.
pub(crate) enum Panel {
    None,
    /// A puzzle's task or its lesson.
    Text(Note),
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
        let mut shown = visible(rows.len(), focus, area.height);
        if shown.end < rows.len() {
            shown = visible(rows.len(), focus, area.height.saturating_sub(1));
            let hidden = self.lines.len() - rows[shown.end].0;
            let more = format!("↓ {hidden} more step{}", if hidden == 1 { "" } else { "s" });
            canvas.line(&Line::styled(more, theme::FAINT), area.rows().next_back().unwrap_or(area));
        }
        for (row, place) in shown.clone().zip(area.rows()) {
            let (index, text) = &rows[row];
            let style = if *index == self.in_view { theme::STRONG } else { theme::PLAIN };
            let pointer = match row {
                _ if row == focus => Span::styled(POINTER, theme::GOOD),
                1.. if row == shown.start => Span::styled("↑ ", theme::FAINT),
                _ => Span::from("  "),
            };
            canvas.line(&(pointer + Span::styled(&**text, style)), place);
        }
        canvas.page_rows = area.height;
    }
}

impl Note {
    pub(crate) fn new(title: impl Into<String>, text: Vec<Sentence>) -> Note {
        Note { title: title.into(), text, warning: None }
    }

    fn cut_to_warning(&self) -> Note {
        self.warning.clone().map_or_else(|| self.clone(), |it| Note::new(&self.title, vec![it]))
    }

    /// Its height with its frame, and with no blank lines between its sentences.
    fn least_height(&self, width: u16) -> u16 {
        spaced(&self.text, Size::new(width, 0)).len() as u16 + PANEL_EDGES.height
    }

    fn spaced_height(&self, width: u16) -> u16 {
        self.least_height(width) + self.text.len().saturating_sub(1) as u16
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        // A title that is too long for the frame goes inside it.
        if width(&self.title) + PANEL_EDGES.width > area.width {
            let inner = canvas.panel(area, "");
            let title = sentence(&self.title, theme::STRONG);
            return canvas.paragraphs(inner, &[&[title], &self.text[..]].concat());
        }
        let inner = canvas.panel(area, &self.title);
        canvas.paragraphs(inner, &self.text);
    }
}

impl Panel {
    /// Its height with its frame, given the most room that there is inside that.
    fn height(&self, room: Size) -> u16 {
        let lines = match self {
            Panel::None => return 0,
            Panel::Text(Note { text, .. }) | Panel::Coach(text) => spaced(text, room).len(),
            Panel::Steps(steps) => steps.wrapped(room.width).len(),
        };
        ((lines as u16).min(room.height) + PANEL_EDGES.height).max(LEAST_PANEL_HEIGHT)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match self {
            Panel::None => {}
            Panel::Text(note) => note.draw(canvas, area),
            Panel::Coach(said) => {
                let inner = canvas.panel(area, "Coach");
                canvas.paragraphs(inner, said);
            }
            Panel::Steps(steps) => {
                let inner = canvas.panel(area, "What follows");
                steps.draw(canvas, inner);
            }
        }
    }
}

/// The column of a puzzle: a caption if there is one, the panel, and for a beginner the rules if they fit.
pub(super) fn draw_without_moves(
    canvas: &mut Canvas,
    area: Rect,
    caption: Option<Note>,
    panel: &Panel,
    record: &Record,
    is_beginner: bool,
) {
    let room = Size::new(area.width - PANEL_EDGES.width, area.height - PANEL_EDGES.height);
    let caption_height = if caption.is_some() { CAPTION_HEIGHT } else { 0 };
    let rest = area.height - caption_height;
    let panel_height = panel.height(room).max(LEAST_LONE_PANEL_HEIGHT);
    let [goal, trap, fork] = game::how_to_play(record.rules()).map(|it| sentence(it, theme::PLAIN));
    let rules = [Some(goal), record.has_trap().then_some(trap), Some(fork)].into_iter().flatten();
    let rules = Note::new(RULES_TITLE, rules.collect());
    let has_rules = is_beginner && panel_height + rules.least_height(room.width) <= rest;
    let rules_height =
        if has_rules { (rest - panel_height).min(rules.spaced_height(room.width)) } else { 0 };
    let stretched = (rest - rules_height).min(panel_height + MOST_STRETCH);
    let heights = [caption_height, stretched, rules_height];
    let [first, second, third] = stack(Rect { height: heights.iter().sum(), ..area }, heights, 0);
    if let Some(caption) = caption {
        caption.draw(canvas, first);
    }
    panel.draw(canvas, second);
    if has_rules {
        rules.draw(canvas, third);
    }
}

/// The column of a game: the moves, the panel, and as many of the last notes as fit. A tall window
/// also has the rules.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    moves: &MoveList,
    panel: &Panel,
    notes: &[Note],
) {
    let width = area.width - PANEL_EDGES.width;
    let most_lines = area.height.saturating_sub(LEAST_MOVES_HEIGHT + PANEL_EDGES.height);
    let panel_height = panel.height(Size::new(width, most_lines));
    let rules = [game::WINNING_LINE, game::FORK].map(|it| sentence(it, theme::PLAIN));
    let rules = Note::new(RULES_TITLE, rules.into());

    // Each arrangement is some notes with their heights, and the least that it leaves to the moves.
    let spaced: Vec<_> = notes.iter().map(|note| (note, note.spaced_height(width))).collect();
    let tight: Vec<_> = notes.iter().map(|note| (note, note.least_height(width))).collect();
    let with_rules = [&spaced[..], &[(&rules, rules.spaced_height(width))]].concat();
    let roomy = [(&with_rules[..], moves.spaced_height()), (&spaced[..], USUAL_MOVES_HEIGHT)];
    let cut: Vec<_> = notes.iter().map(Note::cut_to_warning).collect();
    let cut: Vec<_> = cut.iter().map(|note| (note, note.least_height(width))).collect();
    let warned = notes.iter().any(|note| note.warning.is_some()).then_some((&cut[..], 0));
    let mut cramped = (0..notes.len()).map(|dropped| (&tight[dropped..], LEAST_MOVES_HEIGHT));
    let mut arrangements = roomy.into_iter().chain(cramped.next()).chain(warned).chain(cramped);
    let total = |notes: &[(&Note, u16)]| notes.iter().map(|(_, height)| height).sum::<u16>();
    let fits = |&(notes, least): &(_, u16)| least + panel_height + total(notes) <= area.height;
    let (shown, _) = arrangements.find(fits).unwrap_or_default();

    let moves_height = area.height.saturating_sub(panel_height + total(shown));
    let moves_height = if moves_height > PANEL_EDGES.height { moves_height } else { 0 };
    let panel_height = area.height.saturating_sub(moves_height + total(shown));
    let [list, asked, mut rest] = stack(area, [moves_height, panel_height, total(shown)], 0);
    if moves_height > 0 {
        let inner = canvas.panel(list, "Moves");
        moves.draw(canvas, inner);
    }
    panel.draw(canvas, asked);
    for &(note, height) in shown {
        note.draw(canvas, Rect { height, ..rest });
        rest.y += height;
    }
}
