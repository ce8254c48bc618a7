//! Keys that mean nothing by themselves: the `es` and Enter of `yes`, the Enter after a digit, and
//! whatever was typed for a game that has just ended.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, Char, Enter};

use crate::controller::Phase;

/// The longest gap between two keys of one word. A lone `n` quits after this long.
const SAME_WORD: Duration = Duration::from_millis(1000);
/// Where there is little doubt what a key belongs to, a slow typist gets longer.
const SURE_WORD: Duration = Duration::from_millis(3000);
/// Enter also plays a move, so one that comes this soon after a result was meant for the game.
const STRAY_ENTER: Duration = Duration::from_millis(400);

#[derive(Debug, Default)]
pub(in crate::tui) struct StrayKeys {
    /// The letters that the word still lacks, and until when they or Enter belong to it.
    word: Option<(&'static str, Instant)>,
    last: Option<(KeyCode, Instant)>,
    /// When the latest result was first on screen.
    pub(in crate::tui) result_shown: Option<Instant>,
}

impl StrayKeys {
    /// Notes a key, and tells whether it only finishes an answer that has already counted.
    pub(in crate::tui) fn absorbs(
        &mut self,
        key: KeyCode,
        phase: Option<Phase>,
        is_one_digit: bool,
        now: Instant,
    ) -> bool {
        self.word.take_if(|(_, ends)| *ends <= now);
        let last = self.last.replace((key, now));
        let is_asking = matches!(phase, Some(Phase::Over | Phase::Leaving));
        match (key, self.word.take(), last) {
            (Enter, Some(_), _) => true,
            (Char(letter), Some((rest, _)), _) if rest.starts_with(letter) => {
                self.word = Some((&rest[1..], now + SURE_WORD));
                true
            }
            (Char(letter @ ('y' | 'n')), ..) if is_asking => {
                self.word = Some((if letter == 'y' { "es" } else { "o" }, now + SAME_WORD));
                false
            }
            (Enter, _, Some((Char('0'..='9'), typed))) => match phase {
                Some(Phase::Playing) => is_one_digit,
                Some(Phase::BetweenPuzzles) => is_one_digit && now < typed + STRAY_ENTER,
                Some(Phase::Over) => !is_one_digit || now < typed + SURE_WORD,
                _ => false,
            },
            _ => false,
        }
    }

    /// Whether a key comes too early to be an answer to the result.
    pub(in crate::tui) fn precedes_result(&self, key: KeyCode, now: Instant) -> bool {
        self.result_shown.is_none_or(|shown| key == Enter && now < shown + STRAY_ENTER)
    }

    /// Until when the rest of a word may still come.
    pub(in crate::tui) fn word_ends(&self) -> Option<Instant> {
        self.word.map(|(_, ends)| ends)
    }
}
