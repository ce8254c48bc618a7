//! The words that may open a game or a position, as in `5x5 4-in-a-row trap x-first`.

use crate::board::{Mark, Rules, RulesError};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Header {
    pub(crate) size: Option<u8>,
    pub(crate) line: Option<u8>,
    pub(crate) trap: bool,
    pub(crate) first: Option<Mark>,
}

impl Header {
    /// This header with what the text's first words say, and the rest of its words.
    pub(super) fn read(mut self, text: &str) -> (Header, Vec<String>) {
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let separates = |c: char| c == ',' || c.is_whitespace();
        let mut words = text.split(separates).filter(|word| !word.is_empty()).peekable();
        let mut size = None;
        let mut line = None;
        while let Some(word) = words.peek() {
            match word.to_lowercase().as_str() {
                "trap" => self.trap = true,
                "no-trap" => self.trap = false,
                "x-first" => self.first = Some(Mark::X),
                "o-first" => self.first = Some(Mark::O),
                word => match (Rules::size_in(word), Rules::line_in(word)) {
                    (Some(side), _) => size = Some(side),
                    (_, Some(length)) => line = Some(length),
                    _ => break,
                },
            }
            words.next();
        }
        // If the text gives a size, the default line length is that size's, not the caller's.
        let line = line.or(self.line.filter(|_| size.is_none()));
        (Header { size: size.or(self.size), line, ..self }, words.map(String::from).collect())
    }

    pub(super) fn rules(self) -> Result<Rules, RulesError> {
        let usual = self.size.map_or(Ok(Rules::default()), Rules::of_size)?;
        Rules::new(usual.size(), self.line.unwrap_or(usual.line()))
    }

    pub(super) fn first(self) -> Mark {
        self.first.unwrap_or(Mark::X)
    }
}
