//! Advice, verdicts and their reasons, as data. Nothing here can know an unsprung trap.

mod reason;
mod review;
mod sequence;
mod tactics;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use self::reason::{Danger, Reason, danger, reason};
pub(crate) use self::review::{Examination, Review, Turn};
pub(crate) use self::sequence::{Query, Role, Sequence, Step};
pub(crate) use self::tactics::Fork;
pub(crate) use self::verdict::{Fault, Grade, Judgement, Mistake};
