//! The program is ending.

use crate::app::controller::shared::Shared;
use crate::app::controller::state::State;
use crate::app::controller::view::View;
use crate::app::friend::Parting;

/// It holds what went wrong with a friend, if anything did.
pub(crate) struct Closed(pub(crate) Option<Parting>);

impl State for Closed {
    fn view(&self, _: &Shared) -> View<'_> {
        View::Closed(self.0.as_ref())
    }
}
