//! Turns UTF-16 input into UTF-8. Windows PowerShell saves text that way, with a byte-order mark.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

/// The input as it is, unless it starts with the byte-order mark of UTF-16.
pub(crate) fn as_utf8<'a>(mut input: impl BufRead + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    if !matches!(input.fill_buf()?.first(), Some(0xfe | 0xff)) {
        return Ok(Box::new(input));
    }
    let mut start: Vec<u8> = Vec::new();
    input.by_ref().take(2).read_to_end(&mut start)?;
    let unit: fn([u8; 2]) -> u16 = match start[..] {
        [0xff, 0xfe] => u16::from_le_bytes,
        [0xfe, 0xff] => u16::from_be_bytes,
        _ => return Ok(Box::new(Cursor::new(start).chain(input))),
    };
    let units = std::iter::from_fn(move || {
        let mut bytes: [u8; 2] = [0; 2];
        input.read_exact(&mut bytes).ok().map(|()| unit(bytes))
    });
    let characters = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    Ok(Box::new(BufReader::new(Characters(characters, VecDeque::new()))))
}

/// The same for a whole file. Bytes that are not text become replacement characters.
pub(crate) fn decoded(bytes: &[u8]) -> String {
    let mut utf8: Vec<u8> = Vec::with_capacity(bytes.len());
    // Reading from memory cannot fail.
    let _ = as_utf8(bytes).and_then(|mut text| text.read_to_end(&mut utf8));
    String::from_utf8(utf8).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

/// One character a read, so that an answer never waits for the next.
struct Characters<I>(I, VecDeque<u8>);

impl<I: Iterator<Item = char>> Read for Characters<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_empty()
            && let Some(character) = self.0.next()
        {
            self.1.extend(character.encode_utf8(&mut [0; 4]).bytes());
        }
        self.1.read(buffer)
    }
}
