//! Puts scores, suggestions and the reasons for moves into everyday words.

use super::voice::Voice;
use crate::ai::{Analysis, Length};
use crate::app::coach::{self, Danger, Fork, Reason};
use crate::game::board::{Cell, Cells, Mark, Rules};

pub(crate) const UNPROVEN: &str = "A ? is a score that was not proven in time.";
pub(crate) const WITH_BEST_PLAY: &str = "That is with best play by both sides.";
/// The most spots that a sentence lists, if there is a shorter way to describe them.
const MOST_LISTED: u32 = 8;

/// Formats a score with its sign, as in `+3`.
pub(crate) fn signed(score: i32) -> String {
    if score == 0 { "0".into() } else { format!("{score:+}") }
}

/// Returns a cell's score in at most four characters, such as "draw" or "+3".
pub(crate) fn worth(analysis: &Analysis, cell: Cell) -> Option<String> {
    Some(match analysis.score(cell)? {
        score if analysis.gives_odds() => signed(score),
        1.. => "win".into(),
        0 => "draw".into(),
        _ => "loss".into(),
    })
}

/// Returns the sentence that suggests a move. If all spots have the same result, none of them is
/// called best.
pub(crate) fn suggestion(analysis: &Analysis, voice: Voice) -> String {
    let named = analysis.named();
    match (common_result(analysis, voice), (analysis.advised() - named).len()) {
        (Some(common), _) if analysis.advised() == analysis.position().playable() => common,
        (Some(common), _) => format!("{common} Try spot {}.", voice.either(named)),
        (None, 0) => called_best(analysis, &voice.list(named)),
        (None, _) => called_best(analysis, &format!("{}, among others", voice.list(named))),
    }
}

/// Returns a sentence that gives all the spots with the top score, for the `solve` command.
pub(crate) fn best(analysis: &Analysis, voice: Voice) -> String {
    let best: Cells = analysis.best().into_iter().collect();
    let others = analysis.position().empty() - best;
    common_result(analysis, voice).unwrap_or_else(|| {
        match best.len() > MOST_LISTED.max(others.len()) {
            true if !others.is_empty() => {
                called_best(analysis, &format!("every spot but {}", voice.joined(others)))
            }
            _ => called_best(analysis, &voice.list(best)),
        }
    })
}

/// Returns a sentence such as "Every spot draws.", if all spots are proven to have the same result.
fn common_result(analysis: &Analysis, voice: Voice) -> Option<String> {
    let score = analysis.common_score()?;
    let position = analysis.position();
    let result = match score {
        _ if !position.playable().has_several() => {
            return Some(format!("Only spot {} is left.", voice.joined(position.playable())));
        }
        _ if analysis.gives_odds() && score.abs() < analysis.out_of() => "has the same odds",
        1.. => "wins",
        0 => "draws",
        _ => "loses",
    };
    let is_trap_worse =
        position.trap().sprung().is_some_and(|trap| analysis.score(trap) != Some(score));
    Some(format!("Every spot {}{result}.", if is_trap_worse { "but the trap " } else { "" }))
}

/// Returns a sentence that gives `spots` as the best, and says how much of that is proven.
fn called_best(analysis: &Analysis, spots: &str) -> String {
    let claim = if analysis.is_best_score_proven() {
        "Best"
    } else if (analysis.advised() - analysis.safe()).is_empty() {
        "Advice that cannot lose"
    } else {
        "Best guess"
    };
    format!("{claim}: {spots}.")
}

