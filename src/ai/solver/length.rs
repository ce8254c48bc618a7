//! How long a forced win takes.

/// The winner's moves, the winning one included.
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
