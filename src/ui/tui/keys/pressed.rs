//! Normalises the many ways in which terminals report the same key.

use crossterm::event::KeyCode::{self, Backspace, Char, Enter};
use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

use crate::ui::wording::typed::narrow;

/// The letters that the Russian and the Greek layout have on the keys of our shortcuts. Windows
/// reports those, and not the Latin ones.
const SHORTCUTS_IN_OTHER_LAYOUTS: [(char, &str); 6] =
    [('c', "сψ"), ('l', "дλ"), ('a', "фα"), ('e', "уε"), ('u', "гθ"), ('w', "цς")];

/// Returns the key without its modifiers, or `None` for a release or a key held with Ctrl or Alt.
///
/// Windows reports AltGr, which some layouts need for `?` or a digit, as Ctrl and Alt together.
pub(crate) fn pressed(event: KeyEvent, is_windows: bool) -> Option<KeyCode> {
    let held = event.modifiers - KeyModifiers::SHIFT;
    let is_alt_gr = is_windows
        && event.code.as_char().is_some()
        && held == KeyModifiers::CONTROL | KeyModifiers::ALT;
    match (event.code, if is_alt_gr { KeyModifiers::NONE } else { held }) {
        _ if event.kind == KeyEventKind::Release => None,
        // A line feed is reported as Ctrl-J, and some terminals' Backspace as Ctrl-H.
        (Char('j' | 'J'), KeyModifiers::CONTROL) => Some(Enter),
        (Char('h' | 'H'), KeyModifiers::CONTROL) => Some(Backspace),
        (Char(letter), KeyModifiers::NONE) => Some(Char(narrow(letter))),
        (code, KeyModifiers::NONE) => Some(code),
        // This may be Ctrl-C in another alphabet. The letter is passed on, so that the player gets
        // a notice about the layout.
        (Char(letter), KeyModifiers::CONTROL) if letter.is_alphabetic() && !letter.is_ascii() => {
            Some(Char(letter))
        }
        _ => None,
    }
}

/// Returns the lower-case letter of a key that is held with Ctrl. With Caps Lock on, Windows
/// reports a capital.
pub(crate) fn with_control(event: KeyEvent) -> Option<char> {
    let is_control = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    let letter = event.code.as_char().filter(|_| is_control && !event.is_release())?;
    let letter = letter.to_lowercase().next()?;
    let shortcut = SHORTCUTS_IN_OTHER_LAYOUTS.iter().find(|(_, letters)| letters.contains(letter));
    Some(shortcut.map_or(letter, |&(latin, _)| latin))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn caps_lock_changes_nothing_about_a_key_held_with_ctrl() {
        let held = |letter| KeyEvent::new(Char(letter), KeyModifiers::CONTROL);
        assert_eq!(['c', 'C', 'L'].map(|it| with_control(held(it))), ['c', 'c', 'l'].map(Some));
        assert_eq!(pressed(held('J'), true), Some(Enter));
        assert_eq!(with_control(KeyEvent::new(Char('C'), KeyModifiers::SHIFT)), None);
    }

    #[test]
    fn ctrl_c_works_in_russian_and_greek_and_gets_a_notice_in_other_alphabets() {
        let held = |letter| KeyEvent::new(Char(letter), KeyModifiers::CONTROL);
        assert_eq!(['с', 'С', 'ψ', 'Ψ'].map(|it| with_control(held(it))), [Some('c'); 4]);
        let hebrew = pressed(held('ב'), true).unwrap();
        assert!(crate::ui::tui::keys::layouts::advice(hebrew, false).is_some());
        assert_eq!(pressed(held('k'), true), None);
    }
}
