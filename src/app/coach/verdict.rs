//! Judges a move by what was known when it was made, and not by how the game turned out.

use std::cmp::Reverse;

use super::reason::{Reason, reason};
use super::tactics::{self, Fork, Tactic};
use crate::ai::Analysis;
use crate::ai::score::{LOSS, WIN};
use crate::game::board::{Cell, Cells, Move, Position, Trap};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub(crate) before: Analysis,
    pub(crate) played: Move,
    pub(crate) mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) grade: Grade,
    pub(crate) fault: Fault,
    pub(crate) better: Cell,
    /// Why the better cell is good.
    pub(crate) merit: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    /// The move looks worse than another, but is not proven to cost anything.
    Weak,
    /// The move does not change the result, but wins more slowly, loses more quickly or wastes a
    /// turn. With a trap hidden, it has slightly worse odds.
    Slip,
    /// The move worsens the result. With a trap hidden, the score is a sum over the cells where the
    /// trap could be, and the move lowers the score by more than half the number of those cells.
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    MissedWin(Cell),
    LeftUnblocked(Cell),
    /// The other side can extend these marks to a run that is one short of a line, and open at both
    /// ends.
    LeftOpenRun(Cells),
    AllowedFork(Fork),
    MissedFork(Fork),
    AllowedForcedWin,
    MissedForcedWin,
    /// The move chose the cell of a trap that was already sprung.
    WastedTurn,
    /// The move completes a line, but has this result if its cell is the hidden trap. The better
    /// move wins at least as often, and risks less.
    RiskedTheTrap {
        if_sprung: i32,
    },
    WorseOdds {
        score: i32,
        better_score: i32,
    },
}

pub(crate) fn judge(before: Analysis, played: Move) -> Judgement {
    Judgement { mistake: mistake(&before, played.cell()), before, played }
}

fn mistake(before: &Analysis, chosen: Cell) -> Option<Mistake> {
    let position = before.position();
    let score = before.score(chosen);
    // The better move to show is a cell that is proven to score more than `chosen`, if there is
    // one, even if the engine's unproven estimate prefers another cell.
    let proven = before.scoring(before.top()) & position.playable();
    let has_gain = score.is_some() && before.top() > score;
    let candidates = match proven & before.advised() {
        _ if !has_gain => before.advised(),
        both if both.is_empty() => proven,
        both => both,
    };
    // Ranking by tactics, not by spot number, gives a rotated or mirrored game the same
    // explanation.
    let better = candidates.iter().min_by_key(|&cell| {
        let threats = tactics::fork_at(position, cell).map(|fork| fork.threats.len());
        (Reverse((tactics::tactic(position, cell), threats)), reason(before, cell))
    })?;
    let is_tactically_worse = tactics::tactic(position, chosen) < tactics::tactic(position, better);
    let grade = match (score, before.score(better)) {
        (Some(score), Some(top)) if 2 * (top - score) > before.out_of() => Some(Grade::Blunder),
        (Some(score), Some(top))
            if top > score || top == score && is_tactically_worse && !before.gives_odds() =>
        {
            Some(Grade::Slip)
        }
        (Some(_), Some(_)) => None,
        (_, None) if before.result(chosen) == Some(LOSS) && before.safe().contains(better) => {
            Some(Grade::Blunder)
        }
        _ if is_tactically_worse
            || before.result(chosen) == Some(LOSS)
            || before.result(better) == Some(WIN) =>
        {
            Some(Grade::Weak)
        }
        _ => None,
    };
    let merit = reason(before, better);
    if position.trap() == Trap::Sprung(chosen) && grade < Some(Grade::Slip) {
        return Some(Mistake { grade: Grade::Slip, fault: Fault::WastedTurn, better, merit });
    }
    let grade = grade?;
    let is_win = tactics::tactic(position, chosen) == Tactic::Wins;
    let fault = match (
        is_tactically_worse.then(|| visible_fault(position, chosen, better)).flatten(),
        score.zip(before.score(better)),
    ) {
        (Some(fault), _) => fault,
        (None, Some((score, _))) if before.gives_odds() && is_win => {
            // The move wins for every place of the trap but its own cell.
            Fault::RiskedTheTrap { if_sprung: score - (before.out_of() - 1) }
        }
        (None, Some((score, better_score))) if before.gives_odds() => {
            Fault::WorseOdds { score, better_score }
        }
        _ if before.result(chosen) == Some(LOSS) => Fault::AllowedForcedWin,
        _ => Fault::MissedForcedWin,
    };
    Some(Mistake { grade, fault, better, merit })
}

fn visible_fault(position: &Position, chosen: Cell, better: Cell) -> Option<Fault> {
    let after = position.after_choosing(chosen);
    match (tactics::tactic(position, chosen), tactics::tactic(position, better)) {
        (_, Tactic::Wins) => Some(Fault::MissedWin(better)),
        (Tactic::AllowsWin, _) => tactics::wins(&after).first().map(Fault::LeftUnblocked),
        (Tactic::AllowsFork, _) => {
            let run = tactics::forks(&after).find_map(|fork| tactics::open_run(&after, fork));
            run.map(Fault::LeftOpenRun).or(tactics::forks(&after).next().map(Fault::AllowedFork))
        }
        _ => tactics::fork_at(position, better).map(Fault::MissedFork),
    }
}

impl Mistake {
    /// Returns the cells that the explanation of this mistake mentions, apart from `better`.
    pub(crate) fn cells(self) -> Cells {
        let fault = match self.fault {
            Fault::MissedWin(cell) | Fault::LeftUnblocked(cell) => cell.into(),
            Fault::LeftOpenRun(marks) => marks,
            Fault::AllowedFork(fork) | Fault::MissedFork(fork) => fork.cells(),
            // These compare the two moves' odds, and do not give the better move's merit.
            Fault::RiskedTheTrap { .. } | Fault::WorseOdds { .. } => return Cells::NONE,
            _ => Cells::NONE,
        };
        fault | self.merit.map_or(Cells::NONE, Reason::cells)
    }
}

impl Judgement {
    pub(crate) fn grade(&self) -> Option<Grade> {
        self.mistake.map(|mistake| mistake.grade)
    }

    /// Tells whether it is proven that no move scores more than the move played.
    pub(crate) fn is_best(&self) -> bool {
        self.before.is_best_score_proven()
            && self.before.score(self.played.cell()) == self.before.top()
    }

    /// Tells whether the move sprang a trap that was still hidden.
    pub(crate) fn met_the_trap(&self) -> bool {
        matches!(self.played, Move::Sprang(_)) && self.before.gives_odds()
    }

    pub(crate) fn has_something_to_say(&self) -> bool {
        self.mistake.is_some() || matches!(self.played, Move::Sprang(_))
    }
}
