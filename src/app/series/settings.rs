//! The choices that a game is started with.

use strum::{Display, EnumString, VariantNames};

use super::seat::{Seat, Seats};
use crate::ai::player::{Level, Opponent};
use crate::game::board::{Mark, Numbering, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) seats: Seats,
    pub(crate) trap: bool,
    pub(crate) first: First,
    pub(crate) rules: Rules,
    /// The level that Rival keeps to. With none, it follows the player.
    pub(crate) level: Option<Level>,
    pub(crate) keypad: bool,
}

/// Who starts each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum First {
    #[default]
    X,
    O,
    Alternate,
}

/// The settings as the flags left them: `None` where they said nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PartialSettings {
    /// Who plays X.
    pub(crate) player: Option<Opponent>,
    /// Who plays O.
    pub(crate) opponent: Option<Opponent>,
    /// With O, the two of them change seats.
    pub(crate) mark: Option<Mark>,
    pub(crate) trap: Option<bool>,
    pub(crate) first: Option<First>,
    pub(crate) rules: Option<Rules>,
    pub(crate) level: Option<Level>,
    pub(crate) keypad: bool,
}

/// What one row of the menu is set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuChoice {
    Opponent(Opponent),
    Mark(Mark),
    Trap(bool),
    First(First),
    Board(Rules),
    Level(Option<Level>),
}

impl Settings {
    /// A saved game or a host may bring a board that is too large for the keypad.
    pub(crate) fn numbering(self) -> Numbering {
        Numbering::new(self.rules, self.keypad && self.rules.size() == 3)
    }
}

impl PartialSettings {
    /// Whether a front end has nothing left to ask.
    pub(crate) fn are_complete(self) -> bool {
        self.opponent.is_some() && self.trap.is_some()
    }

    /// With whatever they leave open taken from the menu as it was last left.
    pub(crate) fn or(self, menu: PartialSettings) -> PartialSettings {
        PartialSettings {
            opponent: self.opponent.or(menu.opponent),
            // The flags for the players say which mark each has.
            mark: menu.mark.filter(|_| self.player.or(self.opponent).is_none()),
            trap: self.trap.or(menu.trap),
            first: self.first.or(menu.first),
            rules: self.rules.or(menu.rules.filter(|_| !self.keypad)),
            level: self.level.or(menu.level),
            ..self
        }
    }

    pub(crate) fn with(self, choice: MenuChoice) -> PartialSettings {
        match choice {
            MenuChoice::Opponent(opponent) => PartialSettings { opponent: Some(opponent), ..self },
            MenuChoice::Mark(mark) => PartialSettings { mark: Some(mark), ..self },
            MenuChoice::Trap(trap) => PartialSettings { trap: Some(trap), ..self },
            MenuChoice::First(first) => PartialSettings { first: Some(first), ..self },
            MenuChoice::Board(rules) => PartialSettings { rules: Some(rules), ..self },
            MenuChoice::Level(level) => PartialSettings { level, ..self },
        }
    }

    /// What each row of the menu shows for these presets.
    pub(crate) fn choices(self) -> [MenuChoice; 6] {
        let Settings { trap, first, rules, level, .. } = self.or_defaults();
        [
            MenuChoice::Opponent(self.opponent.unwrap_or_default()),
            MenuChoice::Mark(self.mark.unwrap_or(Mark::X)),
            MenuChoice::Trap(trap),
            MenuChoice::First(first),
            MenuChoice::Board(rules),
            MenuChoice::Level(level),
        ]
    }

    /// With every row of the menu answered.
    pub(crate) fn filled(self) -> PartialSettings {
        self.choices().into_iter().fold(self, PartialSettings::with)
    }

    pub(crate) fn or_defaults(self) -> Settings {
        let x = self.player.map_or(Seat::Person, Seat::from);
        let o = self.opponent.unwrap_or_default().into();
        Settings {
            seats: if self.mark == Some(Mark::O) { Seats { x: o, o: x } } else { Seats { x, o } },
            trap: self.trap.unwrap_or_default(),
            first: self.first.unwrap_or_default(),
            rules: self.rules.unwrap_or_default(),
            level: self.level,
            keypad: self.keypad,
        }
    }
}
