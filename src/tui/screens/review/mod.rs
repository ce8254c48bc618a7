//! A review: the move in view, and the analyses that have come in so far.

mod view;

use super::{Over, Screen, Shared};
use crate::board::Direction;
use crate::coach::{self, Verdict};
use crate::solver::Analysis;
use crate::tui::keys::Action;
use crate::tui::thinking::{Finding, Task};

#[derive(Debug, Default)]
pub(in crate::tui) struct Replay {
    /// The screen to go back to.
    over: Over,
    /// An index into the record.
    in_view: usize,
    /// One for the position before each move, from the first.
    analyses: Vec<Analysis>,
    mistakes: usize,
    /// Once the player steps, the view stops following the search for the first mistake.
    stepped: bool,
}

impl Replay {
    pub(super) fn new(over: Over) -> Replay {
        Replay { over, ..Replay::default() }
    }

    pub(super) fn task(&self, shared: &Shared) -> Option<Task> {
        shared
            .series
            .record()
            .history()
            .get(self.analyses.len())
            .map(|&(before, _)| Task::Review(before))
    }

    pub(super) fn learn(&mut self, finding: Finding, shared: &Shared) {
        let Finding::Analysis(analysis) = finding else { return };
        let (index, history) = (self.analyses.len(), shared.series.record().history());
        let is_mistake =
            matches!(coach::judge(&analysis, history[index].1.cell()), Verdict::Mistake { .. });
        if self.mistakes == 0 && !self.stepped {
            // A game without a mistake ends up at its start.
            self.in_view = if is_mistake { index } else { (index + 1) % history.len() };
        }
        self.mistakes += usize::from(is_mistake);
        self.analyses.push(analysis);
    }

    pub(super) fn update(self, action: Action, shared: &Shared) -> Screen {
        let in_view: usize = match action {
            Action::Back => return Screen::Over(self.over),
            Action::Step(Direction::Left | Direction::Up) => self.in_view.saturating_sub(1),
            Action::Step(_) => (self.in_view + 1).min(shared.series.record().history().len() - 1),
            _ => return Screen::Review(self),
        };
        Screen::Review(Replay { in_view, stepped: true, ..self })
    }
}
