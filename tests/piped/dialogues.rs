//! Tests whole games in line mode.

use crate::{lines_with, play};

/// Returns the transcript without the extra lines that the required dialogues do not have.
fn required_lines(transcript: &str, is_extra: impl Fn(&str) -> bool) -> Vec<&str> {
    transcript.lines().filter(|line| !is_extra(line)).collect()
}

#[test]
fn the_adjacent_dialogue() {
    let text = play("--no-trap --seed 6", "2 1 6 3 8 4 no");
    let is_extra = |line: &str| line.ends_with("Computer Player") && !line.starts_with("2.");
    let expected: Vec<_> = include_str!("../data/adjacent-dialogue.txt").lines().collect();
    assert_eq!(required_lines(&text, is_extra), expected);
    assert!(text.contains("2. Adjacent Computer Player\n3. Random Computer Player\n"));
}

#[test]
fn the_trap_dialogue() {
    let text = play("--opponent human --seed 1", "1 1 3 5 2 6 7 8 5 9 4 no");
    let is_extra = |line: &str| line.ends_with("'s turn.") || line == "The trap was in spot 5.";
    let expected: Vec<_> = include_str!("../data/trap-dialogue.txt").lines().collect();
    assert_eq!(required_lines(&text, is_extra), expected);
    assert_eq!(lines_with(&text, "'s turn."), ["It's X's turn.", "It's O's turn."].repeat(5));
    assert!(text.contains("It's a draw...\nThe trap was in spot 5.\n"));
}

#[test]
fn the_computer_springs_the_trap_like_anyone_else() {
    let text = play("--opponent adjacent --trap --seed 1", "4");
    assert!(text.contains(
        "Oh no! The computer set off the trap in spot 5! O loses their turn.\n\
         1 | 2 | 3\n-----+-----+-----\nX | 5 | 6\n"
    ));
}

#[test]
fn the_computer_does_not_move_after_the_end() {
    let text = play("--opponent adjacent --no-trap", "1 4 7 n");
    assert_eq!(lines_with(&text, "The computer").len(), 2);
    assert!(text.ends_with(
        "X | 8 | 9\nPlayer X wins!\nWould you like to play again (yes/no)? n\nGoodbye!\n"
    ));
}

#[test]
fn playing_again_asks_again_except_what_a_flag_answered() {
    let text = play("--no-trap", "1 1 4 2 5 3 yes 2 1");
    assert_eq!(lines_with(&text, "against a human").len(), 2);
    assert_eq!(lines_with(&text, "include a trap").len(), 0);
    assert_eq!(lines_with(&text, "The computer"), ["The computer moved in spot 2."]);
}

#[test]
fn first_says_who_starts() {
    for (first, winners) in [("x", "XXX"), ("O", "OOO"), ("alternate", "XOX")] {
        let args = format!("--opponent human --no-trap --first {first}");
        let text = play(&args, &"1 4 2 5 3 y ".repeat(3));
        let seen: String = lines_with(&text, "wins!").iter().map(|line| &line[7..8]).collect();
        assert_eq!(seen, winners);
    }
    let text = play("--opponent adjacent --no-trap --first o", "");
    assert!(text.find("moved randomly").unwrap() < text.find("What is your move?").unwrap());
}

/// A seed must give the same game in every release, so the expected values may never change.
#[test]
fn a_seed_gives_the_same_traps_and_moves_for_ever() {
    let text = play("--opponent random --trap --seed 2026", &"1 2 3 4 5 6 7 8 9 y ".repeat(3));
    let spots = |part| -> String {
        lines_with(&text, part).concat().chars().filter(char::is_ascii_digit).collect()
    };
    assert_eq!((&*spots("The trap was"), &*spots("The computer")), ("164", "13869297682758"));
}

#[test]
fn without_a_seed_runs_differ() {
    let run = || play("--opponent random --trap", &"1 2 3 4 5 6 7 8 9 y ".repeat(10));
    assert_ne!(run(), run());
}

#[test]
fn the_same_moves_read_the_same_over_different_unsprung_traps() {
    // The seeds hide the trap in spots 9 and 8.
    let [one, other] = [4, 14].map(|seed| {
        play(&format!("--opponent adjacent --trap --seed {seed}"), "1 board 4 board 7")
    });
    assert_ne!(one, other);
    assert_eq!(one.replace("trap was in spot 9", "trap was in spot 8"), other);
}

#[test]
fn commands_work_at_every_prompt() {
    for before in ["", "1 ", "1 2 ", "1 2 1 4 2 5 3 "] {
        let text = play("", &format!("{before}help QUIT 1"));
        assert!(text.contains("board: read the position out in words"));
        assert!(text.ends_with("? QUIT\nGoodbye!\n"), "{text}");
        assert!(play("", before.trim()).ends_with("? \nGoodbye!\n"));
    }
    for before in ["", "skip "] {
        let text =
            play("puzzle --kind odds --size 3 --seed 4", &format!("{before}help board QUIT"));
        assert!(text.contains("board: read the position out in words") && text.contains("Row 3:"));
        assert_eq!(text.contains("another puzzle (yes/no)? help"), !before.is_empty(), "{text}");
        assert!(text.ends_with("? QUIT\nGoodbye!\n"), "{text}");
    }
    assert!(play("", "board").contains("No game has started yet."));
    assert!(play("", "1 2 1 6 board").contains(
        "Row 1: 1 is X, 2 is empty, 3 is empty.\nRow 2: 4 is empty, 5 is empty, 6 is O.\nRow 3:"
    ));
}

#[test]
fn a_larger_board_says_its_line_and_asks_no_new_question() {
    let text = play("--size 4 --seed 1", "2 2 17 1 5 9 13 no");
    assert_eq!(lines_with(&text, "What is your selection?").len(), 2);
    assert!(text.contains("Great! Let's begin!\nGet 4 in a row to win.\n 1 |  2 |  3 |  4\n"));
    assert!(text.contains("There is no spot 17: they run from 1 to 16."));
    assert!(text.contains(" X | 14 | 15 | 16\nPlayer X wins!"), "{text}");
}

#[test]
fn a_short_answer_on_a_live_pipe_is_played_at_once() {
    use std::io::{BufRead, BufReader, Write};

    let mut child = crate::spawn("--opponent human --no-trap");
    child.stdin.as_mut().unwrap().write_all(b"5\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "4 | X | 6"));
    drop(child.stdin.take());
    assert!(child.wait().unwrap().success());
}
