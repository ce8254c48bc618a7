//! Shows the board as plain text: as a grid, or as sentences for a screen reader.

use super::voice::Voice;
use crate::game::board::{Cell, Cells, Mark, Numbering, Position};

/// The most free spots that are listed. Above this number they are only counted.
const MOST_FREE_LISTED: u32 = 12;
/// A line that lacks at most this many marks is read out to a screen reader.
const NEAR: u32 = 2;

/// Draws the marks in a grid, with `label` in each empty cell.
pub(crate) fn grid(position: &Position, label: impl Fn(Cell) -> String) -> String {
    let text = |cell: Cell| position.mark_at(cell).map_or_else(|| label(cell), |m| m.to_string());
    let width = position.rules().cells().iter().map(|cell| label(cell).len()).max().unwrap_or(1);
    table(position, width, text)
}

/// Draws the grid with its spots' numbers. Returns `None` for a screen reader.
pub(crate) fn numbered_grid(position: &Position, voice: Voice) -> Option<String> {
    (!voice.is_spoken).then(|| grid(position, |cell| voice.spot(cell)))
}

/// Draws a puzzle's grid, with `T` for a sprung trap, since the player did not see it spring.
/// Returns `None` for a screen reader.
pub(crate) fn of_puzzle(position: &Position, voice: Voice) -> Option<String> {
    let label =
        |cell| if position.trap().sprung() == Some(cell) { "T".into() } else { voice.spot(cell) };
    (!voice.is_spoken).then(|| grid(position, label))
}

/// Draws the grid with `*` after each advised spot and `!` after each cell that a reason refers to.
/// An empty spot also shows its `worth`, if it has any.
pub(crate) fn marked_grid(
    position: &Position,
    numbering: Numbering,
    (advised, mentioned): (Cells, Cells),
    worth: impl Fn(Cell) -> Option<String>,
) -> String {
    let text = |cell: Cell| {
        let empty = || {
            numbering.spot(cell).to_string()
                + &worth(cell).map_or(String::new(), |worth| format!(":{worth}"))
        };
        let sign = [(advised, '*'), (mentioned, '!')]
            .into_iter()
            .find(|(cells, _)| cells.contains(cell))
            .map_or(' ', |(_, sign)| sign);
        format!("{}{sign}", position.mark_at(cell).map_or_else(empty, |mark| mark.to_string()))
    };
    let width = position.rules().cells().iter().map(|cell| text(cell).len()).max().unwrap_or(1);
    table(position, width, text).lines().map(str::trim_end).collect::<Vec<&str>>().join("\n")
}

fn table(position: &Position, width: usize, text: impl Fn(Cell) -> String) -> String {
    let size = usize::from(position.rules().size());
    // With one-character cells, the line between rows must be exactly as in the game's
    // specification: `-----+-----+-----` on 3×3.
    let rule = if width == 1 {
        vec!["-----"; size].join("+")
    } else {
        vec!["-".repeat(width); size].join("-+-")
    };
    rows(position, " | ", |cell| format!("{:>width$}", text(cell))).join(&format!("\n{rule}\n"))
}

/// Describes the position in sentences. A screen reader gets a list of each side's spots, which is
/// shorter to hear than the rows.
pub(crate) fn in_words(position: &Position, voice: Voice) -> String {
    if voice.is_spoken { by_side(position, voice) } else { by_row(position, voice) }
}

/// Describes a puzzle's marks row by row for a screen reader, without saying what they threaten.
pub(crate) fn marks_by_row(position: &Position, voice: Voice) -> Vec<String> {
    let cells: Vec<_> = position.rules().cells().iter().collect();
    let sentence = |(row, number): (&[Cell], u8)| {
        let row: Cells = row.iter().copied().collect();
        let marks = [Mark::X, Mark::O].map(|mark| (mark, position.marks(mark) & row));
        let held = marks.into_iter().filter(|(_, cells)| !cells.is_empty());
        let held: Vec<_> =
            held.map(|(mark, cells)| format!("{mark} is at {}.", voice.joined(cells))).collect();
        match held.is_empty() {
            true => format!("Row {number} is empty."),
            false => format!("In row {number}, {}", held.join(" ")),
        }
    };
    cells.chunks(position.rules().size().into()).zip(1..).map(sentence).collect()
}

fn by_side(position: &Position, voice: Voice) -> String {
    let spots = |cells: Cells| if cells.is_empty() { "no spots".into() } else { voice.list(cells) };
    let [x, o] =
        [Mark::X, Mark::O].map(|mark| format!("{mark} has {}.", spots(position.marks(mark))));
    let mut text = match position.empty().len() {
        ..=MOST_FREE_LISTED => format!("{x} {o} Free: {}.", spots(position.empty())),
        free => format!("{x} {o} {free} spots are free."),
    };
    if !voice.numbering.is_one_digit() && position.outcome().is_none() {
        text.extend(
            [Mark::X, Mark::O].into_iter().flat_map(|mark| near_lines(position, mark, voice)),
        );
    }
    text
}

/// Returns a sentence for each line that `mark` can still complete with one or two more marks. The
/// lines that lack only one mark come first.
fn near_lines(position: &Position, mark: Mark, voice: Voice) -> Vec<String> {
    let gaps = |line| line - position.marks(mark);
    let is_live = |&line: &Cells| (gaps(line) - position.playable()).is_empty();
    let lacking = |count| position.rules().lines().filter(move |&line| gaps(line).len() == count);
    let sentence = |line: Cells| {
        let [from, to] =
            [line.first()?, line.iter().last()?].map(|cell| voice.numbering.square(cell));
        Some(format!(
            "\n{mark} needs {} for the line from {from} to {to}.",
            voice.joined(gaps(line))
        ))
    };
    (1..=NEAR).flat_map(lacking).filter(is_live).filter_map(sentence).collect()
}

/// Returns a sentence for each row, such as "Row 1: 1 is X, 2 is empty, 3 is O."
fn by_row(position: &Position, voice: Voice) -> String {
    let describe = |cell| match position.mark_at(cell) {
        Some(mark) => format!("{} is {mark}", voice.spot(cell)),
        None => format!("{} is empty", voice.spot(cell)),
    };
    let rows = rows(position, ", ", describe).into_iter().zip(1..);
    rows.map(|(row, number)| format!("Row {number}: {row}.")).collect::<Vec<_>>().join("\n")
}

fn rows(position: &Position, separator: &str, text: impl Fn(Cell) -> String) -> Vec<String> {
    let texts: Vec<_> = position.rules().cells().iter().map(text).collect();
    texts.chunks(position.rules().size().into()).map(|row| row.join(separator)).collect()
}
