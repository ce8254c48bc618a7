//! Solves the Maker–Breaker game, in which Maker tries to complete a line and Breaker only blocks.
//!
//! If Breaker wins that game, it can stop Maker's side from getting a line in the real game too.
//! This holds under a hidden trap, because the trap blocks a line as well as a mark does: Breaker's
//! move blocks either way, and springing the trap is worse for Maker than marking the cell. A win
//! for Breaker bounds the score at 0, and never gives an exact score.
//!
//! Ignoring Breaker's own lines makes far more positions equivalent and allows far more pruning, so
//! most draws are proven here.

#[cfg(test)]
mod certificate;
mod game;
mod order;
mod pairing;
mod refutation;

pub(super) use self::game::MakerBreaker;
use self::pairing::PairSearch;
use self::refutation::Refutation;
use super::lines::MovePicker;
use super::meter::Interruptible;
use super::search::Search;
use super::verdict::Verdict;
use crate::game::board::{Cell, Cells};

/// The number of Breaker's best replies that get a quick test before any reply is searched. The
/// test is whether the reply leaves Breaker a pairing strategy that blocks every line.
const LOOKAHEAD_REPLIES: usize = 4;
/// The depth, in Maker's moves, down to which positions are worth dividing among the threads.
const SHARED_DEPTH: u8 = 3;

impl Search<'_> {
    /// Finds out who wins with Maker to move.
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

    /// Finds out who wins with Breaker to move.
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
            let replies = game.breaker_moves(spoilers);
            for reply in replies.clone().take(LOOKAHEAD_REPLIES) {
                if search.finds_pairing(&game.after_block(reply))? {
                    // `try_marks` will try the same reply against Maker's next candidate move.
                    search.paired_reply = Some(reply);
                    return Ok(Verdict::for_breaker(search.pairing.cells | reply.into()));
                }
            }
            let (verdict, reply) = search.try_replies(&game, replies)?;
            Ok(verdict.resting_on(reply.map_or(forks, Cells::from)))
        })?;
        Ok(verdict.with_pairs(pairs))
    }

    /// Tries Maker's moves until one of them wins. A win for Breaker needs an answer to every move,
    /// so this is where threads divide the work.
    fn try_marks<const W: usize>(&mut self, game: &MakerBreaker<W>) -> Interruptible<Verdict> {
        let claims = &self.tables.claims;
        let is_shared = game.depth < SHARED_DEPTH && !game.is_small();
        let mut moves = game.maker_moves();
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

    /// Tries Breaker's `replies` in turn. Returns the verdict, and the winning reply if there is
    /// one.
    pub(super) fn try_replies<const W: usize>(
        &mut self,
        game: &MakerBreaker<W>,
        mut replies: MovePicker,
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

    /// Tells whether a pairing is found that blocks every line. The pairs are kept either way, as
    /// the starting point of the next search for a pairing.
    fn finds_pairing<const W: usize>(&mut self, game: &MakerBreaker<W>) -> Interruptible<bool> {
        self.meter.visit()?;
        let Some(mut pairs) = PairSearch::new(game, &self.pairing) else { return Ok(false) };
        let is_complete = pairs.complete();
        self.pairing = pairs.pairing;
        Ok(is_complete)
    }

    /// Returns the verdict from the table, or else computes it with `prove` and stores it.
    /// Symmetric games share one entry, so the cells that the proof depends on (its relevance zone)
    /// are rotated or mirrored to match the entry, and back again.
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
    /// After the move `failed` has lost, drops the `moves` that must lose for the same reason.
    /// Returns the cells on which that conclusion depends.
    fn prune(&self, moves: &mut MovePicker, failed: Cell, verdict: Verdict) -> Cells {
        moves.keep(verdict.zone);
        let dominates = moves.keep(self.undominated(failed));
        if dominates { verdict.zone | failed.into() } else { verdict.zone }
    }
}
