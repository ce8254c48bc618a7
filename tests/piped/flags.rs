//! Tests the flags, the help, the completions and the manual page.

use std::process::{Command, Output, Stdio};

use crate::{refusal, run, transcript};

/// Returns an empty string for no command, followed by each command that `--help` lists.
fn commands() -> Vec<String> {
    let help = transcript("--help", "");
    let listed = help.split_once("Commands:\n").unwrap().1.split_once("\n\n").unwrap().0;
    let names = listed.lines().map(|line| line.split_whitespace().next().unwrap());
    // The `help` command takes no flags, not even --help.
    let names = names.filter(|&name| name != "help");
    let names: Vec<_> = [""].into_iter().chain(names).map(String::from).collect();
    assert!(names.contains(&"puzzle".into()), "{names:?}");
    names
}

/// Returns a command line for each command, with which the command prints something and ends.
fn a_run_of_every_command() -> Vec<String> {
    let arguments = |command: &str| match command {
        "" => "--plain",
        "host" => "--bind 127.0.0.1 --port 0",
        "join" => "127.0.0.1:0 ABCDEF",
        "match" => "random random",
        "review" => "1 4 2 5 3",
        "completions" => "bash",
        _ => "",
    };
    let runs = commands().into_iter().map(|command| format!("{command} {}", arguments(&command)));
    runs.chain(["--help", "help", "--version", "solve --help"].map(String::from)).collect()
}

fn with_output(args: &str, output: impl Into<Stdio>) -> Output {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.env("HOME", home.path()).env_remove("XDG_STATE_HOME");
    command.args(args.split_whitespace()).stdout(output).output().unwrap()
}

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
    for command in commands() {
        let help = transcript(&format!("{command} --help"), "");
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
    let help: String =
        commands().iter().map(|it| transcript(&format!("{it} --help"), "")).collect();
    let flags =
        help.lines().filter_map(|line| line.trim_start().strip_prefix("--")?.split(' ').next());
    let flags: Vec<_> = flags.collect();
    assert!(["time-limit", "kind", "bind", "games"].iter().all(|flag| flags.contains(flag)));
    let shells = ["bash", "zsh", "fish", "elvish", "PowerShell"];
    for args in shells.map(|shell| format!("completions {shell}")).into_iter().chain(["man".into()])
    {
        let output = run(&args, b"");
        let text = String::from_utf8(output.stdout).unwrap().replace("\\-", "-");
        let dashes = if args.ends_with("fish") { "-l " } else { "--" };
        assert!(output.status.success(), "{args}");
        for flag in &flags {
            assert!(text.contains(&format!("{dashes}{flag}")), "{args} lacks {flag}");
        }
    }
    assert!(refusal("completions csh").contains("possible values: bash, elvish, fish"));
}

#[test]
fn every_command_ends_quietly_if_its_output_is_closed() {
    for args in a_run_of_every_command() {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = with_output(&args, writer);
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{args}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_command_fails_if_its_output_is_full() {
    for args in a_run_of_every_command() {
        let output = with_output(&args, std::fs::File::create("/dev/full").unwrap());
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
    assert!(page.contains(".TH TICTACTOE 1 20"));
    let help = transcript("--help", "");
    for command in
        synopsis.lines().filter_map(|line| line.strip_prefix("tictactoe ")?.split(' ').next())
    {
        assert!(help.contains(command), "{command}");
    }
}

#[test]
fn the_manual_page_has_each_section_once_and_help_is_a_command() {
    let page = transcript("man", "");
    let titles = |request| {
        page.lines()
            .filter_map(move |line| line.strip_prefix(request))
            .map(|it| it.trim_matches('"'))
    };
    assert_eq!(
        titles(".SH ").collect::<Vec<_>>().join(", "),
        "NAME, SYNOPSIS, DESCRIPTION, OPTIONS, COMMANDS, FILES, ENVIRONMENT, EXIT STATUS, EXAMPLES"
    );
    let parts: Vec<_> = titles(".SS ").collect();
    assert!(
        parts.contains(&"The game")
            && parts.iter().all(|part| parts.iter().filter(|&it| it == part).count() == 1)
    );
    assert_eq!(transcript("help", ""), transcript("--help", ""));
    assert_eq!(transcript("help solve", ""), transcript("solve --help", ""));
    assert!(
        transcript("help", "")
            .lines()
            .any(|line| line.contains("--seed") && line.contains("saving off"))
    );
}

#[test]
fn a_game_too_long_to_review_is_refused_with_the_limit() {
    let args = format!("review trap {}1 4 2 7 3", "5t ".repeat(50_000));
    assert!(refusal(&args).contains("the limit is 50000 moves"));
}
