//! Represents a position by its winning lines, which is the form that every search uses.
//!
//! A line is live for a side while that side can still complete it. A cell is open while it may
//! still take a mark.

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
pub(crate) use self::order::{GAME_WEIGHTS, LineWeights, MovePicker, Weights};
pub(crate) use self::sets::{LineProgress, Lines};
