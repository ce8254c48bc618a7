//! Estimates the best move when there is no proof. It uses alpha-beta search with iterative
//! deepening, and evaluates a position by counting the lines that each side can still complete.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::ai::solver::lines::Node;
use crate::ai::solver::{Interruptible, Limit, Meter, Solver, Table, threads, with_root};
use crate::game::board::{Cell, Cells, Position, symmetry};

/// The value of a forced win, which is more than any evaluation.
const WON: i32 = 1 << 20;
/// A bound that is greater than the value of any position.
const INFINITY: i32 = 2 * WON;
/// The depth that one move costs. Depth is counted in quarters of a move, so that a forcing move
/// can cost less than a quiet move.
const MOVE: i32 = 4;
/// The base number of moves to try in a position where no fork has to be stopped. More are tried
/// when more depth remains.
const WIDTH: i32 = 6;
/// A fork wins in this many plies.
const FORK_PLIES: i32 = 3;
/// The value of a line that can still be completed, by the number of marks that it lacks, from two
/// to five. The mover's lines are worth more, since the mover can extend a line first.
const MOVERS_LINES: [i32; 4] = [160, 81, 27, 8];
const OTHERS_LINES: [i32; 4] = [110, 54, 22, 8];

/// An entry of the transposition table.
#[derive(Clone, Copy, Default)]
struct Entry {
    low: i32,
    high: i32,
    depth: i16,
    best: Option<Cell>,
}

struct AlphaBeta<'a> {
    table: &'a Table<Entry>,
    meter: Meter<'a>,
}

pub(super) struct Estimator {
    table: Table<Entry>,
}

impl Estimator {
    pub(super) fn new(table_bytes: usize) -> Estimator {
        Estimator { table: Table::new(table_bytes) }
    }

    /// Returns the best of `cells`, with its symmetric equivalents, according to the deepest search
    /// that ends within the limit.
    pub(super) fn best(
        &self,
        solver: &Solver,
        position: &Position,
        cells: Cells,
        limit: &Limit,
    ) -> Cells {
        if !cells.has_several() {
            return cells;
        }
        let best = with_root!(solver, position, |root| self.deepen(&root, position, cells, limit));
        symmetry::alike(position, best.into_iter().collect()) & cells
    }

    /// Finds the best move by iterative deepening with Lazy SMP: the threads search at staggered
    /// depths and share one table.
    fn deepen<const W: usize>(
        &self,
        root: &Node<W>,
        position: &Position,
        cells: Cells,
        limit: &Limit,
    ) -> Option<Cell> {
        let answers = Some(cells & root.answers_to_forks())
            .filter(|cells| !cells.is_empty())
            .unwrap_or(cells);
        let is_first_image =
            |&cell: &Cell| (symmetry::alike(position, cell.into()) & answers).first() == Some(cell);
        let moves: Vec<Cell> = root.ordered(answers).filter(is_first_image).collect();
        let best_move = BestMove(Mutex::new(Choice { depth: 0, cell: *moves.first()? }));
        let finished = AtomicBool::new(moves.len() < 2);
        let should_stop = |_| finished.load(Relaxed);
        threads::run(threads::count_for(position, limit), |thread| {
            let mut search =
                AlphaBeta { table: &self.table, meter: Meter::with_stop(limit, &should_stop) };
            let mut moves = moves.clone();
            let stagger = MOVE / 2 * (thread as i32 % 2);
            for depth in (1..=2 * root.open.len() as i32).map(|moves| moves * MOVE + stagger) {
                let best = best_move.cell();
                let first = moves.iter().position(|&cell| cell == best);
                moves[..=first.unwrap_or(0)].rotate_right(1);
                let report = |best: Cell| best_move.offer(depth, best);
                if finished.load(Relaxed)
                    || limit.is_reached()
                    || !search
                        .search_root(root, &mut moves, depth, report)
                        .is_ok_and(|top| top.abs() < WON)
                {
                    break;
                }
            }
            finished.store(true, Relaxed);
        });
        Some(best_move.cell())
    }
}

/// The best move of the deepest search on any thread.
struct BestMove(Mutex<Choice>);

struct Choice {
    depth: i32,
    cell: Cell,
}

impl BestMove {
    fn cell(&self) -> Cell {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).cell
    }

    fn offer(&self, depth: i32, cell: Cell) {
        let mut deepest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if depth >= deepest.depth {
            *deepest = Choice { depth, cell };
        }
    }
}

