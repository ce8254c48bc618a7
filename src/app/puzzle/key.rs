//! The key that identifies a puzzle.

use crate::app::hash::stable_hash;
use crate::game::board::{Position, Trap, symmetry};

/// A hash of a position that ignores rotation, reflection and which mark is to move. Keys are
/// saved, so the way they are computed must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PuzzleKey(pub(crate) u64);

impl PuzzleKey {
    pub(crate) fn of(position: &Position) -> PuzzleKey {
        let rules = position.rules();
        let mover = position.mover();
        let parts = [position.marks(mover), position.marks(mover.other()), position.playable()];
        let mut bytes = vec![rules.size(), rules.line(), u8::from(position.trap() == Trap::Hidden)];
        bytes.extend(
            symmetry::least_image(rules, parts).iter().flat_map(|part| part.0.to_le_bytes()),
        );
        PuzzleKey(stable_hash(&bytes))
    }
}
