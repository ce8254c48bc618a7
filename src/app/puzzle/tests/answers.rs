//! Tests the answers to each kind of puzzle, at each level.

use std::collections::HashSet;

use super::plain_search::PlainSearch;
use super::{TRAPPED, WINS, at_level, found, made};
use crate::app::puzzle::{Goal, Progress, Puzzle};
use crate::game::board::{Cell, Cells};
use crate::{Position, Rules};

fn best(position: &Position, mut worth: impl FnMut(Cell) -> i32) -> (i32, Cells) {
    let worths: Vec<_> = position.playable().iter().map(|cell| (cell, worth(cell))).collect();
    let top = worths.iter().map(|&(_, worth)| worth).max().unwrap();
    (top, worths.iter().filter(|&&(_, worth)| worth == top).map(|&(cell, _)| cell).collect())
}

/// Checks a puzzle's solutions with a simple minimax search, and tells whether a hidden trap
/// changes the best move.
#[track_caller]
fn check(Puzzle { record, goal, solutions, .. }: &Puzzle, search: &mut PlainSearch) -> bool {
    let position = record.position();
    assert!(search.completing(&position.after_lost_turn()).is_empty() && solutions.len() <= 4);
    match *goal {
        Goal::Win(moves) => {
            assert!(!search.can_win(position, u32::from(moves) - 1), "{record}");
            assert_eq!(search.winning(position, moves.into()), *solutions, "{record}");
            false
        }
        Goal::Defend => {
            assert_eq!(
                best(position, |cell| search.result(position, cell)),
                (0, *solutions),
                "{record}"
            );
            assert_ne!(*solutions, position.playable());
            false
        }
        Goal::Odds => {
            let (_, with) = best(position, |cell| search.odds(position, cell));
            let (_, without) = best(position, |cell| search.result(position, cell));
            assert!(with == *solutions && with != without, "{record}");
            (with & without).is_empty()
        }
    }
}

#[test]
fn every_kind_has_its_answer_and_no_other_on_small_boards() {
    let small = Rules::default();
    for (goal, rules) in [
        (Goal::Win(2), small),
        (Goal::Win(3), small),
        (Goal::Win(3), Rules::new(4, 3).unwrap()),
        (Goal::Defend, small),
        (Goal::Odds, small),
    ] {
        let search = &mut PlainSearch::new(rules);
        let puzzles = made(goal, rules, 50);
        let overturned = puzzles.iter().filter(|puzzle| check(puzzle, search)).count();
        assert!(puzzles.iter().map(|it| &it.record).collect::<HashSet<_>>().len() > 10);
        assert!(goal != Goal::Odds || (8..35).contains(&overturned), "{overturned}");
    }
}

#[test]
fn the_wins_of_every_level_have_their_answer_and_no_other() {
    for puzzle in WINS.iter() {
        check(puzzle, &mut PlainSearch::new(puzzle.record.rules()));
    }
}

#[test]
fn the_defences_of_every_level_have_theirs_and_stop_ever_deeper_threats() {
    let depths = (2..=Progress::LEVELS).map(|level| {
        let puzzle = found(at_level(level, 1, 8, level as u64));
        let search = &mut PlainSearch::new(puzzle.record.rules());
        check(&puzzle, search);
        assert_eq!(puzzle.goal, Goal::Defend);
        let passed = puzzle.record.position().after_lost_turn();
        (1..).find(|&moves| search.can_win(&passed, moves)).unwrap()
    });
    assert_eq!(depths.collect::<Vec<_>>(), [2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4]);
}

#[test]
fn a_sprung_trap_leaves_one_answer_which_would_be_another_without_it() {
    assert!(TRAPPED.len() >= 20, "only {} of 22 have a trap", TRAPPED.len());
    for puzzle in TRAPPED.iter() {
        let search = &mut PlainSearch::new(puzzle.record.rules());
        check(puzzle, search);
        let free = &puzzle.record.position().without_trap();
        let longest = if let Goal::Win(moves) = puzzle.goal { moves - 1 } else { 3 };
        let forced = [free, &free.after_lost_turn()].map(|it| search.completing(it));
        let quicker = (2..=longest).map(|moves| search.winning(free, moves.into()));
        let right = forced.into_iter().chain(quicker).find(|cells| !cells.is_empty()).unwrap();
        assert!((right & puzzle.solutions).is_empty(), "{}", puzzle.record);
    }
}

#[test]
fn a_level_sets_odds_only_where_the_trap_overturns_the_best_move_and_not_twice() {
    for level in 1..=Progress::LEVELS {
        let mut spec = at_level(level, 3, 3, level as u64);
        let puzzle = found(spec.clone());
        let trap_changes_best_move = check(&puzzle, &mut PlainSearch::new(puzzle.record.rules()));
        assert_eq!((puzzle.goal == Goal::Odds, trap_changes_best_move), (level >= 5, level >= 5));
        spec.history.seen.push(puzzle.key());
        assert_ne!(found(spec).goal, Goal::Odds);
    }
}

/// The minimax search that checks the answers is slow with many empty cells, so only the two
/// fullest of six boards are checked.
#[test]
fn odds_on_5x5_have_their_answer_and_no_other() {
    let rules = Rules::of_size(5).unwrap();
    let mut puzzles = made(Goal::Odds, rules, 6);
    puzzles.sort_by_key(|puzzle| puzzle.record.position().empty().len());
    for puzzle in &puzzles[..2] {
        check(puzzle, &mut PlainSearch::new(rules));
    }
}
