//! Shell completions, made from the flags.

use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::flags::{self, Flags};

/// Tells the shells not to offer file names as values.
fn without_files(command: Command) -> Command {
    let hinted = |arg: Arg| match arg.get_action().takes_values() {
        true => arg.value_hint(ValueHint::Other),
        false => arg,
    };
    command.mut_args(hinted).mut_subcommands(without_files)
}

pub(super) fn script(shell: Shell) -> Vec<u8> {
    // The generator panics if a write fails, so it is not given the real output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut without_files(Flags::command()), flags::NAME, &mut script);
    // Bash would fall back on file names wherever the script offers nothing.
    String::from_utf8_lossy(&script).replace(" -o bashdefault -o default", "").into_bytes()
}
