//! Puzzles are checked by a plain search that shares no code with the generator.

use std::collections::HashSet;

use super::{Blunder, Goal, OwnGame, Puzzle, Spec};
use crate::board::Cells;
use crate::solver::brute_force::BruteForce;
use crate::{Limit, Mark, Move, Position, Record, Rules, Trap};

fn made(goal: Goal, rules: Rules, count: u64) -> Vec<Puzzle> {
    let spec = |seed| Spec { goal, rules, seed, own: Vec::new() };
    (0..count).map(|seed| spec(seed).generate(&Limit::none()).unwrap()).collect()
}

fn best(position: &Position, mut worth: impl FnMut(crate::Cell) -> i32) -> (i32, Cells) {
    let worths: Vec<_> = position.playable().iter().map(|cell| (cell, worth(cell))).collect();
    let top = worths.iter().map(|&(_, worth)| worth).max().unwrap();
    (top, worths.iter().filter(|&&(_, worth)| worth == top).map(|&(cell, _)| cell).collect())
}

/// A move's wins less its losses, over every place for the trap.
fn odds(position: &Position, cell: crate::Cell) -> i32 {
    let value = |after: Position, places: i32| match after.outcome() {
        Some(crate::Outcome::Win(_)) => places,
        Some(crate::Outcome::Draw) => 0,
        None => -best(&after, |next| odds(&after, next)).0,
    };
    let marked = position.after(Move::Marked(cell)).unwrap();
    match position.trap() {
        Trap::Hidden => {
            value(marked, position.placements() - 1)
                + value(position.after(Move::Sprang(cell)).unwrap(), 1)
        }
        _ => value(marked, 1),
    }
}

#[test]
fn a_win_has_no_quicker_one_and_no_other_first_move() {
    for (rules, moves, count) in [
        (Rules::default(), 2, 100),
        (Rules::default(), 3, 100),
        (Rules::new(4, 3).unwrap(), 3, 100),
    ] {
        let mut brute_force = BruteForce::new(rules);
        let puzzles = made(Goal::Win(moves), rules, count);
        for Puzzle { record, solutions, .. } in &puzzles {
            let position = record.position();
            let (top, cells) = best(position, |cell| brute_force.worth(position, cell));
            assert_eq!(((101 - top) / 2, cells), (moves.into(), *solutions), "{record}");
            assert!(position.completing(position.mover().other()).is_empty() && cells.len() <= 4);
        }
        assert!(HashSet::<&Record>::from_iter(puzzles.iter().map(|it| &it.record)).len() > 10);
    }
}

#[test]
fn only_the_solutions_of_a_defence_hold_the_draw() {
    let mut brute_force = BruteForce::new(Rules::default());
    for Puzzle { record, solutions, .. } in made(Goal::Defend, Rules::default(), 200) {
        let position = record.position();
        assert_eq!(
            best(position, |cell| brute_force.worth(position, cell)),
            (0, solutions),
            "{record}"
        );
        assert!(position.completing(position.mover().other()).is_empty());
    }
}

#[test]
fn the_trap_changes_the_best_moves_of_an_odds_puzzle() {
    let mut overturned = 0;
    let mut answers = HashSet::new();
    for Puzzle { record, solutions, .. } in made(Goal::Odds, Rules::default(), 200) {
        let [with, without] = [*record.position(), record.position().without_trap()]
            .map(|it| best(&it, |cell| odds(&it, cell)).1);
        assert!(with == solutions && with != without, "{record}");
        overturned += usize::from((with & without).is_empty());
        answers.insert(solutions);
    }
    assert!(overturned > 30 && answers.len() > 4, "{overturned} {answers:?}");
}

#[test]
fn a_seed_repeats_a_puzzle() {
    let puzzles = || made(Goal::Win(3), Rules::of_size(6).unwrap(), 3);
    assert_eq!(puzzles(), puzzles());
}

#[test]
fn your_own_blunder_is_set_until_it_is_solved() {
    let found = |solved| {
        let game = OwnGame {
            id: 7,
            you: Mark::O,
            record: "1 4 2 9 3".parse::<Record>().unwrap().into(),
            solved,
        };
        Spec { goal: Goal::Win(2), rules: Rules::default(), seed: 1, own: vec![game] }
            .generate(&Limit::none())
            .unwrap()
    };
    let cell = |spot| Rules::default().cell(spot).unwrap();
    let puzzle = found(vec![]);
    assert_eq!(
        (puzzle.goal, puzzle.solutions, puzzle.blunder),
        (Goal::Defend, cell(5).into(), Some(Blunder { game_id: 7, played: cell(4) }))
    );
    assert_eq!(found(vec![1]).blunder, None);
}
