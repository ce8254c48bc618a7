//! The program's entry point, which reads the flags, runs the command and returns the exit code.

mod completions;
mod flags;
mod manual;
mod matches;
mod output;
mod play;
mod positions;
mod puzzle;
mod review;
mod solve;
mod stats;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use color_eyre::eyre::Result;

use self::flags::{Command, Flags};
use self::output::print;
use crate::ui::wording::typed::printable;

/// Runs the whole `tictactoe` program. The first argument is the program's name.
///
/// It takes over the process: it sets the panic hook, and during a game it handles signals.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    #[cfg(unix)]
    crate::io::system::signals::survive_file_size_limit();
    output::install_reports();
    let args = args.into_iter().map(|arg| arg.into().to_string_lossy().into_owned()).collect();
    dispatch(args).map_or_else(|report| output::fail(&report), |()| ExitCode::SUCCESS)
}

fn dispatch(args: Vec<String>) -> Result<()> {
    // An error message quotes the argument, which must not reach the terminal as control codes.
    let is_solve = args.get(1).is_some_and(|command| command == "solve");
    let sanitised = if is_solve { solve::sanitised } else { printable };
    let args: Vec<_> = args.iter().map(|arg| sanitised(arg)).collect();
    // With no arguments clap is skipped, since it would take much of the launch's time and memory.
    let parsed = if args.len() > 1 { Flags::try_parse_from(args) } else { Ok(Flags::default()) };
    let flags = match parsed {
        Err(help) if !help.use_stderr() => return print(help.to_string()),
        parsed => parsed?,
    };
    // A game handles signals itself, so that it can save and tell a remote opponent before it
    // exits.
    #[cfg(unix)]
    if !matches!(
        flags.command,
        None | Some(Command::Host(_) | Command::Join(_) | Command::Puzzle(_))
    ) {
        crate::io::system::signals::exit_on_signals();
    }
    match &flags.command {
        None => play::here(&flags.play),
        Some(Command::Host(flags)) => play::host(flags),
        Some(Command::Join(flags)) => play::join(flags),
        Some(Command::Puzzle(flags)) => puzzle::run(flags),
        Some(Command::Solve(flags)) => solve::run(flags),
        Some(Command::Match(flags)) => matches::run(flags),
        Some(Command::Stats { games, json }) => stats::run(*games, *json),
        Some(Command::Review { game, screen_reader }) => review::run(game, *screen_reader),
        Some(Command::Completions { shell }) => print(completions::script(*shell)),
        Some(Command::Man) => print(manual::page()),
    }
}
