//! Counts the positions that one thread visits, and interrupts its search at the limit.

use super::limit::Limit;

/// The number of positions between two checks of the limit. Unit tests check at every position.
const STRIDE: u64 = if cfg!(test) { 1 } else { 128 };

/// The error of a search that was told to stop. What it had proven by then stays in the tables.
#[derive(Debug)]
pub(crate) struct Interrupted;

pub(crate) type Interruptible<T> = Result<T, Interrupted>;

pub(crate) struct Meter<'a> {
    limit: &'a Limit,
    /// A callback that can stop the search before the limit. It receives the number of positions
    /// visited since its last call.
    should_stop: &'a dyn Fn(u64) -> bool,
    visited: u64,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(limit: &'a Limit) -> Meter<'a> {
        Meter::with_stop(limit, &|_| false)
    }

    pub(crate) fn with_stop(limit: &'a Limit, should_stop: &'a dyn Fn(u64) -> bool) -> Meter<'a> {
        Meter { limit, should_stop, visited: 0 }
    }

    /// Counts one position, and returns the count so far.
    pub(crate) fn visit(&mut self) -> Interruptible<u64> {
        self.visited += 1;
        if self.visited.is_multiple_of(STRIDE) {
            self.limit.count_visited(STRIDE);
            if (self.should_stop)(STRIDE) || self.limit.is_reached() {
                return Err(Interrupted);
            }
        }
        Ok(self.visited)
    }

    pub(crate) fn since(&self, count: u64) -> u64 {
        self.visited - count
    }
}

/// Adds the positions visited since the last check to the limit's count. Otherwise a search too
/// short to reach a check would not count at all.
impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.limit.count_visited(self.visited.checked_rem(STRIDE).unwrap_or(0));
    }
}
