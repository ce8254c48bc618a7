//! Reads one line of a file word by word, and reports what is wrong with a malformed line.

use std::str::FromStr;

use crate::game::board::Rules;
use crate::game::notation::{QUOTED_CHARS, RecordError};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LineError {
    #[error("it has '{found}' in place of {expected}")]
    Unexpected { found: String, expected: &'static str },
    #[error("it ends before {0}")]
    Missing(&'static str),
    #[error("{0}")]
    Impossible(&'static str),
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// A reader that holds the unread rest of a line.
pub(crate) struct WordReader<'a>(&'a str);

impl<'a> WordReader<'a> {
    pub(crate) fn new(line: &'a str) -> WordReader<'a> {
        WordReader(line.trim_start())
    }

    pub(crate) fn peek(&self) -> Option<&'a str> {
        self.0.split_whitespace().next()
    }

    /// Skips the next word.
    pub(crate) fn skip(&mut self) -> &mut WordReader<'a> {
        self.next();
        self
    }

    /// Skips the next word if it equals `word`, and tells whether it did.
    pub(crate) fn skip_if(&mut self, word: &str) -> bool {
        self.peek() == Some(word) && self.next().is_some()
    }

    fn next(&mut self) -> Option<&'a str> {
        let word = self.peek()?;
        self.0 = self.0[word.len()..].trim_start();
        Some(word)
    }

    /// Converts the next word with `read`. `expected` describes a valid word, for the error
    /// message.
    pub(crate) fn take<T>(
        &mut self,
        expected: &'static str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, LineError> {
        let word = self.next().ok_or(LineError::Missing(expected))?;
        read(word).ok_or_else(|| {
            let found = word.chars().take(QUOTED_CHARS).flat_map(char::escape_debug).collect();
            LineError::Unexpected { found, expected }
        })
    }

    pub(crate) fn parse<T: FromStr>(&mut self, expected: &'static str) -> Result<T, LineError> {
        self.take(expected, |word| word.parse().ok())
    }

    /// Reads the next word, and returns `true` for `yes`, `false` for `no` and an error otherwise.
    pub(crate) fn either(&mut self, yes: &'static str, no: &str) -> Result<bool, LineError> {
        self.take(yes, |word| (word == yes || word == no).then_some(word == yes))
    }

    /// Reads a label and the number after it, as in `wins 4`.
    pub(crate) fn labelled<T: FromStr>(&mut self, label: &'static str) -> Result<T, LineError> {
        self.take(label, |word| (word == label).then_some(()))?;
        self.parse("a whole number")
    }

    pub(crate) fn rules(&mut self) -> Result<Rules, LineError> {
        let size = self.take("a board such as 3x3", Rules::size_in)?;
        let line = self.take("a line such as 3-in-a-row", Rules::line_in)?;
        Ok(Rules::new(size, line).map_err(RecordError::from)?)
    }

    pub(crate) fn id(&mut self) -> Result<u64, LineError> {
        self.take("an id", |word| u64::from_str_radix(word, 16).ok())
    }

    pub(crate) fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.0)
    }

    pub(crate) fn end(&mut self) -> Result<(), LineError> {
        self.peek().map_or(Ok(()), |_| self.take("the end of the line", |_| None))
    }
}
