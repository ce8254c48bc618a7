//! Tests which puzzle is chosen next, and how a puzzle changes the history.

use std::collections::BTreeSet;

use super::{at_level, found, made, spec};
use crate::app::puzzle::{
    Blunder, Goal, History, OwnGame, Progress, Puzzle, PuzzleChange, PuzzleFilter, PuzzleSource,
    PuzzleSpec, RareKind,
};
use crate::{Limit, Mark, Position, Record, Rules};

/// Returns a canonical form of a position: the least of its rotations and reflections as a grid of
/// letters, with `m` for the mover's marks.
fn shape(position: &Position) -> Vec<Vec<char>> {
    let size = usize::from(position.rules().size());
    let letter = |cell| {
        let empty = if position.playable().contains(cell) { '.' } else { 't' };
        position
            .mark_at(cell)
            .map_or(empty, |mark| if mark == position.mover() { 'm' } else { 'o' })
    };
    let letters: Vec<_> = position.rules().cells().iter().map(letter).collect();
    let mut grid: Vec<_> = letters.chunks(size).map(<[char]>::to_vec).collect();
    let mut least = grid.clone();
    for _ in 0..4 {
        grid = (0..size).map(|column| grid.iter().map(|row| row[column]).collect()).collect();
        least = least.min(grid.clone());
        grid.reverse();
        least = least.min(grid.clone());
    }
    least
}

fn shapes_in_a_row(goal: Goal, rules: Rules, count: u64) -> Vec<Vec<Vec<char>>> {
    let mut history = History::default();
    let mut next = |seed| {
        // The seeds repeat, so only the history keeps the puzzles from repeating.
        let puzzle = found(PuzzleSpec { history: history.clone(), ..spec(goal, rules, seed % 3) });
        history.apply(&PuzzleChange::Set(puzzle.clone()));
        shape(puzzle.record.position())
    };
    (0..count).map(&mut next).collect()
}

#[test]
fn no_puzzle_comes_again_until_those_of_its_kind_and_board_are_used_up() {
    for (goal, all) in [(Goal::Win(2), 18), (Goal::Defend, 9)] {
        let shapes = shapes_in_a_row(goal, Rules::default(), 3 * all as u64);
        assert_eq!(shapes.iter().collect::<BTreeSet<_>>().len(), all);
        assert!(shapes.windows(all).all(|run| run.iter().collect::<BTreeSet<_>>().len() == all));
    }
    let shapes = shapes_in_a_row(Goal::Win(2), Rules::of_size(5).unwrap(), 30);
    assert_eq!(shapes.iter().collect::<BTreeSet<_>>().len(), 30);
}

#[test]
fn the_kinds_take_turns_across_launches_and_a_small_window_masters_nothing() {
    let mut history = at_level(2, 0, 8, 0).history;
    let first = found(PuzzleSpec::new(PuzzleFilter::default(), history.clone(), 8, 0));
    history.apply(&PuzzleChange::Set(first));
    assert_eq!(PuzzleSpec::new(PuzzleFilter::default(), history, 8, 0).goal, Goal::Defend);
    assert_eq!(
        [5, 6].map(|largest| at_level(12, 0, largest, 0).source.is_top_level()),
        [false, true]
    );
}

#[test]
fn one_puzzle_in_four_has_a_sprung_trap_from_level_2_on_and_none_comes_again() {
    for (level, expected) in [(1, 0), (2, 5), (4, 5)] {
        let mut history = at_level(level, 0, 8, 0).history;
        let mut trapped = Vec::new();
        for _ in 0..20 {
            let puzzle = found(PuzzleSpec::new(PuzzleFilter::default(), history.clone(), 8, 0));
            history.apply(&PuzzleChange::Set(puzzle.clone()));
            history.pending.clear();
            trapped.extend(puzzle.record.has_trap().then(|| shape(puzzle.record.position())));
        }
        assert_eq!([trapped.len(), BTreeSet::from_iter(&trapped).len()], [expected; 2]);
    }
}

