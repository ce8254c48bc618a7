//! A minimax search with memoization. Its only shortcuts are that a threat has to be blocked, and
//! that a side needs enough turns to fill a line.

use std::collections::HashMap;

use crate::game::board::{Cell, Cells};
use crate::{Position, Rules};

/// A move limit that no game can reach.
pub(super) const ANY_LENGTH: u32 = 32;

pub(super) struct PlainSearch {
    lines: Vec<u64>,
    wins: HashMap<([u64; 3], u32), bool>,
    odds: HashMap<[u64; 3], i32>,
}

fn bits(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let bit = cells & cells.wrapping_neg();
        cells ^= bit;
        (bit != 0).then_some(bit)
    })
}

/// Returns bitboards of the mover's marks, the other side's marks, and the playable cells.
fn sets(position: &Position) -> [u64; 3] {
    let mover = position.mover();
    [position.marks(mover).0, position.marks(mover.other()).0, position.playable().0]
}

impl PlainSearch {
    pub(super) fn new(rules: Rules) -> PlainSearch {
        let lines = rules.lines().map(|line| line.0).collect();
        PlainSearch { lines, wins: HashMap::new(), odds: HashMap::new() }
    }

    /// Returns the missing cells of every line that `marks` can complete with at most `most` more
    /// marks.
    fn gaps(&self, marks: u64, open: u64, most: u32) -> u64 {
        let gaps = self.lines.iter().map(|line| line & !marks);
        gaps.filter(|gap| gap & !open == 0 && gap.count_ones() <= most)
            .fold(0, |all, gap| all | gap)
    }

    /// Returns the cells where the mover completes a line.
    pub(super) fn completing(&self, position: &Position) -> Cells {
        let [mine, _, open] = sets(position);
        Cells(self.gaps(mine, open, 1))
    }

    /// Returns the cells with which the mover wins within `moves` of its own moves.
    pub(super) fn winning(&mut self, position: &Position, moves: u32) -> Cells {
        let sets = sets(position);
        Cells(bits(sets[2]).filter(|&cell| self.wins_with(sets, cell, moves)).sum())
    }

    pub(super) fn can_win(&mut self, position: &Position, moves: u32) -> bool {
        self.wins(sets(position), moves)
    }

    fn wins(&mut self, sets @ [mine, theirs, open]: [u64; 3], moves: u32) -> bool {
        let moves = moves.min(open.count_ones().div_ceil(2));
        let useful = self.gaps(mine, open, moves);
        if useful == 0 || self.gaps(mine, open, 1) != 0 {
            return useful != 0;
        } else if let Some(&known) = self.wins.get(&(sets, moves)) {
            return known;
        }
        let threats = self.gaps(theirs, open, 1);
        let mut cells = self.likeliest_first(mine, open, if threats == 0 { open } else { threats });
        let wins = cells.any(|cell| self.wins_with(sets, cell, moves));
        *self.wins.entry((sets, moves)).or_insert(wins)
    }

    fn wins_with(&mut self, [mine, theirs, open]: [u64; 3], cell: u64, moves: u32) -> bool {
        if self.gaps(mine, open, 1) & cell != 0 {
            return moves > 0;
        }
        let (mine, open) = (mine | cell, open & !cell);
        if moves <= 1 || self.gaps(mine, open, moves - 1) == 0 || self.gaps(theirs, open, 1) != 0 {
            return false;
        }
        let threats = self.gaps(mine, open, 1);
        let mut replies =
            self.likeliest_first(mine, open, if threats == 0 { open } else { threats });
        replies.all(|reply| self.wins([mine, theirs | reply, open & !reply], moves - 1))
    }

    /// Sorts `cells` by how full the attacker's lines through them are. This is only move ordering,
    /// and prunes nothing.
    fn likeliest_first(
        &self,
        marks: u64,
        open: u64,
        cells: u64,
    ) -> impl Iterator<Item = u64> + use<> {
        let live = || self.lines.iter().filter(|&line| line & !marks & !open == 0);
        let weight = |cell: u64| -> i32 {
            live()
                .filter(|&line| line & cell != 0)
                .map(|line| 1 << (2 * (line & marks).count_ones()))
                .sum()
        };
        let mut cells: Vec<_> = bits(cells).collect();
        cells.sort_by_cached_key(|&cell| -weight(cell));
        cells.into_iter()
    }

    /// Returns 1 if the side that has just moved wins, 0 if it draws and -1 if it loses. No trap
    /// may be hidden.
    fn result_after(&mut self, [mine, theirs, open]: [u64; 3]) -> i32 {
        if self.wins([theirs, mine, open], ANY_LENGTH) {
            return -1;
        }
        let is_lost = |reply: u64| self.wins([mine, theirs | reply, open & !reply], ANY_LENGTH);
        i32::from(open != 0 && bits(open).all(is_lost))
    }

    /// Returns 1 if the move wins, 0 if it draws and -1 if it loses. No trap may be hidden.
    pub(super) fn result(&mut self, position: &Position, cell: Cell) -> i32 {
        let ([mine, theirs, open], cell) = (sets(position), Cells::from(cell).0);
        if self.gaps(mine, open, 1) & cell != 0 {
            1
        } else {
            self.result_after([mine | cell, theirs, open & !cell])
        }
    }

    /// Returns a move's wins minus its losses, summed over every cell where the trap could be.
    pub(super) fn odds(&mut self, position: &Position, cell: Cell) -> i32 {
        self.odds_with(sets(position), Cells::from(cell).0)
    }

    fn odds_with(&mut self, [mine, theirs, open]: [u64; 3], cell: u64) -> i32 {
        let rest = open & !cell;
        let sprung = self.result_after([mine, theirs, rest]);
        if self.gaps(mine, open, 1) & cell != 0 {
            return sprung + rest.count_ones() as i32;
        }
        let next = [theirs, mine | cell, rest];
        if rest.count_ones() == 1
            || self.gaps(next[0], rest, ANY_LENGTH) | self.gaps(next[1], rest, ANY_LENGTH) == 0
        {
            return sprung;
        } else if !self.odds.contains_key(&next) {
            let best = bits(rest).map(|reply| self.odds_with(next, reply)).max().unwrap();
            self.odds.insert(next, best);
        }
        sprung - self.odds[&next]
    }
}
