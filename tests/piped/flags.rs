//! The command line itself.

use crate::{refusal, transcript};

#[test]
fn a_bad_flag_names_its_cause() {
    for (args, cause) in [
        ("--colour", "unexpected argument '--colour'"),
        ("--opponent robot", "possible values: human, adjacent, random"),
        ("--first z", "possible values: x, o, alternate"),
        ("--seed -1", "a seed is a whole number from 0 to 18446744073709551615"),
        ("--size 9", "'9' for '--size <N>': it must be a whole number from 3 to 8"),
        ("solve --size -1", "'-1' for '--size <N>': it must be a whole number from 3 to 8"),
        ("--size 4 --line 2", "'2' for '--line <K>': it must be a whole number from 3 to 8"),
        ("--size 4 --line 5", "the line must be from 3 up to the size, which is 4, not 5"),
        ("solve --line 4", "the line must be from 3 up to the size, which is 3, not 4"),
        ("--size 4 --keypad", "--keypad has nine keys, so it needs --size 3"),
        ("solve --time-limit 0", "it must be a number of seconds above 0"),
        ("solve --time-limit nan", "it must be a number of seconds above 0"),
        ("--trap --no-trap", "'--trap' cannot be used with '--no-trap'"),
    ] {
        assert!(refusal(args).contains(cause), "{}", refusal(args));
    }
}

#[test]
fn a_bad_flag_is_not_echoed_as_control_codes() {
    let message = refusal("--opponent \x1b]0;title\x07\u{9b}2J");
    assert!(message.contains("']0;title2J'"), "{message:?}");
}

#[test]
fn help_and_version_succeed() {
    assert!(transcript("--help", "").contains("--no-animation"));
    assert_eq!(transcript("--version", ""), format!("tictactoe {}\n", env!("CARGO_PKG_VERSION")));
}
