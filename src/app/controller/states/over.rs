//! The state that shows a finished game, and offers to play again.

use super::reviewing::Reviewing;
use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::Refusal;
use crate::app::controller::shared::{GameStart, Shared};
use crate::app::controller::state::{Accept, Handler, ReviewOf, State, Transition, go, stay};
use crate::app::controller::task::{SearchResult, Task};
use crate::app::controller::view::View;
use crate::app::controller::why::Why;

#[derive(Default)]
pub(crate) struct Over {
    why: Option<Why>,
}

impl Accept for Over {
    fn accept(
        &self,
        intent: Intent,
        Shared { series, .. }: &Shared,
    ) -> Result<Handler<Self>, Refusal> {
        let (moves, settings) = (series.record().moves().len(), series.settings());
        Ok(match intent {
            Intent::Start(settings) => go(Transition::Begin(GameStart::New(settings))),
            Intent::PlayAgain | Intent::Restart => go(Transition::Begin(GameStart::New(settings))),
            Intent::Retry(index) if index < moves => Box::new(move |_, shared| {
                Transition::Begin(GameStart::Retry(
                    shared.series.record().clone(),
                    settings.seats,
                    index,
                ))
            }),
            Intent::Retry(_) => return Err(Refusal::NoSuchMove(moves)),
            Intent::Review => {
                Reviewing::check_length(series.record())?;
                Box::new(move |_, shared| {
                    let record = Box::new(shared.series.record().clone());
                    Transition::Review(record, settings.seats, ReviewOf::GameInPlay)
                })
            }
            Intent::WhyMove(index) => {
                let why = Why::about_move(series.record(), index)?;
                stay(|over: &mut Over, _| over.why = Some(why))
            }
            Intent::Dismiss => stay(|over: &mut Over, _| over.why = None),
            Intent::Why(_) => return Err(Refusal::NoMoveToExplain(moves)),
            Intent::Undo => {
                return Err(series.can_undo().err().map_or(Refusal::NotNow, Refusal::Undo));
            }
            Intent::Suggest => return Err(Refusal::SuggestionAfterTheEnd),
            _ => return Err(Refusal::NotNow),
        })
    }
}

impl State for Over {
    fn view<'a>(&'a self, shared: &'a Shared) -> View<'a> {
        View::Over(&shared.series).covered_by(self.why.as_ref())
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
