//! Finds the quickest win and the longest defence, in positions with no hidden trap.
//!
//! Iterative deepening finds the true length of a win, but is slow for a long win. So part of the
//! limit goes to lowering an upper bound: the search finds any win, then ever shorter wins, and
//! raises its effort after each failure. The length is exact when the two bounds meet.

use std::ops::RangeInclusive;

use crate::ai::solver::{Budget, Length, Limit, Solver, tuning};
use crate::game::board::{Cells, Position};

/// The largest `effort` (see [`Budget::Effort`]) to try. No search can use up this much.
const MOST_EFFORT: i32 = 1000;

/// Returns the range of lengths that a win in this position can have.
pub(super) fn any_length(position: &Position) -> RangeInclusive<u8> {
    1..=position.playable().len() as u8
}

impl Solver {
    /// Returns the quickest wins among `cells` and their length, if a win is found whose length is
    /// in `lengths`.
    pub(super) fn quickest_wins(
        &self,
        position: &Position,
        cells: Cells,
        mut lengths: RangeInclusive<u8>,
        limit: &Limit,
    ) -> Option<(Cells, Length)> {
        let from_below = |lengths: &mut RangeInclusive<u8>, limit: &Limit| {
            while !(*lengths).is_empty() {
                let moves = *lengths.start();
                let wins = self.winning(position, cells, moves, limit).ok()?;
                if !wins.is_empty() {
                    return Some((wins, Length::Exactly(moves)));
                }
                lengths.next();
            }
            None
        };
        from_below(&mut lengths, &limit.share(tuning::EXACT_LENGTH_SHARE)).or_else(|| {
            let shortening = &limit.share(tuning::SHORTENING_SHARE);
            let mut wins = None;
            from_above(&mut lengths, |budget| {
                let found = self.any_win(position, cells, budget, shortening).ok()?;
                wins = found.map(|(cell, _)| cell.into()).or(wins);
                Some(found.map(|(_, moves)| moves))
            });
            from_below(&mut lengths, limit).or_else(|| Some((wins?, just_above(&lengths))))
        })
    }

    /// Returns the moves among `cells` that lose most slowly, and the length of the other side's
    /// win if it is found. Every move in `cells` must be a losing move.
    pub(super) fn longest_defences(
        &self,
        position: &Position,
        mut cells: Cells,
        mut lengths: RangeInclusive<u8>,
        limit: &Limit,
    ) -> (Cells, Option<Length>) {
        let from_below = |cells: &mut Cells, lengths: &mut RangeInclusive<u8>, limit: &Limit| {
            while !(*lengths).is_empty() {
                let moves = *lengths.start();
                let lost =
                    self.losing(position, *cells, Budget::Moves(moves.into()), limit).ok()?;
                if lost == *cells {
                    return Some(Length::Exactly(moves));
                }
                *cells = *cells - lost;
                lengths.next();
            }
            None
        };
        let first = &limit.share(tuning::EXACT_LENGTH_SHARE);
        if let Some(length) = from_below(&mut cells, &mut lengths, first) {
            return (cells, Some(length));
        }
        let shortening = &limit.share(tuning::SHORTENING_SHARE);
        let mut holding = cells;
        let is_bounded = from_above(&mut lengths, |budget| {
            let left = cells - self.losing(position, cells, budget, shortening).ok()?;
            holding = if left.is_empty() { holding } else { left };
            Some(left.is_empty().then_some(budget.moves()))
        });
        match from_below(&mut cells, &mut lengths, limit) {
            Some(length) => (cells, Some(length)),
            None => {
                let length = is_bounded.then(|| just_above(&lengths));
                let is_exact = matches!(length, Some(Length::Exactly(_)));
                let likeliest = cells & holding;
                (if is_exact || likeliest.is_empty() { cells } else { likeliest }, length)
            }
        }
    }
}

/// Looks for ever shorter wins. After each win that `attempt` finds, `lengths` is cut down to the
/// lengths shorter than that win. Tells whether any win was found. `attempt` returns
/// `Some(Some(moves))` for a win, `Some(None)` for no win, and `None` when the limit is reached.
fn from_above(
    lengths: &mut RangeInclusive<u8>,
    mut attempt: impl FnMut(Budget) -> Option<Option<u8>>,
) -> bool {
    let mut has_win = false;
    let mut effort = 1;
    while !(*lengths).is_empty() && effort <= MOST_EFFORT {
        match attempt(Budget::Both { moves: (*lengths.end()).into(), effort }) {
            Some(Some(moves)) => {
                *lengths = *lengths.start()..=moves - 1;
                has_win = true;
            }
            Some(None) => effort += 1,
            None => break,
        }
    }
    has_win
}

/// Returns the length of a known win, given the shorter lengths that are not yet ruled out.
fn just_above(shorter: &RangeInclusive<u8>) -> Length {
    let moves = shorter.end() + 1;
    if shorter.is_empty() { Length::Exactly(moves) } else { Length::AtMost(moves) }
}
