//! The menu's rows and their options.

use crate::board::{Direction, Numbering, Rules};
use crate::player::OPPONENTS;
use crate::series::{First, Settings};
use crate::wording::game;

pub(super) const BOARD: &str = "Board";

pub(super) struct Row {
    pub(super) title: &'static str,
    pub(super) question: Option<&'static str>,
    /// What the picked option means, in a line that fits 40 columns.
    pub(super) note: String,
    pub(super) options: Vec<(String, Settings)>,
}

/// Each option comes with the settings that picking it gives. So the picked option of a row is the
/// one that would change nothing.
pub(super) fn rows(now: Settings, first_board: Rules) -> Vec<Row> {
    let opponents = OPPONENTS
        .iter()
        .zip(1..)
        .map(|(&opponent, number)| (format!("{number} {}", opponent.name), now.against(opponent)));
    let traps =
        [("No", false), ("Yes", true)].map(|(name, trap)| (name.into(), Settings { trap, ..now }));
    let firsts = [("X", First::X), ("O", First::O), ("Alternate", First::Alternate)]
        .map(|(name, first)| (name.into(), Settings { first, ..now }));
    let boards = Rules::SIZES
        .flat_map(Rules::of_size)
        .filter(|rules| !now.keypad || Numbering::new(*rules, true).is_one_digit())
        .map(|usual| if usual.size() == first_board.size() { first_board } else { usual })
        .map(|rules| (format!("{0}×{0}", rules.size()), Settings { rules, ..now }));
    let style = now.seats.o.opponent().map_or("", |picked| picked.style);
    let row =
        |title, note: &str, options| Row { title, question: None, note: note.into(), options };
    vec![
        row("Opponent", style, opponents.collect()),
        Row {
            question: Some(game::INCLUDE_A_TRAP),
            ..row("Trap", "A trap: a secret spot that costs a turn", traps.into())
        },
        row("Starts", "", firsts.into()),
        row(BOARD, &format!("{} wins", game::line(now.rules)), boards.collect()),
    ]
}

impl Row {
    /// The next option along, going round at the ends.
    pub(super) fn next(&self, chosen: Settings, sideways: Direction) -> Settings {
        let picked = self.options.iter().position(|(_, with)| *with == chosen).unwrap_or(0);
        let step = if sideways == Direction::Right { 1 } else { self.options.len() - 1 };
        self.options[(picked + step) % self.options.len()].1
    }
}
