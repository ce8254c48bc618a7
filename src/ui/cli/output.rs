//! How a command prints its result, and how its failure becomes a message and an exit code.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use color_eyre::config::{HookBuilder, Theme};
use color_eyre::eyre::{Report, Result, WrapErr};

use crate::io::system::has_escape_codes;
use crate::ui::wording::typed::printable;

const BAD_USAGE: u8 = 2;

pub(super) fn print(text: impl AsRef<[u8]>) -> Result<()> {
    io::stdout().write_all(text.as_ref()).wrap_err("cannot write the output")
}

/// A line on standard error. If that is gone there is nobody to tell.
pub(super) fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// A mistake in the arguments that clap cannot see by itself.
pub(super) fn bad_usage(message: impl Display) -> clap::Error {
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, format!("{message}\n"))
}

fn has_colour() -> bool {
    io::stderr().is_terminal()
        && has_escape_codes()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub(super) fn install_reports() {
    let theme = if has_colour() { Theme::dark() } else { Theme::new() };
    // Only a second call fails, and the first call's hooks then serve.
    let _ = HookBuilder::new().theme(theme).display_env_section(false).install();
}

/// If the output is gone there is nobody to tell, so failed writes are ignored.
pub(super) fn fail(report: &Report) -> ExitCode {
    if let Some(usage) = report.downcast_ref::<clap::Error>() {
        let _ = usage.print();
        return ExitCode::from(BAD_USAGE);
    }
    if report.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = if has_colour() {
        writeln!(io::stderr(), "error:{report:?}")
    } else {
        writeln!(io::stderr(), "error: {report:#}")
    };
    ExitCode::FAILURE
}
