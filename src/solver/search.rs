//! Exact scores, by alpha-beta search.

use super::node::Node;
use crate::cell::Cell;

/// The mover's result with no trap hidden: 1, 0 or -1.
pub(super) fn known<const W: usize>(node: &Node<W>, mut alpha: i32, beta: i32) -> i32 {
    if !node.wins(&node.mine).is_empty() {
        return 1;
    }
    if node.open.is_empty() {
        return 0;
    }
    let threats = node.wins(&node.theirs);
    // Forced block: any other move loses at once. Unsound under a hidden trap.
    let moves = if threats.is_empty() { node.open } else { threats };
    for cell in moves.iter() {
        alpha = alpha.max(-known(&node.after_mark(cell), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// The placements of the trap that the mover wins by choosing `cell`, less those lost.
pub(super) fn hidden_move<const W: usize>(
    node: &Node<W>,
    cell: Cell,
    alpha: i32,
    beta: i32,
) -> i32 {
    let sprung = -known(&node.after_spring(cell), -1, 1);
    if node.wins(&node.mine).contains(cell) {
        return sprung + node.open.len() as i32 - 1;
    }
    sprung - hidden(&node.after_mark(cell), sprung - beta, sprung - alpha)
}

fn hidden<const W: usize>(node: &Node<W>, mut alpha: i32, beta: i32) -> i32 {
    if node.open.len() <= 1 {
        return 0;
    }
    for cell in node.open.iter() {
        alpha = alpha.max(hidden_move(node, cell, alpha, beta));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
