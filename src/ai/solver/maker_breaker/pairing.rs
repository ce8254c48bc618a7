//! Finds pairing strategies. If every line holds one of a set of disjoint pairs of cells, Breaker
//! blocks every line by answering each cell with its partner.
//!
//! Pairs are found by local search. The search starts from the pairs of a similar game, gives a
//! pair to a line that has none, and breaks up whichever pairs were in the way. Each cell has a
//! price that rises whenever the cell is taken, which steers the search away from contested cells.
//! The search may miss a pairing, but any pairing that it finds is valid.

use std::hint::select_unpredictable;

use super::game::MakerBreaker;
use crate::ai::solver::lines::{Geometry, Lines};
use crate::ai::solver::pairs::Pairing;
use crate::game::board::{Cell, Cells};

/// The search prefers cheap cells for its pairs, and a cell's price rises by this much each time
/// the cell is chosen. A price starts at the number of unblocked lines through the cell.
const PRICE_RISE: u32 = 5;
/// The amount added to a cell's price while the cell is in a pair, so that the search prefers
/// unpaired cells.
const PAIRED_COST: u32 = 20;
/// A pair of cells may cost this much more than the cheapest pair and still be chosen, if it blocks
/// every line of its row, column or diagonal that has no pair yet.
const WHOLE_RUN_BONUS: u32 = 30;
/// The price that keeps a marked or blocked cell from being chosen for a pair. No open cell's price
/// gets this high.
const CLOSED_PRICE: u32 = 1 << 20;
/// Sets when the search for a pairing gives up. It may take this many steps, times the number of
/// cells that a pairing would leave unused, divided by the number of rows, columns and diagonals
/// that still lack a pair.
const PATIENCE: u32 = 7;
/// The number of steps between two checks of whether to give up.
const STEPS_PER_CHECK: u32 = 8;

/// A search for a pairing of one game.
#[derive(Clone)]
pub(super) struct PairSearch<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    live: Lines<W>,
    /// The number of usable cells that are left over when each row, column or diagonal with a live
    /// line gets one pair.
    spare_cells: u32,
    pub(super) pairing: Pairing,
    prices: [u32; Cells::CAPACITY],
    /// A bit-sliced count of the pairs on each line, low bit first. A count never reaches four.
    held: [Lines<W>; 2],
}

impl<'a, const W: usize> PairSearch<'a, W> {
    /// Starts a search from the pairs in `old` that are still open and on a live line. Returns
    /// `None` if the game has too few cells for any pairing.
    pub(super) fn new(game: &MakerBreaker<'a, W>, old: &Pairing) -> Option<Self> {
        let (geometry, live) = (game.geometry, game.side.live);
        let cells = geometry.cover(live) & game.open;
        let spare_cells = cells.len().checked_sub(2 * geometry.runs.count(live))?;
        let mut prices = geometry.counts(live).map(u32::from);
        for cell in (geometry.rules.cells() - game.open).iter() {
            prices[cell.index()] = CLOSED_PRICE;
        }
        let pairing = Pairing { cells: Cells::NONE, ..*old };
        let mut search =
            PairSearch { geometry, live, spare_cells, pairing, prices, held: [Lines::NONE; 2] };
        let mut left = old.cells & cells;
        while let Some(cell) = left.first() {
            let partner = old.partners[cell.index()];
            if left.contains(partner) && !(search.served(cell, partner) & live).is_empty() {
                search.join(cell, partner);
            }
            left = left.without_first() - partner.into();
        }
        Some(search)
    }

    /// Changes the pairs until each live line holds a pair, and tells whether it succeeded.
    pub(super) fn complete(&mut self) -> bool {
        let mut steps = 0;
        loop {
            let unpaired = self.unpaired();
            let Some(line) = unpaired.first() else { return true };
            // More steps are allowed when more cells are spare, and when fewer rows, columns and
            // diagonals lack a pair.
            if steps % STEPS_PER_CHECK == STEPS_PER_CHECK - 1
                && steps * self.geometry.runs.count(unpaired) > PATIENCE * self.spare_cells
            {
                return false;
            }
            let pair = self.cheapest_pair(line, unpaired);
            // The cheapest pair includes an unavailable cell only if the line has fewer than two
            // open cells.
            if pair.cost() >= CLOSED_PRICE {
                return false;
            }
            let [one, other] = pair.cells();
            self.take(one);
            self.take(other);
            self.join(one, other);
            steps += 1;
        }
    }

    /// Repairs the pairing so that it does not use `marked`, and returns its cells if that
    /// succeeds. Any mark by Maker leaves the same lines to block, so the repaired pairs are kept
    /// as the starting point for Maker's next candidate move.
    pub(super) fn mend_after_mark(&mut self, marked: Cell) -> Option<Cells> {
        let mut trial = self.clone();
        trial.take(marked);
        trial.prices[marked.index()] = CLOSED_PRICE;
        if !trial.complete() {
            return None;
        }
        *self = trial;
        // Maker's other candidate moves leave `marked` empty, so their pairings may use that cell.
        self.prices[marked.index()] = 0;
        Some(self.pairing.cells)
    }

    fn unpaired(&self) -> Lines<W> {
        self.live & !(self.held[0] | self.held[1])
    }

