//! Scores, suggestions and reasons, in everyday words.

use super::voice::Voice;
use crate::board::{Cell, Cells, Mark};
use crate::coach::{self, Danger, Fork, Reason};
use crate::solver::{Analysis, Length, Split};

pub(crate) const UNPROVEN: &str = "A ? is a score that was not proven in time.";
pub(crate) const WITH_BEST_PLAY: &str = "That is with best play by both sides.";
/// The most places for the trap that a sentence lists. Beyond that it gives their number.
const MOST_LISTED: u32 = 8;

/// A score with its sign, as in `+3`.
pub(crate) fn signed(score: i32) -> String {
    if score == 0 { "0".into() } else { format!("{score:+}") }
}

/// What a cell is worth, in at most four characters.
pub(crate) fn worth(analysis: &Analysis, cell: Cell) -> Option<String> {
    Some(match analysis.score(cell)? {
        score if analysis.gives_odds() => signed(score),
        1.. => "win".into(),
        0 => "draw".into(),
        _ => "loss".into(),
    })
}

pub(crate) fn suggestion(analysis: &Analysis, voice: Voice) -> String {
    let spots = voice.list(analysis.named());
    match (analysis.advised() - analysis.named()).len() {
        0 => best(analysis, &spots),
        _ => best(analysis, &format!("{spots}, among others")),
    }
}

/// A sentence that gives `spots` as the best, and says how much of that is proven.
pub(crate) fn best(analysis: &Analysis, spots: &str) -> String {
    let claim = if analysis.is_sure() {
        "Best"
    } else if (analysis.advised() - analysis.safe()).is_empty() {
        "Advice that cannot lose"
    } else {
        "Best, by estimate"
    };
    format!("{claim}: {spots}.")
}

