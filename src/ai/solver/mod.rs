//! Proves scores, using only what both players know.
//!
//! The `prover` hands each move to a search. `known` and `hidden` are the full searches, and both
//! take bounds from the `maker_breaker` game. `threat_space` looks only for forced wins, and
//! `safe_move` looks for one move that cannot lose.

mod analysis;
#[cfg(test)]
pub(crate) mod brute_force;
mod budget;
mod claims;
mod forced_win;
mod hidden;
mod known;
mod length;
mod limit;
pub(crate) mod lines;
mod maker_breaker;
mod meter;
mod pairs;
mod prover;
mod safe_move;
mod scheduler;
pub(crate) mod score;
mod search;
mod split;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod threads;
mod threat_space;
pub(crate) mod tuning;
mod verdict;
mod weakness;

pub use self::analysis::Analysis;
pub(crate) use self::budget::Budget;
pub(crate) use self::length::Length;
pub use self::limit::Limit;
use self::lines::AnyGeometry;
pub(crate) use self::meter::{Interruptible, Meter};
use self::prover::Prover;
pub(crate) use self::scheduler::ProofGoal;
use self::search::{Search, Tables};
pub(crate) use self::split::Split;
pub(crate) use self::table::Table;
use crate::game::board::{Cell, Cells, Position, Rules, symmetry};

/// The number of cells that a fork uses: its own cell and the two winning cells that it threatens.
const FORK_CELLS: u32 = 3;
/// The budgets that `likely_wins` tries in turn. Short wins come first, since they use fewer cells
/// that could be the trap.
const LIKELY_WIN_BUDGETS: [Budget; 5] =
    [Budget::Moves(1), Budget::Moves(2), Budget::Effort(4), Budget::Effort(8), Budget::Effort(12)];

