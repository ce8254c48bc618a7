//! `tictactoe solve`: a list of moves in, the scores of the position out.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::board::{Cell, MoveError, Numbering, Outcome};
use crate::record::{Record, RecordError};
use crate::solver::Analysis;
use crate::wording::{self, advice};

/// The JSON that is printed. Scripts rely on these names.
#[derive(Serialize)]
struct Report {
    to_move: Option<String>,
    exact: bool,
    out_of: i32,
    scores: BTreeMap<u8, Option<i32>>,
    best: Vec<u8>,
    result: Option<String>,
    advised: Vec<u8>,
}

/// The game in the arguments, or a message that names its first impossible move.
pub(super) fn replay(defaults: &Record, arguments: &[String]) -> Result<Record, String> {
    Record::read(&arguments.join(" "), defaults).map_err(|error| match error {
        RecordError::Impossible { cause: MoveError::NoTrap, .. } => format!("{error}; add --trap"),
        RecordError::Impossible { cause: MoveError::MarkOnTrap, played, .. } => {
            format!("{error}; write {}t for the lost turn", played.cell().spot())
        }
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
        advised: analysis.advised().iter().map(Cell::spot).collect(),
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
        format!("{}:{:>2}", cell.spot(), analysis.score(cell).map_or("?".into(), advice::signed))
    });
    let best = advice::best(
        analysis,
        &advice::list(
            analysis.best().into_iter().collect(),
            Numbering::new(position.rules(), false),
        ),
    );
    let turn = wording::whose_turn(position.mover());
    let mut lines = vec![board, format!("{turn} {best}"), advice::meaning(analysis)];
    lines.extend((!analysis.is_exact()).then(|| advice::UNPROVEN.into()));
    lines.dedup();
    lines.join("\n")
}

fn best_spots(analysis: &Analysis) -> Vec<u8> {
    analysis.best().into_iter().map(Cell::spot).collect()
}
