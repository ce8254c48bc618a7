//! Generates shell completions from the definitions of the flags.

use clap::{Arg, ArgAction, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::flags::{self, Flags};
use crate::ai::player::OPPONENTS;

/// Tells the shells not to offer file names as values. A flag with a list of values needs no hint,
/// and a hint would stop bash from adding a space after the completed word.
fn without_files(command: Command) -> Command {
    let hinted =
        |arg: Arg| match arg.get_action().takes_values() && arg.get_possible_values().is_empty() {
            true => arg.value_hint(ValueHint::Other),
            false => arg,
        };
    command.mut_args(hinted).mut_subcommands(without_files)
}

/// Returns the command's definition, adjusted for completion. It is never used for parsing.
fn grammar() -> Command {
    let computers = OPPONENTS.iter().filter(|it| it.is_computer()).map(ToString::to_string);
    let computers: Vec<_> = computers.collect();
    let player = |arg: Arg| arg.value_parser(computers.clone());
    // After a positional argument with many values, zsh would complete no flag.
    let single = |arg: Arg| arg.action(ArgAction::Set).num_args(1);
    let command = Flags::command()
        .mut_subcommand("match", |it| it.mut_arg("a", player).mut_arg("b", player))
        .mut_subcommand("solve", |it| it.mut_arg("moves", single))
        .mut_subcommand("review", |it| it.mut_arg("game", single));
    without_files(command)
}

pub(super) fn script(shell: Shell) -> Vec<u8> {
    // The generator panics if a write fails, so it is not given the real output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(), flags::NAME, &mut script);
    // Bash would fall back on file names wherever the script offers nothing.
    String::from_utf8_lossy(&script).replace(" -o bashdefault -o default", "").into_bytes()
}
