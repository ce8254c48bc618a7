//! What every state of the controller provides.

use std::time::Instant;

use super::intent::{Destination, Intent};
use super::refusal::Refusal;
use super::shared::{GameStart, Shared};
use super::task::{SearchResult, Task};
use super::view::View;
use crate::app::friend::{News, Session};
use crate::app::series::Seats;
use crate::game::record::Record;

/// The most moves that may wait for their turn: twice the spots of the largest board.
pub(super) const MOST_QUEUED: usize = 128;

/// Carries out one intent that a state has accepted.
pub(super) type Handler<S> = Box<dyn FnOnce(&mut S, &mut Shared) -> Transition>;

/// A state accepts an intent by returning its handler, so no accepted intent can go unhandled.
pub(super) trait Accept: Sized {
    /// Leaving is never refused, so no state is asked about it.
    fn accept(&self, intent: Intent, shared: &Shared) -> Result<Handler<Self>, Refusal>;
}

/// [`Accept`] in a form that a `dyn State` can have.
pub(super) trait TakeIntents {
    /// Why the intent would be refused, if it would.
    fn check(&self, intent: &Intent, shared: &Shared) -> Result<(), Refusal>;

    fn take(&mut self, intent: Intent, shared: &mut Shared) -> Result<Transition, Refusal>;
}

impl<S: Accept> TakeIntents for S {
    fn check(&self, intent: &Intent, shared: &Shared) -> Result<(), Refusal> {
        self.accept(intent.clone(), shared).map(drop)
    }

    fn take(&mut self, intent: Intent, shared: &mut Shared) -> Result<Transition, Refusal> {
        Ok(self.accept(intent, shared)?(self, shared))
    }
}

/// The handler for an intent that leaves the controller in the same state.
pub(super) fn stay<S>(handle: impl FnOnce(&mut S, &mut Shared) + 'static) -> Handler<S> {
    Box::new(|state, shared| {
        handle(state, shared);
        Transition::Stay
    })
}

/// The handler for an intent that only changes the state.
pub(super) fn go<S>(next: Transition) -> Handler<S> {
    Box::new(|_, _| next)
}

/// A state owns its data, the intents that it takes and the searches that it needs.
pub(super) trait State: TakeIntents {
    fn view<'a>(&'a self, shared: &'a Shared) -> View<'a>;

    /// A state may first ask a question, or wait.
    fn on_wish_to_leave(&mut self, destination: Destination, _: &Shared) -> Transition {
        Transition::Leave(destination)
    }

    fn on_search_result(&mut self, _: SearchResult, _: &mut Shared) {}

    fn on_news(&mut self, _: News, _: &mut Shared) -> Transition {
        Transition::Stay
    }

    /// Does whatever has become due. It is called after every input.
    fn advance(&mut self, _: &mut Shared) -> Transition {
        Transition::Stay
    }

    /// Called when the player goes to the menu or the shell.
    fn on_leave(&mut self, _: &mut Shared) {}

    fn search(&self, _: &Shared) -> Option<Task> {
        None
    }

    fn background_search(&self, _: &Shared) -> Option<Task> {
        None
    }

    /// When something next becomes due without any input.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn session(&self) -> Option<&Session> {
        None
    }
}

/// Which game a review is of, which decides where closing the review leads.
#[derive(Clone, Copy)]
pub(super) enum ReviewOf {
    GameInPlay,
    KeptGame,
}

/// The change of state that the controller is to make.
pub(super) enum Transition {
    Stay,
    Enter(Box<dyn State>),
    /// Begin a game, and enter its turns.
    Begin(GameStart),
    /// Show the result of the game that has ended.
    ShowResult,
    /// Go back to the menu from a review, with nothing to leave.
    ShowMenu,
    Review(Box<Record>, Seats, ReviewOf),
    Leave(Destination),
}
