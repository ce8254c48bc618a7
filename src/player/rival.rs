//! Rival, a computer player that makes the mistakes of a fair human player.
//!
//! Its shortlist joins two sets: the moves that look best without a search, and the best-looking of
//! those that a short search does not refute. So it can allow a fork only when a natural move does.
//! The search has a fixed depth and no time limit, so it is the same on any machine. It ignores a
//! hidden trap.

use super::shortlist::Shortlist;
use crate::board::{Cells, Position};
use crate::engine::Memory;
use crate::solver::{Budget, Limit, Solver, with_root};

/// It sees its own wins, and the other side's, up to this many moves long.
const SEARCH_MOVES: u8 = 3;
/// A move looks as good as the best if it has this percentage of the best one's weight.
const NATURAL_PERCENT: u32 = 70;

pub(super) fn rival(position: &Position, _: &Limit, memory: &mut Memory) -> Shortlist {
    let solver = &memory.engine(position.rules()).solver;
    let cells = position.playable();
    let unlimited = &Limit::none();
    let mut wins =
        (2..=SEARCH_MOVES).flat_map(|moves| solver.winning(position, cells, moves, unlimited));
    let sure = position.urgent(cells).or_else(|| wins.find(|wins| !wins.is_empty()));
    Shortlist::reasoned(sure.unwrap_or_else(|| {
        let lost = solver
            .losing(position, cells, Budget::Moves(SEARCH_MOVES.into()), unlimited)
            .unwrap_or_default();
        natural(solver, position, cells) | natural(solver, position, cells - lost)
    }))
}

/// Those of `cells` that lie on the most promising lines of both sides.
fn natural(solver: &Solver, position: &Position, cells: Cells) -> Cells {
    let moves = with_root!(solver, position, |root| root.ordered(cells));
    let top = cells.iter().map(|cell| moves.weight(cell).into()).max().unwrap_or(0);
    cells
        .iter()
        .filter(|&cell| 100 * u32::from(moves.weight(cell)) >= NATURAL_PERCENT * top)
        .collect()
}
