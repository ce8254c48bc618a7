//! Reads the text that stands for one cell of a board, such as `x`, `.` or a spot number.

use super::error::QUOTED_CHARS;
use crate::game::board::Mark;

const EMPTY: [char; 5] = ['.', '-', '_', 'b', 'e'];
pub(super) const MIXED_NUMBERS: &str = "the digits are ambiguous, since only some empty cells have their number, and 0, 1 and 2 could mean several things";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum CellSign {
    Mark(Mark),
    Empty(EmptyAs),
    /// A number other than the cell's spot number, which is the only number that means "empty".
    OtherNumber,
    Unknown(String),
}

/// The way in which an empty cell is written. All the empty cells of a board must use the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EmptyAs {
    Space,
    Symbol,
    Number,
}

impl CellSign {
    /// Returns the mark that this sign stands for, or `None` for an empty cell. `cell` is the
    /// cell's number, which is used in the error message.
    pub(super) fn mark(&self, cell: usize) -> Result<Option<Mark>, String> {
        match self {
            CellSign::Mark(mark) => Ok(Some(*mark)),
            CellSign::Empty(_) => Ok(None),
            CellSign::OtherNumber => Err(format!(
                "the digit in cell {cell} is ambiguous, since it is not that cell's own number, and 0, 1 and 2 could mean several things"
            )),
            CellSign::Unknown(text) => {
                let text: String =
                    text.chars().take(QUOTED_CHARS).flat_map(char::escape_debug).collect();
                Err(format!("cell {cell} ('{text}') is not X, O or empty"))
            }
        }
    }

    pub(super) fn empty_as(&self) -> Option<EmptyAs> {
        if let CellSign::Empty(way) = *self { Some(way) } else { None }
    }
}

fn is_sign(c: char) -> bool {
    c.is_ascii_digit() || "xo".contains(c) || EMPTY.contains(&c)
}

/// Tells whether every character of a lower-case word can stand for a cell.
pub(super) fn is_made_of_signs(word: &str) -> bool {
    word.chars().all(is_sign)
}

/// Parses the text of a single cell. If the text is `spot`, the cell's own number, the cell is
/// empty.
pub(super) fn of_field(field: &str, spot: usize) -> CellSign {
    match field.trim_matches(' ') {
        "" => CellSign::Empty(EmptyAs::Space),
        "x" => CellSign::Mark(Mark::X),
        "o" => CellSign::Mark(Mark::O),
        sign if sign.len() == 1 && sign.starts_with(EMPTY) => CellSign::Empty(EmptyAs::Symbol),
        number if number == spot.to_string() => CellSign::Empty(EmptyAs::Number),
        number if number.parse::<i32>().is_ok() => CellSign::OtherNumber,
        other => CellSign::Unknown(other.into()),
    }
}

/// Splits words such as `xo.` into cells, and parses each cell. `first` is the spot number of the
/// first cell.
pub(super) fn in_words<'a>(words: impl Iterator<Item = &'a str>, first: usize) -> Vec<CellSign> {
    let mut signs = Vec::new();
    for mut word in words {
        while let Some(next) = word.chars().next() {
            let spot = first + signs.len();
            let letters = word.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            let length = if word.starts_with(&spot.to_string()) {
                spot.to_string().len()
            } else if !is_made_of_signs(letters) {
                // The letters are an ordinary word, such as `positive`. They are kept together, so
                // that the error message quotes the whole word.
                letters.len()
            } else {
                next.len_utf8()
            };
            signs.push(of_field(&word[..length], spot));
            word = &word[length..];
        }
    }
    signs
}
