//! Looks for one move that cannot lose: a move with which the mover wins the Maker–Breaker game as
//! Breaker. All the threads work on that one proof.

use std::sync::OnceLock;

use super::limit::Limit;
use super::lines::{MovePicker, Node};
use super::maker_breaker::MakerBreaker;
use super::meter::Meter;
use super::search::{Search, Tables};
use super::threads;
use crate::game::board::{Cell, Cells};

/// The number of top moves that get a short trial search (a probe), and the number of the
/// opponent's answers that each probe tries.
const PROBED_MOVES: usize = 5;
const PROBED_ANSWERS: usize = 8;
/// The size of the tables for one trial search (see [`probe`]). Each trial has its own tables, so
/// that a move does not seem easy merely because an earlier trial filled them.
const PROBE_TABLE_BYTES: usize = 1 << 20;

pub(super) fn find<const W: usize>(
    root: &Node<W>,
    cells: Cells,
    tables: &Tables,
    limit: &Limit,
    thread_count: usize,
) -> Option<Cell> {
    let defence = MakerBreaker::new(root, root.theirs);
    let moves = easiest_first(&defence, cells, limit);
    let found = OnceLock::new();
    let should_stop = |_| found.get().is_some();
    threads::run(thread_count, |_| {
        let mut search = Search::new(tables, Meter::with_stop(limit, &should_stop));
        if let Ok((_, reply)) = search.try_replies(&defence, moves.clone()) {
            found.get_or_init(|| reply);
        }
    });
    found.into_inner().flatten()
}

/// Orders Breaker's moves so that the move whose proof looks smallest comes first.
///
/// Moves that look alike can differ threefold in the size of their proofs. A probe tells them apart
/// at under a hundredth of that cost. It solves an easier game, with only Maker's best answers and
/// two moves for Breaker after each. So a probe affects the order, but proves nothing.
fn easiest_first<const W: usize>(
    defence: &MakerBreaker<W>,
    cells: Cells,
    limit: &Limit,
) -> MovePicker {
    let mut moves = defence.breaker_moves(cells);
    if !cells.has_several() {
        return moves;
    }
    let mut allowance = u64::MAX;
    for cell in moves.clone().take(PROBED_MOVES) {
        if let Some(size) = probe(&defence.after_block(cell), allowance, limit) {
            moves.promote(cell);
            allowance = size;
        }
    }
    moves
}

/// Solves an easier game, in which Breaker moves twice after each of Maker's best moves. Returns
/// the number of positions visited, if Breaker wins in fewer than `allowance` positions.
fn probe<const W: usize>(game: &MakerBreaker<W>, allowance: u64, limit: &Limit) -> Option<u64> {
    let tables = Tables::new(PROBE_TABLE_BYTES);
    let spent = std::cell::Cell::new(0);
    let is_spent = |visited: u64| {
        spent.set(spent.get() + visited);
        spent.get() >= allowance
    };
    let mut search = Search::new(&tables, Meter::with_stop(limit, &is_spent));
    for answer in game.without_dominated_lines().maker_moves().take(PROBED_ANSWERS) {
        let game = game.after_mark(answer);
        let game = game.after_block(game.breaker_moves(game.open).next()?);
        if !search.breaker_to_move(&game).ok()?.breaker_wins {
            return None;
        }
    }
    Some(search.meter.since(0)).filter(|&size| size < allowance)
}
