//! The budget that limits how far a threat-space search may go.

/// The base cost of one attacking move, in the units of [`Budget::Effort`].
pub(super) const MOVE: i32 = 1;
/// The extra cost of an attacking move that threatens nothing, in the units of [`Budget::Effort`].
pub(super) const QUIET: i32 = 3;
/// The amount taken off a [`Budget::Effort`] when the defender is assumed to pass (a null move). A
/// win should be easier to find then than after a real defence.
pub(super) const PASS: i32 = 6;

/// A limit on how far the attacker's moves are searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    /// The search finds every win that takes at most this many of the attacker's moves.
    Moves(i32),
    /// The search has this many points of effort to spend on the attacker's moves in any one
    /// sequence. A move costs more if it threatens nothing, is late in the move order or is made
    /// from a weak position. So long sequences of threats are found before short quiet sequences.
    Effort(i32),
    /// The search may spend `effort` as with `Effort`, but only a win within `moves` moves counts.
    Both { moves: i32, effort: i32 },
}

impl Budget {
    /// Returns the effort that is left, or the moves that are left if this budget counts only
    /// moves.
    pub(super) fn left(self) -> i32 {
        let (Budget::Moves(left) | Budget::Effort(left) | Budget::Both { effort: left, .. }) = self;
        left
    }

    /// Returns the most moves that a win may take.
    pub(crate) fn moves(self) -> u8 {
        match self {
            Budget::Moves(moves) | Budget::Both { moves, .. } => moves.try_into().unwrap_or(0),
            Budget::Effort(_) => u8::MAX,
        }
    }

    /// Returns a table-key tag for this kind of budget. The kinds are kept apart because a failure
    /// under one kind says nothing about another.
    pub(super) fn tag(self) -> u8 {
        match self {
            Budget::Effort(_) => 1,
            Budget::Moves(_) => 2,
            Budget::Both { .. } => 3,
        }
    }

    /// Subtracts `moves` from the limit on moves and `effort` from the limit on effort, where this
    /// kind of budget has that limit.
    pub(super) fn less(self, moves: i32, effort: i32) -> Budget {
        match self {
            Budget::Moves(left) => Budget::Moves(left - moves),
            Budget::Effort(left) => Budget::Effort(left - effort),
            Budget::Both { moves: moves_left, effort: effort_left } => {
                Budget::Both { moves: moves_left - moves, effort: effort_left - effort }
            }
        }
    }

    pub(super) fn allows(self, moves: u8) -> bool {
        self.moves() >= moves
    }

    /// Returns the budget that is left after an attacking move, whose place in the move order is
    /// `rank`, from 0. Later moves cost more effort, as in late-move reduction: one and a half
    /// points for each doubling of the place.
    pub(super) fn after_move(self, rank: u32) -> Budget {
        let reduction = (rank + 1).pow(3).ilog2() as i32 / 2;
        self.less(1, MOVE + reduction)
    }
}
