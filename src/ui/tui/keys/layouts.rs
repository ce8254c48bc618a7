//! Recognises keys that suggest the wrong keyboard layout, and says what to tell the player.

use crossterm::event::KeyCode::{
    self, Char, Delete, End, Home, Insert, KeypadBegin, PageDown, PageUp,
};

/// What the row of digits types without Shift on French and Belgian keyboards, apart from letters.
const UNSHIFTED_DIGITS: &str = "&\"'(-_§";

pub(crate) fn advice(key: KeyCode, takes_digits: bool) -> Option<&'static str> {
    let is_accented = |c: char| c.is_alphabetic() && ('À'..='ž').contains(&c);
    match key {
        Char(c) if is_accented(c) || UNSHIFTED_DIGITS.contains(c) => {
            Some("That is not a digit. If your digits need Shift, hold it.")
        }
        Char(c) if c.is_alphabetic() && !c.is_ascii() => {
            Some("Keys are Latin letters: switch layout.")
        }
        Home | End | PageUp | PageDown | Insert | Delete | KeypadBegin if takes_digits => {
            Some("For digits on the keypad, turn NumLock on.")
        }
        _ => None,
    }
}
