//! Describes a forced sequence, step by step.

use super::advice::in_moves;
use super::voice::Voice;
use crate::app::coach::{Sequence, Step, StepRole};
use crate::game::board::Trap;

pub(crate) const FAINT_MARKS: &str = "Faint marks have not been played.";

pub(crate) fn heading(sequence: &Sequence) -> String {
    format!("{} wins {}.", sequence.winner, in_moves(sequence.length))
}

/// Describes one step, as in "X at 5 is a fork: it threatens to win at 8 and 9."
pub(crate) fn step(Step { before, cell, role }: Step, voice: Voice) -> String {
    let does = match role {
        _ if before.trap() == Trap::Sprung(cell) => {
            "falls into the trap, and loses the turn".into()
        }
        StepRole::Wins => "wins".into(),
        StepRole::Forks(threats) => {
            format!("is a fork: it threatens to win at {}", voice.joined(threats))
        }
        StepRole::Threatens(win) => format!("threatens to win at {}", voice.spot(win)),
        StepRole::Blocks => "blocks, as it must".into(),
        StepRole::BlocksOne(win) => format!("blocks one threat, but not {}", voice.spot(win)),
        StepRole::Overlooks(win) => format!("leaves {} unblocked", voice.spot(win)),
        StepRole::Prepares => "prepares the attack".into(),
        StepRole::Errs => "loses the game".into(),
        StepRole::Resists => "defends, but cannot stop the attack".into(),
    };
    format!("{} at {} {does}.", before.mover(), voice.spot(cell))
}

/// Describes one step briefly enough for a list, as in "X at 5 threatens 9."
pub(crate) fn briefly(Step { before, cell, role }: Step, voice: Voice) -> String {
    let [mark, spot] = [before.mover().to_string(), voice.spot(cell)];
    match role {
        _ if before.trap() == Trap::Sprung(cell) => format!("{mark} falls into the trap."),
        StepRole::Wins => format!("{mark} wins at {spot}."),
        StepRole::Forks(threats) => {
            format!("{mark} at {spot} makes a fork: {}.", voice.either(threats))
        }
        StepRole::Threatens(win) => format!("{mark} at {spot} threatens {}.", voice.spot(win)),
        StepRole::Blocks => format!("{mark} must block at {spot}."),
        StepRole::BlocksOne(_) => format!("{mark} at {spot} blocks only one."),
        StepRole::Overlooks(win) => format!("{mark} at {spot} leaves {} open.", voice.spot(win)),
        StepRole::Prepares => format!("{mark} at {spot} prepares to attack."),
        StepRole::Errs => format!("{mark} at {spot} loses."),
        StepRole::Resists => format!("{mark} tries to defend at {spot}."),
    }
}
