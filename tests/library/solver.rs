//! Tests the solver against answers that were reached without it.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use tictactoe::{Mark, Move, Position, Rules};

use crate::oracle::Oracle;
use crate::{cell, empty_cells, position, position_on, solve};

fn scores(position: &Position) -> Vec<i32> {
    let analysis = solve(position);
    let cells = empty_cells(position);
    let scores: Vec<i32> = cells.iter().map(|&cell| analysis.score(cell).unwrap()).collect();
    let top = scores.iter().max().copied();
    let best: Vec<_> = cells.into_iter().filter(|&cell| analysis.score(cell) == top).collect();
    assert_eq!((analysis.is_exact(), analysis.best()), (true, best));
    scores
}

#[test]
fn every_reachable_3x3_position_agrees_with_the_oracle() {
    let rules = Rules::default();
    let mut oracle = Oracle::new(rules);
    let mut seen = HashSet::new();
    let mut pending = vec![Position::new(rules, Mark::O), Position::with_trap(rules, Mark::O)];
    pending.extend([position(""), position_on(rules, true, "")]);
    while let Some(position) = pending.pop() {
        let marks: Vec<_> = (1..=9).map(|spot| position.mark_at(cell(spot))).collect();
        if position.outcome().is_some()
            || !seen.insert((marks, position.to_move(), position.trap()))
        {
            continue;
        }
        assert_eq!(scores(&position), oracle.scores(&position), "{position:?}");
        for cell in empty_cells(&position) {
            let moves = [Move::Marked(cell), Move::Sprang(cell)];
            pending.extend(moves.into_iter().filter_map(|played| position.after(played).ok()));
        }
    }
    // Without a trap there are 5,478 - 958 unfinished positions for each side that starts.
    let plain = seen.iter().filter(|(.., trap)| *trap == tictactoe::Trap::Absent).count();
    assert_eq!(plain, 2 * 4_520);
    let traps: HashSet<_> = seen.iter().map(|(.., trap)| trap).collect();
    assert_eq!(traps.len(), 2 + 9, "absent, hidden, and sprung in each spot");
}

#[test]
fn every_solved_position_agrees() {
    let mut checked = 0;
    for line in include_str!("../data/solved.jsonl").lines() {
        let solved: serde_json::Value = serde_json::from_str(line).unwrap();
        let number = |name: &str| solved[name].as_u64().unwrap() as u8;

        let rules = Rules::new(number("size"), number("line")).unwrap();
        let position =
            position_on(rules, solved["trap"] == true, solved["moves"].as_str().unwrap());
        let analysis = solve(&position);
        let score = |cell: tictactoe::Cell| (cell.spot().to_string(), analysis.score(cell));
        let scores: serde_json::Value = empty_cells(&position).into_iter().map(score).collect();
        assert_eq!(scores, solved["scores"], "{line}");
        assert_eq!(analysis.out_of(), i32::from(number("out_of")), "{line}");
        checked += 1;
    }
    assert_eq!(checked, 162);
}

#[test]
fn the_known_openings_of_3x3() {
    assert_eq!(scores(&position("")), [0; 9]);
    assert_eq!(scores(&position_on(Rules::default(), true, "")), [2, -1, 2, -1, 3, -1, 2, -1, 2]);
}

#[test]
fn a_finished_game_has_no_scores() {
    let analysis = solve(&position_on(Rules::default(), true, "1 4 2 5 3"));
    assert_eq!((analysis.best(), analysis.score(cell(9)), analysis.out_of()), (vec![], None, 1));
}

#[test]
fn the_known_openings_of_4x4_and_5x5() {
    let opening =
        |size, line, trap| scores(&position_on(Rules::new(size, line).unwrap(), trap, ""));
    assert_eq!(opening(4, 3, false), [1; 16]);
    assert_eq!(opening(4, 4, false).into_iter().max(), Some(0));
    assert_eq!(opening(5, 4, false).into_iter().max(), Some(0));
    let border = [-2; 5];
    let outer = [-2, 2, 1, 2, -2];
    let middle = [-2, 1, 3, 1, -2];
    assert_eq!(opening(5, 4, true), [border, outer, middle, outer, border].concat());
}

/// Returns a position with `left` empty cells. Random play hardly ever lasts that long on a large
/// board, so this starts from a pattern with no three in a row, and shuffles it without making a
/// line.
fn late_position(start: Position, left: usize, swaps: &[(Index, Index)]) -> Position {
    let size = usize::from(start.rules().size());
    let oracle = Oracle::new(start.rules());
    let stripe = |at: usize| if (at % size / 2 + at / size).is_multiple_of(2) { 1 } else { -1 };
    let mut board: Vec<i8> = (0..size * size).map(stripe).collect();
    for _ in 0..left {
        let leader = if board.iter().sum::<i8>() > 0 { 1 } else { -1 };
        *board.iter_mut().find(|mark| **mark == leader).unwrap() = 0;
    }
    for (one, other) in swaps {
        let one = one.index(board.len());
        let other = other.index(board.len());
        board.swap(one, other);
        if oracle.completes_a_line(&board, one) || oracle.completes_a_line(&board, other) {
            board.swap(one, other);
        }
    }
    let mut position = start;
    loop {
        let mover = if position.to_move() == Some(Mark::X) { 1 } else { -1 };
        let Some(at) = board.iter().position(|&mark| mark == mover) else { return position };
        board[at] = 0;
        position = position.after(Move::Marked(cell(at as u8 + 1))).unwrap();
    }
}

#[test]
fn late_positions_on_every_board_agree_with_the_oracle() {
    let boards =
        (3..=8).flat_map(|size| (3..=size).map(move |line| Rules::new(size, line).unwrap()));
    for rules in boards {
        let mut runner = proptest::test_runner::TestRunner::new(crate::seeded(60));
        let swaps = prop::collection::vec(any::<(Index, Index)>(), 0..400);
        let positions =
            (4..=9_usize, swaps, 0..4, any::<Index>()).prop_map(|(left, swaps, trap, at)| {
                let position = late_position(position_on(rules, trap > 0, ""), left, &swaps);
                let spring = Move::Sprang(*at.get(&empty_cells(&position)));
                if trap == 1 { position.after(spring).unwrap() } else { position }
            });
        let agrees = |position| {
            prop_assert_eq!(scores(&position), Oracle::new(rules).scores(&position));
            Ok(())
        };
        runner.run(&positions, agrees).unwrap();
    }
}
