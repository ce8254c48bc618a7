//! Prints a command's result, and turns a failure into a message and an exit code.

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

/// Prints a line on standard error. A failed write is ignored, since there is nobody to tell.
pub(super) fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Returns a usage error, for a mistake in the arguments that clap cannot see by itself.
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
    // Installing fails only on a second call, and the first call's hooks then stay in use.
    let _ = HookBuilder::new().theme(theme).display_env_section(false).install();
}

/// Prints an error and returns the exit code. A failure to print is ignored, since there is then
/// nobody to tell.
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
