//! A review on screen: the move in view, and the analyses that have come in so far.

use super::task::Task;
use crate::board::Direction;
use crate::coach::{self, Verdict};
use crate::referee::Game;
use crate::solver::Analysis;

#[derive(Debug, Default)]
pub(super) struct Replay {
    /// An index into the game's history.
    pub(super) in_view: usize,
    /// One for the position before each move, from the first.
    pub(super) analyses: Vec<Analysis>,
    pub(super) mistakes: usize,
    /// Once the player steps, the view stops following the search for the first mistake.
    stepped: bool,
}

impl Replay {
    pub(super) fn task(&self, game: &Game) -> Option<Task> {
        game.record().history().get(self.analyses.len()).map(|&(before, _)| Task::Review(before))
    }

    pub(super) fn add(&mut self, analysis: Analysis, game: &Game) {
        let index = self.analyses.len();
        let verdict = coach::judge(&analysis, game.record().history()[index].1.cell());
        let is_mistake = matches!(verdict, Verdict::Mistake { .. });
        if self.mistakes == 0 && !self.stepped {
            // A game without a mistake ends up at its start.
            self.in_view =
                if is_mistake { index } else { (index + 1) % game.record().history().len() };
        }
        self.mistakes += usize::from(is_mistake);
        self.analyses.push(analysis);
    }

    pub(super) fn step(&mut self, direction: Direction, game: &Game) {
        self.stepped = true;
        self.in_view = match direction {
            Direction::Left | Direction::Up => self.in_view.saturating_sub(1),
            Direction::Right | Direction::Down => {
                (self.in_view + 1).min(game.record().history().len() - 1)
            }
        };
    }
}
