//! What the flags come to, taken together.

use super::{Board, Front, Host, Match, Play, Setup, Solve};
use crate::board::Rules;
use crate::record::Record;
use crate::series::Presets;

impl Board {
    fn rules(&self) -> Result<Option<Rules>, String> {
        let size: u8 = self.size.unwrap_or(Rules::default().size());
        let rules = self.line.map_or(Rules::of_size(size), |line| Rules::new(size, line));
        let rules: Rules = rules.map_err(|error| format!("--line does not fit --size: {error}"))?;
        Ok(self.size.or(self.line).map(|_| rules))
    }
}

impl Setup {
    fn presets(&self) -> Result<Presets, String> {
        let trap: Option<bool> = (self.trap || self.no_trap).then_some(self.trap);
        Ok(Presets { trap, first: self.first, rules: self.board.rules()?, ..Presets::default() })
    }
}

impl Match {
    pub(in crate::cli) fn presets(&self) -> Result<Presets, String> {
        Ok(Presets { player: Some(self.a), opponent: Some(self.b), ..self.setup.presets()? })
    }
}

impl Solve {
    /// The game before any of the moves.
    pub(in crate::cli) fn start(&self) -> Result<Record, String> {
        Ok(Record::opening(self.board.rules()?.unwrap_or_default(), self.first, self.trap))
    }
}

impl Front {
    /// Whether to draw with Unicode, if a flag says.
    pub(in crate::cli) fn unicode(&self) -> Option<bool> {
        (self.ascii || self.unicode).then_some(self.unicode)
    }

    fn presets(&self, setup: &Setup) -> Result<Presets, String> {
        if self.keypad && setup.board.size.is_some_and(|size| size != 3) {
            return Err("--keypad has nine keys, so it needs --size 3".into());
        }
        Ok(Presets { keypad: self.keypad, ..setup.presets()? })
    }
}

impl Play {
    pub(in crate::cli) fn presets(&self) -> Result<Presets, String> {
        Ok(Presets {
            player: self.player,
            opponent: self.opponent,
            ..self.front.presets(&self.setup)?
        })
    }
}

impl Host {
    pub(in crate::cli) fn presets(&self) -> Result<Presets, String> {
        Ok(Presets { player: self.player, ..self.front.presets(&self.setup)? })
    }
}
