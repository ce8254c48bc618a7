//! What one thread's search carries with it: the table, and its allowance of work.

use super::table::{Bounds, Key, Table};

/// The search was told to stop. What it had proven by then is in the table.
#[derive(Debug)]
pub(super) struct Interrupted;

pub(super) type Proof<T> = Result<T, Interrupted>;

pub(super) struct Search<'a> {
    pub(super) table: &'a Table,
    /// Is asked now and then, with the number of positions visited so far.
    should_stop: &'a dyn Fn(u64) -> bool,
    visited: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(table: &'a Table, should_stop: &'a dyn Fn(u64) -> bool) -> Search<'a> {
        Search { table, should_stop, visited: 0 }
    }

    /// A yes or no from the table, or else from `prove`.
    pub(super) fn remembered(
        &mut self,
        key: Key,
        prove: impl FnOnce(&mut Self) -> Proof<bool>,
    ) -> Proof<bool> {
        if let Some(known) = self.table.get(key) {
            return Ok(known.low == 1);
        }
        self.visit()?;
        let answer = prove(self)?;
        self.table.put(key, Bounds { low: answer.into(), high: answer.into() });
        Ok(answer)
    }

    /// Counts one position.
    pub(super) fn visit(&mut self) -> Proof<()> {
        self.visited += 1;
        if self.visited.is_multiple_of(256) && (self.should_stop)(self.visited) {
            return Err(Interrupted);
        }
        Ok(())
    }
}
