//! The board as plain text, for the eye and for a screen reader.

use crate::board::{Cell, Numbering, Position};

/// The marks in a grid, with `label` in each empty cell.
pub(crate) fn grid(position: &Position, label: impl Fn(Cell) -> String) -> String {
    let text = |cell: Cell| position.mark_at(cell).map_or_else(|| label(cell), |m| m.to_string());
    let width = position.rules().cells().iter().map(|cell| label(cell).len()).max().unwrap_or(1);
    let size = usize::from(position.rules().size());
    // With one character a cell, the game's required dialogue fixes the look of the rule.
    let rule = if width == 1 {
        vec!["-----"; size].join("+")
    } else {
        vec!["-".repeat(width); size].join("-+-")
    };
    rows(position, " | ", |cell| format!("{:>width$}", text(cell))).join(&format!("\n{rule}\n"))
}

/// A sentence a row, such as "Row 1: 1 is X, 2 is empty, 3 is O."
pub(crate) fn position_in_words(position: &Position, numbering: Numbering) -> String {
    let describe = |cell: Cell| match position.mark_at(cell) {
        Some(mark) => format!("{} is {mark}", numbering.spot(cell)),
        None => format!("{} is empty", numbering.spot(cell)),
    };
    let rows = rows(position, ", ", describe).into_iter().zip(1..);
    rows.map(|(row, number)| format!("Row {number}: {row}.")).collect::<Vec<_>>().join("\n")
}

fn rows(position: &Position, separator: &str, text: impl Fn(Cell) -> String) -> Vec<String> {
    let texts: Vec<String> = position.rules().cells().iter().map(text).collect();
    texts.chunks(position.rules().size().into()).map(|row| row.join(separator)).collect()
}
