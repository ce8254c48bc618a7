//! Tests the engine's choices against a brute-force search.

use std::collections::HashMap;

use super::lengths::any_length;
use super::{Engine, solve};
use crate::ai::solver::brute_force::{BruteForce, samples};
use crate::ai::solver::score::{LOSS, WIN};
use crate::ai::solver::{Analysis, Length, Limit, ProofGoal, Solver, tuning};
use crate::game::board::Cells;
use crate::{Cell, Dice, Mark, Move, Outcome, Position, Record, Trap};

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
            if position.trap() == Trap::Hidden && analysis.is_best_score_proven() {
                assert_eq!(analysis.best(), truth.best(), "{position:?} {positions}");
            }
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

#[test]
fn under_a_trap_the_best_move_is_proven_without_scoring_the_worse_moves() {
    let mut unscored = 0;
    for text in
        ["trap 1", "4x4 trap 6 1 7", "5x5 trap 13 7", "5x5 trap 3 8 12", "6x6 trap 12 16 20"]
    {
        let position = position(text);
        let truth = solve(&position, &Limit::none());
        let solver = Solver::new(position.rules(), tuning::TABLE_BYTES);
        let (blank, limit) = (Analysis::blank(position), Limit::positions(u64::MAX));
        let best = solver.prove(&blank, position.empty(), ProofGoal::BestMove, &limit);
        assert!(best.is_best_score_proven());
        assert_eq!((best.best(), best.top()), (truth.best(), truth.top()), "{text}");
        unscored += best.unproven().len();
    }
    assert!(unscored > 40, "{unscored}");
}

#[test]
fn a_draw_by_blocking_every_line_holds_under_a_trap_and_the_advice_is_still_central() {
    let analysis = solve(&position("7x7 trap"), &Limit::positions(60_000));
    let all = analysis.position().empty();
    assert_eq!((analysis.scoring(Some(0)), analysis.safe()), (all, all));
    let rules = analysis.position().rules();
    assert!(analysis.advised().iter().all(|cell| rules.distance_from_centre(cell) <= 8));
}

/// Tells whether `side` can avoid a loss after this cell is chosen, however the other side plays
/// and wherever the trap is. It tries every move, and every outcome of each.
fn avoids_loss(
    position: &Position,
    cell: Cell,
    side: Mark,
    known: &mut HashMap<Position, bool>,
) -> bool {
    [Move::Marked(cell), Move::Sprang(cell)].into_iter().flat_map(|it| position.after(it)).all(
        |next| {
            if let Some(outcome) = next.outcome() {
                return outcome != Outcome::Win(side.other());
            }
            if !known.contains_key(&next) {
                let mut replies =
                    next.playable().iter().map(|it| avoids_loss(&next, it, side, known));
                let avoids =
                    if next.mover() == side { replies.any(|it| it) } else { replies.all(|it| it) };
                known.insert(next, avoids);
            }
            known[&next]
        },
    )
}

#[test]
fn a_move_that_is_safe_under_a_trap_cannot_lose_wherever_the_trap_is() {
    let mut dice = Dice::new(6);
    let (mut safe, mut missed) = (0, 0);
    for (start, marks) in [("trap", 0..6), ("4x4 3-in-a-row trap", 7..9), ("4x4 trap", 7..9)] {
        for marks in marks.cycle().take(40) {
            let position = (0..marks).fold(position(start), |now, _| {
                now.after(Move::Marked(dice.pick(now.empty()).unwrap())).unwrap_or(now)
            });
            let analysis = solve(&position, &Limit::none());
            let known = &mut HashMap::new();
            for cell in position.legal_moves() {
                let is_true = avoids_loss(&position, cell, position.mover(), known);
                assert!(is_true || !analysis.safe().contains(cell), "{cell} in {position}");
                safe += usize::from(analysis.safe().contains(cell));
                missed += usize::from(is_true && !analysis.safe().contains(cell));
            }
        }
    }
    assert!(safe > 200 && missed == 0, "{safe} {missed}");
}

#[test]
fn the_coachs_searches_stop_when_their_limit_is_cancelled_by_the_clock() {
    let position = position("8x8 52 21 23 28 13 35 14");
    let limit = Limit::cancelled_after(std::time::Duration::ZERO).for_coach(&position, 1 << 40);
    assert!(!solve(&position, &limit).is_exact());
    assert!(limit.visited() < 1000);
}

#[test]
fn a_win_is_looked_for_before_any_line_has_two_marks() {
    let analysis = solve(&position("8x8 37 62 54 4"), &Limit::positions(400_000));
    assert_eq!(analysis.top(), Some(WIN));
}
