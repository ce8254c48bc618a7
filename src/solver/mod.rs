//! Scores a position, from public knowledge alone.
//!
//! The `prover` hands each move to a search: `known`, `hidden` or `blockade`. Where time runs out,
//! `chain` and `estimate` still find a good move.

mod analysis;
mod attack;
mod blockade;
mod chain;
mod estimate;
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
#[cfg(test)]
mod tests;
mod threats;

pub use self::analysis::Analysis;
use self::geometry::{Geometry, WORDS_FOR_ANY_BOARD};
pub use self::limit::Limit;
use self::node::Node;
use self::prover::{Goal, Prover};
use crate::board::{Cells, Position, Trap};

/// Scores every move of a position. A finished game has no moves.
///
/// If the limit comes first, some scores are missing and the best move is an estimate.
pub fn solve(position: &Position, limit: &Limit) -> Analysis {
    let analysis = prove(position, &limit.for_proofs());
    if analysis.is_exact() {
        return analysis;
    }
    match forced(position) {
        Some(Forced::Win(cells)) => analysis.with_wins(cells),
        Some(Forced::Block(cells)) => analysis.with_estimate(cells),
        None if analysis.is_sure() => analysis,
        None => {
            let cells = estimate(&analysis, limit);
            analysis.with_estimate(cells)
        }
    }
}

/// The scores that can be proven within the limit, and no estimate.
pub(crate) fn prove(position: &Position, limit: &Limit) -> Analysis {
    prove_on(prover::threads_for(position), position, Goal::EveryScore, limit)
}

/// The cells that a best player would choose among.
pub(crate) fn favourites(position: &Position, limit: &Limit) -> Cells {
    if position.rules().size() <= 5 {
        return solve(position, limit).favourites();
    }
    // Scoring every move would use up the time here, so a sure move is played at once.
    if let Some(Forced::Win(cells) | Forced::Block(cells)) = forced(position) {
        return cells;
    }
    let analysis =
        prove_on(prover::threads_for(position), position, Goal::AnyWin, &limit.for_proofs());
    // Where every move loses to perfect play, one at random would lose to any play.
    if analysis.is_sure() && !analysis.is_lost() {
        analysis.favourites()
    } else {
        estimate(&analysis, limit)
    }
}

/// A move that needs no search.
enum Forced {
    /// At once, or by a chain of threats.
    Win(Cells),
    Block(Cells),
}

fn estimate(analysis: &Analysis, limit: &Limit) -> Cells {
    let (position, cells) = (analysis.position(), analysis.contenders());
    position.urgent(cells).unwrap_or_else(|| {
        let best = with_root(position, |root| estimate::best_move(root, cells, limit));
        symmetry::alike(position, best.into_iter().collect())
    })
}

fn forced(position: &Position) -> Option<Forced> {
    if position.trap() == Trap::Hidden {
        return None;
    }
    with_root(position, |root| {
        if root.can_win_at_once() {
            return Some(Forced::Win(root.wins(&root.mine)));
        }
        let blocks = root.wins(&root.theirs);
        let chain = chain::first_move(root).map(|cell| Forced::Win(cell.into()));
        chain.or((!blocks.is_empty()).then_some(Forced::Block(blocks)))
    })
}

fn with_root<T>(position: &Position, job: impl FnOnce(&Node<WORDS_FOR_ANY_BOARD>) -> T) -> T {
    job(&Node::new(&Geometry::new(position.rules()), position))
}

fn prove_on(threads: usize, position: &Position, goal: Goal, limit: &Limit) -> Analysis {
    let scores = if position.outcome().is_some() {
        Vec::new()
    } else if position.rules().lines().count() <= 64 {
        let geometry = Geometry::<1>::new(position.rules());
        Prover::new(position, Node::new(&geometry, position), goal, limit).run(threads)
    } else {
        with_root(position, |root| Prover::new(position, *root, goal, limit).run(threads))
    };
    Analysis::new(*position, scores)
}
