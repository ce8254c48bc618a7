//! Formats spots, lists and symbols, either for the eye or for a screen reader.

use crate::game::board::{Cell, Cells, Numbering, Rules};

/// The most characters of typed text that a message repeats.
const LONGEST_QUOTE: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Voice {
    pub(crate) numbering: Numbering,
    /// Whether a screen reader is listening, which would spell symbols out.
    pub(crate) is_spoken: bool,
}

impl Default for Voice {
    fn default() -> Voice {
        Voice::written(Numbering::new(Rules::default(), false))
    }
}

impl Voice {
    pub(crate) fn written(numbering: Numbering) -> Voice {
        Voice { numbering, is_spoken: false }
    }

    /// Names a spot by its number. Above 3×3 a screen reader also gets the square, as in "28, d4".
    pub(crate) fn spot(self, cell: Cell) -> String {
        let number = self.numbering.spot(cell);
        if self.speaks_squares() {
            format!("{number}, {}", self.numbering.square(cell))
        } else {
            number.to_string()
        }
    }

    fn speaks_squares(self) -> bool {
        self.is_spoken && !self.numbering.is_one_digit()
    }

    /// Returns the separator for a list of spots.
    pub(super) fn separator(self) -> &'static str {
        if self.speaks_squares() { "; " } else { ", " }
    }

    fn spots(self, cells: Cells) -> Vec<String> {
        let in_order =
            (1..=self.numbering.last_spot()).filter_map(|spot| self.numbering.cell(spot));
        in_order.filter(|&cell| cells.contains(cell)).map(|cell| self.spot(cell)).collect()
    }

    /// Lists spots after the noun, as in "spots 4, 7, 9".
    pub(crate) fn list(self, cells: Cells) -> String {
        let noun = if cells.has_several() { "spots" } else { "spot" };
        format!("{noun} {}", self.spots(cells).join(self.separator()))
    }

    /// Lists spots with "and", as in "4, 7 and 9".
    pub(crate) fn joined(self, cells: Cells) -> String {
        self.joined_with_and(&self.spots(cells))
    }

    /// Lists spots with "or", as in "4, 7 or 9".
    pub(crate) fn either(self, cells: Cells) -> String {
        self.enumerated(&self.spots(cells), "or")
    }

    /// Joins the items with "and" in the order given, as in "9, 4 and 7".
    pub(crate) fn joined_with_and(self, spots: &[String]) -> String {
        self.enumerated(spots, "and")
    }

    fn enumerated(self, spots: &[String], conjunction: &str) -> String {
        match spots {
            [others @ .., last] if !others.is_empty() => {
                format!("{} {conjunction} {last}", others.join(self.separator()))
            }
            all => all.concat(),
        }
    }

    /// Ends `words` with an ellipsis, or with a full stop for a screen reader.
    pub(crate) fn trailing(self, words: &str) -> String {
        format!("{words}{}", if self.is_spoken { "." } else { "..." })
    }

    pub(crate) fn yes_or_no(self, question: &str) -> String {
        format!("{question}{}", if self.is_spoken { ", yes or no?" } else { " (yes/no)?" })
    }

    pub(crate) fn quoted(self, text: &str) -> String {
        let text = self.shortened(text);
        if self.is_spoken { text } else { format!("\"{text}\"") }
    }

    pub(crate) fn shortened(self, text: &str) -> String {
        match text.char_indices().nth(LONGEST_QUOTE) {
            Some((end, _)) => self.trailing(&text[..end]),
            None => text.into(),
        }
    }
}
