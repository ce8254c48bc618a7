//! `tictactoe solve`: a list of moves in, the scores of the position out.

use std::collections::BTreeMap;
use std::time::Instant;

use color_eyre::eyre::Result;
use serde::Serialize;

use super::flags::Solve;
use super::output::{bad_usage, print};
use crate::board::{Cell, MoveError, Numbering, Outcome, Trap};
use crate::engine::Engine;
use crate::plain::Progress;
use crate::record::{Record, RecordError};
use crate::solver::{Analysis, Goal, Limit};
use crate::wording::{Voice, advice, board, game};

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
    sequence: Option<Vec<u8>>,
}

pub(super) fn run(flags: &Solve) -> Result<()> {
    let record = flags.start().and_then(|start| replay(&start, &flags.moves)).map_err(bad_usage)?;
    let limit = Limit::time(flags.time_limit);
    let start = Instant::now();
    let spots = record.position().empty().len();
    let progress = || {
        let seconds = start.elapsed().as_secs();
        format!("Proven {} of {spots} spots in {seconds} s", limit.watch().proven())
    };
    let engine = Engine::for_one_search(record.rules(), &limit);
    let analysis =
        Progress::during(progress, || engine.analyse(record.position(), Goal::EveryScore, &limit));
    print(if flags.json { json(&analysis, &engine)? } else { text(&analysis) } + "\n")
}

/// The game in the arguments, or a message that names its first impossible move.
fn replay(defaults: &Record, arguments: &[String]) -> Result<Record, String> {
    Record::read(&arguments.join(" "), defaults).map_err(|error| match error {
        RecordError::Impossible { cause: MoveError::NoTrap, .. } => format!("{error}; add --trap"),
        RecordError::Impossible { cause: MoveError::MarkOnTrap, played, .. } => {
            format!("{error}; write {}t for the lost turn", played.cell().spot())
        }
        _ => error.to_string(),
    })
}

fn json(analysis: &Analysis, engine: &Engine) -> serde_json::Result<String> {
    let position = analysis.position();
    let first = analysis
        .advised()
        .first()
        .filter(|_| analysis.is_sure() && position.trap() != Trap::Hidden);
    let sequence =
        first.and_then(|cell| engine.sequence(analysis, cell, &Limit::for_sequence(position)));
    serde_json::to_string(&Report {
        sequence: sequence.map(|cells| cells.into_iter().map(Cell::spot).collect()),
        to_move: position.to_move().map(|mark| mark.to_string()),
        exact: analysis.is_exact(),
        out_of: analysis.out_of(),
        scores: analysis.scores().iter().map(|&(cell, score)| (cell.spot(), score)).collect(),
        best: analysis.best().into_iter().map(Cell::spot).collect(),
        advised: analysis.advised().iter().map(Cell::spot).collect(),
        result: position.outcome().map(|outcome| match outcome {
            Outcome::Win(mark) => mark.to_string(),
            Outcome::Draw => "draw".into(),
        }),
    })
}

fn text(analysis: &Analysis) -> String {
    let position = analysis.position();
    let voice = Voice::written(Numbering::new(position.rules(), false));
    if let Some(outcome) = position.outcome() {
        let grid = board::grid(position, |cell| voice.spot(cell));
        return format!("{grid}\n{}", game::outcome(outcome, voice));
    }
    let grid = board::grid(position, |cell| {
        let score = analysis.score(cell).map_or("?".into(), |score| voice.signed(score));
        format!("{}:{score:>2}", cell.spot())
    });
    let best = advice::best(analysis, &voice.list(analysis.best().into_iter().collect()));
    let turn = game::whose_turn(position.mover());
    let mut lines = vec![grid, format!("{turn} {best}"), advice::meaning(analysis)];
    lines.extend((!analysis.is_exact()).then(|| advice::UNPROVEN.into()));
    lines.dedup();
    lines.join("\n")
}
