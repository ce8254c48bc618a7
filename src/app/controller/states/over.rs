//! A finished game, and the question whether to play again.

use super::reviewing::Reviewing;
use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::{Refusal, require};
use crate::app::controller::shared::{GameStart, Shared};
use crate::app::controller::state::{Next, State};
use crate::app::controller::task::{SearchResult, Task};
use crate::app::controller::view::View;
use crate::app::controller::why::Why;

pub(super) struct Over {
    why: Option<Why>,
}

impl Over {
    pub(super) fn boxed() -> Box<dyn State> {
        Box::new(Over { why: None })
    }
}

impl State for Over {
    fn view<'a>(&'a self, shared: &'a Shared) -> View<'a> {
        View::Over(&shared.series).covered_by(self.why.as_ref())
    }

    fn check(&self, intent: &Intent, Shared { series, .. }: &Shared) -> Result<(), Refusal> {
        let moves = series.record().moves().len();
        match intent {
            Intent::Start(_) | Intent::PlayAgain | Intent::Restart | Intent::Dismiss => Ok(()),
            Intent::Review => Reviewing::check_length(series.record()),
            Intent::WhyMove(index) => Why::about_move(series.record(), *index).map(drop),
            Intent::Why(_) => Err(Refusal::NoMoveToExplain(moves)),
            Intent::Retry(index) => require(*index < moves, Refusal::NoSuchMove(moves)),
            Intent::Undo => series.can_undo().map_err(Refusal::Undo),
            Intent::Suggest => Err(Refusal::SuggestionAfterTheEnd),
            _ => Err(Refusal::NotNow),
        }
    }

    fn on_intent(&mut self, intent: Intent, shared: &mut Shared) -> Next {
        let record = shared.series.record().clone();
        let settings = shared.series.settings();
        match intent {
            Intent::Start(settings) => return Next::Begin(GameStart::New(settings)),
            Intent::PlayAgain | Intent::Restart => return Next::Begin(GameStart::New(settings)),
            Intent::Retry(index) => {
                return Next::Begin(GameStart::Retry(record, settings.seats, index));
            }
            Intent::Review => return Reviewing::open(record, settings.seats, Over::boxed, shared),
            Intent::WhyMove(index) => self.why = Why::about_move(&record, index).ok(),
            Intent::Dismiss => self.why = None,
            _ => {}
        }
        Next::Stay
    }

    fn on_search_result(&mut self, result: SearchResult, shared: &mut Shared) {
        if let SearchResult::Why(found) = result {
            self.why = shared.announce_why(found);
        }
    }

    fn search(&self, _: &Shared) -> Option<Task> {
        self.why.as_ref()?.unanswered().map(Task::Explain)
    }
}
