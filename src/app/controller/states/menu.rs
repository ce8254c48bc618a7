//! The menu state, in which no game is on the board and anything can be started.

use super::meeting::Meeting;
use super::puzzles::PuzzleRun;
use super::reviewing::Reviewing;
use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::{Refusal, require};
use crate::app::controller::shared::{GameStart, Shared};
use crate::app::controller::state::{Accept, Handler, ReviewOf, State, Transition, go, stay};
use crate::app::controller::view::View;
use crate::app::profile::{Change, Journal, SavedGame};
use crate::app::series::{GameFilter, Seats};

pub(crate) struct Menu;

impl State for Menu {
    fn view(&self, _: &Shared) -> View<'_> {
        View::Menu
    }
}

impl Accept for Menu {
    fn accept(&self, intent: Intent, shared: &Shared) -> Result<Handler<Self>, Refusal> {
        let make = |change| stay(|_, shared| shared.save(|journal| journal.make(change)));
        Ok(match intent {
            Intent::RememberMenu(choice) => make(Change::Menu(choice)),
            Intent::Delete(line) => {
                require(!shared.journal.saved().games.has_changed(&line), Refusal::GameHasChanged)?;
                make(Change::Delete(line))
            }
            Intent::Load => stay(|_, shared| shared.load()),
            Intent::Start(settings) => go(Transition::Begin(GameStart::New(settings))),
            Intent::Resume(filter) => go(resume(latest(filter, &shared.journal)?, shared)),
            Intent::ResumeKept(game) => go(resume(game, shared)),
            Intent::ReviewKept(game) => {
                let seats = game.seats.unwrap_or(Seats::TWO_PEOPLE);
                Reviewing::check_length(&game.record)?;
                go(Transition::Review(Box::new((*game.record).clone()), seats, ReviewOf::SavedGame))
            }
            Intent::Meet(contact, settings, fallback) => Box::new(move |_, shared| {
                Transition::Enter(Box::new(Meeting::new(contact, settings, fallback, shared)))
            }),
            Intent::Puzzles(filter, first) => Box::new(move |_, shared| {
                Transition::Enter(Box::new(PuzzleRun::new(filter, first, shared)))
            }),
            _ if intent.is_aid() || matches!(intent, Intent::Review | Intent::WhyMove(_)) => {
                return Err(Refusal::NoGame);
            }
            _ => return Err(Refusal::NotNow),
        })
    }
}

fn latest(filter: GameFilter, journal: &Journal) -> Result<SavedGame, Refusal> {
    require(journal.is_saving(), Refusal::NothingIsKept)?;
    let mut games = journal.saved().games.resumable().peekable();
    require(games.peek().is_some(), Refusal::NothingToResume)?;
    let fits = |game: &SavedGame| game.settings(false).is_some_and(|it| filter.admits(it));
    games.find(fits).ok_or(Refusal::NothingFits)
}

fn resume(game: SavedGame, shared: &Shared) -> Transition {
    let settings = game.settings(shared.series.settings().keypad);
    settings.map_or(Transition::Stay, |settings| {
        Transition::Begin(GameStart::Resume(settings, Box::new(game)))
    })
}
