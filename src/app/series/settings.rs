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
    /// A fixed level for Rival. With `None`, Rival's level follows the player's results.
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

/// Settings from the command-line flags or the menu. A field is `None` if it has not been chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PartialSettings {
    /// Who plays X.
    pub(crate) player: Option<Opponent>,
    /// Who plays O.
    pub(crate) opponent: Option<Opponent>,
    /// The mark that `player` takes. If it is O, `player` and `opponent` swap seats.
    pub(crate) mark: Option<Mark>,
    pub(crate) trap: Option<bool>,
    pub(crate) first: Option<First>,
    pub(crate) rules: Option<Rules>,
    pub(crate) level: Option<Level>,
    pub(crate) keypad: bool,
}

/// The value of one row of the menu.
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
    /// Returns how the spots are numbered. Keypad numbers apply only to 3×3, and a saved game or a
    /// host may bring a larger board.
    pub(crate) fn numbering(self) -> Numbering {
        Numbering::new(self.rules, self.keypad && self.rules.size() == 3)
    }
}

impl PartialSettings {
    /// Tells whether the opponent and the trap setting are both chosen, so that the player need not
    /// be asked.
    pub(crate) fn are_complete(self) -> bool {
        self.opponent.is_some() && self.trap.is_some()
    }

    /// Fills in the missing settings from `menu`, the menu's remembered choices.
    pub(crate) fn or(self, menu: PartialSettings) -> PartialSettings {
        PartialSettings {
            opponent: self.opponent.or(menu.opponent),
            // `--player` and `--opponent` each imply a mark, so they override the menu's mark.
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

    /// Returns the value that each row of the menu shows for these settings.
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

    /// Returns these settings with the default in every menu row that has no value.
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
