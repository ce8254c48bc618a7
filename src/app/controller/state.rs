//! The traits that every state of the controller implements, and the transitions between states.

use std::time::Instant;

use super::intent::{Destination, Intent};
use super::refusal::Refusal;
use super::shared::{GameStart, Shared};
use super::task::{SearchResult, Task};
use super::view::View;
use crate::app::friend::{News, Session};
use crate::app::series::Seats;
use crate::game::record::Record;

/// The maximum number of queued moves: twice the number of spots on the largest board.
pub(super) const MOST_QUEUED: usize = 128;

/// Carries out one intent that a state has accepted.
pub(super) type Handler<S> = Box<dyn FnOnce(&mut S, &mut Shared) -> Transition>;

/// A state accepts an intent by returning its handler, so no accepted intent can go unhandled.
pub(super) trait Accept: Sized {
    /// Returns the handler for an intent, or a refusal. Leaving is never refused, so
    /// `Intent::Leave` and `Intent::LeaveAtOnce` are not passed to this method.
    fn accept(&self, intent: Intent, shared: &Shared) -> Result<Handler<Self>, Refusal>;
}

/// A dyn-compatible form of [`Accept`], for use through `dyn State`.
pub(super) trait TakeIntents {
    /// Returns the refusal that the intent would get, if any.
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

/// Returns a handler that runs `handle` and stays in the same state.
pub(super) fn stay<S>(handle: impl FnOnce(&mut S, &mut Shared) + 'static) -> Handler<S> {
    Box::new(|state, shared| {
        handle(state, shared);
        Transition::Stay
    })
}

/// Returns a handler that only makes the transition `next`.
pub(super) fn go<S>(next: Transition) -> Handler<S> {
    Box::new(|_, _| next)
}

/// A state of the controller. Each state owns its data, and decides which intents it accepts and
/// which searches it needs.
pub(super) trait State: TakeIntents {
    fn view<'a>(&'a self, shared: &'a Shared) -> View<'a>;

    /// Handles a request to leave. A state may first ask a question, or wait.
    fn on_wish_to_leave(&mut self, destination: Destination, _: &Shared) -> Transition {
        Transition::Leave(destination)
    }

    fn on_search_result(&mut self, _: SearchResult, _: &mut Shared) {}

    fn on_news(&mut self, _: News, _: &mut Shared) -> Transition {
        Transition::Stay
    }

    /// Does any work that has become due. The controller calls this after every input.
    fn advance(&mut self, _: &mut Shared) -> Transition {
        Transition::Stay
    }

    /// Runs when the player leaves for the menu or the shell.
    fn on_leave(&mut self, _: &mut Shared) {}

    fn search(&self, _: &Shared) -> Option<Task> {
        None
    }

    fn background_search(&self, _: &Shared) -> Option<Task> {
        None
    }

    /// Returns the next time at which the state has work to do without any input.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn session(&self) -> Option<&Session> {
        None
    }
}

/// The kind of game under review, which decides the screen to show when the review is closed.
#[derive(Clone, Copy)]
pub(super) enum ReviewOf {
    GameInPlay,
    SavedGame,
}

/// The change of state that the controller is to make.
pub(super) enum Transition {
    Stay,
    Enter(Box<dyn State>),
    /// Begin a game, and enter the `Turns` state.
    Begin(GameStart),
    /// Show the result of the game that has ended.
    ShowResult,
    /// Go back to the menu from a review. Unlike `Leave`, this skips the steps for leaving a game,
    /// since no game is in play.
    ShowMenu,
    Review(Box<Record>, Seats, ReviewOf),
    Leave(Destination),
}