pub(super) fn in_words(count: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

/// Returns a phrase such as "in six moves" or "in at most nine moves".
pub(super) fn in_moves(length: Length) -> String {
    match length {
        Length::Exactly(1) => "in one move".into(),
        Length::Exactly(moves) => format!("in {} moves", in_words(moves.into())),
        Length::AtMost(moves) => format!("in at most {} moves", in_words(moves.into())),
    }
}

/// Returns a phrase such as "wins in three moves, whatever O does".
fn wins_against(loser: Mark, length: Option<Length>) -> String {
    let moves = length.map(|length| format!(" {}", in_moves(length))).unwrap_or_default();
    format!("wins{moves}, whatever {loser} does")
}

pub(super) fn fork(fork: Fork, voice: Voice) -> String {
    format!("a fork at {}, to win at {}", voice.spot(fork.at), voice.either(fork.threats))
}

/// Describes what a move achieves, as in "stops a fork at 9".
pub(super) fn merit(reason: Reason, analysis: &Analysis, voice: Voice) -> String {
    let other = analysis.position().mover().other();
    match reason {
        Reason::WinsNow { .. } if !analysis.gives_odds() => "wins the game".into(),
        Reason::WinsNow { line } if (line & analysis.sure_wins()).is_empty() => {
            "wins at once, unless it is the trap".into()
        }
        Reason::WinsNow { .. } => "wins at once, or later if it is the trap".into(),
        Reason::Forks(Fork { threats, .. }) => {
            format!(
                "makes {} threats, at {}",
                in_words(threats.len() as usize),
                voice.joined(threats)
            )
        }
        Reason::WinsUnless(cells) => {
            format!("is sure to win unless the trap is at {}", voice.either(cells))
        }
        Reason::WinsUnlessTrapped => "starts a forced win that only the trap can stop".into(),
        Reason::WinsByForce(moves) => wins_against(other, moves),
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
        Reason::DelaysForks(_) => {
            format!("makes a threat, which leaves {other} no time to fork yet")
        }
        Reason::KeepsDraw if analysis.is_best_score_proven() => "keeps the draw".into(),
        Reason::KeepsDraw => "draws, though there may be a better move".into(),
        Reason::HoldsOut if matches!(analysis.length(), Some(Length::Exactly(_))) => {
            "puts off the loss for longest".into()
        }
        Reason::HoldsOut => "seems to put off the loss for longest".into(),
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

/// Describes a score that is summed over all the places where the hidden trap could be, as in "3
/// more wins than losses".
pub(super) fn balance(score: i32) -> String {
    match score {
        0 => "as many wins as losses".into(),
        1 => "1 more win than losses".into(),
        -1 => "1 more loss than wins".into(),
        2.. => format!("{score} more wins than losses"),
        _ => format!("{} more losses than wins", -score),
    }
}

/// Describes what is good and bad about a spot, as a phrase to follow "Spot 5".
fn claim(analysis: &Analysis, cell: Cell, voice: Voice) -> Option<String> {
    let other = analysis.position().mover().other();
    let merit = coach::reason(analysis, cell).and_then(|reason| match reason {
        Reason::KeepsDraw if analysis.is_best_score_proven() => drawing(analysis, cell, voice),
        Reason::BestOdds if analysis.common_score().is_some() => None,
        _ => Some(merit(reason, analysis, voice)),
    });
    let then = coach::danger(analysis, cell).map(|danger| match danger {
        Danger::WinsAt(cell) => format!("{other} then wins at {}", voice.spot(cell)),
        Danger::Forks(at) => format!("{other} then has {}", fork(at, voice)),
        Danger::WinsByForce(moves) => {
            format!("{other} then {}", wins_against(other.other(), moves))
        }
    });
    match (merit, then) {
        (Some(merit), Some(then)) if analysis.advised().contains(cell) => {
            Some(format!("{merit}, but {then}"))
        }
        (_, Some(then)) => Some(format!("loses: {then}")),
        (merit, None) => merit,
    }
}

/// Describes what sets a drawing move apart from the others. Returns `None` if every move draws and
/// this move is not special.
fn drawing(analysis: &Analysis, cell: Cell, voice: Voice) -> Option<String> {
    let mover = analysis.position().mover();
    let after = analysis.position().after_choosing(cell);
    let (other, replies) = (mover.other(), after.playable().len());
    let do_all_draw = analysis.common_score().is_some();
    let draws = if do_all_draw { "draws" } else { "keeps the draw" };
    let is_chosen_by_estimate =
        !after.rules().is_solved_in_full() && analysis.advised().contains(cell);
    // Above 3×3 the search may have missed a long win.
    let least = if after.rules() == Rules::default() { "" } else { "at least " };
    Some(match (analysis.losing_replies(cell), after.completing(mover).first()) {
        (_, Some(win)) => {
            format!("{draws}. It threatens to win at {}, but {other} can block", voice.spot(win))
        }
        (0, None) if is_chosen_by_estimate => {
            format!(
                "{draws}, and {}",
                merit(Reason::estimate(analysis.position(), cell), analysis, voice)
            )
        }
        (0, None) if do_all_draw => return None,
        (0, None) => draws.into(),
        (losing, None) => {
            let lose = if losing == 1 { "loses" } else { "lose" };
            format!("{draws}, and {least}{losing} of {other}'s {replies} replies then {lose}")
        }
    })
}

/// Returns a sentence about each of `cells`, or a single sentence if they all do the same.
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

/// Returns the cells that the sentences of [`about`] refer to.
pub(crate) fn mentioned(analysis: &Analysis, cells: Cells) -> Cells {
    let position = analysis.position();
    let of = |cell| {
        let danger = coach::danger(analysis, cell).map(Danger::cells);
        let reason = coach::reason(analysis, cell).map(|reason| match reason {
            Reason::KeepsDraw if analysis.is_best_score_proven() => {
                position.after_choosing(cell).completing(position.mover())
            }
            _ => reason.cells(),
        });
        danger.filter(|cells| !cells.is_empty()).or(reason).unwrap_or_default()
    };
    cells.iter().flat_map(|cell| of(cell).iter()).collect()
}

/// Returns one sentence on what the best score means.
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
