//! The state that shows a review, to which verdicts are added one at a time.

use crate::app::coach::Review;
use crate::app::controller::effect::Event;
use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::{Refusal, require};
use crate::app::controller::shared::{GameStart, Shared};
use crate::app::controller::state::{Accept, Handler, ReviewOf, State, Transition, go, stay};
use crate::app::controller::task::{SearchResult, Task};
use crate::app::controller::view::View;
use crate::app::controller::why::Why;
use crate::app::series::Seats;
use crate::game::record::Record;

/// The maximum number of moves in a review. Only a trap that is sprung again and again can make a
/// game longer than this.
const MOST_MOVES: usize = 50_000;

pub(crate) struct Reviewing {
    review: Review,
    seats: Seats,
    why: Option<Why>,
    of: ReviewOf,
}

impl Reviewing {
    pub(super) fn check_length(record: &Record) -> Result<(), Refusal> {
        require(record.moves().len() <= MOST_MOVES, Refusal::TooLongToReview(MOST_MOVES))
    }

    pub(in crate::app::controller) fn open(
        record: Record,
        seats: Seats,
        of: ReviewOf,
        shared: &mut Shared,
    ) -> Reviewing {
        shared.tell(Event::Reviewing);
        Reviewing { review: Review::new(record), seats, why: None, of }
    }
}

impl Accept for Reviewing {
    fn accept(&self, intent: Intent, _: &Shared) -> Result<Handler<Self>, Refusal> {
        let moves = self.review.record().moves().len();
        Ok(match intent {
            Intent::Retry(_) if self.seats.friend().is_some() => return Err(Refusal::WithFriend),
            Intent::Retry(index) if index < moves => Box::new(move |state, _| {
                Transition::Begin(GameStart::Retry(
                    state.review.record().clone(),
                    state.seats,
                    index,
                ))
            }),
            Intent::Retry(_) => return Err(Refusal::NoSuchMove(moves)),
            Intent::WhyMove(index) => {
                let why = Why::about_move(self.review.record(), index)?;
                stay(|state: &mut Reviewing, _| state.why = Some(why))
            }
            Intent::Dismiss if self.why.is_some() => {
                stay(|state: &mut Reviewing, _| state.why = None)
            }
            Intent::Dismiss => go(match self.of {
                ReviewOf::GameInPlay => Transition::ShowResult,
                ReviewOf::SavedGame => Transition::ShowMenu,
            }),
            _ => return Err(Refusal::NotNow),
        })
    }
}

impl State for Reviewing {
    fn view(&self, _: &Shared) -> View<'_> {
        View::Review(&self.review, self.seats).covered_by(self.why.as_ref())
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
