//! A forced win, and the cells that it rests on.
//!
//! Relevance zone: the win stands if the defender is given one more mark outside `near`, or that
//! and a second outside `far`. So when a defender who passes loses, only moves in `near` need trying.
//! A zone holds the cells that the attacker plays, and every cell with which the defender could gain
//! a threat in time.

use crate::board::{Cell, Cells};
use crate::solver::lines::Node;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Win {
    pub(crate) near: Cells,
    far: Cells,
    /// How many moves the attacker needs at most, the winning one included.
    pub(crate) moves: u8,
}

impl Win {
    /// With one more move of the attacker's in front.
    pub(super) fn after(self, cell: Cell) -> Win {
        Win { near: self.near | cell.into(), far: self.far | cell.into(), moves: self.moves + 1 }
    }

    /// For the defender's turn: it rests on `cells`, and on the defender not completing a line.
    pub(super) fn before_defence<const W: usize>(node: &Node<W>, cells: Cells, moves: u8) -> Win {
        let near: Cells = cells | node.gaps(&node.mine, 2);
        Win { near, far: near | node.gaps(&node.mine, 3), moves }
    }

    /// When it stands for defences that were not searched, each of those uses up the first mark.
    pub(super) fn for_any_defence(self) -> Win {
        Win { near: self.far, far: Cells(u64::MAX), ..self }
    }

    /// Both are needed, against different defences.
    pub(super) fn and(self, other: Win) -> Win {
        Win {
            near: self.near | other.near,
            far: self.far | other.far,
            moves: self.moves.max(other.moves),
        }
    }
}
