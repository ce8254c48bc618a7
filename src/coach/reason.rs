//! Why a spot is good, and what it leaves the other side.

use super::tactics::{self, Fork};
use crate::board::{Cell, Cells, Mark, Position};
use crate::solver::Analysis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    WinsNow {
        line: Cells,
    },
    Forks(Fork),
    /// In at most so many moves, this one included.
    WinsByForce(Option<u8>),
    Blocks {
        line: Cells,
    },
    /// The other side could have forked at these cells, and now can fork nowhere.
    StopsForks(Cells),
    KeepsDraw,
    /// Every move loses, and no other is known to last longer.
    HoldsOut,
    BestOdds,
    /// The engine's choice, without a proof.
    Estimate,
}

/// How the other side wins after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    WinsAt(Cell),
    Forks(Fork),
    /// In at most so many moves.
    WinsByForce(Option<u8>),
}

/// What speaks for a spot, if anything does.
pub(crate) fn reason(analysis: &Analysis, cell: Cell) -> Option<Reason> {
    let (position, is_advised): (&Position, bool) =
        (analysis.position(), analysis.advised().contains(cell));
    let (mover, result): (Mark, Option<i32>) = (position.mover(), analysis.result(cell));
    let line_of = |mark: Mark| {
        Some(tactics::lines_completed(position, mark, cell)).filter(|line| !line.is_empty())
    };
    let stopped_forks = || {
        let forks: Cells =
            tactics::forks(&position.after_lost_turn()).map(|fork| fork.at).collect();
        (!forks.is_empty() && tactics::effect(position, cell) == tactics::Effect::Quiet)
            .then_some(forks)
    };
    position.playable().contains(cell).then_some(())?;
    line_of(mover)
        .map(|line| Reason::WinsNow { line })
        .or_else(|| tactics::fork_at(position, cell).map(Reason::Forks))
        .or_else(|| {
            (result == Some(1))
                .then(|| Reason::WinsByForce(analysis.length().filter(|_| is_advised)))
        })
        .or_else(|| line_of(mover.other()).map(|line| Reason::Blocks { line }))
        .or_else(|| stopped_forks().map(Reason::StopsForks))
        .or(match result {
            Some(0) => Some(Reason::KeepsDraw),
            _ if !is_advised => None,
            Some(_) => Some(Reason::HoldsOut),
            None if analysis.is_sure() => Some(Reason::BestOdds),
            None => Some(Reason::Estimate),
        })
}

/// Why a spot loses, if it is proven to.
pub(crate) fn danger(analysis: &Analysis, cell: Cell) -> Option<Danger> {
    let after: Position = tactics::expected(analysis.position(), cell);
    let length: Option<u8> = analysis.length().filter(|_| analysis.advised().contains(cell));
    (analysis.result(cell) == Some(-1)).then(|| {
        let at_once = tactics::wins(&after).first().map(Danger::WinsAt);
        at_once
            .or_else(|| tactics::forks(&after).next().map(Danger::Forks))
            .unwrap_or(Danger::WinsByForce(length))
    })
}

impl Fork {
    pub(crate) fn cells(self) -> Cells {
        self.threats | self.at.into()
    }
}

impl Reason {
    /// The cells that it speaks of.
    pub(crate) fn cells(self) -> Cells {
        match self {
            Reason::WinsNow { line } | Reason::Blocks { line } => line,
            Reason::Forks(fork) => fork.threats,
            Reason::StopsForks(cells) => cells,
            _ => Cells::NONE,
        }
    }
}

impl Danger {
    pub(crate) fn cells(self) -> Cells {
        match self {
            Danger::WinsAt(cell) => cell.into(),
            Danger::Forks(fork) => fork.cells(),
            Danger::WinsByForce(_) => Cells::NONE,
        }
    }
}
