//! Searches: what the state can ask for, which one it is waiting for, and the worker that runs it.

mod agenda;
mod task;
mod thinker;

pub(super) use self::agenda::{Agenda, Job, Order};
pub(super) use self::task::{Finding, Task};
pub(super) use self::thinker::Thinker;
