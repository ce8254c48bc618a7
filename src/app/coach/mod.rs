//! Produces advice, verdicts and their reasons as data. The coach is never told where a hidden trap
//! is.

mod reason;
mod review;
mod sequence;
mod suggestion;
mod tactics;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use self::reason::{Danger, Reason, danger, reason};
pub(crate) use self::review::{REVIEW_POSITIONS, Review, ReviewSearch, TurningPoint};
pub(crate) use self::sequence::{Sequence, SequenceQuery, Step, StepRole};
pub(crate) use self::suggestion::{SUGGESTION_POSITIONS, suggestion};
pub(crate) use self::tactics::{Fork, forking_cells, forks, open_lines};
pub(crate) use self::verdict::{Fault, Grade, Judgement, Mistake};
