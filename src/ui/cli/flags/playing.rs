//! The flags of the commands that start a game.

use clap::Args;

use super::setup::{BoardFlags, SetupFlags};
use crate::ai::player::{Level, Opponent};
use crate::app::puzzle::{Kind, PuzzleFilter};
use crate::app::series::{GameFilter, PartialSettings};
use crate::io::net::USUAL_PORT;
use crate::ui::cli::values::{self, seed};

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "The players")]
pub(crate) struct PlayFlags {
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = values::opponent())]
    #[arg(help = values::names().join(", "), hide_possible_values = true)]
    opponent: Option<Opponent>,
    /// Who plays X, by the same names [default: human]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = values::opponent())]
    #[arg(hide_possible_values = true)]
    player: Option<Opponent>,
    /// Keep Rival at this level, from 1 to 10
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<Level>,
    #[command(flatten)]
    setup: SetupFlags,
    /// Repeat traps and random moves; turns saving off
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    pub(crate) seed: Option<u64>,
    /// Continue the latest unfinished game that fits the flags
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    pub(crate) front: FrontFlags,
}

#[derive(Debug, Args)]
pub(crate) struct HostFlags {
    /// The port to listen on, or 0 for any
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT, allow_negative_numbers = true)]
    pub(crate) port: u16,
    /// The address to listen on [default: all of them]
    #[arg(long, value_name = "ADDRESS")]
    pub(crate) bind: Option<String>,
    /// Who plays X [default: human]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = values::opponent(), hide_possible_values = true)]
    player: Option<Opponent>,
    #[command(flatten)]
    setup: SetupFlags,
    /// Repeat a computer's moves, not the trap; turns saving off
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) front: FrontFlags,
}

#[derive(Debug, Args)]
pub(crate) struct JoinFlags {
    /// The host's name or address; the port may be left out
    #[arg(value_name = "ADDRESS[:PORT]")]
    pub(crate) address: String,
    /// The code that the host shows, in any letter case
    #[arg(value_parser = values::code)]
    pub(crate) code: String,
    #[command(flatten)]
    pub(crate) front: FrontFlags,
}

#[derive(Debug, Args)]
#[command(mut_arg("size", |arg| arg.help("Cells along a side, from 3 to 8 [default: by your level]")))]
pub(crate) struct PuzzleFlags {
    /// What to find
    #[arg(long, ignore_case = true, value_parser = values::kind())]
    kind: Option<Kind>,
    /// Set a win in this many of your own moves, from 2 to 7
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    moves: Option<u8>,
    #[command(flatten)]
    board: BoardFlags,
    /// Repeat the same puzzles; turns saving off
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    pub(crate) seed: Option<u64>,
    /// Print one puzzle as a JSON object
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) front: FrontFlags,
}

// The flags that say how a game is shown and kept.
#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Showing and keeping")]
pub(crate) struct FrontFlags {
    /// Ask and answer in lines, not on the full screen
    #[arg(long)]
    pub(crate) plain: bool,
    /// Ask and answer in lines, with no grids and no symbols
    #[arg(long)]
    pub(crate) screen_reader: bool,
    /// Number the spots with 7 8 9 on top
    #[arg(long)]
    keypad: bool,
    /// Draw with ASCII only
    #[arg(long, conflicts_with = "unicode")]
    ascii: bool,
    /// Draw with Unicode, whatever the locale and terminal
    #[arg(long)]
    unicode: bool,
    /// Neither read nor write settings, results and games
    #[arg(long)]
    pub(crate) no_save: bool,
    /// Never pause or animate
    #[arg(long)]
    pub(crate) no_animation: bool,
}

impl FrontFlags {
    /// Tells whether to draw with Unicode, or returns `None` if neither flag was given.
    pub(crate) fn unicode(&self) -> Option<bool> {
        (self.ascii || self.unicode).then_some(self.unicode)
    }

    /// Returns settings with only `keypad` set, for a command that has no flags for the game.
    pub(crate) fn only_keypad(&self) -> PartialSettings {
        PartialSettings { keypad: self.keypad, ..PartialSettings::default() }
    }

    fn presets(&self, setup: &SetupFlags) -> Result<PartialSettings, String> {
        if self.keypad && setup.board.size.is_some_and(|size| size != 3) {
            return Err("--keypad has nine keys, so it needs --size 3".into());
        }
        Ok(PartialSettings { keypad: self.keypad, ..setup.presets()? })
    }
}

impl PlayFlags {
    /// Returns the filter for the game to resume, if `--resume` was given.
    pub(crate) fn to_resume(&self) -> Option<GameFilter> {
        let PartialSettings { player, opponent, level, trap, first, .. } = self.presets().ok()?;
        let BoardFlags { size, line } = self.setup.board;
        self.resume.then_some(GameFilter { player, opponent, level, trap, first, size, line })
    }

    pub(crate) fn presets(&self) -> Result<PartialSettings, String> {
        Ok(PartialSettings {
            player: self.player,
            opponent: self.opponent,
            level: self.level,
            ..self.front.presets(&self.setup)?
        })
    }
}

impl PuzzleFlags {
    pub(crate) fn filter(&self) -> Result<PuzzleFilter, String> {
        let filter =
            PuzzleFilter { kind: self.kind, rules: self.board.rules()?, moves: self.moves };
        filter.objection().map_or(Ok(filter), Err)
    }
}

impl HostFlags {
    pub(crate) fn presets(&self) -> Result<PartialSettings, String> {
        Ok(PartialSettings { player: self.player, ..self.front.presets(&self.setup)? })
    }
}