pub(super) fn in_words(count: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

/// As in "in six moves" or "in at most nine moves".
pub(super) fn in_moves(length: Length) -> String {
    match length {
        Length::Exactly(1) => "in one move".into(),
        Length::Exactly(moves) => format!("in {} moves", in_words(moves.into())),
        Length::AtMost(moves) => format!("in at most {} moves", in_words(moves.into())),
    }
}

fn by_force(length: Option<Length>) -> String {
    length.map_or("by force".into(), |length| format!("by force {}", in_moves(length)))
}

pub(super) fn fork(fork: Fork, voice: Voice) -> String {
    format!("a fork at {}, for {}", voice.spot(fork.at), voice.joined(fork.threats))
}

/// What a spot does, as in "stops a fork at 9".
pub(super) fn merit(reason: Reason, analysis: &Analysis, voice: Voice) -> String {
    let other = analysis.position().mover().other();
    match reason {
        Reason::WinsNow { .. } if analysis.gives_odds() => "wins now, unless it is the trap".into(),
        Reason::WinsNow { .. } => "wins now".into(),
        Reason::Forks(Fork { threats, .. }) => {
            format!(
                "makes {} threats, at {}",
                in_words(threats.len() as usize),
                voice.joined(threats)
            )
        }
        Reason::WinsUnless(cells) if cells.len() > MOST_LISTED => {
            format!("wins unless the trap is at one of {} spots", cells.len())
        }
        Reason::WinsUnless(cells) => format!("wins unless the trap is at {}", voice.either(cells)),
        Reason::WinsByForce(moves) => format!("wins {}", by_force(moves)),
        Reason::Blocks { .. } => format!("blocks {other}'s line"),
        Reason::TakesFork => {
            format!("takes the spot where {other} could fork")
        }
        Reason::StopsForks(cells) if cells.len() > 3 => {
            format!("stops all of {other}'s forks")
        }
        Reason::StopsForks(cells) if cells.has_several() => {
            format!("stops {other} from forking at {}", voice.either(cells))
        }
        Reason::StopsForks(cell) => format!("stops a fork at {}", voice.joined(cell)),
        Reason::DelaysForks(cells) => {
            let forks = if cells.has_several() { "forks" } else { "fork" };
            format!("delays {other}'s {forks} with a threat")
        }
        Reason::KeepsDraw if analysis.is_sure() => "keeps the draw".into(),
        Reason::KeepsDraw => "is proven to draw, though there may be a better move".into(),
        Reason::HoldsOut if matches!(analysis.length(), Some(Length::Exactly(_))) => {
            "holds out longest".into()
        }
        Reason::HoldsOut => "seems to hold out longest".into(),
        Reason::BestOdds => "has the best odds".into(),
        Reason::Estimate { builds: 0, blocks: 0 } => "has room for new lines".into(),
        Reason::Estimate { builds, blocks: 0 } => {
            format!("builds on {}", lines(builds, other.other()))
        }
        Reason::Estimate { builds: 0, blocks } => format!("blocks {}", lines(blocks, other)),
        Reason::Estimate { builds, blocks } => format!(
            "builds on {} and blocks {}",
            lines(builds, other.other()),
            lines(blocks, other)
        ),
    }
}

pub(super) fn lines(count: usize, mark: Mark) -> String {
    format!("{} of {mark}'s lines", in_words(count))
}

/// A score under a hidden trap, as in "3 more wins than losses".
pub(super) fn balance(score: i32) -> String {
    match score {
        0 => "as many wins as losses".into(),
        1 => "1 more win than losses".into(),
        -1 => "1 more loss than wins".into(),
        2.. => format!("{score} more wins than losses"),
        _ => format!("{} more losses than wins", -score),
    }
}

/// What there is to say for and against a spot, to follow its name.
fn claim(analysis: &Analysis, cell: Cell, voice: Voice) -> Option<String> {
    let other = analysis.position().mover().other();
    let merit = coach::reason(analysis, cell).map(|reason| merit(reason, analysis, voice));
    let then = coach::danger(analysis, cell).map(|danger| match danger {
        Danger::WinsAt(cell) => format!("{other} then wins at {}", voice.spot(cell)),
        Danger::Forks(at) => format!("{other} then has {}", fork(at, voice)),
        Danger::WinsByForce(moves) => format!("{other} then wins {}", by_force(moves)),
    });
    match (merit, then) {
        (Some(merit), Some(then)) if analysis.advised().contains(cell) => {
            Some(format!("{merit}. The game is lost to best play: {then}"))
        }
        (_, Some(then)) => Some(format!("loses: {then}")),
        (merit, None) => merit,
    }
}

/// A sentence for each of `cells`, or one for all if they all do the same.
pub(crate) fn about(analysis: &Analysis, cells: Cells, voice: Voice) -> Vec<String> {
    let claims: Vec<_> =
        cells.iter().filter_map(|cell| Some((cell, claim(analysis, cell, voice)?))).collect();
    match &claims[..] {
        [(_, first), _, ..] if claims.iter().all(|(_, claim)| claim == first) => {
            vec![format!("Each {first}.")]
        }
        _ => claims
            .iter()
            .map(|(cell, claim)| format!("Spot {} {claim}.", voice.spot(*cell)))
            .collect(),
    }
}

/// The cells that [`about`] speaks of.
pub(crate) fn spoken_of(analysis: &Analysis, cells: Cells) -> Cells {
    let of = |cell| {
        let danger = coach::danger(analysis, cell).map(Danger::cells);
        let reason = coach::reason(analysis, cell).map(Reason::cells);
        danger.filter(|cells| !cells.is_empty()).or(reason).unwrap_or_default()
    };
    cells.iter().flat_map(|cell| of(cell).iter()).collect()
}

/// As in "Of 9 places for the trap, spot 5 wins 4, draws 4 and loses 1."
pub(crate) fn split(cell: Cell, Split { wins, draws, losses }: Split, voice: Voice) -> String {
    let spot = voice.spot(cell);
    let [wins, draws, losses] = [wins, draws, losses].map(Cells::len);
    let places = wins + draws + losses;
    format!(
        "Of {places} places for the trap, spot {spot} wins {wins}, draws {draws} and loses {losses}."
    )
}

/// One sentence on what the best score means.
pub(crate) fn meaning(analysis: &Analysis) -> String {
    let top = analysis.advised().first().and_then(|cell| analysis.score(cell));
    let Some(score) = top else { return UNPROVEN.into() };
    if !analysis.gives_odds() {
        let result = ["a loss", "a draw", "a win"][(score.signum() + 1) as usize];
        return format!("That is {result} with best play by both.");
    }
    let balance = balance(score);
    let places = analysis.out_of();
    format!("{} means {balance} over the {places} places the trap could be.", signed(score))
}
