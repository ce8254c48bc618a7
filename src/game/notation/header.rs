//! The header words that may stand before or after a game or a position, as in
//! `5x5 4-in-a-row trap x-first`.

use crate::game::board::{Mark, Rules, RulesError};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Header {
    pub(crate) size: Option<u8>,
    pub(crate) line: Option<u8>,
    pub(crate) trap: bool,
    pub(crate) first: Option<Mark>,
}

pub(super) fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// Strips the words that `takes` accepts from both ends of the text. Only one separator is removed
/// between such a word and the remaining text, because further spaces or commas may be empty cells
/// of a board.
fn without_outer_words(mut text: &str, mut takes: impl FnMut(&str) -> bool) -> &str {
    loop {
        let start = text.trim_start_matches(is_separator);
        let (word, rest) = start.split_once(is_separator).unwrap_or((start, ""));
        if !takes(word) {
            break;
        }
        text = rest;
    }
    loop {
        let end = text.trim_end_matches(is_separator);
        let (rest, word) = end.rsplit_once(is_separator).unwrap_or(("", end));
        if !takes(word) {
            return text;
        }
        text = rest;
    }
}

impl Header {
    /// Reads the header words at both ends of the text, and returns the updated header and the rest
    /// of the text. Other words at the ends are stripped too if `takes` accepts them.
    pub(super) fn read(
        mut self,
        text: &str,
        mut takes: impl FnMut(&str) -> bool,
    ) -> (Header, &str) {
        let mut size = None;
        let mut line = None;
        let rest = without_outer_words(text.trim_start_matches(BYTE_ORDER_MARK), |word| {
            match word.to_lowercase().as_str() {
                "trap" => self.trap = true,
                "no-trap" => self.trap = false,
                "x-first" => self.first = Some(Mark::X),
                "o-first" => self.first = Some(Mark::O),
                word => match (Rules::size_in(word), Rules::line_in(word)) {
                    (Some(side), _) => size = Some(side),
                    (_, Some(length)) => line = Some(length),
                    _ => return takes(word),
                },
            }
            true
        });
        // If the text gives a size, the line length defaults to the usual length for that size, and
        // not to the caller's default.
        let line = line.or(self.line.filter(|_| size.is_none()));
        (Header { size: size.or(self.size), line, ..self }, rest)
    }

    pub(super) fn rules(self) -> Result<Rules, RulesError> {
        let usual = self.size.map_or(Ok(Rules::default()), Rules::of_size)?;
        Rules::new(usual.size(), self.line.unwrap_or(usual.line()))
    }

    pub(super) fn first(self) -> Mark {
        self.first.unwrap_or(Mark::X)
    }
}

/// Strips the words, such as `trap` or `to-move=o`, that stand before or after a board.
pub(super) fn without_words(text: &str) -> &str {
    Header::default().read(text, is_fact).1
}

/// Tells whether a word has the form `name=value`, such as `to-move=o`. It must start with a
/// letter, because a grid's divider can be drawn with `=` too.
pub(super) fn is_fact(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && word.contains('=')
}
