//! Scores a position, from public knowledge alone.

mod analysis;
mod geometry;
mod lines;
mod node;
mod search;

pub use self::analysis::Analysis;
use self::geometry::Geometry;
use self::node::Node;
use crate::cell::{Cell, Cells};
use crate::position::{Position, Trap};

/// Scores every move of a position exactly. A finished game has no moves.
pub fn solve(position: &Position) -> Analysis {
    match position.rules().lines().count() {
        _ if position.outcome().is_some() => {
            Analysis { position: *position, scores: Vec::new(), best: Cells::NONE }
        }
        ..=64 => analyse::<1>(position),
        _ => analyse::<3>(position),
    }
}

fn analyse<const W: usize>(position: &Position) -> Analysis {
    let geometry = Geometry::<W>::new(position.rules());
    let root = Node::new(&geometry, position);
    let score = |cell: Cell| match position.trap() {
        Trap::Hidden => search::hidden_move(&root, cell, -64, 64),
        Trap::Sprung(trap) if trap == cell => -search::known(&root.after_pass(), -1, 1),
        _ if root.wins(&root.mine).contains(cell) => 1,
        _ => -search::known(&root.after_mark(cell), -1, 1),
    };
    let scores: Vec<_> = position.empty().iter().map(|cell| (cell, Some(score(cell)))).collect();
    let top = scores.iter().map(|&(_, score)| score).max();
    let best = scores.iter().filter(|&&(_, score)| Some(score) == top).map(|&(cell, _)| cell);
    Analysis { position: *position, best: best.collect(), scores }
}
