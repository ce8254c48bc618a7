//! Reads lines of any length in constant memory.

use std::io::{self, BufRead};

/// The longest answer that is read, in bytes.
pub(super) const LIMIT: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Line {
    Bytes(Vec<u8>),
    TooLong,
}

/// Splits input at LF, CRLF or a lone CR. The last line needs no ending.
pub(super) struct Lines<R> {
    input: R,
    after_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Lines<R> {
        Lines { input, after_carriage_return: false }
    }

    /// The next line, or `None` at the end of input.
    pub(super) fn read(&mut self) -> io::Result<Option<Line>> {
        if std::mem::take(&mut self.after_carriage_return) {
            match self.input.fill_buf()?.first() {
                Some(b'\n') => self.input.consume(1),
                Some(_) => {}
                None => return Ok(None),
            }
        }
        let mut line = Vec::new();
        loop {
            let chunk = self.input.fill_buf()?;
            if chunk.is_empty() {
                return Ok((!line.is_empty()).then(|| Line::from(line)));
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(chunk.len());
            // One byte past the limit is enough to know that the line is over it.
            line.extend_from_slice(&chunk[..length.min(LIMIT + 1 - line.len())]);
            self.after_carriage_return = chunk.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line.into()));
            }
        }
    }
}

impl From<Vec<u8>> for Line {
    fn from(bytes: Vec<u8>) -> Line {
        if bytes.len() > LIMIT { Line::TooLong } else { Line::Bytes(bytes) }
    }
}
