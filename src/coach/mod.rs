//! What a move cost, judged on what was known when it was made.

use crate::board::Cell;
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
    let candidates = before.advised().iter().chain(before.position().playable().iter());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mark, Position, Rules};

    /// The verdict on spot 1, given scores for the first three spots and none for the rest.
    fn verdict(scores: [Option<i32>; 3]) -> Verdict {
        let position = Position::new(Rules::of_size(8).unwrap(), Mark::X);
        let scored =
            position.empty().iter().zip(scores).filter_map(|(cell, score)| Some((cell, score?)));
        let analysis = scored.fold(Analysis::blank(position), |known, (cell, score)| {
            known.with_scores(cell.into(), score)
        });
        judge(&analysis, Cell::from_index(0))
    }

    #[test]
    fn a_verdict_says_only_what_is_proven() {
        assert_eq!(verdict([None, Some(1), Some(0)]), Verdict::Unproven);
        assert_eq!(verdict([Some(0), Some(-1), None]), Verdict::Unproven);
        assert_eq!(verdict([Some(-1), None, None]), Verdict::Unproven);
        assert_eq!(verdict([Some(1), None, None]), Verdict::Best);
        let better = Cell::from_index(2);
        let mistake = Verdict::Mistake { kind: Mistake::AllowedLoss, better };
        assert_eq!(verdict([Some(-1), None, Some(0)]), mistake);
    }
}
