//! The state in which the program is ending.

use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::Refusal;
use crate::app::controller::shared::Shared;
use crate::app::controller::state::{Accept, Handler, State};
use crate::app::controller::view::View;
use crate::app::friend::DisconnectReason;

/// The final state, which holds what went wrong with a friend, if anything did.
pub(crate) struct Closed(pub(crate) Option<DisconnectReason>);

impl Accept for Closed {
    fn accept(&self, _: Intent, _: &Shared) -> Result<Handler<Self>, Refusal> {
        Err(Refusal::NotNow)
    }
}

impl State for Closed {
    fn view(&self, _: &Shared) -> View<'_> {
        View::Closed(self.0.as_ref())
    }
}
