//! Marks, cells, rules and the position: the state of a game that both players can see.

mod cell;
mod mark;
mod moves;
mod numbering;
mod position;
mod rules;
mod sides;
pub(crate) mod symmetry;

pub use self::cell::Cell;
pub(crate) use self::cell::Cells;
pub use self::mark::Mark;
pub use self::moves::{Move, MoveError};
pub(crate) use self::numbering::Numbering;
pub use self::position::{Outcome, Position, Trap};
pub(crate) use self::rules::Direction;
pub use self::rules::{Rules, RulesError};
pub(crate) use self::sides::Sides;
