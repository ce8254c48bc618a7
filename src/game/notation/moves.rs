//! Reads and writes a game as a list of moves.

use std::fmt;
use std::str::FromStr;

use super::error::{QUOTED_CHARS, RecordError};
use super::header::{Header, is_separator};
use crate::game::board::{Mark, Move};
use crate::game::record::Record;

/// Reads a list of moves. `defaults` supplies whatever the text leaves out.
pub(super) fn read(text: &str, defaults: Header) -> Result<Record, RecordError> {
    let (header, moves) = defaults.read(text, |_| false);
    let words: Vec<_> = moves.split(is_separator).filter(|word| !word.is_empty()).collect();
    let rules = header.rules()?;
    let mut record = Record::opening(rules, header.first(), header.trap);
    for (index, word) in words.iter().enumerate() {
        let number = record.moves().len() + 1;
        // A lone `1.5` is more likely a mistyped `1,5` than move number 1 at spot 5.
        let is_decimal = words.len() == 1 && word.parse::<f64>().is_ok();
        let written = if is_decimal { word } else { without_move_number(word, number) };
        if written.is_empty() && index + 1 < words.len() {
            continue;
        }
        let sprang = written.strip_suffix(['t', 'T']);
        let spot = sprang.unwrap_or(written);
        let Some(cell) = spot.parse().ok().and_then(|spot| rules.cell(spot)).or(rules.square(spot))
        else {
            let word = word.chars().take(QUOTED_CHARS).collect();
            return Err(RecordError::NoSpot { number, word, last: rules.cell_count() });
        };
        let played = if sprang.is_some() { Move::Sprang(cell) } else { Move::Marked(cell) };
        record.push(played).map_err(|cause| RecordError::Impossible { number, played, cause })?;
    }
    Ok(record)
}

/// Strips the move number from a word such as `2.`, `2...` or `2.c4`. The number must match
/// `number`, counting either every move or, as in chess, pairs of moves. Any other number stays, as
/// it may be a mistyped spot.
fn without_move_number(word: &str, number: usize) -> &str {
    let is_right =
        |digits: &str| digits.parse().is_ok_and(|it| [number, number.div_ceil(2)].contains(&it));
    match word.split_once("...").or(word.split_once('.')) {
        Some((digits, rest)) if is_right(digits) => rest,
        _ => word,
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let trap = if self.has_trap() { "trap" } else { "no-trap" };
        let first = if self.first() == Mark::X { "x" } else { "o" };
        write!(f, "{} {trap} {first}-first", self.rules())?;
        for played in self.moves() {
            write!(f, " {played}")?;
        }
        Ok(())
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        read(text, Header::default())
    }
}
