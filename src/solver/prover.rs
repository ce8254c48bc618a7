//! Proves as many of a position's scores as the limit allows, on all cores.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use super::limit::Limit;
use super::node::Node;
use super::order::{Moves, RACING};
use super::search::{Proof, Search};
use super::symmetry;
use super::table::Table;
use crate::board::{Cell, Cells, Position, Trap};

/// The positions that each move gets in the first round. Each later round gives four times more.
const FIRST_ALLOWANCE: u64 = 1024;
/// Up to this many open cells, a search is over before a thread could start.
const SMALL: u32 = 12;

/// When the prover has done enough.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    EveryScore,
    /// Every score, or else one move that is sure to win.
    AnyWin,
}

/// Takes the moves in rounds, so that a hard one cannot use up the time of the easy ones. Little is
/// lost by starting a move again, since the table keeps what was proven.
pub(super) struct Prover<'a, const W: usize> {
    position: &'a Position,
    root: Node<'a, W>,
    goal: Goal,
    limit: &'a Limit,
    table: Table,
    moves: Vec<Candidate>,
    attempts: AtomicUsize,
}

struct Candidate {
    cell: Cell,
    /// The cell and its images, which share its score.
    alike: Cells,
    score: OnceLock<i32>,
}

/// How many threads a position is worth.
pub(super) fn threads_for(position: &Position) -> usize {
    match position.playable().len() {
        ..=SMALL => 1,
        _ => thread::available_parallelism().map_or(1, NonZero::get),
    }
}

impl<'a, const W: usize> Prover<'a, W> {
    pub(super) fn new(
        position: &'a Position,
        root: Node<'a, W>,
        goal: Goal,
        limit: &'a Limit,
    ) -> Self {
        let moves = Moves::new(root.geometry, &[root.mine, root.theirs], &RACING, position.empty())
            .map(|cell| (cell, symmetry::alike(position, cell.into())))
            .filter(|&(cell, alike)| alike.first() == Some(cell))
            .map(|(cell, alike)| Candidate { cell, alike, score: OnceLock::new() })
            .collect();
        let table = Table::new(table_bits(root.open.len(), limit));
        Prover { position, root, goal, limit, table, moves, attempts: AtomicUsize::new(0) }
    }

    /// Each empty cell in spot order, with its score if that was proven.
    pub(super) fn run(self, threads: usize) -> Vec<(Cell, Option<i32>)> {
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system has no thread to spare, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.work());
            }
            self.work();
        });
        let score = |cell| self.moves.iter().find(|m| m.alike.contains(cell))?.score.get().copied();
        self.position.empty().iter().map(|cell| (cell, score(cell))).collect()
    }

    fn work(&self) {
        while !self.is_done() {
            let attempt = self.attempts.fetch_add(1, Ordering::Relaxed);
            let Candidate { cell, alike, score } = &self.moves[attempt % self.moves.len()];
            let allowance = FIRST_ALLOWANCE << (2 * (attempt / self.moves.len()).min(20));
            let should_stop =
                |visited: u64| visited >= allowance || score.get().is_some() || self.is_done();
            if score.get().is_none()
                && let Ok(proven) = self.prove(&mut Search::new(&self.table, &should_stop), *cell)
                && score.set(proven).is_ok()
            {
                self.limit.watch().count_proven(alike.len());
            }
        }
    }

    fn is_done(&self) -> bool {
        let wins = |Candidate { cell, score, .. }: &Candidate| {
            self.root.open.contains(*cell) && score.get() == Some(&self.position.placements())
        };
        self.moves.iter().all(|candidate| candidate.score.get().is_some())
            || self.goal == Goal::AnyWin && self.moves.iter().any(wins)
            || self.limit.is_reached()
    }

    fn prove(&self, search: &mut Search, cell: Cell) -> Proof<i32> {
        match self.position.trap() {
            Trap::Hidden => search.odds(&self.root, cell),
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
