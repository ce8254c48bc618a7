//! Reads and writes a position as text: the board, and words for the rules, the turn and the trap.

use std::fmt;
use std::str::FromStr;

use super::error::RecordError;
use super::header::{Header, is_fact, is_separator};
use super::{grid, moves, signs};
use crate::game::board::{Cell, Cells, Mark, Position, Rules, Sides, Trap};

/// The number of cells on the smallest board.
const FEWEST_CELLS: usize = 9;

/// Reads a board, or a list of moves. `defaults` supplies whatever the text leaves out.
pub(crate) fn read_position(text: &str, defaults: Header) -> Result<Position, RecordError> {
    let mut facts = Vec::new();
    let (header, cells) = defaults.read(text, |word| {
        facts.extend(is_fact(word).then(|| word.to_owned()));
        is_fact(word)
    });
    if !has_cells(cells) {
        return Ok(*moves::read(text, defaults)?.position());
    }
    let refuse = |cause| RecordError::Board { cause };
    let cells = grid::read(cells).map_err(refuse)?;
    let size = cells.len().isqrt() as u8;
    if let Some(given) = header.size.filter(|&given| given != size) {
        return Err(refuse(format!(
            "the board is {size}x{size}, but the size is given as {given}"
        )));
    }
    let rules = Header { size: Some(size), ..header }.rules()?;
    set_up(rules, header, &cells, &facts).map_err(refuse)
}

/// Tells whether the text is meant as a board, even if the board is invalid.
pub(crate) fn is_board(text: &str) -> bool {
    has_cells(super::header::without_words(text))
}

/// Tells whether the text looks like a board rather than a list of moves. It does if it has a row
/// or cell separator, a mark or an empty cell, or if its numbers make sense only as cells.
fn has_cells(text: &str) -> bool {
    // A list of moves may end in `1/2-1/2` for a draw, whose slashes do not separate rows.
    let text = text.to_lowercase().replace('−', "-").replace("1/2-1/2", "1");
    let words: Vec<_> = text
        .split(|c| is_separator(c) || "[]\"';".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let is_cells = |word: &&str| {
        let has_digit = word.contains(|c: char| c.is_ascii_digit());
        // Only the start of the word is checked, so that a board with a mistyped cell still counts.
        let start: String = word.chars().take(3).collect();
        signs::is_made_of_signs(&start) && (start.contains(['x', 'o']) || !has_digit)
            || signs::is_made_of_signs(word) && word.len() >= FEWEST_CELLS
    };
    let is_mark_as_number = |word: &&str| ["0", "1", "2", "-1"].contains(word);
    let is_row_of_digits =
        |word: &&str| word.len() >= 3 && word.bytes().all(|it| it.is_ascii_digit());
    text.contains(|c| "/|".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c))
        || words.iter().any(is_cells)
        || words.len() >= FEWEST_CELLS && words.iter().all(is_mark_as_number)
        || words.len() >= 3 && words.iter().all(is_row_of_digits)
        || words.is_empty() && text.matches([',', '\t']).count() + 1 >= FEWEST_CELLS
}

/// Builds a position from a board's cells. `facts` are the words for what a board does not show,
/// such as `to-move=o`, `sprung=5` and `last=9`.
fn set_up(
    rules: Rules,
    header: Header,
    cells: &[Option<Mark>],
    facts: &[String],
) -> Result<Position, String> {
    let held_by = |mark| -> Cells {
        rules.cells().iter().filter(|cell| cells[cell.index()] == Some(mark)).collect()
    };
    let marks = Sides { x: held_by(Mark::X), o: held_by(Mark::O) };
    let first = header.first();
    let mut mover = None;
    let mut trap = if header.trap { Trap::Hidden } else { Trap::Absent };
    let mut last = None;
    for fact in facts {
        let cell = |spot: &str| -> Option<Cell> { rules.cell(spot.parse().ok()?) };
        match fact.split_once('=').map(|(name, value)| (name, value, cell(value))) {
            Some(("to-move", "x", _)) => mover = Some(Mark::X),
            Some(("to-move", "o", _)) => mover = Some(Mark::O),
            Some(("sprung", _, Some(cell))) => trap = Trap::Sprung(cell),
            Some(("last", _, Some(cell))) => last = Some(cell),
            _ => {
                return Err(
                    "only to-move=, sprung= and last= may stand with a board, with a mark or a spot"
                        .into(),
                );
            }
        }
    }
    let lead = |mark: Mark| i64::from(marks[mark].len()) - i64::from(marks[mark.other()].len());
    let mover = match (mover, trap, lead(first)) {
        (Some(mover), Trap::Sprung(_), _) => mover,
        (None, Trap::Sprung(_), _) => {
            return Err(
                "after a sprung trap the marks do not tell the turn, so give the moves".into()
            );
        }
        (Some(mover), ..) if (0..=1).contains(&lead(mover.other())) => mover,
        (None, _, 0) => first,
        (None, _, 1) => first.other(),
        _ => {
            return Err(format!(
                "X has {} marks and O has {}, which cannot happen when {first} starts",
                marks.x.len(),
                marks.o.len()
            ));
        }
    };
    Position::set_up(rules, marks, mover, trap, last).map_err(String::from)
}

/// Writes text such as `3x3 3-in-a-row no-trap XO./.X./... to-move=o last=5`, which [`FromStr`]
/// reads back.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |cell| self.mark_at(cell).map_or(".".into(), |mark| mark.to_string());
        let signs: Vec<_> = self.rules().cells().iter().map(sign).collect();
        let rows: Vec<_> =
            signs.chunks(self.rules().size().into()).map(<[String]>::concat).collect();
        let trap = if self.trap() == Trap::Absent { "no-trap" } else { "trap" };
        let mover = self.mover().to_string().to_lowercase();
        write!(f, "{} {trap} {} to-move={mover}", self.rules(), rows.join("/"))?;
        if let Trap::Sprung(cell) = self.trap() {
            write!(f, " sprung={}", cell.spot())?;
        }
        self.last_choice().map_or(Ok(()), |cell| write!(f, " last={}", cell.spot()))
    }
}

/// Reads a board such as `XO./.X./..O`, or the moves of a [`Record`](crate::Record).
impl FromStr for Position {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Position, RecordError> {
        read_position(text, Header::default())
    }
}
