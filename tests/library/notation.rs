//! Tests the parsing of boards as people write them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe::{Dice, Game, Mark, Position, Record, Rules};

#[test]
fn every_way_to_write_a_board_gives_the_same_position() {
    let grid = "X | O | 3\r\n-----+-----+-----\r\n4 | X | 6\r\n-----+-----+-----\r\n7 | 8 | O\r\n";
    for text in ["XO./.X./..O", "x,o,b,b,x,b,b,b,o", "XO34X678O", "xo-|_xe|--o", grid] {
        assert_eq!(
            text.parse::<Position>().unwrap().to_string(),
            "3x3 3-in-a-row no-trap XO./.X./..O to-move=x"
        );
    }
    assert_eq!("1. b2 A1 2. c3".parse::<Record>(), "5 1 9".parse());
    assert_eq!("X|O|3\n-----\n4|X|6\n-----\n7|8|O".parse::<Position>(), "XO./.X./..O".parse());
    for list in ["5 1 9.", "5. 1.", "5 1 9 3 2 8 4 oops"] {
        assert!(list.parse::<Position>().unwrap_err().to_string().starts_with("move "), "{list}");
    }
}

#[test]
fn a_word_counts_after_a_board_as_before_it_and_blank_fields_are_cells() {
    assert_eq!("XO./.X./..O trap".parse::<Position>(), "trap XO./.X./..O".parse());
    assert_eq!(",,,X,,,X,X,X,,O,O,O,O,X,".parse::<Position>(), "...X/..XX/X.OO/OOX.".parse());
    assert_eq!("X|O|X\n-----\nO|X| \n-----\n | |O".parse::<Position>(), "XOX/OX./..O".parse());
}

#[test]
fn exactly_the_5478_boards_that_can_arise_are_accepted() {
    let board = |code: u32| {
        (0..9)
            .map(|cell| ['.', 'X', 'O'][(code / 3_u32.pow(cell) % 3) as usize])
            .collect::<String>()
    };
    let read: Vec<_> =
        (0..3_u32.pow(9)).filter_map(|code| board(code).parse::<Position>().ok()).collect();
    assert_eq!((read.len(), read.iter().filter(|it| it.outcome().is_some()).count()), (5478, 958));
}

#[test]
fn a_bad_board_is_refused_with_its_cause_and_an_example() {
    for (text, cause) in [
        ("100020000", "ambiguous"),
        ("XX./.../...", "X has 2 marks and O has 0"),
        ("XXX/OOO/...", "would have ended"),
        ("XO./.X./..", "row 1 has 3 cells and row 3 has 2"),
        ("XO..X...", "8 cells"),
        ("XO/.X./..O.", "the rows differ in length"),
        ("XO .X. ..O.", "the rows differ in length"),
        ("XO../.X../...O", "3 rows of 4 cells"),
        ("12./.../...", "could mean several things"),
        ("000000001", "could mean several things"),
        ("1,0,-1,0,0,0,0,0,0", "could mean several things"),
        ("[[1, 0, −1], [0, 0, 0], [0, 0, 0]]", "could mean several things"),
        ("x,x,x,x,o,o,x,o,o,positive", "cell 10 ('positive')"),
        ("XO  X   O", "write those as dots"),
        ("XO./.X./..?", "cell 9"),
        ("4x4 XO./.X./..O", "given as 4"),
        ("trap XOX/XOO/OXX", "always empty"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause) && error.ends_with("XO./.X./..O"), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_position_is_read_back_as_it_was_written(size in 3..=8_u8, trap: bool, o_starts: bool, picks: Vec<usize>, seed: u64) {
        let rules = Rules::of_size(size).unwrap();
        let first = if o_starts { Mark::O } else { Mark::X };
        let mut game = if trap { Game::with_trap(rules, first, &mut Dice::new(seed)) } else { Game::new(rules, first) };
        for pick in picks {
            prop_assert_eq!(game.position().to_string().parse(), Ok(*game.position()));
            let cells = game.position().legal_moves();
            if !cells.is_empty() {
                game.play(cells[pick % cells.len()]).unwrap();
            }
        }
    }

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(text in "(trap |4x4 |o-first )?[xoXO.be0-9é/|,+ -]{0,24}( last=[0-9]| sprung=[0-9]| to-move=[xo]){0,3}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
