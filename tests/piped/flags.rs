//! The command line itself.

use crate::{refusal, transcript};

#[test]
fn a_bad_flag_names_its_cause() {
    for (args, cause) in [
        ("--colour", "unexpected argument '--colour'"),
        ("--opponent robot", "possible values: human, adjacent, random"),
        ("--first z", "possible values: x, o, alternate"),
        ("--seed -1", "a seed is a whole number from 0 to 18446744073709551615"),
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
