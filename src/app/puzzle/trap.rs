//! A trap that has sprung before a puzzle begins: where to try one, and whether it matters.

use super::validate::{Goal, Validator};
use crate::app::coach;
use crate::game::board::{Cell, Cells, Move, Position};
use crate::game::record::Record;

/// In a defence, the trap may be spoiling a win of the defender's that takes up to this many moves.
const LONGEST_SPOILED_WIN: u8 = 3;

/// Why the right moves would be others if the trap's spot were free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrapEffect {
    /// The mover would complete a line there.
    DeadOwnLine,
    /// The other side would complete a line there, so the mover would have to block.
    FalseThreat,
    /// The mover would have a win that starts at this cell, and is quicker than any that is left.
    SpoiledWin(Cell),
}

/// The same game after the other side has fallen into a trap at `cell`, before the first mark.
pub(super) fn with_sprung_trap(record: &Record, cell: Cell) -> Option<Record> {
    let mut trapped = Record::with_trap(record.rules(), record.first().other());
    for played in [Move::Sprang(cell)].into_iter().chain(record.moves()) {
        trapped.push(played).ok()?;
    }
    trapped.position().outcome().is_none().then_some(trapped)
}

/// Where a trap is likely to matter: on a threat, or else in the way of all the mover's forks.
pub(super) fn likely_places(position: &Position) -> Cells {
    let of_forks = || coach::forks(position).map(coach::Fork::cells).reduce(|all, it| all & it);
    position.wins_or_blocks(position.playable()).or_else(of_forks).unwrap_or_default()
}

impl Validator<'_> {
    /// `None` unless the trap has sprung, and with its spot free none of `solutions` would be right.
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
