//! Tests records and their text form.

use proptest::prelude::*;
use proptest::sample::Index;
use tictactoe::{Game, Mark, Move, Record, Rules};

use crate::{cell, position, seeded};

#[test]
fn what_the_text_leaves_out_is_the_usual_game() {
    for (text, whole) in [
        ("", "3x3 3-in-a-row no-trap x-first"),
        ("1,5, 9", "3x3 3-in-a-row no-trap x-first 1 5 9"),
        ("\u{feff}O-First TRAP 8×8\t64T\r\n", "8x8 5-in-a-row trap o-first 64t"),
        ("1 trap", "3x3 3-in-a-row trap x-first 1"),
        ("3-in-a-row 6x6 01", "6x6 3-in-a-row no-trap x-first 1"),
    ] {
        assert_eq!(text.parse::<Record>().unwrap().to_string(), whole);
    }
}

#[test]
fn bad_text_names_its_cause_without_control_codes() {
    for (text, cause) in [
        ("9x9", "the size must be from 3 to 8, not 9"),
        ("4-in-a-row", "the line must be from 3 up to the size, which is 3, not 4"),
        ("3x4", "move 1 ('3x4'): a move is a spot from 1 to 9"),
        ("1 trap 2", "move 2 ('trap'): a move is a spot"),
        ("5t", "move 1 ('5t'): this game has no trap"),
        ("\x1b[2J", "move 1 ('\\u{1b}[2J')"),
    ] {
        let message = text.parse::<Record>().unwrap_err().to_string();
        assert!(message.starts_with(cause), "{message}");
    }
}

#[test]
fn a_game_gives_its_record_and_a_position_its_legal_moves_and_last_choice() {
    let mut game = Game::new(Rules::default(), Mark::O);
    game.play(cell(5)).unwrap();
    assert_eq!(game.record().to_string(), "3x3 3-in-a-row no-trap o-first 5");
    assert_eq!(position("1 5t").legal_moves(), [2, 3, 4, 5, 6, 7, 8, 9].map(cell));
    assert_eq!(position("1 5t").last_choice(), Some(cell(5)));
    assert_eq!((position("1 4 2 5 3").legal_moves(), position("").last_choice()), (vec![], None));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_reads_back_as_it_was_written(
        size in 3..=8_u8,
        line: Index,
        trap: bool,
        first in prop::sample::select(vec![Mark::X, Mark::O]),
        choices in prop::collection::vec(any::<(Index, bool)>(), 0..70),
    ) {
        let rules = Rules::new(size, 3 + line.index(usize::from(size) - 2) as u8).unwrap();
        let mut record = if trap { Record::with_trap } else { Record::new }(rules, first);
        for (choice, springs) in choices {
            if let cells @ [_, ..] = &record.position().legal_moves()[..] {
                let chosen = *choice.get(cells);
                let _ = record.push(if springs { Move::Sprang(chosen) } else { Move::Marked(chosen) });
            }
        }
        prop_assert_eq!((record.first(), record.has_trap(), record.rules()), (first, trap, rules));
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }
}

#[test]
fn cells_moves_and_outcomes_have_a_text_form() {
    let record: Record = "trap 7t 1 4 2 5 3".parse().unwrap();
    let moves: Vec<_> = record.moves().collect();
    assert_eq!(
        format!("{} {} {} {:>3}", moves[0].cell(), moves[0], moves[1], moves[0]),
        "7 7t 1  7t"
    );
    assert_eq!(record.position().outcome().unwrap().to_string(), "O wins");
    assert_eq!(tictactoe::Outcome::Draw.to_string(), "draw");
}

#[test]
fn a_move_number_needs_no_space_after_it() {
    let record = |text: &str| format!("8x8 trap {text}").parse::<Record>();
    for text in ["1.d4 e5 2.c4t", "1.d4 1...e5 2.C4T", "1.28 2.37 3.27t", "1. d4 1... e5 2.c4t"] {
        assert_eq!(record(text), record("28 37 27t"), "{text}");
        let position = format!("8x8 trap {text}").parse::<tictactoe::Position>();
        assert_eq!(&position.unwrap(), record(text).unwrap().position());
    }
    for text in ["1.d4 e5 1-0", "d4e5", "2.d4", "1.d4 2.", "1.d4.e5", "1.5", "1.d4 1/2-1/2"] {
        let error = format!("8x8 {text}").parse::<tictactoe::Position>().unwrap_err();
        assert!(error.to_string().contains("as in 28 or d4"), "{text}");
    }
    assert!("1-0".parse::<Record>().unwrap_err().to_string().contains("as in 5 or b2"));
}
