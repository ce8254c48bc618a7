//! The rows of the Play tab, and their options.

use crate::board::{Direction, Mark, Rules};
use crate::player::OPPONENTS;
use crate::series::{First, Presets};
use crate::wording::game;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Opponent,
    Trap,
    Board,
    Mark,
    First,
}

pub(super) struct MenuRow {
    pub(super) topic: Topic,
    pub(super) label: &'static str,
    /// What the row means as it stands, in a line that fits 38 columns.
    pub(super) note: String,
    pub(super) options: Vec<MenuOption>,
}

pub(super) struct MenuOption {
    pub(super) name: String,
    /// The digit that picks it.
    pub(super) digit: u8,
    /// The menu once it is picked. So the option that is picked is the one that would change nothing.
    pub(super) menu: Presets,
}

/// `--line` applies to the size of `first_board`, and to no other.
pub(super) fn rows(now: Presets, first_board: Rules) -> Vec<MenuRow> {
    let numbered = |options: Vec<(String, Presets)>| {
        options
            .into_iter()
            .zip(1..)
            .map(|((name, menu), digit)| MenuOption { name, digit, menu })
            .collect::<Vec<_>>()
    };
    let opponents = OPPONENTS.iter().zip(1..).map(|(&opponent, number)| {
        (format!("{number} {}", opponent.name), Presets { opponent: Some(opponent), ..now })
    });
    let traps = [("1 Yes", true), ("2 No", false)]
        .map(|(name, trap)| (name.into(), Presets { trap: Some(trap), ..now }));
    let marks =
        [Mark::X, Mark::O].map(|mark| (mark.to_string(), Presets { mark: Some(mark), ..now }));
    let firsts = [("X", First::X), ("O", First::O), ("Alternate", First::Alternate)]
        .map(|(name, first)| (name.into(), Presets { first: Some(first), ..now }));
    let boards = Rules::SIZES
        .flat_map(Rules::of_size)
        .filter(|&rules| !now.keypad || rules == Rules::default())
        .map(|usual| if usual.size() == first_board.size() { first_board } else { usual })
        .map(|rules| MenuOption {
            name: game::size(rules),
            digit: rules.size(),
            menu: Presets { rules: Some(rules), ..now },
        });
    let row =
        |topic, label, note: &str, options| MenuRow { topic, label, note: note.into(), options };
    let goal = game::goal(now.rules.unwrap_or_default());
    let mut rows = vec![
        row(
            Topic::Opponent,
            "Who would you like to play?",
            now.opponent.unwrap_or_default().style,
            numbered(opponents.collect()),
        ),
        row(
            Topic::Trap,
            game::INCLUDE_A_TRAP,
            "A trap is a spot that costs a turn.",
            numbered(traps.into()),
        ),
        row(Topic::Board, "Board", &goal, boards.collect()),
        row(Topic::Mark, "You play", "Your opponent takes the other mark.", numbered(marks.into())),
        row(Topic::First, "Starts", "This side makes the first move.", numbered(firsts.into())),
    ];
    // `--player` has already said who holds X.
    rows.retain(|row| row.topic != Topic::Mark || now.player.is_none());
    rows
}

impl MenuRow {
    /// The next option along, going round at the ends.
    pub(super) fn next(&self, now: Presets, sideways: Direction) -> Presets {
        let picked = self.options.iter().position(|option| option.menu == now).unwrap_or(0);
        let step = if sideways == Direction::Right { 1 } else { self.options.len() - 1 };
        self.options[(picked + step) % self.options.len()].menu
    }
}
