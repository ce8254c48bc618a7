//! The screen that steps through a forced win. It lists the moves, and draws them on the board as
//! faint marks.

use crossterm::event::KeyCode::Char;
use ratatui::layout::Rect;

use super::screen::{Context, IN_VIEW, LegendEntry, Screen};
use crate::app::coach::{Sequence, SequenceQuery};
use crate::app::controller::{GameInView, Intent, Why};
use crate::game::board::Position;
use crate::ui::tui::keys::{Action, Binding};
use crate::ui::tui::view::{Board, Canvas, Page, Panel, Steps, Subject, TrapSign, sentence, theme};
use crate::ui::wording::{Voice, review, sequence};

pub(super) struct WhyScreen<'a> {
    pub(super) why: &'a Why,
    pub(super) game: GameInView<'a>,
    /// The index of the last step that is on the board, once the player has stepped.
    pub(super) stepped_to: &'a mut Option<usize>,
    pub(super) voice: Voice,
}

impl WhyScreen<'_> {
    /// Returns the index of the move that the sequence explains, if it was opened from a review.
    fn reviewed_move(&self) -> Option<usize> {
        let asked = (self.why.query.position, self.why.query.cell?);
        let mut history = self.game.review?.record().history().iter();
        history.position(|&(before, played)| (before, played.cell()) == asked)
    }

    /// Returns the position after the moves that the side column lists.
    fn listed_position(&self) -> Position {
        let SequenceQuery { position, cell } = self.why.query;
        cell.filter(|_| self.reviewed_move().is_some())
            .map_or(position, |cell| position.after_choosing(cell))
    }

    /// Tells whether the sequence starts with a move that was really played.
    fn starts_with_played_move(&self, found: &Sequence) -> bool {
        self.reviewed_move().is_some() && Some(found.steps[0].cell) == self.why.query.cell
    }

    /// Returns the index of the step in view. At first that is the first step that has not been
    /// played.
    fn in_view(&self, found: &Sequence) -> usize {
        let first = usize::from(self.starts_with_played_move(found));
        self.stepped_to.unwrap_or(first).min(found.steps.len() - 1)
    }

    fn board(&self, found: &Sequence) -> Board {
        let step = found.steps[self.in_view(found)];
        let start = match self.starts_with_played_move(found) {
            true => found.steps[0].after(),
            false => found.steps[0].before,
        };
        let after = step.after();
        let mut board = Board::new(&start, Some(self.voice.numbering));
        let winners = theme::mark(found.winner);
        board.frames = vec![(after.completed_lines(found.winner), winners)];
        if after.outcome().is_none() {
            for cell in after.completing(found.winner).iter() {
                board.single_out(cell, winners, &[&format!("{} wins", found.winner), "here"]);
            }
        }
        board.ahead = Some(after);
        board.in_view = Some(step.cell);
        board
    }
}

impl Screen for WhyScreen<'_> {
    fn legend(&self) -> Vec<LegendEntry> {
        vec![
            ("Faint mark", "A move that has not been played."),
            IN_VIEW,
            ("Underline", "A spot where the attacker threatens to win."),
        ]
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Binding::scrolling("←→", "step", true);
        let retry = self.reviewed_move().map(Intent::Retry);
        bindings.extend(retry.map(|retry| Binding::letter("t", "try again", retry)));
        let back = Binding::escape("back", Intent::Dismiss).or("w", Char('w'));
        bindings.extend([back, Binding::help(), Binding::quit()]);
        bindings
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        match (action, &self.why.sequence) {
            (Action::Scroll(scroll), Some(found)) => {
                let next = context.scrolled(scroll, self.in_view(found), found.steps.len());
                *self.stepped_to = Some(next);
            }
            (other, _) => context.handle_common(other),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let WhyScreen { why, game, voice, .. } = *self;
        let mut page = Page::new("Why", game, voice.numbering);
        if let Some((index, review)) = self.reviewed_move().zip(game.review) {
            // If the sequence starts with a better move, the list leaves out the move that was
            // played.
            let is_listed = why.sequence.as_ref().is_none_or(|it| self.starts_with_played_move(it));
            page.moves.length = index + usize::from(is_listed);
            let verdict = review.judgement(index).map(|judged| review::verdict(judged, voice));
            page.status.extend(verdict.map(|verdict| sentence(verdict, theme::PLAIN)));
        }
        let (board, steps) = match &why.sequence {
            Some(found) => {
                page.subject = Subject::Words(sequence::heading(found));
                page.status.push(sentence(sequence::FAINT_MARKS, theme::PLAIN));
                let lines =
                    found.steps.iter().map(|&step| sequence::briefly(step, voice)).collect();
                (self.board(found), Steps { lines, in_view: self.in_view(found) })
            }
            None => (
                Board::new(&self.listed_position(), Some(voice.numbering)),
                Steps { lines: vec![voice.trailing("Thinking")], in_view: 0 },
            ),
        };
        page.board = board;
        // A sprung trap is shown, except in a game in play, where the player has to remember it.
        if game.puzzle.is_some() || game.record.position().outcome().is_some() {
            page.board.trap = self.listed_position().trap().sprung().map(TrapSign::Revealed);
        }
        page.panel = Panel::Steps(steps);
        canvas.render_stateful(page, area);
    }
}
