//! Proofs, from public knowledge alone.
//!
//! The `prover` hands each move to a search: `known` or `hidden` in full, which lean on `blockade`,
//! or a `siege` for a forced win.

mod analysis;
mod blockade;
mod effort;
mod hidden;
mod known;
mod limit;
pub(crate) mod lines;
#[cfg(test)]
pub(crate) mod plain;
mod prover;
mod search;
mod siege;
mod split;
mod table;
#[cfg(test)]
mod tests;

use std::num::NonZero;
use std::thread;

pub use self::analysis::Analysis;
pub use self::limit::Limit;
use self::lines::AnyGeometry;
pub(crate) use self::prover::Goal;
use self::prover::Prover;
pub(crate) use self::search::{Meter, Proof};
use self::search::{Search, Tables};
pub(crate) use self::siege::Budget;
pub(crate) use self::split::Split;
pub(crate) use self::table::{Key, Table};
use crate::board::{Cell, Cells, Position, Rules};

/// Up to this many open cells, a search is over before a thread could start.
const TINY: u32 = 12;
/// A few thousandths of a second.
const GLANCE: u64 = 5000;

/// Runs `$body` with `$root` as the position's node, in sets of lines no wider than its board needs.
macro_rules! with_root {
    ($solver:expr, $position:expr, |$root:ident| $body:expr) => {{
        use $crate::solver::lines::{AnyGeometry, Node};
        match &$solver.geometry {
            AnyGeometry::One(geometry) => {
                let $root = Node::new(geometry, $position);
                $body
            }
            AnyGeometry::Two(geometry) => {
                let $root = Node::new(geometry, $position);
                $body
            }
            AnyGeometry::Three(geometry) => {
                let $root = Node::new(geometry, $position);
                $body
            }
        }
    }};
}
pub(crate) use with_root;

/// Proves things about positions of one board, and remembers them for the next.
pub(crate) struct Solver {
    pub(crate) geometry: AnyGeometry,
    tables: Tables,
}

impl Solver {
    pub(crate) fn new(rules: Rules, bytes_a_table: usize) -> Solver {
        Solver { geometry: AnyGeometry::new(rules), tables: Tables::new(bytes_a_table) }
    }

    /// What is known, with the scores of `cells` that can be proven within the limit.
    pub(crate) fn prove(
        &self,
        known: &Analysis,
        cells: Cells,
        goal: Goal,
        limit: &Limit,
    ) -> Analysis {
        let threads: usize = threads_for(known.position());
        with_root!(self, known.position(), |root| Prover::new(
            known,
            cells,
            root,
            goal,
            limit,
            &self.tables
        )
        .run(threads))
    }

    /// Those of `cells` that are win for the mover within this many moves. No trap may be hidden.
    pub(crate) fn winning(
        &self,
        position: &Position,
        cells: Cells,
        moves: u8,
        limit: &Limit,
    ) -> Proof<Cells> {
        let (should_stop, left) = (|_| limit.is_reached(), Budget::Moves(i32::from(moves) - 1));
        let mut search: Search = Search::new(&self.tables, &should_stop);
        with_root!(self, position, |root| {
            let at_once: Cells = root.wins(&root.mine) & cells;
            (cells - at_once).iter().try_fold(at_once, |wins, cell| {
                Ok(search.advance(&root, cell, left)?.map_or(wins, |_| wins | cell.into()))
            })
        })
    }

    /// Those of `cells` after which the other side is found to win. No trap may be hidden.
    pub(crate) fn losing(
        &self,
        position: &Position,
        cells: Cells,
        budget: Budget,
        limit: &Limit,
    ) -> Proof<Cells> {
        let should_stop = |_| limit.is_reached();
        with_root!(self, position, |root| Search::new(&self.tables, &should_stop)
            .losing(&root, cells, budget))
    }

    /// How a proven score under a hidden trap is made up. Images of a cell share the first one's split.
    pub(crate) fn split(
        &self,
        position: &Position,
        cell: Cell,
        score: i32,
        limit: &Limit,
    ) -> Option<Split> {
        let first: Cell = lines::symmetry::alike(position, cell.into()).first()?;
        let should_stop = |_| limit.is_reached();
        with_root!(self, position, |root| Search::new(&self.tables, &should_stop)
            .split(&root, first, score))
        .ok()
    }

    /// A win that starts with one of `cells`, and how many moves it needs at most. The search is
    /// counted in positions, so that no time limit can cut it short.
    pub(crate) fn glance(&self, position: &Position, cells: Cells) -> Option<(Cells, u8)> {
        let left = std::cell::Cell::new(GLANCE);
        let should_stop = |visited: u64| left.replace(left.get().saturating_sub(visited)) == 0;
        let mut search: Search = Search::new(&self.tables, &should_stop);
        with_root!(self, position, |root| search.shortest(&root, cells)).ok()?
    }
}

/// How many threads a position is worth.
pub(crate) fn threads_for(position: &Position) -> usize {
    match position.playable().len() {
        ..=TINY => 1,
        _ => thread::available_parallelism().map_or(1, NonZero::get),
    }
}

/// Runs `work` on this thread as number 0, and on others beside it.
pub(crate) fn on_all_cores(threads: usize, work: impl Fn(usize) + Sync) {
    thread::scope(|scope| {
        for number in 1..threads {
            // If the system has no thread to spare, the others do its share.
            let work = &work;
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(number));
        }
        work(0);
    });
}
