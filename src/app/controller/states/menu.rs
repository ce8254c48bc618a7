//! Nothing is on the board, and anything can be started.

use super::meeting::Meeting;
use super::puzzles::PuzzleRun;
use super::reviewing::Reviewing;
use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::{Refusal, require};
use crate::app::controller::shared::{GameStart, Shared};
use crate::app::controller::state::{Next, State};
use crate::app::controller::view::View;
use crate::app::profile::{Change, Journal, KeptGame};
use crate::app::series::{GameFilter, Seats};

pub(crate) struct Menu;

impl State for Menu {
    fn view(&self, _: &Shared) -> View<'_> {
        View::Menu
    }

    fn check(&self, intent: &Intent, shared: &Shared) -> Result<(), Refusal> {
        match intent {
            Intent::RememberMenu(_)
            | Intent::Load
            | Intent::Start(_)
            | Intent::ResumeKept(_)
            | Intent::Meet(..)
            | Intent::Puzzles(..) => Ok(()),
            Intent::Delete(line) => {
                require(!shared.journal.saved().games.has_changed(line), Refusal::GameHasChanged)
            }
            Intent::Resume(filter) => latest(*filter, &shared.journal).map(drop),
            Intent::ReviewKept(game) => Reviewing::check_length(&game.record),
            _ if intent.is_aid() || matches!(intent, Intent::Review | Intent::WhyMove(_)) => {
                Err(Refusal::NoGame)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn on_intent(&mut self, intent: Intent, shared: &mut Shared) -> Next {
        match intent {
            Intent::RememberMenu(choice) => shared.save(|it| it.make(Change::Menu(choice))),
            Intent::Delete(line) => shared.save(|it| it.make(Change::Delete(line))),
            Intent::Load => shared.load(),
            Intent::Start(settings) => return Next::Begin(GameStart::New(settings)),
            Intent::Resume(filter) => {
                return latest(filter, &shared.journal).map_or(Next::Stay, |it| resume(it, shared));
            }
            Intent::ResumeKept(game) => return resume(game, shared),
            Intent::ReviewKept(game) => {
                let seats = game.seats.unwrap_or(Seats::TWO_PEOPLE);
                return Reviewing::open((*game.record).clone(), seats, || Box::new(Menu), shared);
            }
            Intent::Meet(contact, settings, fallback) => {
                return Next::Enter(Box::new(Meeting::new(contact, settings, fallback, shared)));
            }
            Intent::Puzzles(filter, first) => {
                return Next::Enter(Box::new(PuzzleRun::new(filter, first, shared)));
            }
            _ => {}
        }
        Next::Stay
    }
}

fn latest(filter: GameFilter, journal: &Journal) -> Result<KeptGame, Refusal> {
    require(journal.is_saving(), Refusal::NothingIsKept)?;
    let mut games = journal.saved().games.resumable().peekable();
    require(games.peek().is_some(), Refusal::NothingToResume)?;
    let fits = |game: &KeptGame| game.settings(false).is_some_and(|it| filter.admits(it));
    games.find(fits).ok_or(Refusal::NothingFits)
}

fn resume(game: KeptGame, shared: &Shared) -> Next {
    let settings = game.settings(shared.series.settings().keypad);
    settings.map_or(Next::Stay, |settings| Next::Begin(GameStart::Resume(settings, Box::new(game))))
}
