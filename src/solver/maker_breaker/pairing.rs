//! Pairing strategy: if every line holds one of a set of disjoint pairs, Breaker answers each cell
//! with its partner and blocks them all.
//!
//! Pairs are found by local search. It starts from the pairs of a similar game, gives a pair to a
//! line that has none, and breaks up whichever pairs were in the way. Each cell has a price that
//! rises whenever it is taken, which steers the search away from cells that are fought over. It may
//! miss a pairing, but what it finds is one.

use std::hint::select_unpredictable;

use super::game::MakerBreaker;
use crate::board::{Cell, Cells};
use crate::solver::lines::{Geometry, Lines};

/// What a cell's price rises by each time it is taken. It starts at the number of its live lines.
const PRICE_RISE: u32 = 5;
/// What a cell costs on top while it has a partner.
const PAIRED_COST: u32 = 20;
/// How much more a pair may cost if it serves all of its run's unpaired lines.
const WHOLE_RUN_BONUS: u32 = 30;
/// The price of a cell that is not open, which is more than any other can reach.
const CLOSED_PRICE: u32 = 1 << 20;
/// The steps that a search may take for each cell to spare, while just one run lacks a pair.
const PATIENCE: u32 = 7;
/// How many steps are taken between two checks of whether to give up.
const STEPS_PER_CHECK: u32 = 8;

/// Disjoint pairs of cells.
#[derive(Clone, Copy)]
pub(crate) struct Pairing {
    pub(super) cells: Cells,
    /// The partner of each of `cells`.
    partners: [Cell; Cells::CAPACITY],
}

impl Default for Pairing {
    fn default() -> Pairing {
        Pairing { cells: Cells::NONE, partners: [Cell::from_index(0); Cells::CAPACITY] }
    }
}

impl Pairing {
    /// Changes the pairs until each of the game's lines holds one, and tells whether it got there.
    pub(super) fn repair<const W: usize>(&mut self, game: &MakerBreaker<W>) -> bool {
        let runs = &game.geometry.runs;
        let cells = game.geometry.cover(game.side.live) & game.open;
        // Each run needs a pair of its own, and each line needs two open cells.
        let spare_cells = cells.len().checked_sub(2 * runs.count(game.side.live));
        let Some(spare_cells) = spare_cells.filter(|_| game.side.needing(1).is_empty()) else {
            return false;
        };
        let mut search = LocalSearch::new(game, self);
        let mut steps = 0;
        loop {
            let unpaired = search.unpaired();
            let Some(line) = unpaired.first() else { return true };
            // It goes on for longer the more room it has, and the closer it is.
            if steps % STEPS_PER_CHECK == 0 && steps * runs.count(unpaired) > PATIENCE * spare_cells
            {
                return false;
            }
            let [one, other] = search.cheapest_pair(line, unpaired);
            search.take(one);
            search.take(other);
            search.join(one, other);
            steps += 1;
        }
    }
}

struct LocalSearch<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    live: Lines<W>,
    pairing: &'a mut Pairing,
    prices: [u32; Cells::CAPACITY],
    /// How many pairs each line holds, in binary, with the low digit first. It never reaches four.
    held: [Lines<W>; 2],
}

impl<'a, const W: usize> LocalSearch<'a, W> {
    /// Keeps those of the pairs that are open and on a live line.
    fn new(game: &MakerBreaker<'a, W>, pairing: &'a mut Pairing) -> Self {
        let (geometry, live) = (game.geometry, game.side.live);
        let mut prices = geometry.counts(live).map(u32::from);
        for cell in (geometry.rules.cells() - game.open).iter() {
            prices[cell.index()] = CLOSED_PRICE;
        }
        let mut left = std::mem::take(&mut pairing.cells) & game.open;
        let mut search = LocalSearch { geometry, live, pairing, prices, held: [Lines::NONE; 2] };
        while let Some(cell) = left.first() {
            let partner = search.pairing.partners[cell.index()];
            if left.contains(partner) && !(search.served(cell, partner) & live).is_empty() {
                search.join(cell, partner);
            }
            left = left.without_first() - partner.into();
        }
        search
    }

