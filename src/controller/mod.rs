//! All that happens when somebody asks for something. It does no I/O, and it is told the time.
//!
//! [`Controller::handle`] takes an intent, the answer to a search or news of a friend, and returns
//! effects for the runtime to carry out. A front end reads the controller, and never changes it.

mod coaching;
mod departure;
mod effect;
mod friend;
mod intent;
mod intents;
mod leaving;
mod moves;
mod puzzles;
mod state;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use self::departure::{Departure, Destination};
pub(crate) use self::effect::{Effect, Event};
pub(crate) use self::intent::{Input, Intent, Refusal, Subject};
pub(crate) use self::state::{Controller, Manner, Phase};
pub(crate) use self::task::Job;
