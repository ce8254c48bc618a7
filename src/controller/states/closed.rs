//! The program is ending.

use crate::controller::shared::Shared;
use crate::controller::state::State;
use crate::controller::view::View;
use crate::net::Parting;

pub(crate) struct Closed {
    failure: Option<Parting>,
}

impl Closed {
    pub(crate) fn new(failure: Option<Parting>) -> Closed {
        Closed { failure }
    }
}

impl State for Closed {
    fn view(&self, _: &Shared) -> View<'_> {
        View::Closed(self.failure.as_ref())
    }
}
