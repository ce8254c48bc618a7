//! Adds an already sprung trap to a puzzle: chooses cells to try, and checks that the trap matters.

use super::validate::{Goal, Validator};
use crate::app::coach;
use crate::game::board::{Cell, Cells, Move, Position};
use crate::game::record::Record;

/// To see whether the trap matters in a defence puzzle, the search looks for a win of at most this
/// many moves that the defender would have without the trap.
const LONGEST_SPOILED_WIN: u8 = 3;

/// The reason why the answer would be different if the trap's cell were playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrapEffect {
    /// The mover would complete a line at the trap's cell.
    DeadOwnLine,
    /// The other side would complete a line at the trap's cell, so the mover would have to block.
    FalseThreat,
    /// The mover would have a win that starts at this cell, and is quicker than any win with the
    /// trap.
    SpoiledWin(Cell),
}

/// Returns the same game with an extra first move, in which the other side springs a trap at
/// `cell`.
pub(super) fn with_sprung_trap(record: &Record, cell: Cell) -> Option<Record> {
    let mut trapped = Record::with_trap(record.rules(), record.first().other());
    for played in [Move::Sprang(cell)].into_iter().chain(record.moves()) {
        trapped.push(played).ok()?;
    }
    trapped.position().outcome().is_none().then_some(trapped)
}

/// Returns the cells where a trap is likely to matter: those that win or block at once, or else
/// those that all of the mover's forks need.
pub(super) fn likely_places(position: &Position) -> Cells {
    let of_forks = || coach::forks(position).map(coach::Fork::cells).reduce(|all, it| all & it);
    position.wins_or_blocks(position.playable()).or_else(of_forks).unwrap_or_default()
}

impl Validator<'_> {
    /// Returns how the sprung trap changes the answer. Returns `None` if no trap has sprung, or if
    /// any of `solutions` might also be correct without the trap.
    pub(super) fn trap_effect(&self, goal: Goal, solutions: Cells) -> Option<TrapEffect> {
        let trap = self.position.trap().sprung()?;
        let free = &self.position.without_trap();
        if free.completing(free.mover()) == trap.into() {
            return Some(TrapEffect::DeadOwnLine);
        } else if free.wins_or_blocks(free.playable()) == Some(trap.into()) {
            return Some(TrapEffect::FalseThreat);
        }
        let longest = if let Goal::Win(moves) = goal { moves - 1 } else { LONGEST_SPOILED_WIN };
        let (_, wins) = Validator { position: free, ..*self }.shortest_win(1..=longest)?;
        wins.first().filter(|_| (wins & solutions).is_empty()).map(TrapEffect::SpoiledWin)
    }
}
