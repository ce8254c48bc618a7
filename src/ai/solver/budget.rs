//! The budget that limits how far a threat-space search may go.

/// The effort that any move costs.
pub(super) const MOVE: i32 = 1;
/// The extra effort for a move that threatens nothing.
pub(super) const QUIET: i32 = 3;
/// The effort that is taken off the budget when searching for a win against a pass, which should be
/// easier to find than a win against a move.
pub(super) const PASS: i32 = 2;

/// A limit on how far the attacker's moves are searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    /// The search finds every win that takes at most this many of the attacker's moves.
    Moves(i32),
    /// The search may spend this much effort. A move costs more if it is quiet or late in the move
    /// order, so long sequences of threats are found before short quiet sequences.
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

    /// Returns the budget that is left after spending `moves` or `effort`, whichever it counts.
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
    /// `rank`, from 0. Later moves cost more effort, as in late-move reduction.
    pub(super) fn after_move(self, rank: u32) -> Budget {
        let reduction = ((rank + 1).pow(2)).ilog2() as i32;
        self.less(1, MOVE + reduction)
    }
}
