//! What cannot be seen through the public face of the solver.

use super::{Analysis, Goal, Limit, Prover, prove_on, with_root};
use crate::{Mark, Move, Position, Rules};

#[test]
fn scores_are_the_same_on_one_thread_as_on_many() {
    let start = Position::with_trap(Rules::new(5, 4).unwrap(), Mark::X);
    let cell = |spot| start.rules().cell(spot).unwrap();
    for moves in [&[][..], &[7, 13], &[3, 8, 12], &[1, 13, 7, 19]] {
        let position = moves.iter().fold(start, |p, &s| p.after(Move::Marked(cell(s))).unwrap());
        let [one, two, many] =
            [1, 2, 7].map(|threads| prove_on(threads, &position, Goal::EveryScore, &Limit::none()));
        assert!(one.is_exact());
        assert_eq!((&one, &one), (&two, &many));
    }
}

/// The boards that need wide sets of lines are too large for any other solver to check early on.
#[test]
fn wide_sets_of_lines_give_the_same_scores_as_narrow_ones() {
    let (position, limit) =
        (Position::with_trap(Rules::new(5, 4).unwrap(), Mark::X), Limit::none());
    let wide =
        with_root(&position, |root| Prover::new(&position, *root, Goal::EveryScore, &limit).run(1));
    assert_eq!(wide, super::solve(&position, &limit).scores());
}

#[test]
fn a_proof_for_the_sprung_trap_alone_settles_nothing() {
    let start = Position::with_trap(Rules::new(6, 4).unwrap(), Mark::X);
    let trap = start.rules().cell(1).unwrap();
    let position = start.after(Move::Sprang(trap)).unwrap();
    let scores = position.empty().iter().map(|cell| (cell, (cell == trap).then_some(1)));
    let analysis = Analysis::new(position, scores.collect());
    assert!(!analysis.is_sure());
    assert_eq!(analysis.contenders(), position.playable());
}

#[test]
fn a_cancelled_search_stops_though_it_has_no_deadline() {
    let (position, limit) = (Position::new(Rules::new(8, 5).unwrap(), Mark::X), Limit::none());
    std::thread::scope(|scope| {
        let search = scope.spawn(|| super::solve(&position, &limit));
        limit.watch().cancel();
        assert!(!search.join().unwrap().is_exact());
    });
}
