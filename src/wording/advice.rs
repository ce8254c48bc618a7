//! Scores, suggestions and verdicts, in words that a child can read.

use crate::board::{Cell, Cells, Move, Numbering};
use crate::coach::{self, Mistake, Verdict};
use crate::solver::Analysis;

pub(crate) const UNPROVEN: &str = "A ? is a score that was not proven in time.";

/// A score with its sign, as in `+3`.
pub(crate) fn signed(score: i32) -> String {
    if score == 0 { "0".into() } else { format!("{score:+}") }
}

/// What a cell is worth, in at most four characters.
pub(crate) fn worth(analysis: &Analysis, cell: Cell) -> String {
    match analysis.score(cell) {
        None => "?".into(),
        Some(score) if analysis.gives_odds() => signed(score),
        Some(1..) => "win".into(),
        Some(0) => "draw".into(),
        Some(_) => "loss".into(),
    }
}

/// Names the best spots, and says what their worth means.
pub(crate) fn suggestion(analysis: &Analysis, numbering: Numbering) -> [String; 2] {
    const MOST_NAMED: usize = 4;
    let advised: Cells = analysis.advised();
    let named = match advised.len().saturating_sub(MOST_NAMED as u32) {
        1.. if advised == analysis.position().playable() => "any spot".into(),
        // Naming one more spot is shorter than counting it.
        more @ 2.. => format!(
            "{} and {more} more",
            list(advised.iter().take(MOST_NAMED).collect(), numbering)
        ),
        _ => list(advised, numbering),
    };
    [best(analysis, &named), meaning(analysis)]
}

/// A sentence that gives `spots` as the best, or as an estimate of the best.
pub(crate) fn best(analysis: &Analysis, spots: &str) -> String {
    format!("{}: {spots}.", if analysis.is_sure() { "Best" } else { "Best, by estimate" })
}

pub(crate) fn list(cells: Cells, numbering: Numbering) -> String {
    let mut spots: Vec<u8> = cells.iter().map(|cell| numbering.spot(cell)).collect();
    spots.sort_unstable();
    let numbers: Vec<String> = spots.iter().map(u8::to_string).collect();
    format!("spot{} {}", if spots.len() == 1 { "" } else { "s" }, numbers.join(", "))
}

/// One sentence on what the best score means.
pub(crate) fn meaning(analysis: &Analysis) -> String {
    let top = analysis.advised().first().and_then(|cell| analysis.score(cell));
    let Some(score) = top else { return UNPROVEN.into() };
    if !analysis.gives_odds() {
        let result = ["a loss", "a draw", "a win"][(score.signum() + 1) as usize];
        return format!("That is {result} with best play by both.");
    }
    let balance = match score {
        0 => "as many wins as losses".into(),
        1 => "1 more win than losses".into(),
        -1 => "1 more loss than wins".into(),
        2.. => format!("{score} more wins than losses"),
        _ => format!("{} more losses than wins", -score),
    };
    let places = analysis.out_of();
    format!("{} means {balance} over the {places} places the trap could be.", signed(score))
}

/// One move of a review, such as "O in spot 2 allowed a loss. Spot 5 was better."
pub(crate) fn verdict(before: &Analysis, played: Move, numbering: Numbering) -> String {
    let verdict = coach::judge(before, played.cell());
    let judged = match verdict {
        Verdict::Best => "was best.".into(),
        Verdict::Unproven => "was not proven right or wrong.".into(),
        Verdict::Mistake { kind, better } => {
            let (fault, gain) = match kind {
                Mistake::MissedWin => ("missed a win".into(), String::new()),
                Mistake::AllowedLoss => ("allowed a loss".into(), String::new()),
                Mistake::MissedWinAndAllowedLoss => {
                    ("missed a win and allowed a loss".into(), String::new())
                }
                Mistake::WorseOdds { score, better_score } => {
                    let fault: String = format!("had worse odds ({})", signed(score));
                    (fault, format!(" ({})", signed(better_score)))
                }
            };
            format!("{fault}. Spot {} was better{gain}.", numbering.spot(better))
        }
    };
    let trap = match played {
        Move::Marked(_) => "",
        Move::Sprang(_) if !before.gives_odds() => " It was the known trap.",
        Move::Sprang(_) if verdict == Verdict::Best => " The trap was bad luck.",
        Move::Sprang(_) => " It sprang the trap.",
    };
    let (mark, spot) = (before.position().mover(), numbering.spot(played.cell()));
    format!("{mark} in spot {spot} {judged}{trap}")
}
