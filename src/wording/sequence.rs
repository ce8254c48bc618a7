//! A forced sequence, step by step.

use super::advice::in_words;
use super::voice::Voice;
use crate::coach::{Role, Sequence, Step};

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
        Role::Wins => "wins".into(),
        Role::Forks(threats) => {
            format!("is a fork: it threatens to win at {}", voice.joined(threats))
        }
        Role::Threatens(win) => format!("threatens to win at {}", voice.spot(win)),
        Role::Blocks => "is a forced block".into(),
        Role::BlocksOne(win) => format!("blocks one threat, but not {}", voice.spot(win)),
        Role::Overlooks(win) => format!("leaves {} unblocked", voice.spot(win)),
        Role::Prepares => "prepares the attack".into(),
        Role::Errs => "loses by force".into(),
        Role::Resists => "holds out as long as it can".into(),
    };
    format!("{} at {} {does}.", before.mover(), voice.spot(cell))
}

/// The role in a word that fits under a spot.
pub(crate) fn role(role: Role) -> Option<&'static str> {
    match role {
        Role::Wins => Some("win"),
        Role::Forks(_) => Some("fork"),
        Role::Threatens(_) => Some("threat"),
        Role::Blocks | Role::BlocksOne(_) => Some("block"),
        _ => None,
    }
}
