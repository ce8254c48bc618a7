//! What a move cost, judged on what was known when it was made.

use crate::cell::Cell;
use crate::solver::Analysis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Best,
    Mistake {
        kind: Mistake,
        better: Cell,
    },
    /// The search ran out of time before it could tell.
    Unproven,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    /// From a win to a draw.
    MissedWin,
    /// From a draw to a loss.
    AllowedLoss,
    /// From a win to a loss.
    MissedWinAndAllowedLoss,
    /// A lower score while the trap was hidden.
    WorseOdds { score: i32, better_score: i32 },
}

/// Judges the choice of a cell, whatever came of it. A mistake takes two proven scores.
pub(crate) fn judge(before: &Analysis, chosen: Cell) -> Verdict {
    let Some(score) = before.score(chosen) else { return Verdict::Unproven };
    // Of equal scores the last one wins, so the order puts the most natural cell last.
    let candidates = before.favourites().iter().chain(before.position().playable().iter());
    let proven: Vec<(Cell, i32)> =
        candidates.filter_map(|cell| Some((cell, before.score(cell)?))).collect();
    match proven.into_iter().rev().max_by_key(|&(_, score)| score) {
        Some((better, better_score)) if better_score > score => {
            let kind = match (better_score, score) {
                _ if before.gives_odds() => Mistake::WorseOdds { score, better_score },
                (1, 0) => Mistake::MissedWin,
                (1, _) => Mistake::MissedWinAndAllowedLoss,
                _ => Mistake::AllowedLoss,
            };
            Verdict::Mistake { kind, better }
        }
        _ if before.is_exact() || score == before.out_of() => Verdict::Best,
        _ => Verdict::Unproven,
    }
}
