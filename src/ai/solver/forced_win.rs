//! A forced win, and the cells that it depends on.
//!
//! A win has two relevance zones. It still holds if the defender gets one extra mark outside
//! `near`, and also if the defender gets that mark and a second outside `far`. So when passing
//! loses for the defender, only the moves in `near` need to be tried.
//!
//! A zone holds the cells that the attacker plays, and every cell with which the defender could
//! make a threat in time.

use super::lines::Node;
use crate::game::board::{Cell, Cells};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Win {
    pub(crate) near: Cells,
    far: Cells,
    /// Every cell that the attacker may have to play. A hidden trap elsewhere cannot stop the win.
    pub(crate) played: Cells,
    /// The most moves that the attacker needs, including the winning move.
    pub(crate) moves: u8,
}

/// An entry in the table of forced wins: a win, or the budget with which no win was found.
#[derive(Clone, Copy, Default)]
pub(super) struct WinEntry {
    pub(super) win: Win,
    pub(super) failed_with: i16,
    pub(super) failed_moves: u8,
}

impl Win {
    /// Returns this win with the attacker's move at `cell` added in front.
    pub(super) fn after(self, cell: Cell) -> Win {
        Win {
            near: self.near | cell.into(),
            far: self.far | cell.into(),
            played: self.played | cell.into(),
            moves: self.moves + 1,
        }
    }

    /// Creates a win for a position with the defender to move. The win depends on `cells`, and on
    /// the defender not completing a line first.
    pub(super) fn before_defence<const W: usize>(node: &Node<W>, cells: Cells, moves: u8) -> Win {
        let near = cells | node.gaps(&node.mine, 2);
        Win { near, far: near | node.gaps(&node.mine, 3), played: cells, moves }
    }

    /// Adapts this win so that it also covers defences that were not searched. The win survives one
    /// extra defending mark outside `near`, plus a second outside `far`. An unsearched defence
    /// counts as the first mark, so `far` becomes the new `near`.
    pub(super) fn for_any_defence(self) -> Win {
        Win { near: self.far, far: Cells(u64::MAX), ..self }
    }

    /// Joins two wins that answer different defences.
    pub(super) fn and(self, other: Win) -> Win {
        Win {
            near: self.near | other.near,
            far: self.far | other.far,
            played: self.played | other.played,
            moves: self.moves.max(other.moves),
        }
    }
}
