//! What the full screen needs from whatever holds the controller: the runtime, or a test.

use std::io;
use std::time::Instant;

use crate::controller::{Controller, Event, Intent};
use crate::runtime::Runtime;

pub(super) trait Driver {
    fn controller(&self) -> &Controller;

    /// Passes an intent to the controller, carries out its effects, and returns the events to show.
    fn request(&mut self, intent: Intent) -> io::Result<Vec<Event>>;

    fn now(&self) -> Instant;
}

impl<I: Send + 'static> Driver for Runtime<I> {
    fn controller(&self) -> &Controller {
        Runtime::controller(self)
    }

    fn request(&mut self, intent: Intent) -> io::Result<Vec<Event>> {
        Runtime::request(self, intent)
    }

    fn now(&self) -> Instant {
        Instant::now()
    }
}
