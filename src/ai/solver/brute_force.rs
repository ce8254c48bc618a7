//! Reference solvers and sample positions for tests. These solvers try every move, and share no
//! code with the real solver.

use std::collections::HashMap;

use crate::game::board::{Cell, Cells, Mark, Move, Position, Rules};
use crate::game::referee::Dice;

pub(crate) struct BruteForce {
    lines: Vec<u64>,
    known: HashMap<(u64, u64, u64), i32>,
}

impl BruteForce {
    pub(crate) fn new(rules: Rules) -> BruteForce {
        BruteForce { lines: rules.lines().map(|line| line.0).collect(), known: HashMap::new() }
    }

    fn has_line(&self, marks: u64) -> bool {
        self.lines.iter().any(|line| line & !marks == 0)
    }

    /// Returns a move's value: 100 minus the number of plies for a win, the negative of that for a
    /// loss, and 0 for a draw.
    pub(crate) fn worth(&mut self, position: &Position, cell: Cell) -> i32 {
        let [mine, theirs] =
            [position.mover(), position.mover().other()].map(|mark| position.marks(mark).0);
        self.play(mine, theirs, position.playable().0, Cells::from(cell).0)
    }

    fn play(&mut self, mine: u64, theirs: u64, open: u64, cell: u64) -> i32 {
        let mine = mine | cell;
        let open = open & !cell;
        if let Some(&worth) = self.known.get(&(mine, theirs, open)) {
            return worth;
        }
        let worth = if self.has_line(mine) {
            99
        } else {
            let reply = Cells(open)
                .iter()
                .map(|cell| self.play(theirs, mine, open, Cells::from(cell).0))
                .max()
                .unwrap_or(0);
            reply.signum() - reply
        };
        *self.known.entry((mine, theirs, open)).or_insert(worth)
    }

    /// Tells whether Maker, who holds `marks`, wins the Maker–Breaker game.
    pub(crate) fn maker_wins(&mut self, marks: u64, open: u64, moves_first: bool) -> bool {
        if self.has_line(marks) || !self.has_line(marks | open) {
            return self.has_line(marks);
        }
        if let Some(&known) = self.known.get(&(marks, u64::MAX - u64::from(moves_first), open)) {
            return known == 1;
        }
        let mut cells = Cells(open).iter().map(|cell| Cells::from(cell).0);
        let breaks = match moves_first {
            true => cells.any(|cell| self.maker_wins(marks | cell, open & !cell, false)),
            false => cells.all(|cell| self.maker_wins(marks, open & !cell, true)),
        };
        self.known.insert((marks, u64::MAX - u64::from(moves_first), open), breaks.into());
        breaks
    }

    /// Tells whether Maker wins a Maker–Breaker game that is too large for `maker_wins`. The search
    /// stops where the Erdős–Selfridge potential proves Breaker's win, plays an immediate win or
    /// block at once, and otherwise orders the cells by their share of the potential.
    pub(crate) fn maker_wins_by_potential(
        &mut self,
        marks: u64,
        open: u64,
        moves_first: bool,
    ) -> bool {
        let live = self.lines.iter().filter(|&line| line & !(marks | open) == 0);
        let marks_in_play = marks & live.clone().fold(0, |all, line| all | line);
        let needs: Vec<u64> = live.map(|line| line & open).collect();
        let potential = |cells: u64| -> u32 {
            needs
                .iter()
                .filter(|&need| need & cells != 0)
                .map(|need| 256 >> need.count_ones())
                .sum()
        };
        if needs.contains(&0) || potential(open) < if moves_first { 128 } else { 256 } {
            return needs.contains(&0);
        }
        let cover = needs.iter().fold(0, |cover, need| cover | need);
        let key = (marks_in_play, u64::MAX - u64::from(moves_first), cover);
        if let Some(&known) = self.known.get(&key) {
            return known == 1;
        }
        let threat = needs.iter().find(|need| need.count_ones() == 1);
        let mut cells: Vec<u64> =
            Cells(*threat.unwrap_or(&cover)).iter().map(|cell| Cells::from(cell).0).collect();
        cells.sort_by_cached_key(|&cell| std::cmp::Reverse(potential(cell)));
        let mut cells = cells.into_iter();
        let wins = match moves_first {
            true => {
                cells.any(|cell| self.maker_wins_by_potential(marks | cell, cover & !cell, false))
            }
            false => cells.all(|cell| self.maker_wins_by_potential(marks, cover & !cell, true)),
        };
        self.known.insert(key, wins.into());
        wins
    }
}

/// Generates positions with about `open` empty cells close together, and no line that lacks just
/// one mark. The boards are chosen so that some need more 64-bit words than others to hold a set of
/// lines.
pub(crate) fn samples(each: usize, open: u32) -> impl Iterator<Item = Position> {
    [(4, 3), (5, 4), (6, 4), (7, 4), (7, 5), (8, 4), (8, 5)].into_iter().flat_map(
        move |(size, line)| {
            let rules = Rules::new(size, line).unwrap();
            let mut dice = Dice::new(size.into());
            std::iter::repeat_with(move || sample(rules, open, &mut dice)).flatten().take(each)
        },
    )
}

fn sample(rules: Rules, open: u32, dice: &mut Dice) -> Option<Position> {
    let (row, column) = rules.row_and_column(dice.pick(rules.cells())?);
    let is_near = |&cell: &Cell| {
        let (r, c) = rules.row_and_column(cell);
        r.abs_diff(row) <= 2 && c.abs_diff(column) <= 2
    };
    let mut spared: Cells = rules.cells().iter().filter(is_near).collect();
    while spared.len() > open {
        spared = spared - dice.pick(spared)?.into();
    }
    let mut position = Position::new(rules, Mark::X);
    while position.empty().len() > open {
        let is_quiet = |&cell: &Cell| {
            let next = position.after(Move::Marked(cell)).unwrap();
            next.outcome().is_none() && next.completing(position.mover()).is_empty()
        };
        let quiet: Cells = position.empty().iter().filter(is_quiet).collect();
        let cell = dice.pick(quiet - spared).or_else(|| dice.pick(quiet))?;
        position = position.after(Move::Marked(cell)).unwrap();
    }
    Some(position)
}
