//! Keys that only finish an answer that has already counted: the `es` and Enter of `yes`, or the
//! Enter after a digit.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, Char, Enter};

use super::Mode;

/// The longest gap between two keys of one word. A lone `n` quits after this long.
const SAME_WORD: Duration = Duration::from_millis(1000);
/// Where there is little doubt what a key belongs to, a slow typist gets longer.
const SURE_WORD: Duration = Duration::from_millis(3000);

#[derive(Debug, Default)]
pub(in crate::tui) struct Habits {
    /// The letters that the word still lacks, and until when they or Enter belong to it.
    word: Option<(&'static str, Instant)>,
    last: Option<(KeyCode, Instant)>,
}

impl Habits {
    /// Notes a key, and tells whether it means nothing by itself.
    pub(in crate::tui) fn absorbs(
        &mut self,
        key: KeyCode,
        mode: Mode,
        one_digit: bool,
        now: Instant,
    ) -> bool {
        self.advance(now);
        let last: Option<(KeyCode, Instant)> = self.last.replace((key, now));
        match (key, self.word.take(), last) {
            (Enter, Some(_), _) => true,
            (Char(letter), Some((rest, _)), _) if rest.starts_with(letter) => {
                self.word = Some((&rest[1..], now + SURE_WORD));
                true
            }
            (Char(letter @ ('y' | 'n')), ..) if matches!(mode, Mode::Over | Mode::Leaving) => {
                self.word = Some((if letter == 'y' { "es" } else { "o" }, now + SAME_WORD));
                false
            }
            (Enter, _, Some((Char('0'..='9'), typed))) => match mode {
                Mode::Game => one_digit,
                Mode::Over => !one_digit || now < typed + SURE_WORD,
                _ => false,
            },
            _ => false,
        }
    }

    /// The letter just typed, if it could be the column of a square such as `b2`.
    pub(in crate::tui) fn column_letter(&self, size: u8, now: Instant) -> Option<char> {
        let (Char(letter), typed) = self.last? else { return None };
        (('a'..char::from(b'a' + size)).contains(&letter) && now < typed + SAME_WORD)
            .then_some(letter)
    }

    /// Until when the rest of a word may still come.
    pub(in crate::tui) fn word_ends(&self) -> Option<Instant> {
        self.word.map(|(_, ends)| ends)
    }

    pub(in crate::tui) fn advance(&mut self, now: Instant) {
        self.word.take_if(|(_, ends)| *ends <= now);
    }
}
