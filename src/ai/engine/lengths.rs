//! The quickest win and the longest defence. No trap is hidden here.
//!
//! Trying one move more at a time finds the true length, but is slow for a long win. So part of the
//! limit goes to working down from above: any win first, and then one that is shorter, with more
//! effort each time that fails. The length is exact where the two meet.

use std::ops::RangeInclusive;

use crate::ai::solver::{Budget, Length, Limit, Solver, tuning};
use crate::game::board::{Cells, Position};

/// The effort stops growing here, where it is more than any search can spend.
const MOST_EFFORT: i32 = 1000;

/// The lengths that a win in this position can have.
pub(super) fn any_length(position: &Position) -> RangeInclusive<u8> {
    1..=position.playable().len() as u8
}

impl Solver {
    /// The quickest wins among `cells`, if one is found whose length is in `lengths`.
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

    /// Those of `cells` that lose most slowly, and the length if it is found. All of them lose.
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

/// Lowers the end of `lengths` to below each win that `attempt` finds, and tells whether it found
/// any. An attempt gives the moves of its win, if it has one, or `None` at the limit.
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

/// The length of a known win, given the shorter ones that are not ruled out.
fn just_above(shorter: &RangeInclusive<u8>) -> Length {
    let moves = shorter.end() + 1;
    if shorter.is_empty() { Length::Exactly(moves) } else { Length::AtMost(moves) }
}
