//! The program: reads the flags, picks a front end and turns the ending into an exit code.

mod flags;
mod generate;
mod progress;
mod solve;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use color_eyre::eyre::{Result, WrapErr};
use rand::TryRng;
use rand::rngs::SysRng;

use self::flags::{Command, Flags, Play, Solve};
use crate::series::Series;
use crate::{plain, tui, wording};

/// Runs the whole `tictactoe` program. The first argument is the program's name.
///
/// It takes over the process: it sets the panic hook, and on the full screen it handles signals.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    // An error message quotes the argument, which must not reach the terminal as control codes.
    let args = args.into_iter().map(|arg| wording::printable(&arg.into().to_string_lossy()));
    let Err(report) = dispatch(args) else { return ExitCode::SUCCESS };

    // If the output is gone there is nobody to tell, so failed writes are let pass.
    if let Some(usage) = report.downcast_ref::<clap::Error>() {
        let _ = usage.print();
        return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
    }
    if report.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {report:#}");
    ExitCode::FAILURE
}

fn dispatch(args: impl Iterator<Item = String>) -> Result<()> {
    // Only a second call fails, and the first call's hooks then serve.
    let _ =
        color_eyre::config::HookBuilder::new().theme(color_eyre::config::Theme::new()).install();
    let flags = Flags::try_parse_from(args)?;
    match &flags.command {
        None => play(&flags.play),
        Some(Command::Solve(flags)) => solve(flags),
        Some(Command::Completions { shell }) => print(&generate::completions(*shell)),
        Some(Command::Man) => print(&generate::manual_page()?),
    }
}

/// A mistake in the arguments that clap cannot see by itself.
fn bad_usage(message: impl Display) -> clap::Error {
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, format!("{message}\n"))
}

fn solve(flags: &Solve) -> Result<()> {
    let record =
        flags.start().and_then(|start| solve::replay(&start, &flags.moves)).map_err(bad_usage)?;
    let analysis = progress::solve(record.position(), flags.time_limit);
    let text = if flags.json { solve::json(&analysis)? } else { solve::text(&analysis) };
    print((text + "\n").as_bytes())
}

fn print(text: &[u8]) -> Result<()> {
    io::stdout().write_all(text).wrap_err("cannot write the output")
}

fn play(flags: &Play) -> Result<()> {
    let presets = flags.presets().map_err(bad_usage)?;
    let seed = match flags.seed {
        Some(seed) => seed,
        None => SysRng.try_next_u64().wrap_err("the system gave no randomness; try --seed")?,
    };
    let series = Series::new(presets.or_defaults(), seed);
    if flags.plain || !has_full_screen() {
        plain::run(presets, series).wrap_err("cannot read the answers or write the dialogue")
    } else {
        tui::run(presets, series, tui::Look::from_environment(flags.ascii), !flags.no_animation)
            .wrap_err("cannot use the terminal; try --plain")
    }
}

fn has_full_screen() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}
