//! The flags that choose the board and the rules, which several commands share.

use clap::Args;

use crate::app::series::{First, PartialSettings};
use crate::game::board::Rules;
use crate::ui::cli::values::{self, length};

#[derive(Debug, Default, Args)]
pub(super) struct BoardFlags {
    /// Cells along a side, from 3 to 8 [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = length)]
    pub(super) size: Option<u8>,
    /// Marks in a row to win [default: 3 to 5, by size]
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = length)]
    pub(super) line: Option<u8>,
}

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "The game")]
pub(super) struct SetupFlags {
    /// Hide a trap on the board
    #[arg(long, conflicts_with = "no_trap")]
    trap: bool,
    /// Play without a trap
    #[arg(long)]
    no_trap: bool,
    /// Who starts
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = values::first())]
    first: Option<First>,
    #[command(flatten)]
    pub(super) board: BoardFlags,
}

impl BoardFlags {
    pub(super) fn rules(&self) -> Result<Option<Rules>, String> {
        let size = self.size.unwrap_or(Rules::default().size());
        let rules = self.line.map_or(Rules::of_size(size), |line| Rules::new(size, line));
        let rules = rules.map_err(|error| format!("--line does not fit --size: {error}"))?;
        Ok(self.size.or(self.line).map(|_| rules))
    }
}

impl SetupFlags {
    pub(super) fn presets(&self) -> Result<PartialSettings, String> {
        let trap = (self.trap || self.no_trap).then_some(self.trap);
        Ok(PartialSettings {
            trap,
            first: self.first,
            rules: self.board.rules()?,
            ..PartialSettings::default()
        })
    }
}
