//! The one table of keys. Key handling, the footer and the help are all read from it.

use crossterm::event::KeyCode::{self, Backspace, Char, Down, Enter, Esc, Left, Right, Up};

use super::{Action, Mode};
use crate::board::{Direction, Numbering};

pub(in crate::tui) struct Binding {
    modes: &'static [Mode],
    /// If set, only for boards whose spots do, or do not, have one digit.
    one_digit: Option<bool>,
    /// The key's name in the footer.
    pub(in crate::tui) name: &'static str,
    /// Other keys that do the same, named only in the help.
    pub(in crate::tui) also: &'static str,
    pub(in crate::tui) does: &'static str,
    keys: &'static [(KeyCode, Action)],
}

const ARROWS: &[(KeyCode, Action)] = &[
    (Left, Action::Step(Direction::Left)),
    (Up, Action::Step(Direction::Up)),
    (Down, Action::Step(Direction::Down)),
    (Right, Action::Step(Direction::Right)),
    (Char('h'), Action::Step(Direction::Left)),
    (Char('j'), Action::Step(Direction::Down)),
    (Char('k'), Action::Step(Direction::Up)),
    (Char('l'), Action::Step(Direction::Right)),
];

const DIGITS: &[(KeyCode, Action)] = &[
    (Char('0'), Action::Digit(0)),
    (Char('1'), Action::Digit(1)),
    (Char('2'), Action::Digit(2)),
    (Char('3'), Action::Digit(3)),
    (Char('4'), Action::Digit(4)),
    (Char('5'), Action::Digit(5)),
    (Char('6'), Action::Digit(6)),
    (Char('7'), Action::Digit(7)),
    (Char('8'), Action::Digit(8)),
    (Char('9'), Action::Digit(9)),
];

/// In footer order. A narrow footer drops entries from the front.
#[rustfmt::skip]
const BINDINGS: &[Binding] = {
    use Action::{Back, Confirm, Erase, No, Quit, Suggest, ToggleTrap, Undo, Yes};
    use Mode::{Cramped, Game, Help, Leaving, Lobby, Menu, Outgrown, Over, Review};
    const ANYWHERE: &[Mode] = &[Menu, Game, Over, Review, Leaving, Help, Cramped, Outgrown, Lobby];
    &[
        bind(&[Menu], "←↑↓→", "hjkl", "choose", ARROWS),
        bind(&[Menu], "digit", "", "pick", DIGITS),
        bind(&[Menu], "t", "", "trap", &[(Char('t'), ToggleTrap)]),
        bind(&[Menu], "c", "", "continue", &[(Char('c'), Action::Resume)]),
        bind(&[Menu], "Enter", "", "start", &[(Enter, Confirm)]),
        bind(&[Game], "←↑↓→", "hjkl", "move", ARROWS),
        bind(&[Game], "Enter", "Space", "play", &[(Enter, Confirm), (Char(' '), Confirm)]),
        bind(&[Game], "1-9", "", "spot", DIGITS).where_one_digit(true),
        bind(&[Game], "0-9", "", "number", DIGITS).where_one_digit(false),
        bind(&[Game], "Bksp", "", "erase", &[(Backspace, Erase)]).where_one_digit(false),
        bind(&[Game], "u", "", "undo", &[(Char('u'), Undo)]),
        bind(&[Game], "s", "", "suggest", &[(Char('s'), Suggest)]),
        bind(&[Over], "y", "Enter", "again", &[(Char('y'), Yes), (Enter, Confirm)]),
        bind(&[Over], "n", "", "stop", &[(Char('n'), No)]),
        bind(&[Over], "r", "", "review", &[(Char('r'), Action::Review)]),
        bind(&[Review], "←→", "hl", "step", ARROWS),
        bind(&[Review], "t", "", "try again", &[(Char('t'), Action::Retry)]),
        bind(&[Review], "Esc", "r", "back", &[(Esc, Back), (Char('r'), Back)]),
        bind(&[Leaving], "y", "Enter", "leave", &[(Char('y'), Yes), (Enter, Yes)]),
        bind(&[Leaving], "n", "Esc", "stay", &[(Char('n'), No), (Esc, No)]),
        bind(&[Game, Over, Outgrown], "Esc", "", "menu", &[(Esc, Back)]),
        bind(&[Help], "Esc", "", "close", &[(Esc, Back), (Char('?'), Back)]),
        bind(&[Menu, Game, Over, Review, Leaving], "?", "", "help", &[(Char('?'), Action::Help)]),
        bind(ANYWHERE, "q", "Ctrl-C", "quit", &[(Char('q'), Quit)]),
    ]
};

const fn bind(
    modes: &'static [Mode],
    name: &'static str,
    also: &'static str,
    does: &'static str,
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { modes, one_digit: None, name, also, does, keys }
}

impl Binding {
    const fn where_one_digit(self, one_digit: bool) -> Binding {
        Binding { one_digit: Some(one_digit), ..self }
    }

    pub(in crate::tui) fn action(&self, key: KeyCode) -> Option<Action> {
        self.keys.iter().find(|(bound, _)| *bound == key).map(|&(_, action)| action)
    }

    /// What a click on the entry asks for: one action for each arrow in its name, or else just one.
    /// Digits have none, since the things that they number can be clicked.
    pub(in crate::tui) fn clicks(&self) -> Vec<Action> {
        let arrows = self
            .name
            .chars()
            .filter_map(|arrow| self.keys.get("←↑↓→".chars().position(|a| a == arrow)?));
        match self.actions().next() {
            Some(Action::Step(_)) => arrows.map(|&(_, action)| action).collect(),
            Some(Action::Digit(_)) | None => Vec::new(),
            Some(action) => vec![action],
        }
    }

    pub(in crate::tui) fn actions(&self) -> impl Iterator<Item = Action> {
        self.keys.iter().map(|&(_, action)| action)
    }
}

pub(in crate::tui) fn bindings(
    mode: Mode,
    spots: Numbering,
) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| {
        binding.modes.contains(&mode) && binding.one_digit != Some(!spots.is_one_digit())
    })
}
