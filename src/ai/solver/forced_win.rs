//! A forced win, and the cells that it rests on.
//!
//! Relevance zone: the win stands if the defender is given one more mark outside `near`, or that
//! and a second outside `far`. So when a defender who passes loses, only moves in `near` need
//! trying.
//! A zone holds the cells that the attacker plays, and every cell with which the defender could
//! gain a threat in time.

use super::lines::Node;
use crate::game::board::{Cell, Cells};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Win {
    pub(crate) near: Cells,
    far: Cells,
    /// Every cell that the attacker may have to play. A hidden trap anywhere else cannot stop it.
    pub(crate) played: Cells,
    /// How many moves the attacker needs at most, the winning one included.
    pub(crate) moves: u8,
}

/// What the table keeps: a win, or the budget with which none was found.
#[derive(Clone, Copy, Default)]
pub(super) struct WinEntry {
    pub(super) win: Win,
    pub(super) failed_with: i16,
    pub(super) failed_moves: u8,
}

impl Win {
    /// The same win, preceded by the attacker's move at `cell`.
    pub(super) fn after(self, cell: Cell) -> Win {
        Win {
            near: self.near | cell.into(),
            far: self.far | cell.into(),
            played: self.played | cell.into(),
            moves: self.moves + 1,
        }
    }

    /// For the defender's turn: it rests on `cells`, and on the defender not completing a line.
    pub(super) fn before_defence<const W: usize>(node: &Node<W>, cells: Cells, moves: u8) -> Win {
        let near = cells | node.gaps(&node.mine, 2);
        Win { near, far: near | node.gaps(&node.mine, 3), played: cells, moves }
    }

    /// The same win, used against defences that were not searched. Such a defence is the first of
    /// the defender's two extra marks, so `far` becomes the near zone.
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
