//! Finds the threats and forks that can be seen on the board without a search.

use crate::game::board::{Cell, Cells, Mark, Move, Position};

/// A move that threatens two wins at once, while the other side has no immediate win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fork {
    pub(crate) at: Cell,
    pub(crate) threats: Cells,
}

impl Fork {
    pub(crate) fn cells(self) -> Cells {
        self.threats | self.at.into()
    }
}

/// The immediate effect of a move. The variants are ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tactic {
    AllowsWin,
    AllowsFork,
    Quiet,
    Forks,
    Wins,
}

pub(super) fn fork_at(position: &Position, at: Cell) -> Option<Fork> {
    let mover = position.mover();
    let after = position.after(Move::Marked(at)).ok()?;
    let threats = after.completing(mover);
    let is_fork = after.outcome().is_none()
        && threats.has_several()
        && after.completing(mover.other()).is_empty();
    is_fork.then_some(Fork { at, threats })
}

pub(crate) fn forks(position: &Position) -> impl Iterator<Item = Fork> {
    position.playable().iter().filter_map(|cell| fork_at(position, cell))
}

/// Returns the cells where the side to move could fork.
pub(crate) fn forking_cells(position: &Position) -> Cells {
    forks(position).map(|fork| fork.at).collect()
}

/// Returns the cells where the side to move wins at once.
pub(super) fn wins(position: &Position) -> Cells {
    position.to_move().map_or(Cells::NONE, |mover| position.completing(mover))
}

pub(super) fn tactic(position: &Position, cell: Cell) -> Tactic {
    let after = position.after_choosing(cell);
    if wins(position).contains(cell) {
        Tactic::Wins
    } else if !wins(&after).is_empty() {
        Tactic::AllowsWin
    } else if fork_at(position, cell).is_some() {
        Tactic::Forks
    } else if forks(&after).next().is_some() {
        Tactic::AllowsFork
    } else {
        Tactic::Quiet
    }
}

/// Returns the cells of every line that `mark` would complete at `cell`.
pub(super) fn lines_completed(position: &Position, mark: Mark, cell: Cell) -> Cells {
    let lines = position.rules().lines().filter(|&line| line - position.marks(mark) == cell.into());
    lines.fold(Cells::NONE, |all, line| all | line)
}

/// Returns the mover's marks that `fork` would extend into an open run: a row that is one mark
/// short of a line, and can be completed at either end.
pub(super) fn open_run(position: &Position, fork: Fork) -> Option<Cells> {
    let own = position.marks(position.mover()) | fork.at.into();
    let short = || {
        position.rules().lines().filter(move |&line| {
            line.contains(fork.at)
                && (line - own).len() == 1
                && (line - own - fork.threats).is_empty()
        })
    };
    let run =
        short().find(|&line| short().any(|other| other != line && other & own == line & own))?;
    Some((run & own) - fork.at.into()).filter(|marks| marks.has_several())
}

/// Tells whether the move makes a threat, and the other side can still fork after blocking it.
pub(super) fn only_delays_forks(position: &Position, cell: Cell) -> bool {
    let after = position.after_choosing(cell);
    let block = after.completing(position.mover()).first();
    block
        .is_some_and(|block| forks(&after.after_choosing(block).after_lost_turn()).next().is_some())
}

/// Returns the number of lines through `cell` that `mark` has begun and can still complete.
pub(super) fn lines_begun(position: &Position, mark: Mark, cell: Cell) -> usize {
    open_lines(position, mark, cell)
        .filter(|&line| !(line & position.marks(mark)).is_empty())
        .count()
}

/// Returns the lines through `cell` that `mark` can still complete.
pub(crate) fn open_lines(
    position: &Position,
    mark: Mark,
    cell: Cell,
) -> impl Iterator<Item = Cells> {
    let usable = position.marks(mark) | position.playable();
    position.rules().lines().filter(move |&line| line.contains(cell) && (line - usable).is_empty())
}
