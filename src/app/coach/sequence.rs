//! The forced sequence of moves that explains a win or a loss, with the role of each move.

use super::suggestion::{self, SUGGESTION_POSITIONS};
use super::tactics::{self, Fork};
use crate::ai::engine::{self, EngineCache};
use crate::ai::{Analysis, Length, Limit};
use crate::game::board::{Cell, Cells, Mark, Outcome, Position};

/// A request for the forced win that follows `cell`. If `cell` neither wins nor loses, the best
/// move is used instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SequenceQuery {
    pub(crate) position: Position,
    pub(crate) cell: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sequence {
    pub(crate) winner: Mark,
    /// The number of moves that the winner needs against any defence. If this is only an upper
    /// bound, `steps` may win in fewer.
    pub(crate) length: Length,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) before: Position,
    pub(crate) cell: Cell,
    pub(crate) role: StepRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepRole {
    Wins,
    /// The move threatens to win at each of these cells.
    Forks(Cells),
    Threatens(Cell),
    /// The move blocks a threat, and is the only move that does not lose at once.
    Blocks,
    /// The move blocks one threat, but the other side still wins at this cell.
    BlocksOne(Cell),
    /// The move lets the other side win at this cell.
    Overlooks(Cell),
    /// A move by the winner that threatens nothing yet.
    Prepares,
    /// The losing move that the sequence explains.
    Errs,
    Resists,
}

impl SequenceQuery {
    /// Searches for the sequence. Returns `None` if no win is proven for either side.
    pub(crate) fn answer(self, limit: &Limit, cache: &mut EngineCache) -> Option<Sequence> {
        let SequenceQuery { position, cell } = self;
        let cell = cell.filter(|&cell| position.empty().contains(cell));
        // This search starts from the analysis used for suggesting a move, and so proves at least
        // as much as a suggestion does.
        let proven = suggestion::analysis(&position, limit, cache);
        let proven = cache.engine(position.rules()).prove_scores(
            &proven,
            cell.into_iter().collect(),
            &limit.for_coach(&position, SUGGESTION_POSITIONS),
        );
        Sequence::after(proven, cell, limit)
    }
}

impl Sequence {
    /// Returns the forced win after `cell` if that move is proven to win or to lose, and otherwise
    /// the forced win after the advised move.
    pub(crate) fn after(proven: Analysis, cell: Option<Cell>, limit: &Limit) -> Option<Sequence> {
        let start = *proven.position();
        let (cells, told) = engine::sequence(proven, cell, limit)?;
        let found = Sequence::of(start, &cells)?;
        let length = if found.length == told { told } else { Length::AtMost(told.moves()) };
        Some(Sequence { length, ..found })
    }

    /// Returns the winner's moves.
    pub(crate) fn attack(&self) -> impl Iterator<Item = Step> {
        self.steps.iter().copied().filter(|step| step.before.mover() == self.winner)
    }

    /// Returns the fork that decides the game. Only a win in one move has no fork.
    pub(crate) fn last_fork(&self) -> Option<Fork> {
        self.steps.iter().rev().find_map(|step| match step.role {
            StepRole::Forks(threats) => Some(Fork { at: step.cell, threats }),
            _ => None,
        })
    }

    /// Builds a sequence from `cells`, which must be best play by both sides. Returns `None` unless
    /// they end in a win.
    pub(crate) fn of(start: Position, cells: &[Cell]) -> Option<Sequence> {
        let end = cells.iter().fold(start, |position, &cell| position.after_choosing(cell));
        let Outcome::Win(winner) = end.outcome()? else { return None };
        let mut before = start;
        let mut steps = Vec::new();
        for &cell in cells {
            let role = role(&before, cell, winner, steps.is_empty());
            steps.push(Step { before, cell, role });
            before = before.after_choosing(cell);
        }
        let moves = steps.iter().filter(|step| step.before.mover() == winner).count();
        Some(Sequence { winner, length: Length::Exactly(moves as u8), steps })
    }
}

impl Step {
    pub(crate) fn after(self) -> Position {
        self.before.after_choosing(self.cell)
    }
}

fn role(before: &Position, cell: Cell, winner: Mark, is_first: bool) -> StepRole {
    let mover = before.mover();
    let after = before.after_choosing(cell);
    let blocks = before.completing(mover.other()).contains(cell);
    let threats = after.completing(mover);
    match (tactics::wins(&after).first(), threats.first()) {
        _ if after.outcome().is_some() => StepRole::Wins,
        (Some(win), _) if blocks => StepRole::BlocksOne(win),
        (Some(win), _) => StepRole::Overlooks(win),
        _ if threats.has_several() => StepRole::Forks(threats),
        (_, Some(threat)) if !blocks || mover == winner => StepRole::Threatens(threat),
        _ if blocks => StepRole::Blocks,
        _ if mover == winner => StepRole::Prepares,
        _ if is_first => StepRole::Errs,
        _ => StepRole::Resists,
    }
}
