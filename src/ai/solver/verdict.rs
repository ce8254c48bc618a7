//! The result of a Maker–Breaker game, and the cells that it depends on.

use crate::game::board::Cells;

/// The winner of a Maker–Breaker game, and the proof's relevance zone. The struct is packed so that
/// a bucket of the table fits one cache line.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed)]
pub(super) struct Verdict {
    pub(super) breaker_wins: bool,
    /// The relevance zone: the winner would still win if the loser had every open cell outside this
    /// zone. So when one of the loser's moves fails, all of its moves outside the zone fail too.
    pub(super) zone: Cells,
}

impl Verdict {
    pub(super) fn for_breaker(zone: Cells) -> Verdict {
        Verdict { breaker_wins: true, zone }
    }

    pub(super) fn for_maker(zone: Cells) -> Verdict {
        Verdict { breaker_wins: false, zone }
    }

    pub(super) fn resting_on(self, cells: Cells) -> Verdict {
        Verdict { zone: self.zone | cells, ..self }
    }

    /// If Breaker wins, adds `pairs` to the cells that the proof depends on. Breaker needs those
    /// pairs of cells to block the lines that were removed before the search. Maker's win does not
    /// depend on them, and is returned unchanged.
    pub(super) fn with_pairs(self, pairs: Cells) -> Verdict {
        if self.breaker_wins { self.resting_on(pairs) } else { self }
    }
}
