//! The command line's grammar, from which the help, completions and manual page are made.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;

use crate::board::{Mark, Rules};
use crate::player::{OPPONENTS, Opponent};
use crate::record::Record;
use crate::series::{First, Presets};

pub(super) const NAME: &str = "tictactoe";
pub(super) const EXAMPLES: &str =
    "  tictactoe --opponent expert --trap   Start at once, against the best
  tictactoe --size 6 --line 4          Get four in a row on 6x6
  tictactoe solve --trap 5 1           Score the position after two moves";
/// Tighter than clap's own, so that the help and the next prompt fit 24 rows.
const HELP: &str = "{about}\nUsage: {usage}\n{subcommands}\n\n{options}\nExamples:\n";

/// Tic-tac-toe in the terminal, with a secret trap cell
#[derive(Debug, Parser)]
#[command(
    name = NAME,
    version,
    override_usage = "tictactoe [OPTIONS], or tictactoe <COMMAND>",
    help_template = [HELP, EXAMPLES].concat(),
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
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Debug, Args)]
pub(super) struct Play {
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = opponent_parser())]
    #[arg(help = opponent_names().join(", "), hide_possible_values = true)]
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
    #[command(flatten)]
    board: Board,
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
    #[command(flatten)]
    board: Board,
    /// Give an estimate after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", allow_negative_numbers = true, value_parser = seconds)]
    pub(super) time_limit: Duration,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// Spots, between spaces or commas; 5t is a move that sprang the trap
    #[arg(allow_negative_numbers = true)]
    pub(super) moves: Vec<String>,
}

#[derive(Debug, Args)]
struct Board {
    /// Cells along a side, from 3 to 8
    #[arg(long, value_name = "N", default_value = "3", allow_negative_numbers = true, value_parser = length)]
    size: u8,
    /// Marks in a row to win [default: 3 to 5, by size]
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = length)]
    line: Option<u8>,
}

impl Board {
    fn rules(&self) -> Result<Rules, String> {
        let rules = self.line.map_or(Rules::of_size(self.size), |line| Rules::new(self.size, line));
        rules.map_err(|error| format!("--line does not fit --size: {error}"))
    }
}

impl Solve {
    /// The game before any of the moves.
    pub(super) fn start(&self) -> Result<Record, String> {
        Ok(Record::opening(self.board.rules()?, self.first, self.trap))
    }
}

impl Play {
    pub(super) fn presets(&self) -> Result<Presets, String> {
        if self.keypad && self.board.size != 3 {
            return Err("--keypad has nine keys, so it needs --size 3".into());
        }
        Ok(Presets {
            opponent: self.opponent,
            trap: (self.trap || self.no_trap).then_some(self.trap),
            first: self.first.unwrap_or_default(),
            rules: self.board.rules()?,
            keypad: self.keypad,
        })
    }
}

fn opponent_names() -> Vec<String> {
    OPPONENTS.iter().map(|opponent| opponent.name.to_lowercase()).collect()
}

fn opponent_parser() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new(opponent_names())
        .try_map(|name| Opponent::named(&name).ok_or("no such opponent"))
}

fn mark_parser() -> impl TypedValueParser<Value = Mark> {
    PossibleValuesParser::new(["x", "o"])
        .map(|name| if name.eq_ignore_ascii_case("x") { Mark::X } else { Mark::O })
}

fn length(text: &str) -> Result<u8, String> {
    let (least, most) = Rules::SIZES.into_inner();
    let length = text.parse().ok().filter(|length| Rules::SIZES.contains(length));
    length.ok_or(format!("it must be a whole number from {least} to {most}"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let time = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    time.ok_or("it must be a number of seconds above 0")
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}
