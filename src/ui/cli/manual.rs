//! Builds one manual page for the whole program, from clap's definitions of its flags and commands.
//!
//! `clap_mangen` is not used. It would make each group of flags a section of its own, repeat the
//! shared flags for every command, and write lines that `mandoc -T lint` finds too long.

use clap::{Arg, Command, CommandFactory};
use roff::{Inline, Roff, bold, italic, roman};
use textwrap::WordSplitter::NoHyphenation;

use super::flags::{self, Flags};

/// The date on which the page last changed.
const DATE: &str = "2026-12-31";
/// The width to which the page's source is wrapped. It leaves room below the limit of 80 for the
/// backslash that each hyphen gets.
const SOURCE_WIDTH: usize = 60;
const DESCRIPTION: [&str; 2] = [
    "Launch it, press Enter, and play on the full screen with the arrows or the digits. The ? key shows the keys and the rules. The menu offers other opponents, boards up to 8x8, puzzles, a game with a friend on another machine, and your saved games.",
    "A game may have a trap: one secret spot that takes no mark, and costs whoever picks it a turn. When the input or the output is not a terminal, the game asks and answers in lines of text.",
];
const FILES: [(&str, &str); 4] = [
    (
        "$XDG_STATE_HOME/tictactoe",
        "The folder of saved files on Linux. Without that variable it is ~/.local/state/tictactoe. Delete it to start afresh.",
    ),
    ("~/Library/Application Support/tictactoe", "The same on macOS."),
    (
        "state.txt",
        "In that folder: the menu's settings, your record and levels, and your unfinished games.",
    ),
    ("games.txt", "In that folder: your finished games, one a line."),
];
const ENVIRONMENT: [(&str, &str); 4] = [
    ("NO_COLOR", "Turns colour off, unless it is empty."),
    (
        "LC_ALL, LC_CTYPE, LANG",
        "The game draws with ASCII only, unless the first that is set names UTF-8 and a language other than Chinese, Japanese or Korean.",
    ),
    (
        "TERM",
        "With dumb, the game asks and answers in lines. With a console such as linux, it draws with ASCII only.",
    ),
    ("HOME, XDG_STATE_HOME", "They say where the saved files are."),
];
const EXIT_STATUS: [(&str, &str); 4] = [
    ("0", "You quit, the input ended, the output was closed, or a command finished."),
    (
        "1",
        "The terminal, the input or the output failed, the saved files cannot be read, there is no game to review, or a game with a friend could not be had.",
    ),
    ("2", "A flag, a list of moves or a board was refused, or no puzzle was found."),
    ("101", "The program met a bug on the full screen."),
];

pub(super) fn page() -> String {
    let mut program = Flags::command();
    program.build();
    let about =
        |command: &Command| command.get_about().map(ToString::to_string).unwrap_or_default();
    let commands: Vec<_> = program.get_subcommands().collect();
    let version = format!("{} {}", flags::NAME, program.get_version().unwrap_or_default());
    let mut page = Roff::new();
    page.control("TH", [&flags::NAME.to_uppercase(), "1", DATE, &version]);
    // Hyphenation is turned off, since a hyphenated flag cannot be searched for or copied.
    page.control("nh", []).control("ad", ["l"]);
    page.control("SH", ["NAME"]).text([roman(format!("{} - {}", flags::NAME, about(&program)))]);
    let usages = [format!("{} [OPTIONS]", flags::NAME)]
        .into_iter()
        .chain(commands.iter().map(|it| usage(it)));
    add_lines(page.control("SH", ["SYNOPSIS"]), usages);
    let [game, trap] = DESCRIPTION.map(filled);
    page.control("SH", ["DESCRIPTION"]).text(game).control("PP", []).text(trap);
    add_options(page.control("SH", ["OPTIONS"]), &program);
    page.control("SH", ["COMMANDS"]);
    for command in commands {
        page.control("SS", [usage(command).as_str()]).text([roman(about(command) + ".")]);
        add_own_options(&mut page, command, &program);
    }
    for (title, entries) in
        [("FILES", FILES), ("ENVIRONMENT", ENVIRONMENT), ("EXIT STATUS", EXIT_STATUS)]
    {
        page.control("SH", [title]);
        for (name, meaning) in entries {
            add_entry(&mut page, vec![bold(name)], meaning);
        }
    }
    add_lines(
        page.control("SH", ["EXAMPLES"]),
        flags::EXAMPLES.lines().map(|line| line.trim().into()),
    );
    page.render()
}

/// Wraps text into lines that are short enough for `mandoc -T lint`. The formatter reflows them.
fn filled(text: &str) -> [Inline; 1] {
    [roman(textwrap::fill(text, textwrap::Options::new(SOURCE_WIDTH).word_splitter(NoHyphenation)))]
}

fn usage(command: &Command) -> String {
    command.clone().render_usage().to_string().trim_start_matches("Usage: ").into()
}

/// Adds lines that the formatter must not join into a paragraph.
fn add_lines(page: &mut Roff, lines: impl Iterator<Item = String>) {
    page.control("nf", []);
    for line in lines {
        page.text([roman(line)]);
    }
    page.control("fi", []);
}

fn add_entry(page: &mut Roff, name: Vec<Inline>, meaning: &str) {
    page.control("TP", []).text(name).text(filled(meaning));
}

/// Adds the top-level flags, under the same headings as in `--help`.
fn add_options(page: &mut Roff, program: &Command) {
    let mut args: Vec<_> = program.get_arguments().collect();
    args.sort_by_key(|arg| arg.get_help_heading().is_some());
    for group in args.chunk_by(|one, other| one.get_help_heading() == other.get_help_heading()) {
        if let Some(heading) = group[0].get_help_heading() {
            page.control("SS", [heading]);
        }
        for arg in group {
            add_entry(page, name(arg), &meaning(arg));
        }
    }
}

/// Adds a command's flags. A flag that is the same as a top-level flag is only named.
fn add_own_options(page: &mut Roff, command: &Command, program: &Command) {
    let is_shared = |arg: &&Arg| {
        program.get_arguments().any(|it| name(it) == name(arg) && meaning(it) == meaning(arg))
    };
    let args = command.get_arguments().filter(|arg| arg.get_id() != "help");
    let (shared, own): (Vec<_>, Vec<_>) = args.partition(is_shared);
    if !shared.is_empty() {
        let names: Vec<_> =
            shared.iter().filter_map(|arg| Some(format!("--{}", arg.get_long()?))).collect();
        page.text(filled(&format!("It takes these options from above: {}.", names.join(", "))));
    }
    for arg in own {
        add_entry(page, name(arg), &meaning(arg));
    }
}

fn name(arg: &Arg) -> Vec<Inline> {
    let flags = [
        arg.get_short().map(|short| format!("-{short}, ")),
        arg.get_long().map(|long| format!("--{long} ")),
    ];
    let values =
        arg.get_value_names().filter(|_| arg.get_action().takes_values()).unwrap_or_default();
    flags
        .into_iter()
        .flatten()
        .map(bold)
        .chain(values.iter().map(|value| italic(value.as_str())))
        .collect()
}

/// Returns a flag's description as in `--help`, with its possible values and its default.
fn meaning(arg: &Arg) -> String {
    let mut text = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let values: Vec<_> =
        arg.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
    if !values.is_empty() && !arg.is_hide_possible_values_set() {
        text += &format!(" [possible values: {}]", values.join(", "));
    }
    if let Some(default) =
        arg.get_default_values().first().filter(|_| arg.get_action().takes_values())
    {
        text += &format!(" [default: {}]", default.display());
    }
    text
}
