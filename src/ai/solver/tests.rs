//! Tests each search by itself, against solvers that lack its pruning rules.

use super::brute_force::{BruteForce, samples};
use super::lines::{Geometry, Node};
use super::maker_breaker::MakerBreaker;
use super::{Analysis, Budget, Limit, Meter, ProofGoal, Prover, Search, Solver, Tables, safe_move};
use crate::game::board::{Cell, Cells};
use crate::{Dice, Mark, Move, Position, Record, Rules};

const BYTES: usize = 1 << 22;

fn position(text: &str) -> Position {
    *text.parse::<Record>().unwrap().position()
}

fn after_random_marks(rules: Rules, marks: u32, dice: &mut Dice) -> Position {
    (0..marks).fold(Position::new(rules, Mark::X), |position, _| {
        position.after(Move::Marked(dice.pick(position.empty()).unwrap())).unwrap_or(position)
    })
}

fn proven<const W: usize>(position: &Position, threads: usize, bytes: usize) -> Analysis {
    let geometry = Geometry::<W>::new(position.rules());
    let blank = Analysis::blank(*position);
    let root = Node::new(&geometry, position);
    Prover::new(
        &blank,
        position.empty(),
        root,
        ProofGoal::EveryScore,
        &Limit::none(),
        &Tables::new(bytes),
    )
    .run(threads)
}

#[test]
fn scores_depend_neither_on_the_threads_nor_on_the_width_of_line_sets() {
    for text in ["5x5 trap", "5x5 trap 7 13", "5x5 trap 3 8 12", "6x6 15 22 16 14"] {
        let position = position(text);
        let one = proven::<1>(&position, 1, BYTES);
        assert!(one.is_exact());
        assert_eq!(
            (&one, &one),
            (&proven::<2>(&position, 2, BYTES), &proven::<3>(&position, 7, BYTES))
        );
    }
}

