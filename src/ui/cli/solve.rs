//! `tictactoe solve` reads moves or a board, and prints the scores of the position.

use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use color_eyre::eyre::{Result, WrapErr};
use serde::Serialize;

use super::flags::SolveFlags;
use super::output::{bad_usage, print};
use super::positions::{LineAbove, PositionText, Positions};
use crate::ai::engine::{Engine, EngineCache, with_length};
use crate::ai::{Analysis, Limit};
use crate::app::coach::Sequence;
use crate::game::board::{Cell, MoveError, Numbering, Outcome, Position};
use crate::game::notation::{RecordError, read_position};
use crate::ui::plain::{Line, ProgressLine};
use crate::ui::wording::typed::printable;
use crate::ui::wording::{Voice, advice, board, game};

/// The character put before a board that starts with a dash, so that clap does not take the board
/// for a flag. It has no width, in case a message quotes it.
const DASH_GUARD: char = '\u{2060}';
/// How long the search for a forced sequence may go on after the time limit. With the time to free
/// the tables, that ends the command within a second of its limit.
const SEQUENCE_OVERTIME: Duration = Duration::from_millis(600);
const GRID_AFTER_WORDS: &str = "the words on the line before were answered as an empty board. If they belong to this grid, put them after it or give them as flags, and otherwise leave an empty line.";
const GRID_WITHOUT_TOP: &str = "The line before was a position by itself. If it belongs to this grid, give the grid as an argument, or on one line with / between its rows.";

/// The JSON that is printed. Scripts rely on these names.
#[derive(Serialize)]
struct SolveJson {
    to_move: Option<String>,
    exact: bool,
    out_of: i32,
    scores: BTreeMap<u8, Option<i32>>,
    best: Vec<u8>,
    result: Option<String>,
    advised: Vec<u8>,
    sequence: Option<Vec<u8>>,
    safe: Vec<u8>,
}

pub(super) fn run(flags: &SolveFlags) -> Result<()> {
    if flags.moves == ["-"] {
        return solve_each_line(flags);
    }
    // If any argument contains a space, the arguments are rows of a board, where a space may stand
    // for an empty cell.
    let between = if flags.moves.iter().any(|part| part.contains(' ')) { "\n" } else { " " };
    let text = flags.moves.join(between).replace(DASH_GUARD, "");
    let position = read(flags, &text).map_err(bad_usage)?;
    let limit = Limit::time(flags.time_limit);
    let start = Instant::now();
    let spots = position.empty().len();
    let progress = || {
        let seconds = start.elapsed().as_secs();
        format!("Proven {} of {spots} spots in {seconds} s", limit.proven())
    };
    let engine = Engine::for_one_search(position.rules(), &limit);
    report(flags, ProgressLine::during(progress, || engine.solve(&position, &limit)), &limit)
}

/// Solves each position on standard input. Blank lines are skipped, and a bad line does not stop
/// the rest from being solved.
fn solve_each_line(flags: &SolveFlags) -> Result<()> {
    let mut positions = Positions::new(io::stdin().lock(), flags.header());
    let mut cache = EngineCache::default();
    let mut first_bad = None;
    while let Some(PositionText { line, number, answered_above }) =
        positions.next().wrap_err("cannot read the positions")?
    {
        let position = match (line, answered_above) {
            (Line::Text(_), Some(LineAbove::Words)) => Err(GRID_AFTER_WORDS.into()),
            (Line::Text(text), Some(LineAbove::Other)) => {
                read(flags, &text).map_err(|error| format!("{error}. {GRID_WITHOUT_TOP}"))
            }
            (Line::Text(text), None) => read(flags, &text),
            (Line::TooLong, _) => Err("the line is over 4 KiB".into()),
        };
        match position {
            Ok(position) => {
                let engine = cache.engine(position.rules());
                let limit = &Limit::time(flags.time_limit);
                report(flags, engine.solve(&position, limit), limit)?;
            }
            Err(error) => {
                first_bad.get_or_insert(number);
                print(
                    match flags.json {
                        true => serde_json::json!({ "error": error, "line": number }).to_string(),
                        false => format!("Line {number}: {error}"),
                    } + "\n",
                )?;
            }
        }
    }
    first_bad.map_or(Ok(()), |line| {
        Err(bad_usage(format!("line {line} is the first that is not a position")).into())
    })
}

fn report(flags: &SolveFlags, analysis: Analysis, limit: &Limit) -> Result<()> {
    print(if flags.json { json(analysis, limit)? } else { text(&analysis) } + "\n")
}

/// Parses a position, or returns a message that says what is wrong with the text.
fn read(flags: &SolveFlags, text: &str) -> Result<Position, String> {
    read_position(text, flags.header()).map_err(|error| match error {
        RecordError::Rules(_) => flags.board_error().unwrap_or(error.to_string()),
        RecordError::Impossible { cause: MoveError::NoTrap, .. } => format!("{error}; add --trap"),
        RecordError::Impossible { cause: MoveError::MarkOnTrap, played, .. } => {
            format!("{error}; write {}t for the lost turn", played.cell())
        }
        _ => error.to_string(),
    })
}

fn json(analysis: Analysis, limit: &Limit) -> serde_json::Result<String> {
    let left = limit.remaining().unwrap_or_default().saturating_add(SEQUENCE_OVERTIME);
    let limit = &Limit::cancelled_after(left);
    // A search that was cut short may have missed the quickest win or the longest defence.
    let measured = Some(with_length(analysis.clone(), limit)).filter(|_| !limit.is_cancelled());
    let analysis = &measured.unwrap_or(analysis);
    let position = analysis.position();
    let sequence = Sequence::after(analysis.clone(), None, limit)
        .filter(|_| analysis.is_best_score_proven() && !limit.is_cancelled());
    serde_json::to_string(&SolveJson {
        sequence: sequence.map(|it| it.steps.iter().map(|step| step.cell.spot()).collect()),
        to_move: position.to_move().map(|mark| mark.to_string()),
        exact: analysis.is_exact(),
        out_of: analysis.out_of(),
        scores: analysis.scores().iter().map(|&(cell, score)| (cell.spot(), score)).collect(),
        best: analysis.best().into_iter().map(Cell::spot).collect(),
        advised: analysis.advised().iter().map(Cell::spot).collect(),
        safe: analysis.safe().iter().map(Cell::spot).collect(),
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
        let score = analysis.score(cell).map_or("?".into(), advice::signed);
        format!("{}:{score:>2}", cell.spot())
    });
    let best = advice::best(analysis, voice);
    let turn = game::whose_turn(position.mover());
    let mut lines = vec![grid, format!("{turn} {best}"), advice::meaning(analysis)];
    if !analysis.is_exact() {
        lines.push(advice::UNPROVEN.into());
    }
    lines.dedup();
    lines.join("\n")
}

/// Makes an argument of `solve` safe to show, but keeps the line breaks and tabs that divide a
/// board. A board that starts with a dash gets [`DASH_GUARD`], so that it is not taken for a flag.
pub(super) fn sanitised(argument: &str) -> String {
    let lines = argument.replace("\r\n", "\n");
    let row = |line: &str| line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
    let text = lines.split(['\n', '\r']).map(row).collect::<Vec<_>>().join("\n");
    let is_flag = text.contains(|c: char| c.is_alphabetic() && !"xXoObBeE".contains(c));
    let is_board =
        text.starts_with('-') && text.len() > 2 && !is_flag && text.parse::<f64>().is_err();
    if is_board { format!("{DASH_GUARD}{text}") } else { text }
}
