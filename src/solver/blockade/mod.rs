//! Proofs in the one-sided game: an attacker who wants a line, against a defender who only blocks.
//!
//! Blockade: if the defender wins that game, the attacker never gets a line in the real one. This
//! holds under a hidden trap, because the trap blocks a line as well as a mark does. The defender's
//! choice blocks either way, and the attacker's can only come to less than a mark. It gives a bound
//! of 0, never a score.
//!
//! With the defender's own lines left out, far more positions are alike and far more can be pruned,
//! so most draws are proven here.

mod attack;
mod pairing;

pub(crate) use self::attack::Attack;
use super::search::{Proof, Search};
use crate::board::{Cell, Cells};

/// Who wins the one-sided game.
#[derive(Clone, Copy, Default)]
pub(super) struct Verdict {
    pub(super) is_blocked: bool,
    /// Relevance zone: the winner would still win if the loser had every open cell outside it. So
    /// when one of the loser's moves fails, all of its moves outside that zone fail too.
    pub(super) zone: Cells,
}

impl Verdict {
    fn blocked(zone: Cells) -> Verdict {
        Verdict { is_blocked: true, zone }
    }

    fn broken(zone: Cells) -> Verdict {
        Verdict { is_blocked: false, zone }
    }

    fn resting_on(self, cells: Cells) -> Verdict {
        Verdict { zone: self.zone | cells, ..self }
    }

    /// Pairs that were struck off matter only to the defender's proof.
    fn with_pairs(self, pairs: Cells) -> Verdict {
        if self.is_blocked { self.resting_on(pairs) } else { self }
    }
}

impl Search<'_> {
    /// Whether the defender keeps the attacker from a line, with the attacker to move.
    pub(super) fn stops<const W: usize>(&mut self, attack: &Attack<W>) -> Proof<Verdict> {
        if let Some(win) = attack.wins().first() {
            return Ok(Verdict::broken(win.into()));
        }
        let (attack, pairs, crossings): (Attack<W>, Cells, Cells) = attack.without_private_pairs();
        if attack.potential() < Attack::<W>::FULL_POTENTIAL / 2 {
            return Ok(Verdict::blocked(attack.open | pairs));
        }
        if let Some((cell, wins)) = attack.geometry.forks(&attack.side, attack.open).next() {
            return Ok(Verdict::broken(wins | cell.into()));
        }
        if let Some(cell) = attack.free_threat(crossings) {
            return Ok(self
                .blocks(&attack.after_mark(cell))?
                .resting_on(cell.into())
                .with_pairs(pairs));
        }
        let verdict: Verdict =
            self.remembered(&self.tables.blockades, attack.key(true), |search| {
                match attack.pairing() {
                    Some(paired) => Ok(Verdict::blocked(paired)),
                    None => attack.best_of(attack.open, Verdict::blocked(Cells::NONE), |cell| {
                        search.blocks(&attack.after_mark(cell))
                    }),
                }
            })?;
        Ok(verdict.with_pairs(pairs))
    }

    /// The same with the defender to move.
    pub(super) fn blocks<const W: usize>(&mut self, attack: &Attack<W>) -> Proof<Verdict> {
        let wins: Cells = attack.wins();
        match wins.first() {
            Some(_) if wins.has_several() => return Ok(Verdict::broken(wins)),
            Some(cell) => return Ok(self.stops(&attack.after_block(cell))?.resting_on(wins)),
            None => {}
        }
        let (attack, pairs, _): (Attack<W>, Cells, Cells) = attack.without_private_pairs();
        if attack.potential() < Attack::<W>::FULL_POTENTIAL {
            return Ok(Verdict::blocked(attack.open | pairs));
        }
        let verdict: Verdict =
            self.remembered(&self.tables.blockades, attack.key(false), |search| {
                let (spoilers, forks): (Cells, Cells) =
                    attack.geometry.spoilers(&attack.side, attack.open);
                attack.best_of(spoilers, Verdict::broken(forks), |cell| {
                    search.stops(&attack.after_block(cell))
                })
            })?;
        Ok(verdict.with_pairs(pairs))
    }
}

impl<const W: usize> Attack<'_, W> {
    /// The verdict of the first of `cells` that succeeds, or else `failure` with its whole zone.
    fn best_of(
        &self,
        cells: Cells,
        mut failure: Verdict,
        mut play: impl FnMut(Cell) -> Proof<Verdict>,
    ) -> Proof<Verdict> {
        let mut moves = self.moves(cells, failure.is_blocked);
        while let Some(cell) = moves.next() {
            let verdict: Verdict = play(cell)?;
            if verdict.is_blocked != failure.is_blocked {
                return Ok(verdict.resting_on(cell.into()));
            }
            failure = failure.resting_on(verdict.zone);
            moves.keep(verdict.zone);
            if moves.keep(self.undominated(cell)) {
                failure = failure.resting_on(cell.into());
            }
        }
        Ok(failure)
    }
}
