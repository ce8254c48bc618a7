//! Chooses among moves with the same score: the quickest win, the longest defence, or the draw that
//! is hardest to hold against. No trap is hidden here.

use super::Engine;
use crate::board::{Cell, Cells, Move, Position};
use crate::solver::{Analysis, Budget, Limit, Proof};

/// Up to this size every choice here is searched to its end, so it is the same on any machine.
const EXACT_SIZE: u8 = 5;
/// The efforts with which the replies to a drawn move are tried, while time lasts.
const TRAPS: [i32; 3] = [4, 8, 12];

impl Engine {
    /// Advises among the best moves of a position whose result is proven.
    pub(super) fn refine(&self, proven: Analysis, limit: &Limit) -> Analysis {
        let (position, cells): (Position, Cells) = (*proven.position(), proven.contenders());
        let is_small: bool = position.rules().size() <= EXACT_SIZE;
        let search: &Limit = &if is_small { limit.clone() } else { limit.brief(0.5) };
        let (cells, length): (Cells, Option<u8>) = match proven.top() {
            Some(1) => {
                let (wins, length) = self.quickest(&proven, search);
                return proven.with_scores(wins, 1).advising(wins, length);
            }
            Some(0) => (self.sharpest(&position, cells, search), None),
            _ => self.longest(&position, cells, search),
        };
        let cells: Cells = position.urgent(cells).unwrap_or(cells);
        // On a large board many moves are equal only because the search stopped.
        let cells: Cells =
            if is_small { cells } else { self.estimate(&position, cells, &limit.brief(0.5)) };
        proven.advising(cells, length)
    }

    /// Wins at once or by a few threats. They cost too little to be left to the clock.
    pub(super) fn short_wins(&self, position: &Position) -> Option<Cells> {
        let at_once: Cells = position.completing(position.mover());
        if at_once.is_empty() {
            Some(self.solver.glance(position, position.playable())?.0)
        } else {
            Some(at_once)
        }
    }

    /// If time runs out, the shortest of the wins that are known.
    fn quickest(&self, proven: &Analysis, limit: &Limit) -> (Cells, Option<u8>) {
        let (position, known): (&Position, Cells) = (proven.position(), proven.contenders());
        let hopeful: Cells = known | proven.unproven() & position.playable();
        for moves in 1..=position.playable().len() as u8 {
            match self.solver.winning(position, hopeful, moves, limit) {
                Ok(wins) if wins.is_empty() => {}
                Ok(wins) => return (wins, Some(moves)),
                Err(_) => break,
            }
        }
        self.solver
            .glance(position, known)
            .map_or((known, None), |(wins, moves)| (wins, Some(moves)))
    }

    fn longest(&self, position: &Position, mut cells: Cells, limit: &Limit) -> (Cells, Option<u8>) {
        for moves in 1..=position.playable().len() as u8 {
            match self.solver.losing(position, cells, Budget::Moves(moves.into()), limit) {
                Ok(lost) if lost == cells => return (cells, Some(moves)),
                Ok(lost) => cells = cells - lost,
                Err(_) => break,
            }
        }
        (cells, None)
    }

    /// The moves to which the most replies lose. A threat to win at once counts for none, since
    /// anybody sees that block.
    fn sharpest(&self, position: &Position, cells: Cells, limit: &Limit) -> Cells {
        let losing_replies = |cell: Cell, effort: i32| -> Proof<u32> {
            let after: Option<Position> = position.after(Move::Marked(cell)).ok();
            let Some(after) = after.filter(|after| after.completing(position.mover()).is_empty())
            else {
                return Ok(0);
            };
            // Table entries from a deeper siege would make the count depend on earlier searches.
            let budget = if position.rules().size() <= EXACT_SIZE {
                Budget::Moves(effort / 4 + 1)
            } else {
                Budget::Effort(effort)
            };
            Ok(self.solver.losing(&after, after.playable(), budget, limit)?.len())
        };
        let sharpest = |effort: i32| -> Option<Cells> {
            let counts: Vec<u32> =
                cells.iter().map(|cell| losing_replies(cell, effort)).collect::<Proof<_>>().ok()?;
            let most: &u32 = counts.iter().max()?;
            Some(
                cells
                    .iter()
                    .zip(&counts)
                    .filter(|&(_, count)| count == most)
                    .map(|(cell, _)| cell)
                    .collect(),
            )
        };
        TRAPS
            .into_iter()
            .filter(|_| cells.has_several())
            .map_while(sharpest)
            .last()
            .unwrap_or(cells)
    }
}