impl AlphaBeta<'_> {
    /// Searches `moves`, brings the best to the front and returns its value.
    ///
    /// The first move is passed to `report` only at the end, if it is still the best. A later move
    /// is reported as soon as it takes the lead. A deeper report replaces a shallower one, so
    /// reporting the first move early could displace a better move that another thread has found.
    fn search_root<const W: usize>(
        &mut self,
        root: &Node<W>,
        moves: &mut [Cell],
        depth: i32,
        report: impl Fn(Cell),
    ) -> Interruptible<i32> {
        let mut top = -INFINITY;
        for index in 0..moves.len() {
            let value = self.try_move(root, moves[index], index as u32, depth, (top, INFINITY))?;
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

    /// Returns the value of a move, using late-move reductions: each move after the first gets a
    /// null-window search at reduced depth, and a full search only if the result beats alpha.
    fn try_move<const W: usize>(
        &mut self,
        node: &Node<W>,
        cell: Cell,
        rank: u32,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Interruptible<i32> {
        let child = node.after_mark(cell);
        if rank > 0 {
            let reduction = rank.pow(2).ilog2() as i32;
            let value = -self.value(&child, depth - MOVE - reduction, (-alpha - 1, -alpha))?;
            if value <= alpha {
                return Ok(value);
            }
        }
        Ok(-self.value(&child, depth - MOVE, (-beta, -alpha))?)
    }

    /// Returns the negamax value for the mover. An earlier win leaves more cells open, and so has a
    /// higher value.
    fn value<const W: usize>(
        &mut self,
        node: &Node<W>,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Interruptible<i32> {
        let win_after = |moves: i32| WON + (node.open.len() as i32 - moves).max(0);
        if node.can_win_at_once() {
            return Ok(win_after(1));
        }
        // A forced block costs no depth, so that threats are followed to their end.
        if let Some(block) = node.wins(&node.theirs).first() {
            return Ok(-self.value(&node.after_mark(block), depth, (-beta, -alpha))?);
        }
        if node.can_fork() {
            return Ok(win_after(FORK_PLIES));
        }
        let answers = node.answers_to_forks();
        let is_forced = answers != node.open;
        let depth = depth + if is_forced { MOVE / 2 } else { 0 };
        if node.open.is_empty() || depth <= 0 && (!is_forced || depth <= -MOVE) {
            return Ok(evaluate(node));
        }
        // Any move that is not in `answers` loses to a fork.
        let mut top = -win_after(1 + FORK_PLIES);
        // The key leaves out cells that can no longer be part of a completed line. A win's value
        // counts those cells too, so the number of open cells is added to the key.
        let key = node.oriented_key(1 + node.open.len() as u8);
        let known = self.table.get(key);
        match known.filter(|known| i32::from(known.depth) >= depth) {
            Some(Entry { low, high, .. }) if low >= beta || low == high => return Ok(low),
            Some(Entry { high, .. }) if high <= alpha => return Ok(high),
            _ => {}
        }
        let start = self.meter.visit()?;
        let mut best = known.and_then(|known| known.best).filter(|&cell| answers.contains(cell));
        let rest = answers - best.into_iter().collect();
        let later = std::iter::once_with(|| node.ordered(rest)).flatten();
        let width = if is_forced { Cells::CAPACITY } else { (WIDTH + depth / 2) as usize };
        for (cell, rank) in best.into_iter().chain(later).take(width).zip(0..) {
            let value = self.try_move(node, cell, rank, depth, (alpha.max(top), beta))?;
            if value > alpha.max(top) {
                best = Some(cell);
            }
            top = top.max(value);
            if top >= beta {
                break;
            }
        }
        let low = if top > alpha { top } else { -INFINITY };
        let high = if top < beta { top } else { INFINITY };
        self.table.put(
            key,
            Entry { low, high, depth: depth as i16, best },
            self.meter.since(start),
        );
        Ok(top)
    }
}

/// Returns the static evaluation: the value of the mover's lines minus the value of the other
/// side's lines.
fn evaluate<const W: usize>(node: &Node<W>) -> i32 {
    node.mine.weighed(&MOVERS_LINES) - node.theirs.weighed(&OTHERS_LINES)
}