/// Evaluates `$body` with `$root` bound to the position's `Node`. The node's type depends on how
/// many 64-bit words the board needs for a set of lines.
macro_rules! with_root {
    ($solver:expr, $position:expr, |$root:ident| $body:expr) => {{
        use $crate::ai::solver::lines::{AnyGeometry, Node};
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

/// Proves results for positions with one set of rules, and keeps its tables for later searches.
pub(crate) struct Solver {
    pub(crate) geometry: AnyGeometry,
    tables: Tables,
}

impl Solver {
    pub(crate) fn new(rules: Rules, table_bytes: usize) -> Solver {
        Solver { geometry: AnyGeometry::new(rules), tables: Tables::new(table_bytes) }
    }

    fn search<'a>(&'a self, limit: &'a Limit) -> Search<'a> {
        Search::new(&self.tables, Meter::new(limit))
    }

    /// Adds to `known` the scores that can be proven for `cells` within the limit.
    pub(crate) fn prove(
        &self,
        known: &Analysis,
        cells: Cells,
        goal: ProofGoal,
        limit: &Limit,
    ) -> Analysis {
        let thread_count = threads::count_for(known.position(), limit);
        with_root!(self, known.position(), |root| {
            Prover::new(known, cells, root, goal, limit, &self.tables).run(thread_count)
        })
    }

    /// Looks among `cells` for one move that cannot lose, and records it as safe in `known`.
    pub(crate) fn with_safe_move(&self, known: Analysis, cells: Cells, limit: &Limit) -> Analysis {
        let position = *known.position();
        let thread_count = threads::count_for(&position, limit);
        let safe = with_root!(self, &position, |root| {
            safe_move::find(&root, cells, &self.tables, limit, thread_count)
        });
        known.with_safe(symmetry::alike(&position, safe.into_iter().collect()))
    }

    /// Returns the moves among `cells` that win in at most `moves` moves.
    ///
    /// A hidden trap is ignored, so under a hidden trap the answer is a guide and not a proof.
    pub(crate) fn winning(
        &self,
        position: &Position,
        cells: Cells,
        moves: u8,
        limit: &Limit,
    ) -> Interruptible<Cells> {
        let left = Budget::Moves(i32::from(moves) - 1);
        let mut search = self.search(limit);
        with_root!(self, position, |root| {
            let at_once = root.wins(&root.mine) & cells;
            let mut wins = at_once;
            for cell in (cells - at_once).iter() {
                if search.forced_win_from(&root, cell, left)?.is_some() {
                    wins = wins | cell.into();
                }
            }
            Ok(wins)
        })
    }

    /// Finds a move among `cells` that wins within the budget, and returns it with an upper bound
    /// on the win's length.
    pub(crate) fn any_win(
        &self,
        position: &Position,
        cells: Cells,
        budget: Budget,
        limit: &Limit,
    ) -> Interruptible<Option<(Cell, u8)>> {
        let mut search = self.search(limit);
        with_root!(self, position, |root| {
            if let Some(cell) = (root.wins(&root.mine) & cells).first() {
                return Ok(Some((cell, 1)));
            }
            for (cell, rank) in root.ordered(cells).zip(0..) {
                if let Some(win) = search.forced_win_from(&root, cell, budget.after_move(rank))? {
                    return Ok(Some((cell, win.moves)));
                }
            }
            Ok(None)
        })
    }

    /// Returns the moves among `cells` after which the other side is found to win.
    ///
    /// A hidden trap is ignored, so under a hidden trap the answer is a guide and not a proof.
    pub(crate) fn losing(
        &self,
        position: &Position,
        cells: Cells,
        budget: Budget,
        limit: &Limit,
    ) -> Interruptible<Cells> {
        with_root!(self, position, |root| self.search(limit).losing(&root, cells, budget))
    }

    /// Finds the moves among `cells` that win by force unless the hidden trap is under one of a few
    /// cells, and returns each move with those cells. A move that needs `k` of the `n` empty cells
    /// scores at least `n - 2k`.
    pub(crate) fn likely_wins(
        &self,
        position: &Position,
        cells: Cells,
        limit: &Limit,
    ) -> Vec<(Cell, Cells)> {
        let mut search = self.search(limit);
        let mut found = Vec::new();
        with_root!(self, position, |root| {
            let at_once = root.wins(&root.mine) & cells;
            found.extend(at_once.iter().map(|cell| (cell, cell.into())));
            for budget in LIKELY_WIN_BUDGETS {
                let left = cells - found.iter().map(|&(cell, _)| cell).collect();
                for cell in root.ordered(left) {
                    match search.forced_win_from(&root, cell, budget) {
                        Ok(win) => found.extend(win.map(|win| (cell, win.played))),
                        Err(_) => break,
                    }
                }
            }
        });
        let open = position.empty().len();
        // A win that needs half of the empty cells tells a player nothing, unless it is as short as
        // a fork.
        found.retain(|(_, needed)| {
            needed.len() < open && (needed.len() <= FORK_CELLS || 2 * needed.len() < open)
        });
        found
    }

    /// Returns the move among `cells` that a person would expect. It does not search.
    pub(crate) fn most_natural(&self, position: &Position, cells: Cells) -> Option<Cell> {
        let cells = position.wins_or_blocks(cells).unwrap_or(cells);
        with_root!(self, position, |root| root.ordered(cells).next())
    }

    /// Groups the cells where the hidden trap could be by whether the move at `cell` then wins,
    /// draws or loses. `score` is that move's proven score.
    pub(crate) fn split(
        &self,
        position: &Position,
        cell: Cell,
        score: i32,
        limit: &Limit,
    ) -> Option<Split> {
        with_root!(self, position, |root| self.search(limit).split(&root, cell, score)).ok()
    }

    /// Looks for a quick win, and returns its first moves among `cells` and an upper bound on its
    /// length. The search has its own limit on positions, so that no time limit can cut it short.
    /// `charged` does not stop the search: it is only told how many positions were visited.
    pub(crate) fn easy_win(
        &self,
        position: &Position,
        cells: Cells,
        charged: &Limit,
    ) -> Option<(Cells, u8)> {
        let limit = &Limit::positions(tuning::EASY_WIN_POSITIONS);
        let found = with_root!(self, position, |root| self.search(limit).shortest(&root, cells));
        charged.count_visited(limit.visited());
        found.ok()?
    }
}
