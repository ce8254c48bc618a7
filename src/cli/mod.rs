//! The program: reads the flags, picks a front end and turns the ending into an exit code.

mod contest;
mod flags;
mod generate;
mod play;
mod solve;
mod stats;
mod values;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use color_eyre::eyre::{OptionExt, Result, WrapErr};
use rand::TryRng;
use rand::rngs::SysRng;

use self::flags::{Command, Flags, Match, Solve};
use crate::plain::Progress;
use crate::record::Record;
use crate::series::Series;
use crate::solver::Limit;
use crate::store::Store;
use crate::{plain, wording};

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
        return ExitCode::from(2);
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
    let flags: Flags = match Flags::try_parse_from(args) {
        Err(help) if !help.use_stderr() => return print(help.to_string().as_bytes()),
        parsed => parsed?,
    };
    #[cfg(unix)]
    if match &flags.command {
        None => !play::has_full_screen(&flags.play.front),
        // These watch for signals themselves, to tell the friend.
        Some(command) => !matches!(command, Command::Host(_) | Command::Join(_)),
    } {
        crate::system::signals::stay_mortal();
    }
    match &flags.command {
        None => play::here(&flags.play),
        Some(Command::Host(flags)) => play::host(flags),
        Some(Command::Join(flags)) => play::join(flags),
        Some(Command::Solve(flags)) => solve(flags),
        Some(Command::Match(flags)) => contest(flags),
        Some(Command::Stats { games, json }) => stats(*games, *json),
        Some(Command::Review { game, screen_reader }) => review(game, *screen_reader),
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
    let (limit, start): (Limit, Instant) = (Limit::time(flags.time_limit), Instant::now());
    let spots: u32 = record.position().empty().len();
    let analysis = Progress::during(
        || {
            format!(
                "Proven {} of {spots} spots in {} s",
                limit.watch().proven(),
                start.elapsed().as_secs()
            )
        },
        || crate::solve(record.position(), &limit),
    );
    let text = if flags.json { solve::json(&analysis)? } else { solve::text(&analysis) };
    print((text + "\n").as_bytes())
}

fn contest(flags: &Match) -> Result<()> {
    let mut series: Series =
        Series::new(flags.presets().map_err(bad_usage)?.or_defaults(), seed(flags.seed)?);
    contest::play(&mut series, flags.games, flags.time_limit)?;
    let text: String = if flags.json { contest::json(&series)? } else { contest::text(&series) };
    print((text + "\n").as_bytes())
}

fn stats(games: bool, json: bool) -> Result<()> {
    let text: String = match (games, json) {
        (_, true) => stored(|store| stats::json(&store.state().results, &store.games()))?,
        (true, _) => stored(Store::games).iter().map(|game| format!("{game}\n")).collect(),
        _ => stats::text(&stored(Store::state).results),
    };
    print(text.as_bytes())
}

fn review(game: &[String], spoken: bool) -> Result<()> {
    let record: Record = match game {
        [] => stored(Store::games)
            .pop()
            .ok_or_eyre("there is no finished game yet; give one as stats --games lists it")?,
        words => words.join(" ").parse().map_err(bad_usage)?,
    };
    record
        .position()
        .outcome()
        .ok_or_else(|| bad_usage("that game is not finished; solve scores such a position"))?;
    plain::review(&record, spoken).wrap_err("cannot write the output")
}

/// Reads from the store, and reports any trouble with it.
fn stored<T>(read: impl FnOnce(&mut Store) -> T) -> T {
    let mut store: Store = Store::usual();
    let found: T = read(&mut store);
    store.notices().iter().for_each(|notice| drop(writeln!(io::stderr(), "{notice}")));
    found
}

fn seed(given: Option<u64>) -> Result<u64> {
    given.map_or_else(
        || SysRng.try_next_u64().wrap_err("the system gave no randomness; try --seed"),
        Ok,
    )
}

fn print(text: &[u8]) -> Result<()> {
    io::stdout().write_all(text).wrap_err("cannot write the output")
}
