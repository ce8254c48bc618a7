//! Rival, who errs as a decent person does.
//!
//! It has two minds: the moves that look best at a glance, and the best-looking of those that stand
//! up to a short search. The dice choose among both, so it falls for a fork just when the natural
//! move does. The search has a fixed depth and no clock, so it is the same on any machine.

use super::Shortlist;
use crate::board::{Cells, Position};
use crate::engine::Memory;
use crate::solver::{Budget, Limit, Solver, with_root};

/// It sees its own wins, and the other side's, up to this many moves long.
const SIGHT: u8 = 3;
/// A move looks as good as the best if it has this many hundredths of its weight.
const NEARLY: u32 = 70;

pub(super) fn rival(position: &Position, _: &Limit, memory: &mut Memory) -> Shortlist {
    let (solver, cells): (&Solver, Cells) =
        (&memory.engine(position.rules()).solver, position.playable());
    let unlimited: &Limit = &Limit::none();
    let mut wins = (2..=SIGHT).flat_map(|moves| solver.winning(position, cells, moves, unlimited));
    let sure = position.urgent(cells).or_else(|| wins.find(|wins| !wins.is_empty()));
    Shortlist::reasoned(sure.unwrap_or_else(|| {
        let lost = solver
            .losing(position, cells, Budget::Moves(SIGHT.into()), unlimited)
            .unwrap_or_default();
        natural(solver, position, cells) | natural(solver, position, cells - lost)
    }))
}

/// Those of `cells` that lie on the most promising lines of both sides.
fn natural(solver: &Solver, position: &Position, cells: Cells) -> Cells {
    let moves = with_root!(solver, position, |root| root.ordered(cells));
    let top: u32 = cells.iter().map(|cell| moves.weight(cell).into()).max().unwrap_or(0);
    cells.iter().filter(|&cell| 100 * u32::from(moves.weight(cell)) >= NEARLY * top).collect()
}
