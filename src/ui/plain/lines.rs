//! Reads lines of text of any length, in constant memory.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

/// The longest line that is read, in bytes.
pub(crate) const LIMIT: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// The text of a line, with replacement characters for any bytes that could not be decoded.
    Text(String),
    TooLong,
}

/// Splits input at LF, CRLF or a lone CR. The last line needs no ending.
pub(crate) struct LineReader<R> {
    input: R,
    /// The decoder, or `None` once the input has ended.
    decoder: Option<Decoder>,
    ready: VecDeque<Line>,
    /// The line so far, or `None` while the rest of an overlong line is being skipped.
    partial: Option<String>,
    after_carriage_return: bool,
}

impl<R: BufRead> LineReader<R> {
    pub(crate) fn new(input: R) -> LineReader<R> {
        LineReader {
            input,
            decoder: Some(UTF_8.new_decoder()),
            ready: VecDeque::new(),
            partial: Some(String::new()),
            after_carriage_return: false,
        }
    }

    /// Returns the next line, or `None` at the end of input. It blocks only until the line's ending
    /// arrives, or the character that makes the line too long.
    pub(crate) fn read(&mut self) -> io::Result<Option<Line>> {
        self.peek()?;
        Ok(self.ready.pop_front())
    }

    /// Returns the line that [`LineReader::read`] will return next, without consuming it.
    pub(crate) fn peek(&mut self) -> io::Result<Option<&Line>> {
        while self.ready.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.input.fill_buf()?;
            let is_last = bytes.is_empty();
            let room = decoder.max_utf8_buffer_length(bytes.len());
            let mut text = String::with_capacity(room.unwrap_or_default());
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, is_last);
            self.input.consume(used);
            self.split(&text);
            if is_last {
                self.decoder = None;
                if self.partial.as_ref().is_some_and(|text| !text.is_empty()) {
                    self.end_line();
                }
            }
        }
        Ok(self.ready.front())
    }

    fn split(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '\n' if self.after_carriage_return => {}
                '\n' | '\r' => self.end_line(),
                _ => self.push(character),
            }
            self.after_carriage_return = character == '\r';
        }
    }

    fn push(&mut self, character: char) {
        let Some(text) = &mut self.partial else { return };
        text.push(character);
        if text.len() > LIMIT {
            self.partial = None;
            self.ready.push_back(Line::TooLong);
        }
    }

    fn end_line(&mut self) {
        self.ready.extend(self.partial.replace(String::new()).map(Line::Text));
    }
}
