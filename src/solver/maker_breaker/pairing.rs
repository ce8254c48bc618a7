//! Pairing strategy: if every line holds one of a set of disjoint pairs, Breaker answers each cell
//! with its partner and blocks them all. Only the likeliest pairs are tried, so some sets are
//! missed.

use super::game::MakerBreaker;
use crate::board::{Cell, Cells};
use crate::solver::lines::Lines;

/// How often one search for a pairing may fall back on a second-best pair.
const SECOND_TRIES: u32 = 100;

/// What a pair gains for each line that it blocks. It loses 1 for each line that it only takes a
/// cell from.
const SERVED_BONUS: i32 = 3;
/// What it loses on top if such a line has only three free cells.
const CROWDED_PENALTY: i32 = 8;

/// A pair's worth and its two cells. The worth is first, so that pairs are ordered by it.
type Pair = (i32, Cell, Cell);

impl<const W: usize> MakerBreaker<'_, W> {
    /// The cells of a pairing, if one is found.
    pub(super) fn pairing(&self) -> Option<Cells> {
        self.pair_off(self.side.live, self.open, &mut { SECOND_TRIES })
    }

    /// Pairs the line with the fewest free cells first, and tries its two best pairs.
    fn pair_off(&self, unpaired: Lines<W>, free: Cells, second_tries: &mut u32) -> Option<Cells> {
        let room = self.geometry.room(free);
        if !(unpaired & room[0]).is_empty() {
            return None;
        }
        let tiers = [unpaired & room[1], unpaired & room[2], unpaired];
        let Some(line) = tiers.iter().find_map(|lines| lines.iter().next()) else {
            return Some(Cells::NONE);
        };

        let mut best: [Option<Pair>; 2] = [None; 2];
        let mut cells = self.geometry.cells_on(line) & free;
        while let Some(one) = cells.first() {
            cells = cells.without_first();
            for other in cells.iter() {
                let ones = self.geometry.through(one);
                let others = self.geometry.through(other);
                // A pair should serve many lines, and take little from those that it does not
                // serve.
                let narrowed = (ones ^ others) & unpaired;
                if (narrowed & tiers[0]).is_empty() {
                    let served = (ones & others & unpaired).len() as i32;
                    let worth = SERVED_BONUS * served
                        - narrowed.len() as i32
                        - CROWDED_PENALTY * (narrowed & tiers[1]).len() as i32;
                    let pair = Some((worth, one, other));
                    best =
                        if pair > best[0] { [pair, best[0]] } else { [best[0], pair.max(best[1])] };
                }
            }
        }
        for (rank, (_, one, other)) in best.into_iter().flatten().enumerate() {
            *second_tries = second_tries.checked_sub(rank as u32)?;
            let served = self.geometry.through(one) & self.geometry.through(other);
            let pair = Cells::from(one) | other.into();
            if let Some(rest) = self.pair_off(unpaired & !served, free - pair, second_tries) {
                return Some(rest | pair);
            }
        }
        None
    }
}
