//! Scores a position, from public knowledge alone.

mod analysis;
mod attack;
mod blockade;
mod geometry;
mod hidden;
mod known;
mod limit;
mod lines;
mod node;
mod order;
mod prover;
mod search;
mod symmetry;
mod table;
mod threats;

pub use self::analysis::Analysis;
use self::geometry::Geometry;
pub(crate) use self::limit::Cancel;
pub use self::limit::Limit;
use self::node::Node;
use self::prover::Prover;
use crate::cell::Cells;
use crate::position::Position;

/// Scores every move of a position. A finished game has no moves.
pub fn solve(position: &Position, limit: &Limit) -> Analysis {
    match position.rules().lines().count() {
        _ if position.outcome().is_some() => {
            Analysis { position: *position, scores: Vec::new(), best: Cells::NONE }
        }
        ..=64 => analyse::<1>(position, limit),
        _ => analyse::<3>(position, limit),
    }
}

fn analyse<const W: usize>(position: &Position, limit: &Limit) -> Analysis {
    let geometry = Geometry::<W>::new(position.rules());
    let root = Node::new(&geometry, position);
    let same_move = |cell| symmetry::representative(position, cell);
    let distinct: Cells = position.empty().iter().map(same_move).collect();
    let prover = Prover::new(&root, position.trap(), distinct.iter().collect(), limit);
    prover.work();
    let scores: Vec<_> =
        position.empty().iter().map(|cell| (cell, prover.score(same_move(cell)))).collect();
    let top = scores.iter().map(|&(_, score)| score).max();
    let best = scores.iter().filter(|&&(_, score)| Some(score) == top).map(|&(cell, _)| cell);
    Analysis { position: *position, best: best.collect(), scores }
}
