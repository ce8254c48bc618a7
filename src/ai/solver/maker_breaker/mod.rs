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
mod refutation;

pub(super) use self::game::MakerBreaker;
use self::pairing::PairSearch;
use self::refutation::Refutation;
use super::lines::Moves;
use super::meter::Interruptible;
use super::search::Search;
use super::verdict::Verdict;
use crate::game::board::{Cell, Cells};

/// How many of Breaker's replies are tried for a pairing before any is searched.
const LOOKAHEAD_REPLIES: usize = 4;
/// Up to this many of Maker's moves deep, the positions are worth sharing out among the threads.
const SHARED_DEPTH: u8 = 3;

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
        let verdict = self.cached_verdict(&game, true, |search| search.try_marks(&game))?;
        Ok(verdict.with_pairs(pairs))
    }

    /// Who wins with Breaker to move.
    pub(super) fn breaker_to_move<const W: usize>(
        &mut self,
        game: &MakerBreaker<W>,
    ) -> Interruptible<Verdict> {
        let wins = game.wins();
        match wins.first() {
            Some(_) if wins.has_several() => return Ok(Verdict::for_maker(wins)),
            Some(cell) => return Ok(self.maker_to_move(&game.after_block(cell))?.resting_on(wins)),
            None => {}
        }
        let (game, pairs, _) = game.without_dominated_lines().without_private_pairs();
        if game.potential() < MakerBreaker::<W>::FULL_POTENTIAL {
            return Ok(Verdict::for_breaker(game.open | pairs));
        }
        let verdict = self.cached_verdict(&game, false, |search| {
            let (spoilers, forks) = game.geometry.spoilers(&game.side, game.open);
            let replies = game.replies(spoilers);
            for reply in replies.clone().take(LOOKAHEAD_REPLIES) {
                if search.finds_pairing(&game.after_block(reply))? {
                    // For `try_marks`, which tries it on the next of Maker's moves.
                    search.paired_reply = Some(reply);
                    return Ok(Verdict::for_breaker(search.pairing.cells | reply.into()));
                }
            }
            let (verdict, reply) = search.try_replies(&game, replies)?;
            Ok(verdict.resting_on(reply.map_or(forks, Cells::from)))
        })?;
        Ok(verdict.with_pairs(pairs))
    }

    /// Breaker's win needs an answer to each of Maker's moves, so this is where threads divide the
    /// work.
    fn try_marks<const W: usize>(&mut self, game: &MakerBreaker<W>) -> Interruptible<Verdict> {
        let claims = &self.tables.claims;
        let is_shared = game.depth < SHARED_DEPTH && !game.is_small();
        let mut moves = game.marks();
        let mut breakers_win = Verdict::for_breaker(Cells::NONE);
        let mut refutation = None;
        while let Some(cell) = moves.next() {
            let repeated =
                refutation.as_mut().and_then(|known| Refutation::applied_to(known, cell));
            let verdict = match repeated {
                Some(verdict) => verdict,
                None => {
                    let child = game.after_mark(cell);
                    let claim = is_shared.then(|| claims.claim(child.key(false).0));
                    if matches!(claim, Some(None)) && moves.postpone(cell) {
                        continue;
                    }
                    self.breaker_to_move(&child)?
                }
            };
            if !verdict.breaker_wins {
                return Ok(verdict.resting_on(cell.into()));
            }
            if let Some(reply) = self.paired_reply.take() {
                refutation = Refutation::new(game, reply, &self.pairing);
            }
            breakers_win = breakers_win.resting_on(game.prune(&mut moves, cell, verdict));
        }
        Ok(breakers_win)
    }

    /// The verdict after the best of `replies`, and that reply if it wins.
    pub(super) fn try_replies<const W: usize>(
        &mut self,
        game: &MakerBreaker<W>,
        mut replies: Moves,
    ) -> Interruptible<(Verdict, Option<Cell>)> {
        let mut makers_win = Verdict::for_maker(Cells::NONE);
        while let Some(reply) = replies.next() {
            let verdict = self.maker_to_move(&game.after_block(reply))?;
            if verdict.breaker_wins {
                return Ok((verdict, Some(reply)));
            }
            makers_win = makers_win.resting_on(game.prune(&mut replies, reply, verdict));
        }
        Ok((makers_win, None))
    }

    /// Whether a pairing is found. The pairs are kept either way, for the next search to start from.
    fn finds_pairing<const W: usize>(&mut self, game: &MakerBreaker<W>) -> Interruptible<bool> {
        self.meter.visit()?;
        let Some(mut pairs) = PairSearch::new(game, &self.pairing) else { return Ok(false) };
        let is_complete = pairs.complete();
        self.pairing = pairs.pairing;
        Ok(is_complete)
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
        let (key, symmetry) = game.key(is_makers_turn);
        let turned = |verdict: Verdict, symmetry| Verdict {
            zone: symmetries.image(symmetry, verdict.zone),
            ..verdict
        };
        let stored =
            self.cached(&self.tables.verdicts, key, |search| Ok(turned(prove(search)?, symmetry)))?;
        Ok(turned(stored, symmetry.inverse()))
    }
}

impl<const W: usize> MakerBreaker<'_, W> {
    /// Drops the `moves` that fail because `failed` did, and returns the cells that this rests on.
    fn prune(&self, moves: &mut Moves, failed: Cell, verdict: Verdict) -> Cells {
        moves.keep(verdict.zone);
        let dominates = moves.keep(self.undominated(failed));
        if dominates { verdict.zone | failed.into() } else { verdict.zone }
    }
}
