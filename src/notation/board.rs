//! A position as a board, cell by cell.

use std::fmt;
use std::str::FromStr;

use super::error::RecordError;
use super::header::Header;
use super::moves;
use crate::board::{Cell, Cells, Mark, Position, Rules, Sides, Trap};

const EMPTY: [char; 5] = ['.', '-', '_', 'b', 'e'];
const SEPARATORS: [char; 3] = ['|', '/', ' '];
/// Text with fewer signs than this is taken for a mistyped list of moves, not for a board.
const FEWEST_SIGNS: usize = 7;

/// Reads a list of moves, or else a board. What the text leaves out is as in `defaults`.
pub(crate) fn read_position(parts: &[&str], defaults: Header) -> Result<Position, RecordError> {
    let (header, words) = defaults.read(&parts.join(" "));
    let not_a_list = match moves::read(header, &words) {
        Ok(record) => return Ok(*record.position()),
        Err(error) => error,
    };
    let are_rows = Rules::SIZES.contains(&(parts.len().min(u8::MAX.into()) as u8))
        && parts.iter().all(|row| row.len() == parts.len() && !row.contains([',', '|', '/']));
    let words =
        if are_rows { parts.iter().map(|row| row.replace(' ', ".")).collect() } else { words };
    let (facts, rows): (Vec<_>, Vec<_>) =
        words.iter().map(|word| word.to_lowercase()).partition(|word| word.contains('='));
    // A grid is ruled with lines such as `---+---`, or with dashes if its bars part single cells.
    let is_dashes = |word: &str| word.len() > 2 && word.chars().all(|c| "+-".contains(c));
    let is_grid = rows.iter().any(|word| word.contains('|'))
        && rows
            .iter()
            .filter(|word| !is_dashes(word))
            .flat_map(|word| word.split('|'))
            .all(|cell| cell.len() <= 2);
    let is_rule = |word: &String| {
        is_dashes(word) && is_grid || word.contains('+') && word.chars().all(|c| "+-.".contains(c))
    };
    let text = rows.into_iter().filter(|word| !is_rule(word)).collect::<Vec<_>>().join(" ");
    if !looks_like_board(&text) {
        return Err(not_a_list);
    }
    let refuse = |cause| RecordError::Board { cause };
    let cells = cells(&text).map_err(refuse)?;
    let size = Rules::SIZES.into_iter().find(|&size| usize::from(size * size) == cells.len());
    let size = match (size, header.size) {
        (None, _) => Err(format!("{} cells do not make a board from 3x3 to 8x8", cells.len())),
        (Some(size), Some(given)) if size != given => {
            Err(format!("the board is {size}x{size}, but the size is given as {given}"))
        }
        (Some(size), _) => Ok(size),
    };
    let rules = Header { size: Some(size.map_err(refuse)?), ..header }.rules()?;
    set_up(rules, header, &cells, &facts).map_err(refuse)
}

fn looks_like_board(text: &str) -> bool {
    let is_cell = |c: char| c.is_ascii_digit() || "xo".contains(c) || EMPTY.contains(&c);
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let is_unlike_spot = |word: &str| word.len() >= FEWEST_SIGNS || !has_digit(word);
    let is_long = text.chars().filter(|&c| is_cell(c)).count() >= FEWEST_SIGNS;
    if text.contains(['/', '|']) {
        is_long || text.contains(['x', 'o'])
    } else if !text.chars().all(|c| is_cell(c) || c == ' ') {
        false
    } else if is_long {
        text.contains(['x', 'o']) || text.split(' ').any(is_unlike_spot)
    } else {
        text.contains('x') && text.contains('o') && !has_digit(text)
    }
}

/// The mark on each cell, row by row.
fn cells(mut text: &str) -> Result<Vec<Option<Mark>>, String> {
    let mut cells = Vec::new();
    loop {
        text = text.trim_start_matches(SEPARATORS);
        let Some(sign) = text.chars().next() else { return Ok(cells) };
        let spot = (cells.len() + 1).to_string();
        let (mark, length) = match sign {
            'x' => (Some(Mark::X), 1),
            'o' => (Some(Mark::O), 1),
            _ if EMPTY.contains(&sign) => (None, 1),
            _ if text.starts_with(&spot) => (None, spot.len()),
            '0'..='9' => {
                return Err(format!(
                    "the digit in cell {spot} is ambiguous, since it is not that cell's own number"
                ));
            }
            _ => {
                return Err(format!(
                    "cell {spot} ('{}') is not X, O or empty",
                    sign.escape_debug()
                ));
            }
        };
        cells.push(mark);
        text = &text[length..];
    }
}

/// `facts` are what a board does not show, as in `to-move=o`, `sprung=5` and `last=9`.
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
                    "only to-move=, sprung= and last= may follow a board, with a mark or a spot"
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

/// As in `3x3 3-in-a-row no-trap XO./.X./... to-move=o last=5`, which [`FromStr`] reads back.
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
        read_position(&[text], Header::default())
    }
}
