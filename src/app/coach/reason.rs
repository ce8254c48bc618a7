//! Explains why a move is good, and how the other side wins after a bad move.

use super::tactics::{self, Fork};
use crate::ai::score::{DRAW, LOSS};
use crate::ai::{Analysis, Length};
use crate::game::board::{Cell, Cells, Mark, Position};

/// The most places of the trap that a reason names.
const MOST_PLACES_NAMED: u32 = 8;

/// The reason why a move is good. The variants are in order of importance, and the first that
/// applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    WinsNow {
        line: Cells,
    },
    /// The move wins by force, unless the hidden trap is under one of these cells.
    WinsUnless(Cells),
    /// The move wins by force unless the hidden trap stops it. The cells are too many to name, and
    /// their number would overstate the risk, since any one game uses only a few of them.
    WinsUnlessTrapped,
    Forks(Fork),
    /// The move wins by force, wherever a hidden trap is. The length includes this move.
    WinsByForce(Option<Length>),
    Blocks {
        line: Cells,
    },
    /// The move takes the only cell at which the other side could have forked.
    TakesFork,
    /// The other side could have forked at these cells, and now can fork nowhere.
    StopsForks(Cells),
    /// The move makes a threat, but once that threat is blocked the other side can fork again.
    DelaysForks(Cells),
    KeepsDraw,
    /// Every move loses, and no other move is known to last longer.
    HoldsOut,
    BestOdds,
    /// The move is the engine's unproven choice. The fields count the lines through the move's cell
    /// that the mover (`builds`) and the other side (`blocks`) have begun.
    Estimate {
        builds: usize,
        blocks: usize,
    },
}

/// How the other side wins after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    WinsAt(Cell),
    Forks(Fork),
    WinsByForce(Option<Length>),
}

/// Returns the reason why playing `cell` is good, if there is one.
pub(crate) fn reason(analysis: &Analysis, cell: Cell) -> Option<Reason> {
    let position = analysis.position();
    let is_advised = analysis.advised().contains(cell);
    let mover = position.mover();
    let result = analysis.result(cell);
    let is_sure_win = analysis.sure_wins().contains(cell);
    let line_of = |mark: Mark| {
        Some(tactics::lines_completed(position, mark, cell)).filter(|line| !line.is_empty())
    };
    let stopped_forks = || {
        let forks = tactics::forking_cells(&position.after_lost_turn());
        (!forks.is_empty() && tactics::tactic(position, cell) == tactics::Tactic::Quiet)
            .then_some(forks)
    };
    if !position.playable().contains(cell) {
        return None;
    }
    line_of(mover)
        .map(|line| Reason::WinsNow { line })
        .or_else(|| analysis.wins_unless(cell).filter(|_| !is_sure_win).map(Reason::likely_win))
        .or_else(|| tactics::fork_at(position, cell).map(Reason::Forks))
        .or_else(|| {
            is_sure_win.then(|| Reason::WinsByForce(analysis.length().filter(|_| is_advised)))
        })
        .or_else(|| line_of(mover.other()).map(|line| Reason::Blocks { line }))
        .or_else(|| {
            stopped_forks().map(|forks| match tactics::only_delays_forks(position, cell) {
                true => Reason::DelaysForks(forks),
                false if forks == cell.into() => Reason::TakesFork,
                false => Reason::StopsForks(forks),
            })
        })
        .or(match result {
            Some(DRAW) => Some(Reason::KeepsDraw),
            _ if !is_advised => None,
            Some(_) => Some(Reason::HoldsOut),
            None if analysis.is_best_score_proven() => Some(Reason::BestOdds),
            None => Some(Reason::estimate(position, cell)),
        })
}

/// Returns how the other side wins after `cell`, if that move is proven to lose.
pub(crate) fn danger(analysis: &Analysis, cell: Cell) -> Option<Danger> {
    let after = analysis.position().after_choosing(cell);
    let length = analysis.length().filter(|_| analysis.advised().contains(cell));
    (analysis.result(cell) == Some(LOSS)).then(|| {
        let at_once = tactics::wins(&after).first().map(Danger::WinsAt);
        at_once
            .or_else(|| tactics::forks(&after).next().map(Danger::Forks))
            .unwrap_or(Danger::WinsByForce(length))
    })
}

impl Reason {
    fn likely_win(cells: Cells) -> Reason {
        if cells.len() > MOST_PLACES_NAMED {
            Reason::WinsUnlessTrapped
        } else {
            Reason::WinsUnless(cells)
        }
    }

    pub(crate) fn estimate(position: &Position, cell: Cell) -> Reason {
        Reason::Estimate {
            builds: tactics::lines_begun(position, position.mover(), cell),
            blocks: tactics::lines_begun(position, position.mover().other(), cell),
        }
    }

    /// Returns the cells that the explanation of this reason mentions.
    pub(crate) fn cells(self) -> Cells {
        match self {
            Reason::WinsNow { line } | Reason::Blocks { line } => line,
            Reason::Forks(fork) => fork.threats,
            Reason::WinsUnless(cells) | Reason::StopsForks(cells) | Reason::DelaysForks(cells) => {
                cells
            }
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
