//! Proves as many of a position's scores as the limit allows.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::limit::Limit;
use super::node::Node;
use super::search::{Proof, Search};
use super::table::Table;
use crate::cell::Cell;
use crate::position::Trap;

/// The positions that each move gets in the first round. Each later round gives four times more.
const FIRST_ALLOWANCE: u64 = 1024;

/// Takes the moves in rounds, so that a hard one cannot use up the time of the easy ones. Little is
/// lost by starting a move again, since the table keeps what was proven.
pub(super) struct Prover<'a, const W: usize> {
    root: &'a Node<'a, W>,
    trap: Trap,
    limit: &'a Limit,
    table: Table,
    moves: Vec<(Cell, OnceLock<i32>)>,
    attempts: AtomicUsize,
}

impl<'a, const W: usize> Prover<'a, W> {
    pub(super) fn new(root: &'a Node<W>, trap: Trap, moves: Vec<Cell>, limit: &'a Limit) -> Self {
        Prover {
            root,
            trap,
            limit,
            table: Table::new(table_bits(root.open.len(), limit)),
            moves: moves.into_iter().map(|cell| (cell, OnceLock::new())).collect(),
            attempts: AtomicUsize::new(0),
        }
    }

    pub(super) fn score(&self, cell: Cell) -> Option<i32> {
        self.moves.iter().find(|(chosen, _)| *chosen == cell)?.1.get().copied()
    }

    pub(super) fn work(&self) {
        while !self.limit.is_reached() && self.moves.iter().any(|(_, score)| score.get().is_none())
        {
            let attempt = self.attempts.fetch_add(1, Ordering::Relaxed);
            let (cell, score) = &self.moves[attempt % self.moves.len()];
            let allowance = FIRST_ALLOWANCE << (2 * (attempt / self.moves.len()).min(20));
            let should_stop = |visited: u64| {
                visited >= allowance || score.get().is_some() || self.limit.is_reached()
            };
            if score.get().is_none()
                && let Ok(proven) = self.prove(&mut Search::new(&self.table, &should_stop), *cell)
            {
                score.get_or_init(|| proven);
            }
        }
    }

    fn prove(&self, search: &mut Search, cell: Cell) -> Proof<i32> {
        match self.trap {
            Trap::Hidden => search.odds(self.root, cell),
            Trap::Sprung(trap) if trap == cell => Ok(-search.result(&self.root.after_pass())?),
            _ if self.root.wins(&self.root.mine).contains(cell) => Ok(1),
            _ => Ok(-search.result(&self.root.after_mark(cell))?),
        }
    }
}

/// A table that is too large costs more in cache misses than it saves.
fn table_bits(open: u32, limit: &Limit) -> u32 {
    let is_brief = limit.remaining().is_some_and(|time| time < Duration::from_secs(5));
    match open {
        ..=25 => open.min(20),
        _ if is_brief => 21,
        _ => 24,
    }
}
