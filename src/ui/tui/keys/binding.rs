//! Keys and what they do. Key handling, the footer and the help all read a screen's bindings.

use crossterm::event::KeyCode::{
    self, Char, Down, End, Esc, Home, Left, PageDown, PageUp, Right, Up,
};

use super::action::{Action, Scroll};
use crate::app::controller::{Controller, Intent};
use crate::game::board::Direction;

pub(crate) struct Binding {
    /// The key's name in the footer. A binding with an empty name is in neither the footer nor the
    /// help.
    pub(crate) name: &'static str,
    /// The names of other keys that do the same. Only the help shows them.
    pub(crate) also: &'static str,
    pub(crate) does: &'static str,
    keys: Box<dyn Fn(KeyCode) -> Option<Action>>,
    /// What a click on this binding's entry in the footer does. A name such as `←→` has an action
    /// for each arrow, and the last action also covers the rest of the entry. A single key has one
    /// action.
    pub(crate) clicks: Vec<Action>,
    is_listed: bool,
}

/// For each direction: its symbol, its arrow key, and its letter in vi.
const ARROWS: [(char, KeyCode, char, Direction); 4] = [
    ('←', Left, 'h', Direction::Left),
    ('↑', Up, 'k', Direction::Up),
    ('↓', Down, 'j', Direction::Down),
    ('→', Right, 'l', Direction::Right),
];

/// Returns the action of the first binding that has the key.
pub(crate) fn action_of(bindings: &[Binding], key: KeyCode) -> Option<Action> {
    bindings.iter().find_map(|binding| (binding.keys)(key))
}

impl Binding {
    pub(crate) fn unnamed(keys: impl Fn(KeyCode) -> Option<Action> + 'static) -> Binding {
        Binding {
            name: "",
            also: "",
            does: "",
            keys: Box::new(keys),
            clicks: Vec::new(),
            is_listed: true,
        }
    }

    pub(crate) fn new(
        name: &'static str,
        key: KeyCode,
        does: &'static str,
        action: impl Into<Action>,
    ) -> Binding {
        let action = action.into();
        let clicks = vec![action.clone()];
        Binding {
            name,
            does,
            clicks,
            ..Binding::unnamed(move |it| (it == key).then(|| action.clone()))
        }
    }

    /// Binds a letter key, whose name is that letter.
    pub(crate) fn letter(
        name: &'static str,
        does: &'static str,
        action: impl Into<Action>,
    ) -> Binding {
        Binding::new(name, name.chars().next().map_or(KeyCode::Null, Char), does, action)
    }

    pub(crate) fn escape(does: &'static str, action: impl Into<Action>) -> Binding {
        Binding::new("Esc", Esc, does, action)
    }

    pub(crate) fn help() -> Binding {
        Binding::letter("?", "help", Action::Help)
    }

    /// Binds `q`. Ctrl-C is only named here for the help, since the terminal layer handles it.
    pub(crate) fn quit() -> Binding {
        Binding { also: "Ctrl-C", ..Binding::letter("q", "quit", Intent::QUIT) }
    }

    pub(crate) fn arrows(name: &'static str, does: &'static str) -> Binding {
        Binding::directions(name, does, Action::Step)
    }

    /// Binds the arrows, PageUp, PageDown, Home and End to scrolling. The footer lists only the
    /// arrows.
    pub(crate) fn scrolling(
        name: &'static str,
        does: &'static str,
        is_listed: bool,
    ) -> Vec<Binding> {
        let arrows = Binding::directions(name, does, |direction| match direction {
            Direction::Left | Direction::Up => Action::Scroll(Scroll::Back),
            Direction::Right | Direction::Down => Action::Scroll(Scroll::Forward),
        });
        let jumps = [
            ("PgUp", PageUp, "page back", Scroll::PageBack),
            ("PgDn", PageDown, "page on", Scroll::PageForward),
            ("Home", Home, "first", Scroll::ToStart),
            ("End", End, "last", Scroll::ToEnd),
        ];
        let jumps = jumps.map(|(name, key, does, scroll)| {
            Binding::new(name, key, does, Action::Scroll(scroll)).listed_if(false)
        });
        [arrows.listed_if(is_listed)].into_iter().chain(jumps).collect()
    }

    /// Binds all four arrows and their letters in vi, whichever arrows `name` shows.
    fn directions(
        name: &'static str,
        does: &'static str,
        action: fn(Direction) -> Action,
    ) -> Binding {
        let keys = move |key| {
            let arrow =
                ARROWS.iter().find(|&&(_, arrow, letter, _)| key == arrow || key == Char(letter));
            arrow.map(|&(.., direction)| action(direction))
        };
        let shown = ARROWS.iter().filter(|(arrow, ..)| name.contains(*arrow));
        let clicks = shown.map(|&(.., direction)| action(direction)).collect();
        Binding { name, also: "hjkl", does, clicks, ..Binding::unnamed(keys) }
    }

    /// Binds each character that passes the test to [`Action::Type`].
    pub(crate) fn typing(is_typed: impl Fn(&char) -> bool + 'static) -> Binding {
        Binding::unnamed(move |key| key.as_char().filter(&is_typed).map(Action::Type))
    }

    /// Binds the digits. Clicking their entry in the footer does nothing, since the player can
    /// click a spot or an option directly.
    pub(crate) fn digits(name: &'static str, does: &'static str) -> Binding {
        Binding { name, does, ..Binding::typing(char::is_ascii_digit) }
    }

    /// Adds a second key with the same action.
    pub(crate) fn or(self, also: &'static str, key: KeyCode) -> Binding {
        let action = self.clicks.first().cloned();
        let keys = Box::new(move |it| if it == key { action.clone() } else { (self.keys)(it) });
        Binding { also, keys, ..self }
    }

    /// Sets whether the footer lists the key. The key works either way.
    pub(crate) fn listed_if(self, is_listed: bool) -> Binding {
        Binding { is_listed, ..self }
    }

    fn intent(&self) -> Option<&Intent> {
        if let Some(Action::Ask(intent)) = self.clicks.first() { Some(intent) } else { None }
    }

    /// The footer leaves out a key whose request the controller would refuse now.
    pub(crate) fn is_in_footer(&self, controller: &Controller) -> bool {
        let is_open = |intent| controller.check(intent).is_ok();
        !self.name.is_empty() && self.is_listed && self.intent().is_none_or(is_open)
    }

    /// The help lists every key that this kind of game offers, even if the key would be refused
    /// now.
    pub(crate) fn is_in_help(&self, controller: &Controller) -> bool {
        !self.name.is_empty() && self.intent().is_none_or(|intent| controller.offers(intent))
    }
}
