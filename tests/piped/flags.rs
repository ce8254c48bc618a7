//! The command line itself.

use crate::{refusal, run, transcript};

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

#[test]
fn the_help_fits_80_columns_gives_each_flag_a_line_and_ends_with_examples_that_run() {
    for args in ["--help", "solve --help"] {
        let help = transcript(args, "");
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    }
    let help = transcript("--help", "");
    for flag in ["--no-trap", "--no-save", "--screen-reader", "--unicode", "--level"] {
        assert!(help.lines().any(|line| line.trim_start().starts_with(flag)), "{flag}");
    }
    let examples: Vec<_> = help.split_once("Examples:\n").unwrap().1.lines().collect();
    assert_eq!(examples.len(), 3);
    for example in examples {
        transcript(example.strip_prefix("  tictactoe ").unwrap().split("  ").next().unwrap(), "");
    }
}

#[test]
fn completions_and_the_manual_page_name_every_flag() {
    let help = transcript("--help", "") + &transcript("solve --help", "");
    let flags: Vec<_> =
        help.split_whitespace().filter_map(|word| word.strip_prefix("--")).collect();
    assert!(flags.contains(&"time-limit") && flags.contains(&"no-animation"));
    let shells = ["bash", "zsh", "fish", "elvish", "PowerShell"];
    for args in shells.map(|shell| format!("completions {shell}")).into_iter().chain(["man".into()])
    {
        let output = run(&args, b"");
        let text = String::from_utf8(output.stdout).unwrap().replace("\\-", "-");
        assert!(output.status.success() && flags.iter().all(|flag| text.contains(flag)), "{args}");
    }
    assert!(refusal("completions csh").contains("possible values: bash, elvish, fish"));
}

#[test]
fn every_command_ends_quietly_if_its_output_is_closed() {
    for args in ["man", "completions bash", "solve", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        let output = command.args(args.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{args}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_command_fails_if_its_output_is_full() {
    for args in
        ["--help", "--version", "solve --help", "man", "solve", "match random random", "--plain"]
    {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        let output = command
            .args(args.split(' '))
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1), "{args}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("No space left"), "{args}");
    }
}

#[test]
fn completions_offer_no_files_and_the_manual_page_has_a_date_and_each_synopsis() {
    for (shell, files) in
        [("bash", "compgen -f"), ("bash", "-o default"), ("zsh", ":_default"), ("zsh", "_files")]
    {
        assert!(!transcript(&format!("completions {shell}"), "").contains(files), "{shell}");
    }
    let page = transcript("man", "");
    let synopsis = page.split(".SH ").find(|section| section.starts_with("SYNOPSIS")).unwrap();
    assert!(synopsis.contains("tictactoe solve [OPTIONS] [MOVES]...\n"), "{synopsis}");
    assert!(page.contains(".TH tictactoe 1 20"));
    let help = transcript("--help", "");
    for command in
        synopsis.lines().filter_map(|line| line.strip_prefix("tictactoe ")?.split(' ').next())
    {
        assert!(help.contains(command), "{command}");
    }
}

#[test]
fn a_game_too_long_to_review_is_refused_with_the_limit() {
    let args = format!("review trap {}1 4 2 7 3", "5t ".repeat(50_000));
    assert!(refusal(&args).contains("the limit is 50000 moves"));
}
