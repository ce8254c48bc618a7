//! A good move where there was no time for a proof: iterative deepening on a count of lines.
//!
//! It plays as if there were no hidden trap, which on a large board is under any one cell rarely.

use super::limit::Limit;
use super::lines::Side;
use super::node::Node;
use super::order::{Moves, RACING};
use super::search::{Interrupted, Proof};
use crate::board::{Cell, Cells};

/// More than any count of lines.
const WON: i32 = 1 << 20;
/// How many moves are tried in each position, and in the first.
const WIDTH: usize = 8;
const ROOT_WIDTH: usize = 16;

/// The best of `cells`, by the deepest search that ends in time. The mover has no win in one.
pub(super) fn best_move<const W: usize>(
    root: &Node<W>,
    cells: Cells,
    limit: &Limit,
) -> Option<Cell> {
    let answers = Some(cells & root.answers_to_forks()).filter(|cells| !cells.is_empty());
    let mut moves: Vec<Cell> = ordered(root, answers.unwrap_or(cells)).take(ROOT_WIDTH).collect();
    for depth in 0..root.open.len() {
        let mut top = -2 * WON;
        for index in 0..moves.len() {
            let child = root.after_mark(moves[index]);
            let Ok(value) = value(&child, depth, (-2 * WON, -top), limit) else {
                return moves.first().copied();
            };
            // The best so far goes first, both to be tried first and to be the answer.
            if -value > top {
                top = -value;
                moves[..=index].rotate_right(1);
            }
        }
        if top.abs() >= WON {
            break;
        }
    }
    moves.first().copied()
}

/// Alpha-beta, for the mover. A sooner win leaves more cells open, and counts for more.
fn value<const W: usize>(
    node: &Node<W>,
    depth: u32,
    (alpha, beta): (i32, i32),
    limit: &Limit,
) -> Proof<i32> {
    let win_after = |moves: i32| WON + (node.open.len() as i32 - moves).max(0);
    if node.can_win_at_once() {
        return Ok(win_after(1));
    }
    // A forced block costs no depth, so that threats are followed to their end.
    if let Some(block) = node.wins(&node.theirs).first() {
        return Ok(-value(&node.after_mark(block), depth, (-beta, -alpha), limit)?);
    }
    if node.can_fork() {
        return Ok(win_after(3));
    }
    if depth == 0 || node.open.is_empty() {
        // The mover's lines are a move further on than they look.
        return Ok(3 * strength(node, &node.mine) - 2 * strength(node, &node.theirs));
    }
    if limit.is_reached() {
        return Err(Interrupted);
    }
    let mut top = -win_after(4);
    for cell in ordered(node, node.answers_to_forks()).take(WIDTH) {
        top = top.max(-value(&node.after_mark(cell), depth - 1, (-beta, -alpha.max(top)), limit)?);
        if top >= beta {
            break;
        }
    }
    Ok(top)
}

/// A side's live lines, each weighed by how near it is to being finished.
fn strength<const W: usize>(node: &Node<W>, side: &Side<W>) -> i32 {
    let weights = (1..=node.geometry.rules.line()).zip(RACING);
    weights.map(|(needs, weight)| side.needing(needs).len() as i32 * i32::from(weight)).sum()
}

fn ordered<const W: usize>(node: &Node<W>, cells: Cells) -> Moves {
    Moves::new(node.geometry, &[node.mine, node.theirs], &RACING, cells)
}
