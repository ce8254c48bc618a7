//! Tests answers as people really type them and save them in files.

use std::io::{BufRead, BufReader, Write};

use crate::{lines_with, play, spawn, transcript};

const TWO_PEOPLE: &str = "--opponent human --no-trap";

fn without_prompts(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.contains("? ")).collect()
}

#[test]
fn untidy_answers_mean_the_same_as_clean_ones() {
    let clean = transcript(TWO_PEOPLE, "5\n1\n");
    for untidy in [
        "  5 \n\t1\n",
        "5\r\n1\r\n",
        "5\r1\r",
        "\u{feff}5\n1\n",
        "05\n001\n",
        "５\n\u{3000}１\n",
        "5\n1",
    ] {
        assert_eq!(without_prompts(&transcript(TWO_PEOPLE, untidy)), without_prompts(&clean));
    }
}

#[test]
fn words_answer_in_any_letter_case() {
    for (words, numbers) in [
        ("human YES 1 4 2 6 3 No", "1 1 1 4 2 6 3 no"),
        ("Adjacent n 1 4 7 Y RANDOM ｙ 1", "2 2 1 4 7 yes 3 1 1"),
    ] {
        let [words, numbers] = [words, numbers].map(|answers| play("--seed 1", answers));
        assert_eq!(without_prompts(&words), without_prompts(&numbers));
    }
    assert!(transcript("", "Adjacent Computer Player\nno\n1").contains("moved in spot 2"));
}

#[test]
fn an_empty_line_asks_again() {
    let text = transcript("", "\n1\n \n2\n\n");
    assert_eq!(lines_with(&text, "What is your selection?").len(), 4);
    assert_eq!(lines_with(&text, "What is your move?").len(), 2);
    assert_eq!(lines_with(&text, " not "), [""; 0]);
}

#[test]
fn a_bad_move_names_its_cause_and_costs_nothing() {
    let (long_number, long_word) = ("9".repeat(30), "é".repeat(2000));
    for (answer, cause) in [
        (&b"abc"[..], "\"abc\" is not a number."),
        (b"0", "There is no spot 0: they run from 1 to 9."),
        (b"10", "There is no spot 10:"),
        (b"-1", "There is no spot -1:"),
        (b"1 2", "\"1 2\" is more than one number."),
        (b"1\t2", "\"1 2\" is more than one number."),
        (b"2.5", "\"2.5\" is not a whole number."),
        (b"2.x", "\"2.x\" is not a number."),
        (long_number.as_bytes(), &format!("There is no spot {long_number}:")),
        (long_word.as_bytes(), &format!("\"{}...\" is not a number.", "é".repeat(32))),
        (b"\xff\xfe1", "That line is not UTF-8 text."),
        (b"\x1b[2J\x07\xc2\x9b1", "That line has control characters in it."),
        ("\u{202e}1".as_bytes(), "That line has control characters in it."),
        (b"5", "Spot 5 is already taken."),
    ] {
        let text = transcript(TWO_PEOPLE, [b"5\n", answer, b"\n1\n"].concat());
        let (_, after) = text.split_once(&format!("That is not a valid move! {cause}")).unwrap();
        assert!(after.contains("It's O's turn.\nWhat is your move? 1\nO | 2 | 3\n"), "{text}");
        assert_eq!(lines_with(&text, "4 | X | 6").len(), 2);
    }
}

#[test]
fn a_bad_choice_names_what_would_do() {
    let text = play("", "0 robot 1 3 2 1 4 2 5 3 maybe");
    assert!(text.contains("\"0\" is not on the list. Type a name, or a number from 1 to"));
    assert!(text.contains("\"robot\" is not on the list."));
    assert!(text.contains("\"3\" is not on the list. Type yes, no, 1 or 2."));
    assert!(text.contains("\"maybe\" is not yes or no.\nWould you like to play again"));
}

#[test]
fn the_limit_on_a_line_is_4_kib() {
    for (length, refusals) in [(4096, 0), (4097, 1)] {
        let text = transcript(TWO_PEOPLE, format!("{:>length$}\r\n", 5));
        assert_eq!(lines_with(&text, "over the limit of 4 KiB").len(), refusals);
        assert_eq!(lines_with(&text, "4 | X | 6").len(), 1 - refusals);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_line_is_refused_once_in_constant_memory() {
    let mut child = spawn(TWO_PEOPLE);
    let mut stdin = child.stdin.take().unwrap();
    for _ in 0..128 {
        stdin.write_all(&vec![b'1'; 1 << 20]).unwrap();
    }
    let peak = crate::peak_memory::peak_kib(child.id());
    assert!(peak < 32 * 1024, "{peak} KiB");
    stdin.write_all(b"\n5\n").unwrap();
    drop(stdin);
    let text = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(lines_with(&text, "4 KiB").len(), 1);
    assert!(text.contains("4 | X | 6"));
}

#[test]
fn closed_output_is_a_quiet_exit() {
    let mut child = spawn(TWO_PEOPLE);
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    // The write may fail, since the game may have exited already when it printed the board.
    let _ = child.stdin.take().unwrap().write_all(b"1\n2\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn utf16_is_read_by_its_byte_order_mark() {
    let text = "\u{feff}５\r\n1\r\n😀\r\n";
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
        assert_eq!(transcript(TWO_PEOPLE, saved), transcript(TWO_PEOPLE, text));
    }
}
