//! The menu's state: the settings being chosen, and which one the arrows change.

use super::keys::Action;
use crate::board::{Direction, Numbering, Rules};
use crate::player::{OPPONENTS, Opponent};
use crate::series::{First, Presets, Settings};

#[derive(Debug)]
pub(super) struct Menu {
    pub(super) settings: Settings,
    /// An index into [`Menu::rows`].
    pub(super) focus: usize,
    /// The board that the flags asked for. Its size keeps its line, and the others have their usual.
    preset: Rules,
}

pub(super) struct Row {
    pub(super) title: &'static str,
    pub(super) options: Vec<(String, Settings)>,
}

impl Menu {
    pub(super) fn new(presets: Presets) -> Menu {
        Menu { settings: presets.or_defaults(), focus: 0, preset: presets.rules }
    }

    /// Each option comes with the settings that picking it gives. So the picked option of a row is
    /// the one that would change nothing.
    pub(super) fn rows(&self) -> Vec<Row> {
        let now = self.settings;
        let opponents = OPPONENTS.iter().zip(1..).map(|(&opponent, number)| {
            (format!("{number} {}", opponent.name), Settings { opponent, ..now })
        });
        let traps = [("No", false), ("Yes", true)]
            .map(|(name, trap)| (name.into(), Settings { trap, ..now }));
        let firsts = [("X", First::X), ("O", First::O), ("Alternate", First::Alternate)]
            .map(|(name, first)| (name.into(), Settings { first, ..now }));
        let boards = Rules::SIZES
            .flat_map(Rules::of_size)
            .filter(|rules| !now.keypad || Numbering::new(*rules, true).is_one_digit())
            .map(|usual| if usual.size() == self.preset.size() { self.preset } else { usual })
            .map(|rules| (format!("{0}×{0}", rules.size()), Settings { rules, ..now }));
        vec![
            Row { title: "Opponent", options: opponents.collect() },
            Row { title: "Trap", options: traps.into() },
            Row { title: "Starts", options: firsts.into() },
            Row { title: "Board", options: boards.collect() },
        ]
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Step(Direction::Up) => self.focus = self.focus.saturating_sub(1),
            Action::Step(Direction::Down) => {
                self.focus = (self.focus + 1).min(self.rows().len() - 1)
            }
            Action::Step(sideways) => self.change(sideways),
            Action::Digit(number) => {
                self.settings.opponent =
                    Opponent::numbered(number).unwrap_or(self.settings.opponent);
            }
            Action::ToggleTrap => self.settings.trap = !self.settings.trap,
            Action::Pick { row, option } => {
                self.settings = self.rows()[row].options[option].1;
                self.focus = row;
            }
            _ => {}
        }
    }

    /// Picks the next option along the focused row, going round at the ends.
    fn change(&mut self, sideways: Direction) {
        let options = &self.rows()[self.focus].options;
        let picked = options.iter().position(|(_, with)| *with == self.settings).unwrap_or(0);
        let step = if sideways == Direction::Right { 1 } else { options.len() - 1 };
        self.settings = options[(picked + step) % options.len()].1;
    }
}
