//! Tests the engine's choices against a brute-force search.

use super::lengths::any_length;
use super::{Engine, solve};
use crate::ai::solver::brute_force::{BruteForce, samples};
use crate::ai::solver::score::LOSS;
use crate::ai::solver::{Analysis, Length, Limit, ProofGoal, Solver, tuning};
use crate::game::board::Cells;
use crate::{Mark, Move, Position, Record};

fn position(text: &str) -> Position {
    *text.parse::<Record>().unwrap().position()
}

#[test]
fn wherever_the_search_stops_all_that_it_says_is_true() {
    let mut seen = [0; 2];
    let samples =
        samples(1, 11).chain([position("4x4 trap 6 1 7 5 10"), position("4x4 trap 6t 1 7 5 10")]);
    for position in samples.chain(["6x6 21 1 10 23 24 22 33", "5x5 trap 13 7 9"].map(position)) {
        let truth = solve(&position, &Limit::none());
        for positions in 0..400 {
            let analysis = solve(&position, &Limit::positions(positions));
            assert!(
                analysis
                    .scores()
                    .iter()
                    .all(|&(cell, score)| score.is_none() || score == truth.score(cell))
            );
            assert!(
                !analysis.is_exact() || analysis.best() == truth.best(),
                "{position:?} {positions}"
            );
            let best: Cells = analysis.best().into_iter().collect();
            assert!(
                !analysis.advised().is_empty()
                    && (analysis.advised() - (best & position.playable())).is_empty()
            );
            seen[usize::from(analysis.is_exact())] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn a_move_is_proven_safe_before_it_has_a_score_and_then_only_safe_moves_are_advised() {
    let mut unscored = 0;
    for text in [
        "7x7 25",
        "7x7 25 1 24",
        "7x7 17 1 25 7 19",
        "6x6 1 15",
        "7x7 25 18 24 26 32",
        "7x7 25 24 17 33 19",
    ] {
        let position = position(text);
        let solver = Solver::new(position.rules(), tuning::TABLE_BYTES);
        let mut truth = Analysis::blank(position);
        for positions in (4..30).map(|power| 1.4_f64.powi(power) as u64) {
            let analysis = solve(&position, &Limit::positions(positions));
            let safe = analysis.safe();
            if !(safe & truth.unproven()).is_empty() {
                truth = solver.prove(&truth, safe, ProofGoal::EveryScore, &Limit::none());
            }
            assert!(safe.iter().all(|cell| truth.score(cell) > Some(LOSS)), "{text} {positions}");
            assert!(
                safe.is_empty() || (analysis.advised() - safe).is_empty(),
                "{text} {positions}"
            );
            unscored += usize::from(!(safe & analysis.unproven()).is_empty());
        }
    }
    assert!(unscored > 5, "{unscored}");
}

#[test]
fn the_estimates_choice_is_proven_safe_and_does_not_give_way_to_the_first_safe_move() {
    // Spot 29 is the easiest to prove safe. Spot 37 wins, but proving the win takes several times
    // as long.
    let analysis = solve(&position("8x8 39 13 46 34"), &Limit::positions(900_000));
    let spots = |cells: Cells| cells.iter().map(|cell| cell.spot()).collect::<Vec<_>>();
    assert_eq!((spots(analysis.advised()), spots(analysis.safe())), (vec![37], vec![29, 37]));
}

#[test]
fn advice_is_the_quickest_win_or_the_longest_defence_and_an_estimate_keeps_the_result() {
    for position in samples(6, 11) {
        let engine = Engine::with_tables(position.rules(), tuning::TABLE_BYTES);
        let mut brute_force = BruteForce::new(position.rules());
        let top =
            position.empty().iter().map(|cell| brute_force.worth(&position, cell)).max().unwrap();
        let advised = engine.solve(&position, &Limit::positions(u64::MAX)).advised();
        assert!(
            advised.iter().all(|cell| brute_force.worth(&position, cell) == top),
            "{position:?}"
        );
        let guessed = engine.estimate(&position, position.empty(), &Limit::none()).first().unwrap();
        assert_eq!(brute_force.worth(&position, guessed).signum(), top.signum(), "{position:?}");
    }
}

#[test]
fn among_draws_it_leaves_the_most_room_to_go_wrong() {
    let position = position("5x5 13 7");
    let losing_replies = |cell| {
        let next = solve(&position.after(Move::Marked(cell)).unwrap(), &Limit::none());
        next.scoring(Some(LOSS)).len()
    };
    let analysis = solve(&position, &Limit::none());
    let counts: Vec<_> = analysis.best().into_iter().map(losing_replies).collect();
    assert!(counts.iter().min() < counts.iter().max());
    assert!(
        analysis.advised().iter().all(|cell| Some(&losing_replies(cell)) == counts.iter().max()),
        "{counts:?}"
    );
}

#[test]
fn a_cancelled_search_stops_though_its_limit_is_far_off() {
    // This limit is too large to reach in a test, but it counts the positions that are visited.
    let limit = Limit::positions(u64::MAX);
    let search = std::thread::spawn({
        let limit = limit.clone();
        move || solve(&position("8x8 trap"), &limit)
    });
    while limit.visited() < 10_000 {
        std::thread::yield_now();
    }
    limit.cancel();
    let cancelled_at = limit.visited();
    while !search.is_finished() {
        assert!(limit.visited() < cancelled_at + 10_000, "it searches on");
        std::thread::yield_now();
    }
    assert!(!search.join().unwrap().is_exact());
}

#[test]
fn easy_odds_are_proven_on_a_large_board_too() {
    assert!(solve(&position("8x8 8-in-a-row trap 28"), &Limit::positions(100_000)).is_exact());
}

#[test]
fn wherever_the_search_for_a_length_stops_it_is_exact_or_said_to_be_a_bound() {
    let mut seen = [0; 2];
    for position in ["6x6", "6x6 15 16", "6x6 21 1", "6x6 21 1 22"].map(position) {
        let measure = |cells, limit: &Limit| {
            let solver = Solver::new(position.rules(), tuning::TABLE_BYTES);
            if position.mover() == Mark::X {
                solver.quickest_wins(&position, cells, any_length(&position), limit)
            } else {
                let (cells, length) =
                    solver.longest_defences(&position, cells, any_length(&position), limit);
                Some((cells, length?))
            }
        };
        let (best, least) = measure(position.playable(), &Limit::none()).unwrap();
        for positions in (0..14).map(|power| 1 << power) {
            match measure(position.playable(), &Limit::positions(positions)) {
                Some((cells, length @ Length::Exactly(_))) => {
                    assert!(
                        length == least && (cells - best).is_empty(),
                        "{position:?} {positions}"
                    );
                    seen[0] += 1;
                }
                Some((cells, Length::AtMost(moves))) => {
                    let (_, own) = measure(cells, &Limit::none()).unwrap();
                    assert!(own.moves().max(least.moves()) <= moves, "{position:?} {positions}");
                    seen[1] += 1;
                }
                None => {}
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 2), "{seen:?}");
}