#[test]
fn scores_on_large_boards_agree_with_brute_force_even_with_no_table() {
    for position in samples(6, 12) {
        let analysis = proven::<3>(&position, 1, BYTES);
        let mut brute_force = BruteForce::new(position.rules());
        assert_eq!(analysis, proven::<3>(&position, 1, 0));
        for cell in position.empty().iter() {
            assert_eq!(
                analysis.score(cell),
                Some(brute_force.worth(&position, cell).signum()),
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_maker_breaker_verdict_and_its_zone_agree_with_brute_force() {
    let mut verdicts = [0; 2];
    for position in samples(25, 14) {
        let geometry = Geometry::<3>::new(position.rules());
        let tables = Tables::new(BYTES);
        let limit = Limit::none();
        let root = Node::new(&geometry, &position);
        let mut search = Search::new(&tables, Meter::new(&limit));
        let marks = position.marks(position.mover());
        let open = position.empty();
        let game = MakerBreaker::new(&root, root.mine);
        let mut brute_force = BruteForce::new(position.rules());
        for (first, verdict) in [
            (true, search.maker_to_move(&game).unwrap()),
            (false, search.breaker_to_move(&game).unwrap()),
        ] {
            // The loser gets every cell outside the relevance zone, which can only help the loser.
            let given = if verdict.breaker_wins { open - verdict.zone } else { Cells::NONE };
            let maker_wins =
                brute_force.maker_wins((marks | given).0, (open & verdict.zone).0, first);
            assert_eq!(verdict.breaker_wins, !maker_wins, "{position:?}");
            verdicts[usize::from(maker_wins)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 40), "{verdicts:?}");
}

/// Threads share a proof only in games that are too large for brute force, so this test compares
/// the search with itself.
#[test]
fn a_maker_breaker_verdict_is_the_same_when_other_threads_have_claimed_moves() {
    let mut dice = Dice::new(2);
    let mut verdicts = [0; 2];
    for marks in (10..20).cycle().take(120) {
        let position = after_random_marks(Rules::new(7, 5).unwrap(), marks, &mut dice);
        let geometry = Geometry::<1>::new(position.rules());
        let root = Node::new(&geometry, &position);
        let game = MakerBreaker::new(&root, root.mine);
        let breaker_wins = |claimed: Cells| {
            let (tables, limit) = (Tables::new(BYTES), Limit::none());
            let (reduced, ..) = game.without_dominated_lines().without_private_pairs();
            let claim = |cell| tables.claims.claim(reduced.after_mark(cell).key(false).0);
            let _claims: Vec<_> = claimed.iter().map(claim).collect();
            Search::new(&tables, Meter::new(&limit)).maker_to_move(&game).unwrap().breaker_wins
        };
        let alone = breaker_wins(Cells::NONE);
        assert_eq!(breaker_wins(root.open), alone, "{position:?}");
        verdicts[usize::from(alone)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

/// Pairings prune most on boards with many open cells. The reference search uses no pairings,
/// relevance zones or reductions.
#[test]
fn on_open_boards_a_maker_breaker_verdict_and_a_safe_move_agree_with_a_plain_search() {
    let mut dice = Dice::new(3);
    let mut verdicts = [0; 2];
    for (size, line, marks) in [(5, 4, 2), (5, 4, 4), (6, 4, 16), (7, 5, 16)].repeat(12) {
        let position = after_random_marks(Rules::new(size, line).unwrap(), marks, &mut dice);
        let geometry = Geometry::<1>::new(position.rules());
        let root = Node::new(&geometry, &position);
        let safe = safe_move::find(&root, root.open, &Tables::new(BYTES), &Limit::none(), 3);
        let mut brute_force = BruteForce::new(position.rules());
        let theirs = position.marks(position.mover().other()).0;
        let open = position.empty();
        let is_safe = !brute_force.maker_wins_by_potential(theirs, open.0, false);
        assert_eq!(safe.is_some(), is_safe, "{position:?}");
        if let Some(cell) = safe {
            let left = (open - cell.into()).0;
            assert!(!brute_force.maker_wins_by_potential(theirs, left, true), "{position:?}");
        }
        verdicts[usize::from(is_safe)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 8), "{verdicts:?}");
}

#[test]
fn a_threat_space_search_of_so_many_moves_finds_just_the_wins_and_losses_of_that_length() {
    let mut long = 0;
    for position in samples(8, 12) {
        let solver = Solver::new(position.rules(), BYTES);
        let mut brute_force = BruteForce::new(position.rules());
        let worths: Vec<_> = position
            .empty()
            .iter()
            .map(|cell| (cell, brute_force.worth(&position, cell)))
            .collect();
        let those = |is: &dyn Fn(i32) -> bool| {
            worths.iter().filter(|(_, worth)| is(*worth)).map(|&(cell, _)| cell).collect::<Cells>()
        };
        for moves in 1..=6 {
            let wins =
                solver.winning(&position, position.empty(), moves as u8, &Limit::none()).unwrap();
            let losses = solver
                .losing(&position, position.empty(), Budget::Moves(moves), &Limit::none())
                .unwrap();
            assert_eq!(
                (wins, losses),
                (those(&|worth| worth > 100 - 2 * moves), those(&|worth| worth <= 2 * moves - 100)),
                "{position:?}"
            );
            // With little effort the search may miss a win, but it never reports a win that is too
            // long.
            for effort in [2, 6, 200] {
                let budget = Budget::Both { moves, effort };
                let lost =
                    solver.losing(&position, position.empty(), budget, &Limit::none()).unwrap();
                let win =
                    solver.any_win(&position, position.empty(), budget, &Limit::none()).unwrap();
                let is_true = |(cell, needed): (Cell, u8)| {
                    i32::from(needed) <= moves
                        && those(&|worth| worth > 100 - 2 * i32::from(needed)).contains(cell)
                };
                assert!((lost - losses).is_empty() && win.is_none_or(is_true), "{position:?}");
                assert!(
                    effort < 200 || lost == losses && win.is_some() != wins.is_empty(),
                    "{position:?}"
                );
            }
        }
        long += worths.iter().filter(|(_, worth)| (1..95).contains(&worth.abs())).count();
    }
    assert!(long > 20, "{long}");
}

/// Relevance zones prune most on boards with many open cells. Those boards are too large for brute
/// force, so the full search is the reference.
#[test]
fn on_open_boards_a_threat_space_search_agrees_with_the_full_search() {
    let mut dice = Dice::new(1);
    let mut lost = 0;
    for (size, line, moves) in [(5, 4, 3), (5, 4, 6), (6, 5, 10), (6, 4, 12)].repeat(12) {
        let position = after_random_marks(Rules::new(size, line).unwrap(), moves, &mut dice);
        let geometry = Geometry::<1>::new(position.rules());
        let tables = Tables::new(BYTES);
        let limit = Limit::none();
        let root = Node::new(&geometry, &position);
        let mut search = Search::new(&tables, Meter::new(&limit));
        if position.outcome().is_none() && !root.can_win_at_once() {
            for cell in search.losing(&root, root.open, Budget::Effort(14)).unwrap().iter() {
                assert!(search.can_win(&root.after_mark(cell)).unwrap(), "{position:?} {cell:?}");
                lost += 1;
            }
        }
    }
    assert!(lost > 200, "{lost}");
}

#[test]
fn a_proof_for_the_sprung_trap_alone_settles_nothing() {
    let position = position("6x6 trap 1t");
    let analysis = Analysis::blank(position).with_scores(position.empty() - position.playable(), 1);
    assert!(!analysis.is_best_score_proven());
    assert_eq!(analysis.contenders(), position.playable());
}

/// Plays out the game for each cell that the trap could be under. Both sides choose their
/// lowest-numbered best cell.
#[test]
fn a_split_counts_how_each_placement_ends() {
    let mut counted = [0; 3];
    for text in [
        "trap",
        "trap 2",
        "trap 1 5",
        "trap 2 1 6",
        "4x4 3-in-a-row trap 1 6 11 2",
        "4x4 trap 6 7 10 2 11 1",
    ] {
        let start = position(text);
        let solver = Solver::new(start.rules(), BYTES);
        let analysis = crate::solve(&start, &Limit::none());
        for cell in start.empty().iter() {
            let mut ends = [Cells::NONE; 3];
            for trap in start.empty().iter() {
                let mut now = start;
                let mut chosen = Some(cell);
                while let Some(next) = chosen {
                    now = now
                        .after(if next == trap { Move::Sprang(next) } else { Move::Marked(next) })
                        .unwrap();
                    chosen = crate::solve(&now, &Limit::none())
                        .contenders()
                        .first()
                        .filter(|_| now.outcome().is_none());
                }
                let end = match now.outcome() {
                    Some(crate::Outcome::Win(mark)) => 2 * usize::from(mark != start.mover()),
                    _ => 1,
                };
                ends[end] = ends[end] | trap.into();
            }
            let split =
                solver.split(&start, cell, analysis.score(cell).unwrap(), &Limit::none()).unwrap();
            assert_eq!([split.wins, split.draws, split.losses], ends, "{text} {cell:?}");
            counted = [0, 1, 2].map(|end| counted[end] + ends[end].len());
        }
    }
    assert!(counted.iter().all(|&count| count > 20), "{counted:?}");
}

#[test]
fn a_win_that_rests_on_k_of_n_cells_scores_at_least_n_less_2k() {
    let rules = crate::Rules::of_size(5).unwrap();
    let solver = Solver::new(rules, BYTES);
    let mut dice = crate::Dice::new(3);
    let mut bounds = 0;
    for marks in (6..12).cycle().take(90) {
        let mut position = crate::Position::with_trap(rules, crate::Mark::X);
        for _ in 0..marks {
            let cell = dice.pick(position.empty()).unwrap();
            position = position.after(crate::Move::Marked(cell)).unwrap_or(position);
        }
        let cells = position.legal_moves().into_iter().collect();
        for (cell, needed) in solver.likely_wins(&position, cells, &Limit::none()) {
            let exact = solver.prove(
                &Analysis::blank(position),
                cell.into(),
                ProofGoal::EveryScore,
                &Limit::none(),
            );
            let least = position.placements() - 2 * needed.len() as i32;
            assert!(exact.score(cell).unwrap() >= least, "{cell:?} in {position:?}");
            bounds += usize::from(needed.has_several());
        }
    }
    assert!(bounds > 30, "{bounds}");
}

#[test]
fn threat_space_shortcuts_change_no_result_and_no_odds() {
    let mut dice = Dice::new(4);
    let open_boards = [(4, 3, 2), (5, 4, 7), (6, 4, 18), (7, 4, 32)].repeat(8);
    let open_boards = open_boards.into_iter().map(|(size, line, marks)| {
        after_random_marks(Rules::new(size, line).unwrap(), marks, &mut dice)
    });
    let mut lopsided = 0;
    for position in samples(4, 13).chain(open_boards).filter(|it| it.outcome().is_none()) {
        let geometry = Geometry::<3>::new(position.rules());
        let root = Node::new(&geometry, &position);
        let [always, never] = [0, u32::MAX].map(|least_shortcut_cells| {
            let (tables, limit) = (Tables::new(BYTES), Limit::none());
            let mut search = Search::new(&tables, Meter::new(&limit));
            search.least_shortcut_cells = least_shortcut_cells;
            let odds: Vec<_> = root.open.iter().map(|it| search.odds(&root, it).unwrap()).collect();
            (search.result(&root).unwrap(), odds)
        });
        assert_eq!(always, never, "{position}");
        // These are won by something longer than a fork, which is where the shortcuts apply.
        let longer = root.placements() / 3..root.placements() - 4;
        lopsided += never.1.iter().filter(|odds| longer.contains(&odds.abs())).count();
    }
    assert!(lopsided > 100, "{lopsided}");
}
