//! Proofs in the Maker–Breaker game: Maker wants a line, and Breaker only blocks.
//!
//! If Breaker wins that game, the side that played Maker never gets a line in the real one. This
//! holds under a hidden trap, because the trap blocks a line as well as a mark does. Breaker's
//! choice blocks either way, and Maker's can only come to less than a mark. It gives a bound of 0,
//! never a score.
//!
//! With Breaker's own lines left out, far more positions are alike and far more can be pruned, so
//! most draws are proven here.

mod game;
mod order;
mod pairing;

pub(super) use self::game::MakerBreaker;
pub(super) use self::pairing::Pairing;
use super::lines::Moves;
use super::meter::Interruptible;
use super::search::Search;
use super::table::Key;
use super::verdict::Verdict;
use crate::board::{Cell, Cells};

/// How many of Breaker's replies are tried for a pairing before any is searched.
const LOOKAHEAD_REPLIES: usize = 4;

/// A reply of Breaker's, and the pairs that block every line after it.
#[derive(Clone, Copy)]
struct Refutation {
    reply: Cell,
    pairing: Pairing,
}

impl Search<'_> {
    /// Who wins with Maker to move.
    pub(super) fn maker_to_move<const W: usize>(
        &mut self,
        game: &MakerBreaker<W>,
    ) -> Interruptible<Verdict> {
        if let Some(win) = game.wins().first() {
            return Ok(Verdict::for_maker(win.into()));
        }
        let (game, pairs, crossings) = game.without_dominated_lines().without_private_pairs();
        if game.potential() < MakerBreaker::<W>::FULL_POTENTIAL / 2 {
            return Ok(Verdict::for_breaker(game.open | pairs));
        }
        if let Some((cell, wins)) = game.geometry.forks(&game.side, game.open).next() {
            return Ok(Verdict::for_maker(wins | cell.into()));
        }
        if let Some(cell) = game.free_threat(crossings) {
            return Ok(self
                .breaker_to_move(&game.after_mark(cell))?
                .resting_on(cell.into())
                .with_pairs(pairs));
        }
        let verdict = self.cached_verdict(&game, true, |search| {
            let mut sibling = None;
            game.best_of(game.marks(), Verdict::for_breaker(Cells::NONE), |cell| {
                search.answer(&game.after_mark(cell), &mut sibling)
            })
        })?;
        Ok(verdict.with_pairs(pairs))
    }

    /// Who wins with Breaker to move.
    pub(super) fn breaker_to_move<const W: usize>(
        &mut self,
        game: &MakerBreaker<W>,
    ) -> Interruptible<Verdict> {
        self.answer(game, &mut None)
    }

    /// Who wins after one of Maker's moves. What refuted the last of its siblings often refutes it
    /// too, with a few pairs changed, so that is tried first.
    fn answer<const W: usize>(
        &mut self,
        game: &MakerBreaker<W>,
        sibling: &mut Option<Refutation>,
    ) -> Interruptible<Verdict> {
        let wins = game.wins();
        match wins.first() {
            Some(_) if wins.has_several() => return Ok(Verdict::for_maker(wins)),
            Some(cell) => return Ok(self.maker_to_move(&game.after_block(cell))?.resting_on(wins)),
            None => {}
        }
        if let Some(Refutation { reply, pairing }) = *sibling
            && game.open.contains(reply)
        {
            self.pairing = pairing;
            if let Some(verdict) = self.pair_off(game, reply, sibling)? {
                return Ok(verdict);
            }
        }
        let (game, pairs, _) = game.without_dominated_lines().without_private_pairs();
        if game.potential() < MakerBreaker::<W>::FULL_POTENTIAL {
            return Ok(Verdict::for_breaker(game.open | pairs));
        }
        let verdict = self.cached_verdict(&game, false, |search| {
            let (spoilers, forks) = game.geometry.spoilers(&game.side, game.open);
            let replies = game.replies(spoilers);
            for reply in replies.clone().take(LOOKAHEAD_REPLIES) {
                if let Some(verdict) = search.pair_off(&game, reply, sibling)? {
                    return Ok(verdict);
                }
            }
            game.best_of(replies, Verdict::for_maker(forks), |cell| {
                search.maker_to_move(&game.after_block(cell))
            })
        })?;
        Ok(verdict.with_pairs(pairs))
    }

    /// Breaker's win, if a pairing is found after this reply. That is then kept as the `refutation`.
    fn pair_off<const W: usize>(
        &mut self,
        game: &MakerBreaker<W>,
        reply: Cell,
        refutation: &mut Option<Refutation>,
    ) -> Interruptible<Option<Verdict>> {
        self.meter.visit()?;
        if !self.pairing.repair(&game.after_block(reply)) {
            return Ok(None);
        }
        *refutation = Some(Refutation { reply, pairing: self.pairing });
        Ok(Some(Verdict::for_breaker(self.pairing.cells | reply.into())))
    }

    /// A verdict from the table, or else from `prove`. All the images of a game share one entry, so
    /// the zone is turned on its way in and out.
    fn cached_verdict<const W: usize>(
        &mut self,
        game: &MakerBreaker<W>,
        is_makers_turn: bool,
        prove: impl FnOnce(&mut Self) -> Interruptible<Verdict>,
    ) -> Interruptible<Verdict> {
        let symmetries = &game.geometry.symmetries;
        let key = game.key(is_makers_turn);
        let (cells, symmetry) = symmetries.least(key.cells);
        let turned = |verdict: Verdict, symmetry| Verdict {
            zone: symmetries.image(symmetry, verdict.zone),
            ..verdict
        };
        let stored = self.cached(&self.tables.verdicts, Key { cells, ..key }, |search| {
            Ok(turned(prove(search)?, symmetry))
        })?;
        Ok(turned(stored, symmetry.inverse()))
    }
}

impl<const W: usize> MakerBreaker<'_, W> {
    /// The verdict of the first of `moves` that succeeds, or else `failure` with its whole zone.
    fn best_of(
        &self,
        mut moves: Moves,
        mut failure: Verdict,
        mut play: impl FnMut(Cell) -> Interruptible<Verdict>,
    ) -> Interruptible<Verdict> {
        while let Some(cell) = moves.next() {
            let verdict = play(cell)?;
            if verdict.breaker_wins != failure.breaker_wins {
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
