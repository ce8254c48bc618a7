//! Proofs, from public knowledge alone.
//! The `prover` hands each move to a search. `known` and `hidden` are the full searches, and both
//! take bounds from the `maker_breaker` game. `threat_space` looks only for forced wins, and
//! `safe_move` for one move that cannot lose.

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

/// A fork rests on its own cell and on the two that it threatens.
const FORK_CELLS: u32 = 3;
/// Short wins come first, since they rest on fewer cells.
const LIKELY_WIN_BUDGETS: [Budget; 5] =
    [Budget::Moves(1), Budget::Moves(2), Budget::Effort(4), Budget::Effort(8), Budget::Effort(12)];

/// Runs `$body` with `$root` as the position's node, in sets of lines no wider than its board
/// needs.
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

/// Proves things about positions of one board, and remembers them for the next.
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

    /// Adds to `known` the scores of those `cells` that can be proven within the limit.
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

    /// Adds to `known` one of `cells` that cannot lose, if one is found within the limit.
    pub(crate) fn with_safe_move(&self, known: Analysis, cells: Cells, limit: &Limit) -> Analysis {
        let position = *known.position();
        let thread_count = threads::count_for(&position, limit);
        let safe = with_root!(self, &position, |root| {
            safe_move::find(&root, cells, &self.tables, limit, thread_count)
        });
        known.with_safe(symmetry::alike(&position, safe.into_iter().collect()))
    }

    /// Those of `cells` that win for the mover within this many moves.
    ///
    /// A hidden trap is ignored, so with one the answer is a guide and not a proof.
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

    /// One of `cells` that is found to win within the budget, and the moves that it needs at most.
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

    /// Those of `cells` after which the other side is found to win.
    ///
    /// A hidden trap is ignored, so with one the answer is a guide and not a proof.
    pub(crate) fn losing(
        &self,
        position: &Position,
        cells: Cells,
        budget: Budget,
        limit: &Limit,
    ) -> Interruptible<Cells> {
        with_root!(self, position, |root| self.search(limit).losing(&root, cells, budget))
    }

    /// Under a hidden trap: those of `cells` that are found to win by force unless the trap is under
    /// one of a few cells, each with those cells. With `k` of them among `n`, it scores at least
    /// `n - 2k`.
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
        // A long list that covers half of the board tells a player nothing.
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

    /// How a proven score under a hidden trap is made up.
    pub(crate) fn split(
        &self,
        position: &Position,
        cell: Cell,
        score: i32,
        limit: &Limit,
    ) -> Option<Split> {
        with_root!(self, position, |root| self.search(limit).split(&root, cell, score)).ok()
    }

    /// A win that starts with one of `cells`, and how many moves it needs at most. It has its own
    /// count of positions, so that no time limit can cut it short, and charges them to `charged`.
    pub(crate) fn quick_win(
        &self,
        position: &Position,
        cells: Cells,
        charged: &Limit,
    ) -> Option<(Cells, u8)> {
        let limit = &Limit::positions(tuning::QUICK_WIN_POSITIONS);
        let found = with_root!(self, position, |root| self.search(limit).shortest(&root, cells));
        charged.count_visited(limit.visited());
        found.ok()?
    }
}