    fn served(&self, one: Cell, other: Cell) -> Lines<W> {
        self.geometry.through(one) & self.geometry.through(other)
    }

    /// Chooses the cheapest pair of cells on `line`, which must be the first line in `unpaired`.
    fn cheapest_pair(&self, line: usize, unpaired: Lines<W>) -> Cheapest {
        let last = (unpaired & self.geometry.runs.of(line)).last().unwrap_or(line);
        let shared = self.geometry.cells_on(last);
        let (mut of_line, mut of_run) = (Cheapest::NONE, Cheapest::NONE);
        for cell in self.geometry.cells_on(line).iter() {
            let cost = self.prices[cell.index()];
            of_line.offer(cell, cost);
            of_run.offer(cell, select_unpredictable(shared.contains(cell), cost, CLOSED_PRICE));
        }
        let serves_run = of_run.cost() <= of_line.cost() + WHOLE_RUN_BONUS;
        select_unpredictable(serves_run, of_run, of_line)
    }

    /// Raises a cell's price, and breaks up its pair if it has one.
    #[inline]
    fn take(&mut self, cell: Cell) {
        self.prices[cell.index()] += PRICE_RISE;
        let is_paired = self.pairing.cells.contains(cell);
        let partner = select_unpredictable(is_paired, self.pairing.partners[cell.index()], cell);
        let served = select_unpredictable(is_paired, self.served(cell, partner), Lines::NONE);
        let relief = select_unpredictable(is_paired, PAIRED_COST, 0);
        self.prices[cell.index()] -= relief;
        self.prices[partner.index()] -= relief;
        let [low, high] = self.held;
        self.held = [low ^ served, high ^ (served & !low)];
        self.pairing.cells = self.pairing.cells - cell.into() - partner.into();
    }

    fn join(&mut self, one: Cell, other: Cell) {
        let served = self.served(one, other);
        let [low, high] = self.held;
        self.held = [low ^ served, high ^ (served & low)];
        self.pairing.cells = self.pairing.cells | one.into() | other.into();
        for (cell, partner) in [(one, other), (other, one)] {
            self.pairing.partners[cell.index()] = partner;
            self.prices[cell.index()] += PAIRED_COST;
        }
    }
}

/// The two cheapest cells so far. Each cost is packed above its cell's index, so that no branch is
/// needed to compare the cells.
#[derive(Clone, Copy)]
struct Cheapest([u32; 2]);

impl Cheapest {
    const NONE: Cheapest = Cheapest([u32::MAX; 2]);

    fn offer(&mut self, cell: Cell, cost: u32) {
        let offer = cost << u8::BITS | cell.index() as u32;
        let [first, second] = self.0;
        self.0 = [first.min(offer), second.min(first.max(offer))];
    }

    fn cost(self) -> u32 {
        self.0.iter().map(|offer| offer >> u8::BITS).sum()
    }

    fn cells(self) -> [Cell; 2] {
        self.0.map(|offer| Cell::from_index(offer as u8 % Cells::CAPACITY as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::solver::lines::Node;
    use crate::{Dice, Mark, Move, Position, Rules};

    fn assert_blocks_every_line(pairing: &Pairing, rules: Rules, open: Cells, blocks: Cells) {
        let partner = |cell: Cell| pairing.partners[cell.index()];
        for cell in pairing.cells.iter() {
            assert!(open.contains(cell) && pairing.cells.contains(partner(cell)));
            assert!(partner(cell) != cell && partner(partner(cell)) == cell);
        }
        for line in rules.lines().filter(|&line| (line & blocks).is_empty()) {
            assert!((line & pairing.cells).iter().any(|cell| line.contains(partner(cell))));
        }
    }

    /// The test carries one pairing from move to move through whole games, as a search does.
    #[test]
    fn a_pairing_that_is_found_has_disjoint_open_pairs_and_one_on_each_live_line() {
        let mut dice = Dice::new(1);
        let mut old = Pairing::default();
        let mut found = 0;
        for (size, line) in [(4, 3), (5, 4), (7, 4), (7, 5), (8, 3), (8, 5), (8, 6), (8, 7), (8, 8)]
        {
            let rules = Rules::new(size, line).unwrap();
            let geometry = Geometry::<3>::new(rules);
            let mut position = Position::new(rules, Mark::X);
            for _ in 0..600 {
                let cell = dice.pick(position.empty()).unwrap();
                position = position.after(Move::Marked(cell)).unwrap();
                if position.outcome().is_some() {
                    position = Position::new(rules, Mark::X);
                }
                let root = Node::new(&geometry, &position);
                let (open, blocks) = (position.empty(), position.marks(position.mover().other()));
                let game = MakerBreaker::new(&root, root.mine);
                let Some(mut search) = PairSearch::new(&game, &old) else { continue };
                if search.complete() {
                    assert_blocks_every_line(&search.pairing, rules, open, blocks);
                    found += usize::from(search.pairing.cells.len() >= 10);
                }
                for marked in open.iter() {
                    if search.mend_after_mark(marked).is_some() {
                        assert_blocks_every_line(
                            &search.pairing,
                            rules,
                            open - marked.into(),
                            blocks,
                        );
                    }
                }
                old = search.pairing;
            }
        }
        assert!(found > 500, "{found}");
    }
}
