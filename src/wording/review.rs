//! The sentences of a review.

use super::advice::{fork, in_words, merit};
use super::voice::Voice;
use crate::board::{Move, Outcome};
use crate::coach::{self, Fault, Grade, Judgement, Mistake, Review, Turn};

/// Where the game was decided, once that is known.
pub(crate) fn summary(review: &Review) -> Option<String> {
    let who = |index: usize| review.record().history()[index].0.mover();
    let outcome = review.record().position().outcome();
    Some(match (review.turn()?, outcome) {
        (Turn::Mistake(index, Grade::Blunder), Some(Outcome::Win(_))) => {
            format!("The game was decided by {}'s blunder at move {}.", who(index), index + 1)
        }
        (Turn::Mistake(index, Grade::Blunder), _) => {
            format!("The game turned on {}'s blunder at move {}.", who(index), index + 1)
        }
        (Turn::Mistake(index, Grade::Slip), _) => {
            format!("The odds turned at move {}, with a slip by {}.", index + 1, who(index))
        }
        (Turn::Mistake(index, Grade::Weak), _) => {
            format!("The game seems to have been lost at move {}.", index + 1)
        }
        (Turn::BadLuck(index), _) => {
            format!("The game was decided by the trap, at move {}.", index + 1)
        }
        (Turn::AtTheLatest(index), _) => {
            format!("The game was lost by {} at move {}, if not before.", who(index), index + 1)
        }
        (Turn::Unknown, _) => "No move is proven to have decided the game.".into(),
        (Turn::Nowhere, Some(Outcome::Win(_))) if review.record().has_trap() => {
            "The game was decided by the odds, not by a mistake.".into()
        }
        (Turn::Nowhere, Some(Outcome::Win(mark))) => {
            format!("The game was decided at the start: {mark} could force it.")
        }
        (Turn::Nowhere, _) => "No blunder decided the game.".into(),
    })
}

/// One move, such as "O in spot 9 was a slip: it left 3 unblocked."
pub(crate) fn verdict(judged: &Judgement, voice: Voice) -> String {
    let before = &judged.before;
    let chosen = judged.played.cell();
    let is_best = before.is_sure() && before.score(chosen) == before.top();
    let said = match (judged.mistake, coach::reason(before, chosen)) {
        (Some(found), _) => mistake(judged, found, voice),
        (None, _) if judged.met_the_trap() && is_best => "was best.".into(),
        (None, Some(reason)) if !judged.met_the_trap() => {
            format!("{}.", merit(reason, before, voice))
        }
        (None, _) if before.result(chosen) == Some(-1) => {
            "came when the game was already lost.".into()
        }
        (None, _) if is_best => "was as good as any.".into(),
        (None, _) => "was not proven right or wrong.".into(),
    };
    let trap = match judged.played {
        Move::Marked(_) => "",
        Move::Sprang(_) if !judged.met_the_trap() => " It was the known trap.",
        Move::Sprang(_) if judged.mistake.is_none() => " The trap was bad luck.",
        Move::Sprang(_) => " It also sprang the trap.",
    };
    format!("{} in spot {} {said}{trap}", before.position().mover(), voice.spot(chosen))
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
    let instead = &*format!(" Spot {better} {instead}.");
    // Where the fault names the better spot, that is enough.
    let (fault, instead) = match mistake.fault {
        Fault::MissedWin(_) => (format!("missed a win at {better}"), ""),
        Fault::LeftUnblocked(cell) => (
            format!("left {} unblocked", voice.spot(cell)),
            if cell == mistake.better { "" } else { instead },
        ),
        Fault::MissedFork(at) => (format!("missed {}", fork(at, voice)), ""),
        Fault::LeftOpenRun(marks) => {
            (format!("let an open {} stand", in_words(marks.len() as usize)), instead)
        }
        Fault::AllowedFork(at) => (format!("allowed {}", fork(at, voice)), instead),
        Fault::AllowedForcedWin => (format!("let {other} force a win"), instead),
        Fault::MissedForcedWin => ("passed up a forced win".into(), instead),
        Fault::WorseOdds { score, better_score } => (
            format!("had odds of {}, not {}", voice.signed(score), voice.signed(better_score)),
            instead,
        ),
    };
    format!("{grade}: it {fault}.{instead}")
}
