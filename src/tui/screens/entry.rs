//! A spot's number as it is being typed, with whatever else was typed into it.

use crate::board::Cell;
use crate::wording::{Voice, typed};

/// An entry this long is no spot, and Enter will say so.
const LONGEST: usize = 8;

#[derive(Debug, Default)]
pub(super) struct SpotEntry(String);

impl SpotEntry {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn push(&mut self, typed: char) {
        let is_redundant_zero = self.0 == "0" && typed == '0';
        if self.0.len() < LONGEST && !is_redundant_zero {
            self.0.push(typed::ascii(typed));
        }
        // An `h` before a number that is no row of 8×8 was a step to the left, and not a column.
        if let Some(Ok(9..)) = self.0.strip_prefix('h').map(str::parse::<u32>) {
            self.0.remove(0);
        }
    }

    pub(super) fn erase(&mut self) {
        self.0.pop();
    }

    pub(super) fn shown(&self) -> Option<String> {
        (!self.is_empty()).then(|| format!("{}_", self.0))
    }

    pub(super) fn cell(&self, voice: Voice) -> Result<Cell, String> {
        typed::spot(self.0.trim(), voice)
    }
}
