//! Tells a paste from typing where the terminal does not mark it, as on Windows.
//!
//! Characters are held until the input pauses. They are a paste if there are several, and one of
//! them is no key of the screen. A capital counts as no key, so that a friend's code is a paste.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, Char, Enter, Tab};

use super::binding::{Binding, action_of};

/// Longer than a tick of the Windows clock. Nobody types this fast, or notices such a delay.
const LONGEST_GAP: Duration = Duration::from_millis(20);
const SHORTEST_PASTE: usize = 4;
/// More than any field takes. The rest of a longer paste is dropped.
const LONGEST: usize = 1024;

#[derive(Debug, Default)]
pub(crate) struct Burst {
    held: Vec<char>,
    has_unbound_key: bool,
    /// When it is over, unless more comes.
    ends: Option<Instant>,
}

pub(crate) enum Released {
    Keys(Vec<char>),
    Paste(String),
}

impl Burst {
    /// Takes the key if it may be part of a paste, and tells whether it did.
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

    /// The gap is timed from when the terminal has nothing more, so a busy machine splits no paste.
    pub(crate) fn on_quiet(&mut self, now: Instant) {
        self.ends = (!self.held.is_empty()).then(|| now + LONGEST_GAP);
    }

    pub(crate) fn ends(&self) -> Option<Instant> {
        self.ends
    }

    /// Gives up the held characters, if there are any.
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
