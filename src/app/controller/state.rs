//! What every state of the controller provides.

use std::time::Instant;

use super::intent::{Destination, Intent};
use super::refusal::Refusal;
use super::shared::{GameStart, Shared};
use super::task::{SearchResult, Task};
use super::view::View;
use crate::app::friend::{News, Session};

/// The most moves that may wait for their turn: twice the spots of the largest board.
pub(super) const MOST_QUEUED: usize = 128;

/// A state owns its data, the intents that it takes and the searches that it needs.
pub(super) trait State {
    fn view<'a>(&'a self, shared: &'a Shared) -> View<'a>;

    /// Why the intent would be refused, if it would. Leaving is never refused, so it is not asked.
    fn check(&self, _: &Intent, _: &Shared) -> Result<(), Refusal> {
        Err(Refusal::NotNow)
    }

    /// Carries out an intent that has passed [`State::check`].
    fn on_intent(&mut self, _: Intent, _: &mut Shared) -> Next {
        Next::Stay
    }

    /// A state may first ask a question, or wait.
    fn on_wish_to_leave(&mut self, destination: Destination, _: &Shared) -> Next {
        Next::Leave(destination)
    }

    fn on_search_result(&mut self, _: SearchResult, _: &mut Shared) {}

    fn on_news(&mut self, _: News, _: &mut Shared) -> Next {
        Next::Stay
    }

    /// Does whatever has become due. It is called after every input.
    fn advance(&mut self, _: &mut Shared) -> Next {
        Next::Stay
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

/// The change of state that the controller is to make.
pub(super) enum Next {
    Stay,
    Enter(Box<dyn State>),
    /// Begin a game, and enter its turns.
    Begin(GameStart),
    Leave(Destination),
}
