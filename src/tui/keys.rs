//! The one table of keys. Key handling, the footer and the help are all read from it.

use crossterm::event::KeyCode::{self, Backspace, Char, Down, Enter, Esc, Left, Right, Up};
use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

use crate::board::{Cell, Direction, Numbering};

/// What the keys are talking to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Menu,
    Game,
    Over,
    Review,
    /// Asking whether to leave a game.
    Leaving,
    Help,
    /// The window is too small to play in.
    Cramped,
}

/// What the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Step(Direction),
    Digit(u8),
    Erase,
    ToggleTrap,
    Suggest,
    Undo,
    Review,
    /// Enter: start, play the cursor's cell, or say yes.
    Confirm,
    Yes,
    No,
    Back,
    Help,
    Quit,
    /// A click on a cell.
    Play(Cell),
    /// A click on a menu option.
    Pick {
        row: usize,
        option: usize,
    },
}

pub(super) struct Binding {
    modes: &'static [Mode],
    /// If set, only for boards whose spots do, or do not, have one digit.
    one_digit: Option<bool>,
    /// The key's name in the footer.
    pub(super) name: &'static str,
    /// Other keys that do the same, named only in the help.
    pub(super) also: &'static str,
    pub(super) does: &'static str,
    keys: &'static [(KeyCode, Action)],
}

const ARROWS: &[(KeyCode, Action)] = &[
    (Left, Action::Step(Direction::Left)),
    (Down, Action::Step(Direction::Down)),
    (Up, Action::Step(Direction::Up)),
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
    use Mode::{Cramped, Game, Help, Leaving, Menu, Over, Review};
    const ANYWHERE: &[Mode] = &[Menu, Game, Over, Review, Leaving, Help, Cramped];
    &[
        bind(&[Menu], "←↑↓→", "hjkl", "choose", ARROWS),
        bind(&[Menu], "digit", "", "opponent", DIGITS),
        bind(&[Menu], "t", "", "trap", &[(Char('t'), ToggleTrap)]),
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
        bind(&[Review], "Esc", "r", "back", &[(Esc, Back), (Char('r'), Back)]),
        bind(&[Leaving], "y", "Enter", "leave", &[(Char('y'), Yes), (Enter, Yes)]),
        bind(&[Leaving], "n", "Esc", "stay", &[(Char('n'), No), (Esc, No)]),
        bind(&[Game, Over], "Esc", "", "menu", &[(Esc, Back)]),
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

    pub(super) fn action(&self, key: KeyCode) -> Option<Action> {
        self.keys.iter().find(|(bound, _)| *bound == key).map(|&(_, action)| action)
    }

    pub(super) fn actions(&self) -> impl Iterator<Item = Action> {
        self.keys.iter().map(|&(_, action)| action)
    }
}

pub(super) fn bindings(mode: Mode, spots: Numbering) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| {
        binding.modes.contains(&mode) && binding.one_digit != Some(!spots.is_one_digit())
    })
}

/// The key as the table knows it. `None` for a release, or a key held with Ctrl or Alt.
pub(super) fn pressed(event: KeyEvent) -> Option<KeyCode> {
    match (event.code, event.modifiers - KeyModifiers::SHIFT) {
        _ if event.kind == KeyEventKind::Release => None,
        (Char('c'), KeyModifiers::CONTROL) => Some(Char('q')),
        // These are how a line feed, and some terminals' Backspace, are reported.
        (Char('j'), KeyModifiers::CONTROL) => Some(Enter),
        (Char('h'), KeyModifiers::CONTROL) => Some(Backspace),
        (Char(letter), KeyModifiers::NONE) => Some(Char(letter.to_ascii_lowercase())),
        (code, KeyModifiers::NONE) => Some(code),
        _ => None,
    }
}
