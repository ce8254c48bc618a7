//! The choices that a game is started with.

use crate::board::{Numbering, Rules};
use crate::player::Opponent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) opponent: Opponent,
    pub(crate) trap: bool,
    pub(crate) first: First,
    pub(crate) rules: Rules,
    pub(crate) keypad: bool,
}

/// Who starts each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum First {
    #[default]
    X,
    O,
    Alternate,
}

/// The settings as the flags left them. A front end asks about whatever is `None`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Presets {
    pub(crate) opponent: Option<Opponent>,
    pub(crate) trap: Option<bool>,
    pub(crate) first: First,
    pub(crate) rules: Rules,
    pub(crate) keypad: bool,
}

impl Settings {
    pub(crate) fn numbering(self) -> Numbering {
        Numbering::new(self.rules, self.keypad)
    }
}

impl Presets {
    pub(crate) fn are_complete(self) -> bool {
        self.opponent.is_some() && self.trap.is_some()
    }

    pub(crate) fn or_defaults(self) -> Settings {
        let Presets { opponent, trap, first, rules, keypad } = self;
        Settings {
            opponent: opponent.unwrap_or_default(),
            trap: trap == Some(true),
            first,
            rules,
            keypad,
        }
    }
}
