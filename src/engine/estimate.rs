//! A good move where there is no proof: alpha-beta on a count of lines, deepened on all cores.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::Engine;
use crate::board::{Cell, Cells, Position, Trap};
use crate::solver::lines::{Node, Side, symmetry};
use crate::solver::{self, Key, Limit, Meter, Proof, Table, with_root};

/// More than any count of lines.
const WON: i32 = 1 << 20;
/// Under a hidden trap, what a forced win is worth for each cell that is still open at its end. The
/// more cells it rests on, and the fuller the board, the likelier it is that the trap spoils it.
const WON_A_CELL: i32 = 400;
const BEYOND: i32 = 2 * WON;
/// Depth is counted in quarters of a move, so that a forcing move can cost less than a quiet one.
const MOVE: i32 = 4;
/// How many quiet moves are tried at the shallowest depth.
const WIDTH: i32 = 6;
/// What a live line is worth, by the marks that it needs, from two to five. The mover's are a move
/// further on than they look.
const MOVERS_LINES: [i32; 4] = [160, 81, 27, 8];
const OTHERS_LINES: [i32; 4] = [110, 54, 22, 8];

/// What an earlier visit found.
#[derive(Clone, Copy, Default)]
pub(super) struct Guess {
    low: i32,
    high: i32,
    depth: i16,
    best: Option<Cell>,
}

struct Lookahead<'a> {
    table: &'a Table<Guess>,
    meter: Meter<'a>,
    is_hidden: bool,
}

impl Engine {
    /// The best of `cells` and its images, by the deepest search that ends in time.
    pub(super) fn estimate(&self, position: &Position, cells: Cells, limit: &Limit) -> Cells {
        if !cells.has_several() {
            return cells;
        }
        let best: Option<Cell> =
            with_root!(self.solver, position, |root| self.deepen(&root, position, cells, limit));
        symmetry::alike(position, best.into_iter().collect()) & cells
    }

    /// Each thread deepens by itself, a little out of step, and they meet in the table.
    fn deepen<const W: usize>(
        &self,
        root: &Node<W>,
        position: &Position,
        cells: Cells,
        limit: &Limit,
    ) -> Option<Cell> {
        let answers: Cells = Some(cells & root.answers_to_forks())
            .filter(|cells| !cells.is_empty())
            .unwrap_or(cells);
        let is_first_image =
            |&cell: &Cell| (symmetry::alike(position, cell.into()) & answers).first() == Some(cell);
        let moves: Vec<Cell> = root.ordered(answers).filter(is_first_image).collect();
        let leader: Leader = Leader(Mutex::new((0, *moves.first()?)));
        let finished: AtomicBool = AtomicBool::new(moves.len() < 2);
        let should_stop = |_| finished.load(Relaxed) || limit.is_reached();
        solver::on_all_cores(solver::threads_for(position), |thread| {
            let is_hidden: bool = position.trap() == Trap::Hidden;
            let mut lookahead =
                Lookahead { table: &self.guesses, meter: Meter::new(&should_stop), is_hidden };
            let mut moves: Vec<Cell> = moves.clone();
            for depth in
                (1..=2 * root.open.len() as i32).map(|moves| moves * MOVE + 2 * (thread as i32 % 2))
            {
                let first: Cell = leader.cell();
                moves.sort_by_key(|&cell| cell != first);
                let report = |best: Cell| leader.offer(depth, best);
                if should_stop(0)
                    || !lookahead
                        .rank(root, &mut moves, depth, report)
                        .is_ok_and(|top| top.abs() < WON)
                {
                    break;
                }
            }
            finished.store(true, Relaxed);
        });
        Some(leader.cell())
    }
}

/// The move that the deepest comparison on any thread prefers, after that depth.
struct Leader(Mutex<(i32, Cell)>);

impl Leader {
    fn cell(&self) -> Cell {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).1
    }

    fn offer(&self, depth: i32, cell: Cell) {
        let mut deepest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if depth >= deepest.0 {
            *deepest = (depth, cell);
        }
    }
}

