//! Tests the rules against counts that are known from elsewhere.

use std::collections::HashSet;

use tictactoe::{Mark, Move, MoveError, Outcome, Position, Rules, RulesError};

use crate::{cell, empty_cells, position, position_on};

fn walk(position: Position, visit: &mut impl FnMut(&Position)) {
    visit(&position);
    if position.outcome().is_none() {
        for cell in empty_cells(&position) {
            walk(position.after(Move::Marked(cell)).unwrap(), visit);
        }
    }
}

#[test]
fn the_game_tree_has_the_known_counts() {
    let mut results = [0; 3];
    let mut boards = HashSet::new();
    let mut finals = HashSet::new();
    walk(position(""), &mut |position| {
        let board: [u8; 9] = std::array::from_fn(|index| {
            position.mark_at(cell(index as u8 + 1)).map_or(0, |mark| 1 + mark as u8)
        });
        boards.insert(board);
        if let Some(outcome) = position.outcome() {
            finals.insert(board);
            results[if let Outcome::Win(mark) = outcome { mark as usize } else { 2 }] += 1;
        }
    });
    assert_eq!(results, [131_184, 77_904, 46_080]);
    assert_eq!((boards.len(), finals.len()), (5_478, 958));

    let least_image = |board: &[u8; 9]| {
        let turn = |board: &[u8; 9]| Some([6, 3, 0, 7, 4, 1, 8, 5, 2].map(|index| board[index]));
        let mirror = |board: [u8; 9]| [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|index| board[index]);
        std::iter::successors(Some(*board), turn).take(4).map(|b| b.min(mirror(b))).min()
    };
    assert_eq!(boards.iter().map(least_image).collect::<HashSet<_>>().len(), 765);
}

#[test]
fn a_win_on_the_ninth_move_is_a_win() {
    assert_eq!(position("1 2 3 4 5 6 8 7").to_move(), Some(Mark::X));
    let end = position("1 2 3 4 5 6 8 7 9");
    assert_eq!((end.outcome(), end.to_move()), (Some(Outcome::Win(Mark::X)), None));
}

#[test]
fn only_the_trap_left_is_a_draw_whether_or_not_it_was_sprung() {
    for moves in ["1 3 5t 2 6 7 8 5t 9 4", "1 3 6 2 8 7 9 4"] {
        assert_eq!(position_on(Rules::default(), true, moves).outcome(), Some(Outcome::Draw));
    }
    assert_eq!(position("1 3 6 2 8 7 9 4").outcome(), None);
}

#[test]
fn lines_run_four_ways_and_never_wrap_on_a_larger_board() {
    let outcome = |moves| position_on(Rules::new(8, 3).unwrap(), false, moves).outcome();
    for win in ["62 1 63 3 64", "48 1 56 3 64", "46 1 55 3 64", "43 1 50 3 57"] {
        assert_eq!(outcome(win), Some(Outcome::Win(Mark::X)), "{win}");
    }
    for wrapped in ["7 60 8 62 9", "7 60 16 62 25", "2 60 9 62 16"] {
        assert_eq!(outcome(wrapped), None, "{wrapped}");
    }
}

#[test]
fn impossible_moves_name_their_cause() {
    for (moves, played, error) in [
        ("1 4 2 5 3", Move::Marked(cell(9)), MoveError::GameOver),
        ("", Move::Marked(cell(10)), MoveError::OffBoard),
        ("5", Move::Marked(cell(5)), MoveError::Taken),
        ("", Move::Sprang(cell(5)), MoveError::NoTrap),
        ("5t", Move::Sprang(cell(4)), MoveError::TrapElsewhere(cell(5))),
        ("5t", Move::Marked(cell(5)), MoveError::MarkOnTrap),
    ] {
        assert_eq!(position(moves).after(played), Err(error));
    }
}

#[test]
fn boards_run_from_three_to_eight() {
    assert_eq!(Rules::new(2, 3), Err(RulesError::Size(2)));
    assert_eq!(Rules::new(9, 3), Err(RulesError::Size(9)));
    assert_eq!(Rules::new(4, 2), Err(RulesError::Line { size: 4, line: 2 }));
    assert_eq!(Rules::new(4, 5), Err(RulesError::Line { size: 4, line: 5 }));
    let rules = Rules::new(5, 4).unwrap();
    assert_eq!((rules.size(), rules.line()), (5, 4));
    let spots = [0, 1, 25, 26].map(|spot| rules.cell(spot).map(|cell| cell.spot()));
    assert_eq!(spots, [None, Some(1), Some(25), None]);
}
