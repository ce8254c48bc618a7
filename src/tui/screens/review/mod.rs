//! A review on screen. It can be stepped through at once, and fills in.

mod view;

use super::{Over, Round, Screen, Shared};
use crate::board::Direction;
use crate::coach::Review;
use crate::tui::keys::Action;
use crate::tui::thinking::{Finding, Task};

#[derive(Debug)]
pub(in crate::tui) struct Replay {
    /// The screen to go back to.
    over: Over,
    review: Review,
    /// An index into the record. Until the player steps, the view is on the turning point.
    stepped_to: Option<usize>,
}

impl Replay {
    pub(super) fn new(over: Over, shared: &Shared) -> Replay {
        Replay { over, review: Review::new(shared.series.record().clone()), stepped_to: None }
    }

    fn in_view(&self) -> usize {
        self.stepped_to.or_else(|| self.review.turn()?.index()).unwrap_or(0)
    }

    pub(super) fn task(&self) -> Option<Task> {
        self.review.wanted().map(Task::Review)
    }

    pub(super) fn learn(&mut self, finding: Finding) {
        if let Finding::Analysis(analysis) = finding {
            self.review.learn(analysis);
        }
    }

    pub(super) fn update(self, action: Action, shared: &mut Shared) -> Screen {
        let in_view: usize = match action {
            Action::Back => return Screen::Over(self.over),
            Action::Retry if shared.series.retry(self.in_view()) => {
                return Screen::Game(Round::new(shared));
            }
            Action::Step(Direction::Left | Direction::Up) => self.in_view().saturating_sub(1),
            Action::Step(_) => (self.in_view() + 1).min(self.review.record().moves().len() - 1),
            _ => return Screen::Review(self),
        };
        Screen::Review(Replay { stepped_to: Some(in_view), ..self })
    }
}
