//! How far a threat-space search may go.

/// The effort that any move costs.
pub(super) const MOVE: i32 = 1;
/// The extra effort for a move that threatens nothing.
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
    /// As with that effort, but only a win within this many moves counts.
    Both { moves: i32, effort: i32 },
}

impl Budget {
    /// The effort, or the moves where effort is not counted.
    pub(super) fn left(self) -> i32 {
        let (Budget::Moves(left) | Budget::Effort(left) | Budget::Both { effort: left, .. }) = self;
        left
    }

    /// The most moves that a win may take.
    pub(crate) fn moves(self) -> u8 {
        match self {
            Budget::Moves(moves) | Budget::Both { moves, .. } => moves.try_into().unwrap_or(0),
            Budget::Effort(_) => u8::MAX,
        }
    }

    /// Names its kind in a table, where a failure of one kind says nothing about another.
    pub(super) fn tag(self) -> u8 {
        match self {
            Budget::Effort(_) => 1,
            Budget::Moves(_) => 2,
            Budget::Both { .. } => 3,
        }
    }

    /// What is left after spending `moves` or `effort`, whichever this budget counts.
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

    /// What is left after the attacker's move of this rank, counted from 0. Late-move reduction:
    /// the later a move is in the order, the more effort it costs.
    pub(super) fn after_move(self, rank: u32) -> Budget {
        let reduction = ((rank + 1).pow(2)).ilog2() as i32;
        self.less(1, MOVE + reduction)
    }
}
