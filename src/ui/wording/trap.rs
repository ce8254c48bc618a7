//! The full screen's sentences about the trap during a game. None of them names the trap's spot.

use crate::game::board::Trap;

/// The message shown after the trap is sprung for the first time in a game.
pub(crate) const STAYS: &str = "The trap stays, so remember its spot.";

/// Returns two sentences on where the trap is and what it does, or `None` in a game without a trap.
pub(crate) fn rule(trap: Trap) -> Option<[&'static str; 2]> {
    match trap {
        Trap::Absent => None,
        Trap::Hidden => {
            Some(["One empty spot hides it.", "Whoever picks that spot loses their turn."])
        }
        Trap::Sprung(_) => Some([
            "It is still there, unmarked.",
            "Whoever picks that spot again loses their turn again.",
        ]),
    }
}
