//! A forced sequence, step by step.

use super::advice::in_words;
use super::voice::Voice;
use crate::coach::{Sequence, Step, StepRole};

pub(crate) fn heading(sequence: &Sequence) -> String {
    let winner = sequence.winner;
    match sequence.steps.iter().filter(|step| step.before.mover() == winner).count() {
        1 => format!("{winner} wins in one move."),
        moves => format!("{winner} wins in {} moves.", in_words(moves)),
    }
}

/// As in "X at 5 is a fork: it threatens both 8 and 9."
pub(crate) fn step(Step { before, cell, role }: Step, voice: Voice) -> String {
    let does = match role {
        StepRole::Wins => "wins".into(),
        StepRole::Forks(threats) => {
            format!("is a fork: it threatens to win at {}", voice.joined(threats))
        }
        StepRole::Threatens(win) => format!("threatens to win at {}", voice.spot(win)),
        StepRole::Blocks => "is a forced block".into(),
        StepRole::BlocksOne(win) => format!("blocks one threat, but not {}", voice.spot(win)),
        StepRole::Overlooks(win) => format!("leaves {} unblocked", voice.spot(win)),
        StepRole::Prepares => "prepares the attack".into(),
        StepRole::Errs => "loses by force".into(),
        StepRole::Resists => "holds out as long as it can".into(),
    };
    format!("{} at {} {does}.", before.mover(), voice.spot(cell))
}

/// The role in a word that fits under a spot.
pub(crate) fn role(role: StepRole) -> Option<&'static str> {
    match role {
        StepRole::Wins => Some("win"),
        StepRole::Forks(_) => Some("fork"),
        StepRole::Threatens(_) => Some("threat"),
        StepRole::Blocks | StepRole::BlocksOne(_) => Some("block"),
        _ => None,
    }
}
