//! Distinguishes a paste from typing where the terminal does not mark pastes, as on Windows.
//!
//! Characters are held until the input pauses. They are a paste if there are several, and the
//! screen has no binding for at least one of them. No capital letter has a binding, so an
//! invitation's code, such as `K7QM4X`, counts as a paste.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, Char, Enter, Tab};

use super::binding::{Binding, action_of};

/// The longest pause within a paste. It is longer than a tick of the Windows clock, but nobody
/// types this fast or notices such a delay.
const LONGEST_GAP: Duration = Duration::from_millis(20);
const SHORTEST_PASTE: usize = 4;
/// The most characters that are held, which is more than any field takes. The rest of a longer
/// paste is dropped.
const LONGEST: usize = 1024;

#[derive(Debug, Default)]
pub(crate) struct Burst {
    held: Vec<char>,
    has_unbound_key: bool,
    /// The time at which the held characters are released, unless more input comes first.
    ends: Option<Instant>,
}

pub(crate) enum Released {
    Keys(Vec<char>),
    Paste(String),
}

impl Burst {
    /// Holds the key if it may be part of a paste, and tells whether it was held.
    pub(crate) fn holds(&mut self, key: KeyCode, bindings: &[Binding]) -> bool {
        let is_full = self.held.len() == LONGEST;
        match key {
            Char(_) | Enter | Tab if is_full && self.is_paste() => {}
            Char(typed) if !is_full => self.held.push(typed),
            Enter | Tab if self.is_paste() => self.held.push(' '),
            _ => return false,
        }
        self.has_unbound_key |= action_of(bindings, key).is_none();
        self.ends = None;
        true
    }

    /// Starts timing the pause once the terminal has no more input, so that a busy machine cannot
    /// split a paste.
    pub(crate) fn on_quiet(&mut self, now: Instant) {
        self.ends = (!self.held.is_empty()).then(|| now + LONGEST_GAP);
    }

    pub(crate) fn ends(&self) -> Option<Instant> {
        self.ends
    }

    /// Returns the held characters, if there are any, and ends the burst.
    pub(crate) fn release(&mut self) -> Option<Released> {
        let is_paste = self.is_paste();
        let held = Some(std::mem::take(self).held).filter(|held| !held.is_empty())?;
        Some(if is_paste {
            Released::Paste(held.into_iter().collect())
        } else {
            Released::Keys(held)
        })
    }

    fn is_paste(&self) -> bool {
        self.held.len() >= SHORTEST_PASTE && self.has_unbound_key
    }
}
