//! The command line's grammar, from which `--help` is made.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::mark::Mark;
use crate::opponent::{OPPONENTS, Opponent};
use crate::position::Position;
use crate::rules::Rules;
use crate::settings::{First, Presets};

/// Tic-tac-toe in the terminal, with a secret trap cell
#[derive(Debug, Parser)]
#[command(
    name = "tictactoe",
    version,
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true
)]
pub(super) struct Flags {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) play: Play,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Score every move of a position
    Solve(Solve),
}

#[derive(Debug, Args)]
pub(super) struct Play {
    /// Who plays O
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = opponent_parser())]
    opponent: Option<Opponent>,
    /// Hide a trap on the board
    #[arg(long, conflicts_with = "no_trap")]
    trap: bool,
    /// Play without a trap
    #[arg(long)]
    no_trap: bool,
    /// Who starts
    #[arg(long, value_name = "WHO", ignore_case = true)]
    first: Option<First>,
    /// Repeat the same traps and random moves
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    pub(super) seed: Option<u64>,
    /// Ask and answer in lines of text
    #[arg(long)]
    pub(super) plain: bool,
    /// Number the spots with 7 8 9 on top
    #[arg(long)]
    keypad: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub(super) ascii: bool,
    /// Never pause
    #[arg(long)]
    pub(super) no_animation: bool,
}

#[derive(Debug, Args)]
pub(super) struct Solve {
    /// The game has a trap
    #[arg(long)]
    trap: bool,
    /// Who started
    #[arg(long, value_name = "WHO", ignore_case = true, default_value = "x", value_parser = mark_parser())]
    first: Mark,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// Spots, between spaces or commas; 5t is a move that sprang the trap
    #[arg(allow_negative_numbers = true)]
    pub(super) moves: Vec<String>,
}

impl Solve {
    /// The position before any of the moves.
    pub(super) fn start(&self) -> Position {
        let start = if self.trap { Position::with_trap } else { Position::new };
        start(Rules::default(), self.first)
    }
}

impl Play {
    pub(super) fn presets(&self) -> Presets {
        Presets {
            opponent: self.opponent,
            trap: (self.trap || self.no_trap).then_some(self.trap),
            first: self.first.unwrap_or_default(),
            rules: Rules::default(),
            keypad: self.keypad,
        }
    }
}

fn opponent_parser() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new(OPPONENTS.iter().map(|opponent| opponent.name.to_lowercase()))
        .try_map(|name| Opponent::named(&name).ok_or("no such opponent"))
}

fn mark_parser() -> impl TypedValueParser<Value = Mark> {
    PossibleValuesParser::new(["x", "o"])
        .map(|name| if name.eq_ignore_ascii_case("x") { Mark::X } else { Mark::O })
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}
