//! Defines the command line, from which the help, the completions and the manual page are made.

mod playing;
mod setup;

use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;

pub(super) use self::playing::{FrontFlags, HostFlags, JoinFlags, PlayFlags, PuzzleFlags};
use self::setup::{BoardFlags, SetupFlags};
use super::values::{self, games, seconds, seed};
use crate::ai::player::{Opponent, computer_names};
use crate::app::series::PartialSettings;
use crate::game::board::Mark;
use crate::game::notation::Header;

pub(super) const NAME: &str = "tictactoe";
pub(super) const EXAMPLES: &str =
    "  tictactoe --opponent expert --trap   Start at once, against the best
  tictactoe --size 6 --line 4          Get four in a row on 6x6
  tictactoe solve --trap 5 1           Score the position after two moves";

/// Tic-tac-toe in the terminal, with a secret trap cell
#[derive(Debug, Default, Parser)]
#[command(
    name = NAME,
    version,
    override_usage = "tictactoe [OPTIONS], or tictactoe <COMMAND>",
    after_help = format!("Examples:\n{EXAMPLES}"),
    args_conflicts_with_subcommands = true
)]
pub(super) struct Flags {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) play: PlayFlags,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Wait for a friend on another machine
    Host(HostFlags),
    /// Play a friend who is hosting
    Join(JoinFlags),
    /// Solve puzzles
    Puzzle(PuzzleFlags),
    /// Score every move of a position
    Solve(SolveFlags),
    /// Play two computers against each other
    Match(MatchFlags),
    /// Print your record against each computer, and your levels
    Stats {
        /// List the finished games instead, one a line
        #[arg(long)]
        games: bool,
        /// Print it all as one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Find the mistakes of a game
    Review {
        /// Leave out the grids and symbols
        #[arg(long)]
        screen_reader: bool,
        /// Its moves, its line in games.txt, or - [default: the latest]
        #[arg(allow_negative_numbers = true)]
        game: Vec<String>,
    },
    /// Print a completion script for a shell
    Completions {
        /// Which shell
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Debug, Args)]
pub(super) struct SolveFlags {
    /// The game has a trap
    #[arg(long)]
    trap: bool,
    /// Who started
    #[arg(long, value_name = "WHO", ignore_case = true, default_value = "x", value_parser = values::mark())]
    first: Mark,
    #[command(flatten)]
    board: BoardFlags,
    /// Give an estimate after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", allow_negative_numbers = true, value_parser = seconds)]
    pub(super) time_limit: Duration,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// Moves such as 5 b1 9t, a board such as XO./.X./..O, or - for input
    #[arg(allow_negative_numbers = true)]
    pub(super) moves: Vec<String>,
}

#[derive(Debug, Args)]
#[command(after_help = format!("Players: {}", computer_names()))]
pub(super) struct MatchFlags {
    /// Who plays X
    #[arg(value_parser = values::computer)]
    a: Opponent,
    /// Who plays O
    #[arg(value_parser = values::computer)]
    b: Opponent,
    /// How many games
    #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true, value_parser = games)]
    pub(super) games: u64,
    #[command(flatten)]
    setup: SetupFlags,
    /// Repeat the same traps and random moves
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    pub(super) seed: Option<u64>,
    /// Time for each move [default: as in play]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    pub(super) time_limit: Option<Duration>,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
}

impl MatchFlags {
    pub(super) fn presets(&self) -> Result<PartialSettings, String> {
        Ok(PartialSettings {
            player: Some(self.a),
            opponent: Some(self.b),
            ..self.setup.presets()?
        })
    }
}

impl SolveFlags {
    /// Returns the header that the flags give a position. The position's own text can override it.
    pub(super) fn header(&self) -> Header {
        Header {
            size: self.board.size,
            line: self.board.line,
            trap: self.trap,
            first: Some(self.first),
        }
    }

    /// Returns an error message if `--size` and `--line` do not make a valid board.
    pub(super) fn board_error(&self) -> Option<String> {
        self.board.rules().err()
    }
}
