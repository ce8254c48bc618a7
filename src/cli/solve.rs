//! `tictactoe solve`: a list of moves in, the scores of the position out.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::board::{Cell, Move, MoveError, Outcome, Position};
use crate::solver::Analysis;
use crate::wording;

/// The JSON that is printed. Scripts rely on these names.
#[derive(Serialize)]
struct Report {
    to_move: Option<String>,
    exact: bool,
    out_of: i32,
    scores: BTreeMap<u8, Option<i32>>,
    best: Vec<u8>,
    result: Option<String>,
}

/// The position after some moves, or a message that names the first impossible one.
pub(super) fn replay(start: Position, arguments: &[String]) -> Result<Position, String> {
    let words = arguments.iter().flat_map(|argument| argument.split([' ', ',']));
    words.filter(|word| !word.is_empty()).zip(1..).try_fold(start, |position, (word, number)| {
        after(&position, word).map_err(|cause| format!("move {number} ('{word}'): {cause}"))
    })
}

fn after(position: &Position, word: &str) -> Result<Position, String> {
    let sprang = word.strip_suffix(['t', 'T']);
    let Some(cell) = sprang.unwrap_or(word).parse().ok().and_then(|n| position.rules().cell(n))
    else {
        let last = position.rules().cell_count();
        return Err(format!(
            "a move is a spot from 1 to {last}, with t after it if it sprang the trap"
        ));
    };
    let played = if sprang.is_some() { Move::Sprang(cell) } else { Move::Marked(cell) };
    position.after(played).map_err(|error| match error {
        MoveError::NoTrap => format!("{error}; add --trap"),
        MoveError::MarkOnTrap => format!("{error}; write {}t for the lost turn", cell.spot()),
        _ => error.to_string(),
    })
}

pub(super) fn json(analysis: &Analysis) -> serde_json::Result<String> {
    let position = analysis.position();
    serde_json::to_string(&Report {
        to_move: position.to_move().map(|mark| mark.to_string()),
        exact: analysis.is_exact(),
        out_of: analysis.out_of(),
        scores: analysis.scores().iter().map(|&(cell, score)| (cell.spot(), score)).collect(),
        best: best_spots(analysis),
        result: position.outcome().map(|outcome| match outcome {
            Outcome::Win(mark) => mark.to_string(),
            Outcome::Draw => "draw".into(),
        }),
    })
}

pub(super) fn text(analysis: &Analysis) -> String {
    let position = analysis.position();
    if let Some(outcome) = position.outcome() {
        let board = wording::grid(position, |cell| cell.spot().to_string());
        return format!("{board}\n{}", wording::outcome(outcome));
    }
    let board = wording::grid(position, |cell| {
        format!("{}:{:>2}", cell.spot(), analysis.score(cell).map_or("?".into(), wording::signed))
    });
    let best = wording::best(analysis, &wording::list(&best_spots(analysis)));
    let turn = wording::whose_turn(position.mover());
    let mut lines = vec![board, format!("{turn} {best}"), wording::meaning(analysis)];
    lines.extend((!analysis.is_exact()).then(|| wording::UNPROVEN.into()));
    lines.dedup();
    lines.join("\n")
}

fn best_spots(analysis: &Analysis) -> Vec<u8> {
    analysis.best().into_iter().map(Cell::spot).collect()
}
