//! A run of puzzles: the one at hand, and the next.

use super::attempt::Attempt;
use super::generate::Spec;
use super::progress::Filter;
use super::validate::Puzzle;

#[derive(Debug)]
pub(crate) struct Puzzles {
    pub(crate) filter: Filter,
    pub(crate) seed: u64,
    /// How many have been set, and how many orders for the next have found nothing.
    pub(crate) count: u64,
    pub(crate) failures: u64,
    pub(crate) attempt: Option<Attempt>,
    /// Whether the player has asked for the next.
    pub(crate) is_awaited: bool,
    /// The next, and the order that it was made for.
    pub(crate) ready: Option<(Spec, Puzzle)>,
}
