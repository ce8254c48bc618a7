//! Keys and what they do. Key handling, the footer and the help all read a screen's bindings.

use crossterm::event::KeyCode::{self, Char, Down, Left, Right, Up};

use crate::board::{Cell, Direction};
use crate::controller::{Controller, Intent};

/// What a key or a click asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Action {
    /// Goes straight to the controller, and needs no code in the screen.
    Ask(Intent),
    /// Opens or closes the help.
    Help,
    /// Goes to the tab with this index.
    Tab(usize),
    /// Tells a tab that it has come into view.
    Open,
    Paste(String),
    Step(Direction),
    /// A character that means something to this screen.
    Type(char),
    Erase,
    Confirm,
    Back,
    /// A click on a cell.
    Point(Cell),
    /// A click on an option.
    Pick {
        row: usize,
        option: usize,
    },
}

#[derive(Clone)]
pub(in crate::tui) struct Binding {
    /// The key's name in the footer.
    pub(in crate::tui) name: &'static str,
    /// Other keys that do the same, named only in the help.
    pub(in crate::tui) also: &'static str,
    pub(in crate::tui) does: &'static str,
    keys: Vec<(KeyCode, Action)>,
    /// What a click on each character of the name asks for. The last also takes the rest.
    pub(in crate::tui) clicks: Vec<Action>,
    is_useful: bool,
}

/// Each arrow, its key, and its letter in vi.
const ARROWS: [(char, KeyCode, char, Direction); 4] = [
    ('←', Left, 'h', Direction::Left),
    ('↑', Up, 'k', Direction::Up),
    ('↓', Down, 'j', Direction::Down),
    ('→', Right, 'l', Direction::Right),
];

impl Binding {
    pub(in crate::tui) fn new(
        name: &'static str,
        key: KeyCode,
        does: &'static str,
        action: Action,
    ) -> Binding {
        let clicks = vec![action.clone()];
        Binding { name, also: "", does, keys: vec![(key, action)], clicks, is_useful: true }
    }

    /// For a key whose name is its own letter.
    pub(in crate::tui) fn letter(
        name: &'static str,
        does: &'static str,
        action: Action,
    ) -> Binding {
        Binding::new(name, name.chars().next().map_or(KeyCode::Null, Char), does, action)
    }

    /// All four arrows work, whichever of them `name` shows.
    pub(in crate::tui) fn arrows(name: &'static str, does: &'static str) -> Binding {
        let keys = ARROWS.iter().flat_map(|&(_, key, letter, direction)| {
            [key, Char(letter)].map(|key| (key, Action::Step(direction)))
        });
        let shown = ARROWS.iter().filter(|(arrow, ..)| name.contains(*arrow));
        let clicks = shown.map(|&(.., direction)| Action::Step(direction)).collect();
        Binding { name, also: "hjkl", does, keys: keys.collect(), clicks, is_useful: true }
    }

    /// These cannot be clicked, since the things that they number can be.
    pub(in crate::tui) fn digits(name: &'static str, does: &'static str) -> Binding {
        let keys = ('0'..='9').map(|digit| (Char(digit), Action::Type(digit))).collect();
        Binding { name, also: "", does, keys, clicks: Vec::new(), is_useful: true }
    }

    /// With another key that does the same.
    pub(in crate::tui) fn or(mut self, also: &'static str, key: KeyCode) -> Binding {
        self.keys.extend(self.clicks.first().map(|action| (key, action.clone())));
        Binding { also, ..self }
    }

    /// With a key that goes the other way, which is not named.
    pub(in crate::tui) fn and_back(mut self, key: KeyCode, action: Action) -> Binding {
        self.keys.push((key, action));
        self
    }

    /// The key always works, but the footer lists it only if this holds.
    pub(in crate::tui) fn listed_if(self, is_useful: bool) -> Binding {
        Binding { is_useful, ..self }
    }

    pub(in crate::tui) fn action(&self, key: KeyCode) -> Option<Action> {
        self.keys.iter().find(|(bound, _)| *bound == key).map(|(_, action)| action.clone())
    }

    fn intent(&self) -> Option<&Intent> {
        if let Some(Action::Ask(intent)) = self.clicks.first() { Some(intent) } else { None }
    }

    /// Whether it would do more now than explain why it cannot.
    pub(in crate::tui) fn is_open(&self, controller: &Controller) -> bool {
        self.is_useful && self.intent().is_none_or(|intent| controller.is_open(intent))
    }

    /// Whether it has a place in this kind of game.
    pub(in crate::tui) fn is_offered(&self, controller: &Controller) -> bool {
        self.intent().is_none_or(|intent| controller.offers(intent))
    }
}
