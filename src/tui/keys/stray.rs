//! Drops the keys that only finish an answer which has already counted: the `es` and Enter of
//! `yes`, and the Enter after a digit. They arrive on the next screen, so no one screen can do it.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, Char, Enter};

/// The longest gap between `y` or `n` and the rest of its word. A lone `n` quits after this long.
const WORD_GAP: Duration = Duration::from_millis(1000);
/// The longest gap once a word has two letters, and between a game's last digit and its Enter.
const SLOW_TYPIST_GAP: Duration = Duration::from_millis(3000);
/// An Enter that comes this soon after a game or a puzzle has ended was meant for its last move.
pub(crate) const QUICK_ENTER: Duration = Duration::from_millis(400);

/// What the screen on top expects to be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Commands,
    /// Commands, where somebody may well paste an invitation.
    CommandsOrPaste,
    /// Any characters, into a field.
    Text,
    YesOrNo,
    Spot,
    /// Yes or no, straight after a game's last move.
    PlayAgain,
    /// Enter, straight after a puzzle's last move.
    NextPuzzle,
}

#[derive(Debug, Default)]
pub(crate) struct StrayKeys {
    /// The letters that the word still lacks, and until when they or Enter belong to it.
    word: Option<(&'static str, Instant)>,
    /// When the last key was typed, if it was a digit.
    digit_typed: Option<Instant>,
}

impl StrayKeys {
    /// Notes a key, and tells whether it is to be dropped. Spots of one digit need no Enter.
    pub(crate) fn absorbs(
        &mut self,
        key: KeyCode,
        expected: Expected,
        is_one_digit: bool,
        now: Instant,
    ) -> bool {
        let word = self.word.take().filter(|&(_, ends)| now < ends);
        let since_digit = self.digit_typed.map(|typed| now - typed);
        self.digit_typed = matches!(key, Char('0'..='9')).then_some(now);
        let is_asking = matches!(expected, Expected::YesOrNo | Expected::PlayAgain);
        match (key, word, since_digit) {
            (Enter, Some(_), _) => true,
            (Char(letter), Some((rest, _)), _) if rest.starts_with(letter) => {
                self.word = Some((&rest[1..], now + SLOW_TYPIST_GAP));
                true
            }
            (Char(letter @ ('y' | 'n')), ..) if is_asking => {
                self.word = Some((if letter == 'y' { "es" } else { "o" }, now + WORD_GAP));
                false
            }
            (Enter, _, Some(gap)) => match expected {
                Expected::Spot => is_one_digit,
                Expected::NextPuzzle => is_one_digit && gap < QUICK_ENTER,
                Expected::PlayAgain => !is_one_digit || gap < SLOW_TYPIST_GAP,
                _ => false,
            },
            _ => false,
        }
    }

    /// The last digit played nothing, so an Enter after it is meant.
    pub(crate) fn forget_digit(&mut self) {
        self.digit_typed = None;
    }

    /// Until when the rest of a word may still come.
    pub(crate) fn word_ends(&self) -> Option<Instant> {
        self.word.map(|(_, ends)| ends)
    }
}