#[test]
fn a_seed_repeats_a_puzzle() {
    let puzzles = || made(Goal::Win(3), Rules::of_size(6).unwrap(), 3);
    assert_eq!(puzzles(), puzzles());
}

#[test]
fn a_level_keeps_within_the_window() {
    for level in 1..=Progress::LEVELS {
        for largest in 3..=8 {
            for number in 0..5 {
                assert!(at_level(level, number, largest, 0).rules.size() <= largest);
            }
            // A puzzle can still be found when a small window limits the board's size.
            if largest < 6 {
                let spec = at_level(level, 0, largest, 0);
                assert!((0..4).any(|empty_searches| {
                    PuzzleSpec { empty_searches, ..spec.clone() }.generate(&Limit::none()).is_some()
                }));
            }
        }
    }
}

/// Returns a spec with the same blunder in three games: unchanged, mirrored, and with the marks
/// swapped.
fn own_games() -> PuzzleSpec {
    let games = [(Mark::O, "1 4 2 9 3"), (Mark::O, "3 6 2 7 1"), (Mark::X, "o-first 1 4 2 9 3")];
    let own = games.into_iter().zip(7..).map(|((you, moves), id)| OwnGame {
        id,
        you,
        record: moves.parse::<Record>().unwrap().into(),
    });
    PuzzleSpec {
        rare: Some(RareKind::Blunder(own.collect())),
        ..spec(Goal::Win(2), Rules::default(), 1)
    }
}

#[test]
fn a_blunder_in_three_games_is_one_puzzle_which_is_set_until_it_is_solved() {
    let is_set = |history: &History| {
        matches!(
            found(PuzzleSpec { history: history.clone(), ..own_games() }).source,
            PuzzleSource::OwnGame(_)
        )
    };
    let puzzle = found(own_games());
    let PuzzleSource::OwnGame(Blunder { played, .. }) = puzzle.source else { panic!("{puzzle:?}") };
    assert!([4, 6].contains(&played.spot()));
    assert_eq!((puzzle.goal, puzzle.solutions), (Goal::Defend, Rules::default().centre().into()));

    for is_missed in [false, true] {
        let mut history = History::default();
        history.apply(&PuzzleChange::Set(puzzle.clone()));
        if is_missed {
            history.apply(&PuzzleChange::Missed(puzzle.key()));
        }
        history.apply(&PuzzleChange::Ended(puzzle.key()));
        assert!(!is_set(&history) && history.progress == Progress::default());
        history.seen.clear();
        assert_eq!(is_set(&history), is_missed);
    }
    assert!(!is_set(&History { settled_moves: [(8, 1)].into(), ..History::default() }));
}

#[test]
fn only_a_puzzle_that_the_level_chose_moves_it_once_and_from_where_it_is_now() {
    let puzzle = found(spec(Goal::Win(2), Rules::default(), 0));
    let after = |now, source, is_solved: bool| {
        let mut history =
            History { progress: Progress::new(now, 6).unwrap(), ..History::default() };
        history.apply(&PuzzleChange::Set(Puzzle { source, ..puzzle.clone() }));
        // Two windows have the puzzle open, and both report the same result.
        for _ in 0..2 {
            if !is_solved {
                history.apply(&PuzzleChange::Missed(puzzle.key()));
            }
            history.apply(&PuzzleChange::Ended(puzzle.key()));
        }
        (history.progress.level(), history.progress.run, history.progress.is_mastered)
    };
    let levels = [1, 7, 9].map(PuzzleSource::Level);
    assert_eq!(levels.map(|it| after(7, it, true)), [(7, 7, false), (8, 7, false), (8, 7, false)]);
    assert_eq!(levels.map(|it| after(7, it, false)), [(6, 0, false), (6, 0, false), (7, 0, false)]);
    assert_eq!([true, false].map(|it| after(12, PuzzleSource::Flags, it)), [(12, 6, false); 2]);
    assert_eq!(after(11, PuzzleSource::Level(11), true), (12, 7, false));
    assert_eq!(after(12, PuzzleSource::Level(12), true), (12, 7, true));
}
