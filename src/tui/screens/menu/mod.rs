//! The menu: the settings being chosen, and which one the arrows change.

mod view;

use super::{Screen, Shared};
use crate::board::{Direction, Numbering, Rules};
use crate::player::{OPPONENTS, Opponent};
use crate::series::{First, Settings};
use crate::tui::keys::Action;
use crate::wording;

const BOARD: &str = "Board";

#[derive(Debug, Default)]
pub(in crate::tui) struct Menu {
    /// An index into [`rows`].
    focus: usize,
}

pub(in crate::tui) struct Row {
    title: &'static str,
    question: Option<&'static str>,
    /// What the picked option means, in a line that fits 40 columns.
    note: String,
    pub(in crate::tui) options: Vec<(String, Settings)>,
}

/// Each option comes with the settings that picking it gives. So the picked option of a row is the
/// one that would change nothing.
pub(in crate::tui) fn rows(shared: &Shared) -> Vec<Row> {
    let (now, first_board): (Settings, Rules) = (shared.chosen, shared.first_board);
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
    let style: &str = now.seats.o.opponent().map_or("", |picked| picked.style);
    let row =
        |title, note: &str, options| Row { title, question: None, note: note.into(), options };
    vec![
        row("Opponent", style, opponents.collect()),
        Row {
            question: Some(wording::INCLUDE_A_TRAP),
            ..row("Trap", "A trap: a secret spot that costs a turn", traps.into())
        },
        row("Starts", "", firsts.into()),
        row(BOARD, &format!("{} wins", wording::line(now.rules)), boards.collect()),
    ]
}

impl Menu {
    pub(super) fn update(mut self, action: Action, shared: &mut Shared) -> Screen {
        let (rows, chosen): (Vec<Row>, Settings) = (rows(shared), shared.chosen);
        match action {
            Action::Resume => return shared.resume().unwrap_or(Screen::Menu(self)),
            Action::Step(Direction::Up) => self.focus = self.focus.saturating_sub(1),
            Action::Step(Direction::Down) => self.focus = (self.focus + 1).min(rows.len() - 1),
            Action::Step(sideways) => shared.chosen = rows[self.focus].next(chosen, sideways),
            Action::Digit(size) if rows[self.focus].title == BOARD => {
                let mut boards = rows[self.focus].options.iter().map(|&(_, with)| with);
                shared.chosen = boards.find(|with| with.rules.size() == size).unwrap_or(chosen);
            }
            Action::Digit(number) => {
                shared.chosen =
                    Opponent::numbered(number).map_or(chosen, |opponent| chosen.against(opponent));
            }
            Action::ToggleTrap => shared.chosen.trap = !chosen.trap,
            Action::Pick { row, option } => {
                (self.focus, shared.chosen) = (row, rows[row].options[option].1)
            }
            _ => {}
        }
        if action == Action::Confirm || shared.chosen != chosen {
            shared.journal.note_menu(shared.chosen);
        }
        if action == Action::Confirm { shared.start(shared.chosen) } else { Screen::Menu(self) }
    }
}

impl Row {
    /// The next option along, going round at the ends.
    fn next(&self, chosen: Settings, sideways: Direction) -> Settings {
        let picked: usize = self.options.iter().position(|(_, with)| *with == chosen).unwrap_or(0);
        let step: usize = if sideways == Direction::Right { 1 } else { self.options.len() - 1 };
        self.options[(picked + step) % self.options.len()].1
    }
}