    fn unpaired(&self) -> Lines<W> {
        self.live & !(self.held[0] | self.held[1])
    }

    fn served(&self, one: Cell, other: Cell) -> Lines<W> {
        self.geometry.through(one) & self.geometry.through(other)
    }

    /// Two open cells of `line`, which is the first of `unpaired`.
    fn cheapest_pair(&self, line: usize, unpaired: Lines<W>) -> [Cell; 2] {
        let last = (unpaired & self.geometry.runs.of(line)).last().unwrap_or(line);
        let shared = self.geometry.cells_on(last);
        let (mut of_line, mut of_run) = (Cheapest::NONE, Cheapest::NONE);
        for cell in self.geometry.cells_on(line).iter() {
            let is_paired = self.pairing.cells.contains(cell);
            let cost = self.prices[cell.index()] + PAIRED_COST * u32::from(is_paired);
            of_line.offer(cell, cost);
            of_run.offer(cell, select_unpredictable(shared.contains(cell), cost, CLOSED_PRICE));
        }
        let serves_run = of_run.cost() <= of_line.cost() + WHOLE_RUN_BONUS;
        select_unpredictable(serves_run, of_run, of_line).cells()
    }

    /// Raises a cell's price, and breaks up its pair if it has one.
    fn take(&mut self, cell: Cell) {
        self.prices[cell.index()] += PRICE_RISE;
        let is_paired = self.pairing.cells.contains(cell);
        let partner = select_unpredictable(is_paired, self.pairing.partners[cell.index()], cell);
        let served = select_unpredictable(is_paired, self.served(cell, partner), Lines::NONE);
        let [low, high] = self.held;
        self.held = [low ^ served, high ^ (served & !low)];
        self.pairing.cells = self.pairing.cells - cell.into() - partner.into();
    }

    fn join(&mut self, one: Cell, other: Cell) {
        let served = self.served(one, other);
        let [low, high] = self.held;
        self.held = [low ^ served, high ^ (served & low)];
        self.pairing.cells = self.pairing.cells | one.into() | other.into();
        self.pairing.partners[one.index()] = other;
        self.pairing.partners[other.index()] = one;
    }
}

/// The two cheapest cells so far. Each cost goes above its cell's byte, so that no branch is needed
/// to compare them.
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
    use crate::solver::lines::Node;
    use crate::{Dice, Mark, Move, Position, Rules};

    /// One pairing is carried through whole games, as it is through a search.
    #[test]
    fn a_pairing_that_is_found_has_disjoint_open_pairs_and_one_on_each_live_line() {
        let mut dice = Dice::new(1);
        let mut pairing = Pairing::default();
        let mut found = 0;
        for (size, line) in [(4, 3), (5, 4), (7, 4), (7, 5), (8, 3), (8, 5), (8, 6), (8, 7), (8, 8)]
        {
            let rules = Rules::new(size, line).unwrap();
            let geometry = Geometry::<3>::new(rules);
            let mut position = Position::new(rules, Mark::X);
            for _ in 0..600 {
                position =
                    position.after(Move::Marked(dice.pick(position.empty()).unwrap())).unwrap();
                if position.outcome().is_some() {
                    position = Position::new(rules, Mark::X);
                }
                let root = Node::new(&geometry, &position);
                if !pairing.repair(&MakerBreaker::new(&root, root.mine)) {
                    continue;
                }
                let partner = |cell: Cell| pairing.partners[cell.index()];
                for cell in pairing.cells.iter() {
                    assert!(
                        position.empty().contains(cell) && pairing.cells.contains(partner(cell))
                    );
                    assert!(partner(cell) != cell && partner(partner(cell)) == cell);
                }
                let blocks = position.marks(position.mover().other());
                for line in rules.lines().filter(|&line| (line & blocks).is_empty()) {
                    assert!((line & pairing.cells).iter().any(|cell| line.contains(partner(cell))));
                }
                found += usize::from(pairing.cells.len() >= 10);
            }
        }
        assert!(found > 500, "{found}");
    }
}
