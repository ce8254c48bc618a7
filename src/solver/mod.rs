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
pub use self::limit::Limit;
use self::node::Node;
use self::prover::{Goal, Prover};
use crate::position::Position;

/// Scores every move of a position. A finished game has no moves.
pub fn solve(position: &Position, limit: &Limit) -> Analysis {
    prove_on(prover::threads_for(position), position, Goal::EveryScore, limit)
}

fn prove_on(threads: usize, position: &Position, goal: Goal, limit: &Limit) -> Analysis {
    let rules = position.rules();
    let scores = if position.outcome().is_some() {
        Vec::new()
    } else if rules.lines().count() <= 64 {
        Prover::new(position, Node::new(&Geometry::<1>::new(rules), position), goal, limit)
            .run(threads)
    } else {
        Prover::new(position, Node::new(&Geometry::<3>::new(rules), position), goal, limit)
            .run(threads)
    };
    Analysis::new(*position, scores)
}
