//! The sentences of a review.

use super::advice::{balance, fork, in_words, merit};
use super::seats;
use super::voice::Voice;
use crate::ai::score::LOSS;
use crate::app::coach::{self, Fault, Grade, Judgement, Mistake, Reason, Review, TurningPoint};
use crate::app::series::Seats;
use crate::game::board::{Mark, Move, Outcome};

/// Says where the game was decided, once that is known.
pub(crate) fn summary(review: &Review) -> Option<String> {
    let who = |index: usize| review.record().history()[index].0.mover();
    let outcome = review.record().position().outcome();
    Some(match (review.turning_point()?, outcome) {
        (TurningPoint::Mistake(index, Grade::Blunder), Some(Outcome::Win(_))) => {
            format!("The game was decided by {}'s blunder at move {}.", who(index), index + 1)
        }
        (TurningPoint::Mistake(index, Grade::Blunder), _) => {
            format!("The game turned on {}'s blunder at move {}.", who(index), index + 1)
        }
        (TurningPoint::Mistake(index, Grade::Slip), _) => {
            format!("{}'s odds fell with a slip at move {}.", who(index), index + 1)
        }
        (TurningPoint::Mistake(index, Grade::Weak), _) => {
            format!(
                "No move is proven to have decided the game, but move {} looks weak.",
                index + 1
            )
        }
        (TurningPoint::BadLuck(index), _) => {
            format!("The game was decided by the trap, at move {}.", index + 1)
        }
        (TurningPoint::AtTheLatest(index), _) => {
            format!("The game was lost by {} at move {}, if not before.", who(index), index + 1)
        }
        (TurningPoint::Unknown, _) => "No move is proven to have decided the game.".into(),
        (TurningPoint::Nowhere, Some(Outcome::Win(_))) if review.record().has_trap() => {
            "The game was decided by the odds, not by a mistake.".into()
        }
        (TurningPoint::Nowhere, Some(Outcome::Win(mark))) => {
            format!("The game was decided at the start: {mark} could force it.")
        }
        (TurningPoint::Nowhere, None) => "Neither side has blundered so far.".into(),
        (TurningPoint::Nowhere, _) => "No blunder decided the game.".into(),
    })
}

/// Names the player's worst move, or says that they made no mistake, once every move is judged.
pub(crate) fn about_you(review: &Review, you: Mark) -> Option<String> {
    review.mistakes(you)?;
    let is_proven = |index| {
        review.mover(index) != Some(you) || review.judgement(index).is_some_and(Judgement::is_best)
    };
    Some(match review.worst(you) {
        Some(index) => format!("Your worst move was move {}.", index + 1),
        None if (0..review.record().moves().len()).all(is_proven) => "You made no mistake.".into(),
        None => "You made no mistake that could be proven.".into(),
    })
}

/// Counts the mistakes, as in "Mistakes: You (X) 0, Rival (O) 2." Moves that only look weak are not
/// counted, so if there are any, the label is "Proven mistakes".
pub(crate) fn mistakes(review: &Review, seats: Seats, voice: Voice) -> Option<String> {
    let count = |mark| {
        Some(format!("{} {}", seats::plain_side(seats, mark, voice), review.mistakes(mark)?))
    };
    let counts = format!("{}, {}", count(Mark::X)?, count(Mark::O)?);
    let has_weak_move =
        (0..review.record().moves().len()).any(|index| review.grade(index) == Some(Grade::Weak));
    let label = if has_weak_move { "Proven mistakes" } else { "Mistakes" };
    Some(format!("{label}: {counts}."))
}

pub(crate) fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Weak => "weak",
        Grade::Slip => "slip",
        Grade::Blunder => "blunder",
    }
}

/// Gives the verdict on one move, such as "O in spot 9 was a slip: it left 3 unblocked."
pub(crate) fn verdict(judged: &Judgement, voice: Voice) -> String {
    let before = &judged.before;
    let chosen = judged.played.cell();
    let (mover, spot) = (before.position().mover(), voice.spot(chosen));
    let is_best = judged.is_best();
    let said = match (judged.mistake, coach::reason(before, chosen)) {
        (Some(found), _) => mistake(judged, found, voice),
        (None, _) if judged.met_the_trap() && is_best => "was best.".into(),
        (None, Some(Reason::WinsNow { .. })) if !judged.met_the_trap() => {
            return format!("{mover} completed a line with spot {spot}, and won.");
        }
        (None, Some(reason)) if !judged.met_the_trap() => {
            format!("{}.", merit(reason, before, voice))
        }
        (None, _) if before.result(chosen) == Some(LOSS) => {
            "came when the game was already lost.".into()
        }
        (None, _) if is_best => "was as good as any.".into(),
        (None, _) if before.safe().contains(chosen) => {
            "was safe, though there may have been a better move.".into()
        }
        (None, _) => "was too hard for the coach to judge.".into(),
    };
    let trap = match judged.played {
        Move::Marked(_) => "",
        Move::Sprang(_) if !judged.met_the_trap() => " That spot was known to be the trap.",
        Move::Sprang(_) if judged.mistake.is_none() => " The trap was bad luck.",
        Move::Sprang(_) => " It also sprang the trap.",
    };
    format!("{mover} in spot {spot} {said}{trap}")
}

fn mistake(judged: &Judgement, mistake: Mistake, voice: Voice) -> String {
    let other = judged.before.position().mover().other();
    let better = voice.spot(mistake.better);
    let grade = match mistake.grade {
        Grade::Weak => "looks weak",
        Grade::Slip => "was a slip",
        Grade::Blunder => "was a blunder",
    };
    let instead =
        mistake.merit.map_or("was better".into(), |reason| merit(reason, &judged.before, voice));
    let is_lost = judged.before.result(mistake.better) == Some(LOSS);
    let but = if is_lost { ", but the game was already lost" } else { "" };
    let instead = &*format!(" Spot {better} {instead}{but}.");
    // If the fault already names the better spot, the sentence about that spot is left out.
    let (fault, instead) = match mistake.fault {
        Fault::MissedWin(_) => (format!("missed a win at {better}"), ""),
        Fault::LeftUnblocked(cell) => (
            format!("left {} unblocked", voice.spot(cell)),
            if cell == mistake.better { "" } else { instead },
        ),
        Fault::MissedFork(at) => (format!("missed {}", fork(at, voice)), ""),
        Fault::LeftOpenRun(marks) => (
            format!(
                "left {other} {} in a row with room at both ends",
                in_words(marks.len() as usize)
            ),
            instead,
        ),
        Fault::AllowedFork(at) => (format!("allowed {}", fork(at, voice)), instead),
        Fault::AllowedForcedWin => (format!("let {other} force a win"), instead),
        Fault::MissedForcedWin => ("passed up a forced win".into(), instead),
        Fault::WastedTurn => ("threw a turn away".into(), instead),
        Fault::RiskedTheTrap { if_sprung: LOSS } => (
            "goes for the win, but loses if it is the trap".into(),
            &*format!(" Spot {better} wins at least as often, and cannot lose."),
        ),
        Fault::RiskedTheTrap { .. } => (
            "goes for the win, but only draws if it is the trap".into(),
            &*format!(" Spot {better} wins wherever the trap is."),
        ),
        Fault::WorseOdds { score, better_score } => (
            format!("gives {} over the places for the trap", balance(score)),
            &*format!(" Spot {better} gives {}.", balance(better_score)),
        ),
    };
    format!("{grade}: it {fault}.{instead}")
}
