//! A review, which fills in one verdict at a time.

use crate::app::coach::Review;
use crate::app::controller::effect::Event;
use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::{Refusal, require};
use crate::app::controller::shared::{GameStart, Shared};
use crate::app::controller::state::{Next, State};
use crate::app::controller::task::{SearchResult, Task};
use crate::app::controller::view::View;
use crate::app::controller::why::Why;
use crate::app::series::Seats;
use crate::game::record::Record;

/// Only a trap that is sprung again and again can make a game longer than this.
const MOST_MOVES: usize = 50_000;

pub(super) struct Reviewing {
    review: Review,
    seats: Seats,
    why: Option<Why>,
    /// Builds the state that the review was opened from.
    back: fn() -> Box<dyn State>,
}

impl Reviewing {
    pub(super) fn check_length(record: &Record) -> Result<(), Refusal> {
        require(record.moves().len() <= MOST_MOVES, Refusal::TooLongToReview(MOST_MOVES))
    }

    pub(super) fn open(
        record: Record,
        seats: Seats,
        back: fn() -> Box<dyn State>,
        shared: &mut Shared,
    ) -> Next {
        shared.tell(Event::Reviewing);
        Next::Enter(Box::new(Reviewing { review: Review::new(record), seats, why: None, back }))
    }
}

impl State for Reviewing {
    fn view(&self, _: &Shared) -> View<'_> {
        View::Review(&self.review, self.seats).covered_by(self.why.as_ref())
    }

    fn check(&self, intent: &Intent, _: &Shared) -> Result<(), Refusal> {
        let moves = self.review.record().moves().len();
        match intent {
            Intent::Dismiss => Ok(()),
            Intent::WhyMove(index) => Why::about_move(self.review.record(), *index).map(drop),
            Intent::Retry(_) if self.seats.friend().is_some() => Err(Refusal::WithFriend),
            Intent::Retry(index) => require(*index < moves, Refusal::NoSuchMove(moves)),
            _ => Err(Refusal::NotNow),
        }
    }

    fn on_intent(&mut self, intent: Intent, _: &mut Shared) -> Next {
        let record = self.review.record();
        match intent {
            Intent::Retry(index) => {
                return Next::Begin(GameStart::Retry(record.clone(), self.seats, index));
            }
            Intent::WhyMove(index) => self.why = Why::about_move(record, index).ok(),
            Intent::Dismiss if self.why.is_some() => self.why = None,
            Intent::Dismiss => return Next::Enter((self.back)()),
            _ => {}
        }
        Next::Stay
    }

    fn on_search_result(&mut self, result: SearchResult, shared: &mut Shared) {
        match result {
            SearchResult::Why(found) => self.why = shared.announce_why(found),
            SearchResult::Verdict(analysis) => {
                self.review.add_verdict(analysis);
                shared.tell(Event::Judged);
            }
            _ => {}
        }
    }

    fn search(&self, _: &Shared) -> Option<Task> {
        match &self.why {
            Some(why) => why.unanswered().map(Task::Explain),
            None => self.review.wanted().map(Task::Review),
        }
    }
}
