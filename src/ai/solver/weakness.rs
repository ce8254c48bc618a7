//! Judges how unlikely an attack is to succeed, so that a threat-space search spends its effort on
//! the likely ones. A win from a weak position then needs a larger budget to be found. A wrong
//! judgement can hide a win, but never make a false one.

use super::lines::Node;

/// What a live line adds to the attacker's strength, if it lacks two, three or four marks. These
/// weights and `DEFENDERS_LINES` were fitted to which attacks won on 8×8, and then tuned for speed.
const ATTACKERS_LINES: [i32; 3] = [18, 10, 3];
/// What one of the defender's lines takes from that strength, if it lacks two or three marks.
const DEFENDERS_LINES: [i32; 2] = [6, 2];
/// The strength from which an attack costs no extra effort.
const FULL_STRENGTH: i32 = 60;
/// Each time the strength falls by this much, a move costs one more point of effort.
const STRENGTH_PER_EFFORT: i32 = 4;

/// Returns the extra effort that the mover's next attacking move costs.
pub(super) fn weakness<const W: usize>(node: &Node<W>) -> i32 {
    let strength = node.mine.weighed(&ATTACKERS_LINES) - node.theirs.weighed(&DEFENDERS_LINES);
    (FULL_STRENGTH - strength).max(0) / STRENGTH_PER_EFFORT
}
