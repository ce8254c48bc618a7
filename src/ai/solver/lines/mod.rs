//! A position by the winning lines that are left in it, which is how every search sees one.

mod congestion;
mod geometry;
mod node;
mod order;
mod runs;
mod sets;
pub(crate) mod symmetry;
mod threats;

pub(crate) use self::congestion::Congestion;
pub(crate) use self::geometry::{AnyGeometry, Geometry};
pub(crate) use self::node::Node;
pub(crate) use self::order::{GAME_WEIGHTS, LineWeights, Moves, Weights};
pub(crate) use self::sets::{Lines, Side};
