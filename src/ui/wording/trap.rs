//! What the full screen says about the trap during a game. None of it names the spot.

use crate::game::board::Trap;

/// This follows the first spring of a game.
pub(crate) const STAYS: &str = "The trap stays, so remember its spot.";

/// Where the trap is, and what it does. It is `None` in a game without one.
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