impl Lookahead<'_> {
    /// Moves the best to the front. A move is reported once it has beaten another: the first to be
    /// tried must not displace, merely by its depth, a better one that another thread has found.
    fn rank<const W: usize>(
        &mut self,
        root: &Node<W>,
        moves: &mut [Cell],
        depth: i32,
        report: impl Fn(Cell),
    ) -> Proof<i32> {
        let mut top: i32 = -BEYOND;
        for index in 0..moves.len() {
            let value: i32 =
                self.try_move(root, moves[index], index as u32, depth, (top, BEYOND))?;
            if value > top {
                top = value;
                moves[..=index].rotate_right(1);
                if index > 0 {
                    report(moves[0]);
                }
            }
        }
        if let Some(&best) = moves.first() {
            report(best);
        }
        Ok(top)
    }

    /// A later move gets a narrow and shallow look first, and a full one only if it surprises.
    fn try_move<const W: usize>(
        &mut self,
        node: &Node<W>,
        cell: Cell,
        rank: u32,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Proof<i32> {
        let child: Node<W> = node.after_mark(cell);
        if rank > 0 {
            let reduction: i32 = rank.pow(2).ilog2() as i32;
            let value: i32 = -self.value(&child, depth - MOVE - reduction, (-alpha - 1, -alpha))?;
            if value <= alpha {
                return Ok(value);
            }
        }
        Ok(-self.value(&child, depth - MOVE, (-beta, -alpha))?)
    }

    /// For the mover. A sooner win leaves more cells open, and counts for more.
    fn value<const W: usize>(
        &mut self,
        node: &Node<W>,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Proof<i32> {
        let win_after = |moves: i32| match (node.open.len() as i32 - moves).max(0) {
            left if self.is_hidden => WON_A_CELL * left,
            left => WON + left,
        };
        if node.can_win_at_once() {
            return Ok(win_after(1));
        }
        // A forced block costs no depth, so that threats are followed to their end.
        if let Some(block) = node.wins(&node.theirs).first() {
            return Ok(-self.value(&node.after_mark(block), depth, (-beta, -alpha))?);
        }
        if node.can_fork() {
            return Ok(win_after(3));
        }
        let answers: Cells = node.answers_to_forks();
        let is_forced: bool = answers != node.open;
        let depth: i32 = depth + if is_forced { MOVE / 2 } else { 0 };
        if node.open.is_empty() || depth <= 0 && (!is_forced || depth <= -MOVE) {
            return Ok(standing(node));
        }
        let mut top: i32 = -win_after(4);
        let key: Key = Key { question: 1 + u8::from(self.is_hidden), ..node.plain_key(1) };
        let known: Option<Guess> = self.table.get(key);
        match known.filter(|known| i32::from(known.depth) >= depth) {
            Some(Guess { low, high, .. }) if low >= beta || low == high => return Ok(low),
            Some(Guess { high, .. }) if high <= alpha => return Ok(high),
            _ => {}
        }
        let start: u64 = self.meter.visit()?;
        let mut best: Option<Cell> =
            known.and_then(|known| known.best).filter(|&cell| answers.contains(cell));
        let rest: Cells = answers - best.into_iter().collect();
        let later = std::iter::once_with(|| node.ordered(rest)).flatten();
        let width: usize = if is_forced { 64 } else { (WIDTH + depth / 2) as usize };
        for (cell, rank) in best.into_iter().chain(later).take(width).zip(0..) {
            let value: i32 = self.try_move(node, cell, rank, depth, (alpha.max(top), beta))?;
            if value > alpha.max(top) {
                best = Some(cell);
            }
            top = top.max(value);
            if top >= beta {
                break;
            }
        }
        let (low, high): (i32, i32) =
            (if top > alpha { top } else { -BEYOND }, if top < beta { top } else { BEYOND });
        self.table.put(
            key,
            Guess { low, high, depth: depth as i16, best },
            self.meter.since(start),
        );
        Ok(top)
    }
}

/// The mover's lines against the other side's.
fn standing<const W: usize>(node: &Node<W>) -> i32 {
    let strength = |side: &Side<W>, weights: [i32; 4]| -> i32 {
        (2..).zip(weights).map(|(needs, weight)| side.needing(needs).len() as i32 * weight).sum()
    };
    strength(&node.mine, MOVERS_LINES) - strength(&node.theirs, OTHERS_LINES)
}
