//! How far a siege may go.

/// The effort of any move, and what one that threatens nothing costs on top.
pub(super) const MOVE: i32 = 1;
pub(super) const QUIET: i32 = 3;
/// A win against a pass is looked for with this much less, since it should be the easier one.
pub(super) const PASS: i32 = 2;

/// How far the attacker may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    /// Every win within this many of its own moves is found.
    Moves(i32),
    /// A move costs more if it is quiet, and the later it comes in the order, so that long
    /// sequences of threats come before short quiet ones.
    Effort(i32),
}

impl Budget {
    pub(super) fn left(self) -> i32 {
        let (Budget::Moves(left) | Budget::Effort(left)) = self;
        left
    }

    /// What is left after a move, or a wait, that costs this much of either kind.
    pub(super) fn less(self, moves: i32, effort: i32) -> Budget {
        match self {
            Budget::Moves(left) => Budget::Moves(left - moves),
            Budget::Effort(left) => Budget::Effort(left - effort),
        }
    }

    pub(super) fn allows(self, moves: u8) -> bool {
        matches!(self, Budget::Effort(_)) || self.left() >= moves.into()
    }

    /// What is left after the attacker's move of this rank, counted from 0.
    pub(in crate::solver) fn after_move(self, rank: u32) -> Budget {
        let unlikely: i32 = ((rank + 1).pow(2)).ilog2() as i32;
        self.less(1, MOVE + unlikely)
    }
}
