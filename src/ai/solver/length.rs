//! The length of a forced win.

/// The number of moves that the winner needs, including the winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Length {
    /// It is proven that no win is quicker against the best defence.
    Exactly(u8),
    /// A quicker win has not been ruled out.
    AtMost(u8),
}

impl Length {
    pub(crate) fn moves(self) -> u8 {
        let (Length::Exactly(moves) | Length::AtMost(moves)) = self;
        moves
    }
}
