//! A puzzle that is solved. It stays in view until the next is ready.

use crossterm::event::KeyCode::Enter;
use ratatui::layout::Rect;

use super::screen::{Screen, Sign, WINNING_LINE};
use crate::controller::{GameInView, Intent};
use crate::puzzle::{Attempt, Goal, Progress};
use crate::tui::keys::{Binding, Expected};
use crate::tui::view::canvas::badge;
use crate::tui::view::{Canvas, Page, theme};
use crate::wording::{Voice, puzzle};

pub(super) struct SolvedScreen<'a> {
    pub(super) attempt: &'a Attempt,
    pub(super) progress: Progress,
    pub(super) is_next_awaited: bool,
    pub(super) voice: Voice,
}

impl Screen for SolvedScreen<'_> {
    fn bindings(&self) -> Vec<Binding> {
        let next = Binding::new("Enter", Enter, "next", Intent::NextPuzzle);
        vec![next, Binding::escape("menu", Intent::TO_MENU), Binding::help(), Binding::quit()]
    }

    fn expects(&self) -> Expected {
        Expected::NextPuzzle
    }

    fn signs(&self) -> Vec<Sign> {
        vec![WINNING_LINE, ("Underline", "A move with the best odds.")]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let SolvedScreen { attempt, progress, is_next_awaited, voice } = *self;
        let mut page = Page::new("Puzzle", GameInView::of_puzzle(attempt), voice.numbering);
        if attempt.goal == Goal::Odds {
            for cell in attempt.puzzle.solutions.iter() {
                page.board.single_out(cell, theme::GOOD, &["best"]);
            }
        }
        let style = if attempt.is_missed { theme::STRONG } else { theme::GOOD };
        let standing =
            if is_next_awaited { puzzle::MAKING.into() } else { puzzle::standing(progress) };
        page.status = vec![badge(puzzle::solved(attempt), style), (standing, theme::PLAIN)];
        page.draw(canvas, area);
    }
}
