//! Proofs in the one-sided game: an attacker who wants a line, against a defender who only blocks.
//!
//! Blockade: if the defender wins that game, the attacker never gets a line in the real one. This
//! holds under a hidden trap, because the trap blocks a line as well as a mark does. The defender's
//! choice blocks either way, and the attacker's can only come to less than a mark. It gives a bound
//! of 0, never a score.
//!
//! With the defender's own lines left out, far more positions are alike and far more can be pruned,
//! so most draws are proven here.

use super::attack::Attack;
use super::search::{Proof, Search};
use super::table::Question;

impl Search<'_> {
    /// Whether the defender keeps the attacker from a line, with the attacker to move.
    pub(super) fn stops<const W: usize>(&mut self, attack: &Attack<W>) -> Proof<bool> {
        if !attack.side.needing(1).is_empty() {
            return Ok(false);
        }
        let attack = attack.without_private_pairs();
        if attack.potential() < Attack::<W>::FULL_POTENTIAL / 2 {
            return Ok(true);
        }
        if attack.geometry.forks(&attack.side, attack.open).next().is_some() {
            return Ok(false);
        }
        self.remembered(attack.key(Question::Stop), |search| {
            if attack.has_pairing() {
                return Ok(true);
            }
            for cell in attack.moves(attack.open) {
                if !search.blocks(&attack.after_mark(cell))? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    /// The same with the defender to move.
    pub(super) fn blocks<const W: usize>(&mut self, attack: &Attack<W>) -> Proof<bool> {
        let wins = attack.geometry.gaps(&attack.side, 1, attack.open);
        if let Some(cell) = wins.first() {
            return Ok(!wins.has_several() && self.stops(&attack.after_block(cell))?);
        }
        let attack = attack.without_private_pairs();
        if attack.potential() < Attack::<W>::FULL_POTENTIAL {
            return Ok(true);
        }
        self.remembered(attack.key(Question::Block), |search| {
            for cell in attack.moves(attack.geometry.spoilers(&attack.side, attack.open)) {
                if search.stops(&attack.after_block(cell))? {
                    return Ok(true);
                }
            }
            Ok(false)
        })
    }
}
