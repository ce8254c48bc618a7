//! The column beside the board, for a game and for a puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::canvas::FrameState;
use super::moves::MoveList;
use super::panel::{Note, Panel};
use super::standing;
use super::text::sentence;
use super::theme::{self, PANEL_EDGES};
use crate::app::controller::PuzzleInView;
use crate::ui::wording::game;

const RULES_TITLE: &str = "How to play";
/// The least height of the list of moves: its border and two lines.
const LEAST_MOVES_HEIGHT: u16 = 4;
/// The height at which the list of moves holds a whole game on 3×3. The notes below it get blank
/// lines between sentences only if the list keeps this height.
const USUAL_MOVES_HEIGHT: u16 = 11;
/// A puzzle's box grows by up to this many rows, so that the bottom of the side column lines up
/// with the board's.
const MOST_STRETCH: u16 = 10;
const CAPTION_HEIGHT: u16 = 5;
/// A puzzle's box is at least this high, which holds any task. So the rules under it stay put while
/// the puzzle is solved.
const LEAST_TASK_HEIGHT: u16 = 10;
/// Up to this level of the puzzles, the column says how to play.
const LAST_LEVEL_WITH_RULES: usize = 2;

/// The column beside a game's board: the moves, the main box, and as many notes as fit, with the
/// first notes dropped first. In a tall window it also has the rules.
pub(super) struct GameColumn<'a> {
    pub(super) moves: &'a MoveList<'a>,
    pub(super) panel: &'a Panel,
    pub(super) notes: &'a [Note],
}

/// The column beside a puzzle's board: the main box, and for a beginner the rules if they fit. If
/// the box shows a forced win, the puzzle's task goes above it.
pub(super) struct PuzzleColumn<'a> {
    pub(super) puzzle: PuzzleInView<'a>,
    pub(super) panel: &'a Panel,
}

/// Notes, each with its height.
type SizedNotes = Vec<(Note, u16)>;

fn total_height(notes: &SizedNotes) -> u16 {
    notes.iter().map(|(_, height)| height).sum()
}

impl GameColumn<'_> {
    /// Returns the fullest form of the notes that fits these `rows` and leaves enough of them for
    /// the moves.
    fn fitting_notes(&self, text_width: u16, rows: u16) -> SizedNotes {
        let sized = |notes: &[Note], height: fn(&Note, u16) -> u16| -> SizedNotes {
            notes.iter().map(|note| (note.clone(), height(note, text_width))).collect()
        };
        let rules = [game::WINNING_LINE, game::FORK].map(|it| sentence(it, theme::PLAIN));
        let with_rules = [self.notes, &[Note::new(RULES_TITLE, rules.into())]].concat();

        // Each way to lay out the notes is paired with the least height that the list of moves must
        // keep.
        let mut choices = vec![
            (sized(&with_rules, Note::spaced_height), self.moves.spaced_height()),
            (sized(self.notes, Note::spaced_height), USUAL_MOVES_HEIGHT),
            (sized(self.notes, Note::least_height), LEAST_MOVES_HEIGHT),
        ];
        if self.notes.iter().any(|note| note.warning.is_some()) {
            let cut: Vec<_> = self.notes.iter().map(Note::cut_to_warning).collect();
            choices.push((sized(&cut, Note::least_height), 0));
        }
        for dropped in 1..self.notes.len() {
            choices.push((sized(&self.notes[dropped..], Note::least_height), LEAST_MOVES_HEIGHT));
        }
        let fitting =
            choices.into_iter().find(|(notes, least)| least + total_height(notes) <= rows);
        fitting.map(|(notes, _)| notes).unwrap_or_default()
    }
}

impl StatefulWidget for GameColumn<'_> {
    type State = FrameState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut FrameState) {
        let text_width = area.width.saturating_sub(PANEL_EDGES.width);
        let most_lines = area.height.saturating_sub(LEAST_MOVES_HEIGHT + PANEL_EDGES.height);
        let rows = area.height.saturating_sub(self.panel.height(Size::new(text_width, most_lines)));
        let notes = self.fitting_notes(text_width, rows);

        // If the list of moves would have room only for its border, the main box takes those rows
        // too.
        let moves_height = Some(rows - total_height(&notes)).filter(|&it| it > PANEL_EDGES.height);
        let heights = [Length(moves_height.unwrap_or(0)), Fill(1), Length(total_height(&notes))];
        let [moves, panel, rest] = Layout::vertical(heights).areas(area);
        if !moves.is_empty() {
            self.moves.render(moves, buffer, state);
        }
        self.panel.render(panel, buffer, state);
        let places = Layout::vertical(notes.iter().map(|&(_, height)| height)).split(rest);
        for ((note, _), &place) in notes.iter().zip(places.iter()) {
            note.render(place, buffer);
        }
    }
}

impl PuzzleColumn<'_> {
    fn rules(&self) -> Option<Note> {
        let record = &self.puzzle.attempt.record;
        let [goal, trap, fork] = game::how_to_play(record.rules());
        let text =
            [Some(goal), record.has_trap().then_some(trap), Some(fork)].into_iter().flatten();
        let rules = Note::new(RULES_TITLE, text.map(|it| sentence(it, theme::PLAIN)).collect());
        (self.puzzle.progress.level() <= LAST_LEVEL_WITH_RULES).then_some(rules)
    }
}

impl StatefulWidget for PuzzleColumn<'_> {
    type State = FrameState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut FrameState) {
        let room = theme::panel("").inner(area).as_size();
        let has_caption = matches!(self.panel, Panel::Steps(_));
        let caption_height = if has_caption { CAPTION_HEIGHT } else { 0 };
        let rows = area.height.saturating_sub(caption_height);
        let least_height = self.panel.height(room).max(LEAST_TASK_HEIGHT);
        let spare = rows.saturating_sub(least_height);
        let rules = self.rules().filter(|rules| rules.least_height(room.width) <= spare);
        let rules_height = rules.as_ref().map_or(0, |it| it.spaced_height(room.width).min(spare));
        let panel_height = (rows - rules_height).min(least_height + MOST_STRETCH);

        let [above, panel, below] =
            Layout::vertical([caption_height, panel_height, rules_height]).areas(area);
        if has_caption {
            standing::puzzle_caption(self.puzzle).render(above, buffer);
        }
        self.panel.render(panel, buffer, state);
        if let Some(rules) = rules {
            rules.render(below, buffer);
        }
    }
}
