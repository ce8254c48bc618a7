//! A run of puzzles: the one at hand, and the next.

use super::attempt::Attempt;
use super::compose::Order;
use super::pose::Puzzle;
use super::progress::Wish;

#[derive(Debug)]
pub(crate) struct Puzzles {
    pub(crate) wish: Wish,
    pub(crate) seed: u64,
    /// How many have been set, and how many orders for the next have found nothing.
    pub(crate) count: u64,
    pub(crate) failures: u64,
    pub(crate) attempt: Option<Attempt>,
    /// Whether the player has asked for the next.
    pub(crate) is_awaited: bool,
    /// The next, and the order that it was made for.
    pub(crate) ready: Option<(Order, Puzzle)>,
}
