//! Measures the engine on large boards: forced wins, narrow defences, whole openings, safe play and
//! the odds under a trap.
//!
//! Run it with `cargo bench --bench targets`. After `--`, any of `wins`, `defences`, `deep`,
//! `openings`, `safety` and `trap` picks those parts. The positions in `tactics.jsonl` were
//! labelled by the open-source engine Rapfi, and those in `deep.jsonl` by long searches of this
//! solver.

use std::ops::Range;
use std::time::{Duration, Instant};

use color_eyre::eyre::{OptionExt, Result};
use serde_json::Value;
use tictactoe::{Analysis, Dice, Engine, Limit, Move, Opponent, Position, Record, solve};

const TACTICS: &str = include_str!("tactics.jsonl");
const DEEP: &str = include_str!("deep.jsonl");

const MOVE_TIME: Duration = Duration::from_millis(900);
const LONG_SEARCH: Duration = Duration::from_secs(60);
/// How many of Expert's moves in a game count as early.
const EARLY_MOVES: usize = 7;
/// One spot of the 8×8 board from each set of spots that are equivalent by symmetry.
const DISTINCT_SPOTS: [u8; 10] = [1, 2, 3, 4, 10, 11, 12, 19, 20, 28];
/// The seeds of the random 6×6 positions with a trap. The solver was tuned on other seeds.
const TRAP_SEEDS: Range<u64> = 1000..1050;

const WIN: i32 = 1;
const DRAW: i32 = 0;
const LOSS: i32 = -1;

fn main() -> Result<()> {
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|name| name == part);
    if wanted("wins") {
        tactics(TACTICS, "wins", proves_a_win)?;
    }
    if wanted("defences") {
        tactics(TACTICS, "holds", |_, analysis, holds| {
            analysis.best().iter().all(|cell| {
                holds.as_array().is_some_and(|holds| holds.contains(&cell.spot().into()))
            })
        })?;
    }
    if wanted("deep") {
        tactics(DEEP, "wins", proves_a_win)?;
        tactics(DEEP, "loses", |_, analysis, losing| {
            analysis.advised_moves().iter().all(|cell| *losing != cell.spot())
        })?;
    }
    if wanted("openings") {
        for board in ["6x6", "7x7", "8x8"] {
            let plain = every_opening(board)?;
            let ratio = every_opening(&format!("{board} trap"))?.div_duration_f64(plain);
            println!("{board}: the trap takes {ratio:.2} times as long");
        }
        for board in ["7x7 4-in-a-row", "8x8 4-in-a-row"] {
            winning_opening(board)?;
        }
    }
    if wanted("safety") {
        first_replies()?;
        early_moves()?;
    }
    if wanted("trap") {
        early_odds()?;
    }
    Ok(())
}

/// Counts the moves that are proven to have the `wanted` score, or any score if that is `None`.
fn proven(position: &Position, analysis: &Analysis, wanted: Option<i32>) -> usize {
    let scores = position.legal_moves().into_iter().filter_map(|cell| analysis.score(cell));
    scores.filter(|&score| wanted.is_none_or(|wanted| wanted == score)).count()
}

fn proves_a_win(position: &Position, analysis: &Analysis, _: &Value) -> bool {
    proven(position, analysis, Some(WIN)) > 0
}

/// Counts the positions in `rows` that have this label, and those of them that are answered right.
fn tactics(
    rows: &str,
    label: &str,
    is_right: impl Fn(&Position, &Analysis, &Value) -> bool,
) -> Result<()> {
    let mut right = 0;
    let mut all = 0;
    for line in rows.lines() {
        let row: Value = serde_json::from_str(line)?;
        let Some(answer) = row.get(label) else { continue };
        let moves = row["moves"].as_str().ok_or_eyre("no moves")?;
        let record: Record =
            format!("{0}x{0} {1}-in-a-row {moves}", row["size"], row["line"]).parse()?;
        all += 1;
        if is_right(record.position(), &solve(record.position(), &Limit::time(MOVE_TIME)), answer) {
            right += 1;
        } else {
            println!("Missed: {line}");
        }
    }
    println!("{label}: {right} of {all} in {MOVE_TIME:?} each");
    Ok(())
}

/// Scores every opening, and returns how long that took.
fn every_opening(board: &str) -> Result<Duration> {
    let position = *board.parse::<Record>()?.position();
    let start = Instant::now();
    let analysis = solve(&position, &Limit::time(LONG_SEARCH));
    let time = start.elapsed();
    let [all, draws] = [None, Some(DRAW)].map(|score| proven(&position, &analysis, score));
    println!("{board}: {all} openings proven in {time:.2?}, of which {draws} score 0");
    Ok(time)
}

/// Counts the 6×6 positions with a hidden trap, after two to six random moves, in which every
/// score is proven in a move's time.
fn early_odds() -> Result<()> {
    let (mut exact, mut scored, mut moves) = (0, 0, 0);
    for seed in TRAP_SEEDS {
        let random = Opponent::named("random").ok_or_eyre("no Random")?;
        let dice = &mut Dice::new(seed);
        let mut position = *"6x6 trap".parse::<Record>()?.position();
        for _ in 0..2 + seed % 5 {
            let cell = random.choose(&position, &Limit::none(), dice).ok_or_eyre("no move")?;
            position = position.after(Move::Marked(cell))?;
        }
        let analysis = solve(&position, &Limit::time(MOVE_TIME));
        exact += usize::from(analysis.is_exact());
        scored += proven(&position, &analysis, None);
        moves += position.legal_moves().len();
    }
    println!(
        "6x6 trap: every score in {exact} of {} positions, and {scored} of {moves} scores in all",
        TRAP_SEEDS.count()
    );
    Ok(())
}

fn winning_opening(board: &str) -> Result<()> {
    let position = *board.parse::<Record>()?.position();
    let wins = proven(&position, &solve(&position, &Limit::time(MOVE_TIME)), Some(WIN));
    let expert = Opponent::named("expert").ok_or_eyre("no Expert")?;
    let start = Instant::now();
    let cell = expert
        .choose(&position, &Limit::time(MOVE_TIME), &mut Dice::new(0))
        .ok_or_eyre("no move")?;
    let time = start.elapsed();
    let reply = position.after(Move::Marked(cell))?;
    let lost = proven(&reply, &solve(&reply, &Limit::time(LONG_SEARCH)), Some(LOSS));
    println!(
        "{board}: {wins} winning openings in {MOVE_TIME:?}; Expert plays {} in {time:.2?}, and {lost} replies lose",
        cell.spot()
    );
    Ok(())
}

/// Tells whether every advised move is proven not to lose. The analysis comes from `solve`, since
/// the library does not expose Expert's own. `solve` searches as Expert does, but goes on after a
/// win is proven and spends less on equal draws.
fn is_safe(analysis: &Analysis) -> bool {
    analysis.advised_moves().iter().all(|cell| analysis.safe_moves().contains(cell))
}

/// Counts the 8×8 openings for which a reply is proven safe. The reply to the first mark is by far
/// the hardest move to prove safe.
fn first_replies() -> Result<()> {
    let mut missed = Vec::new();
    for spot in 1..=64 {
        let record: Record = format!("8x8 {spot}").parse()?;
        if !is_safe(&solve(record.position(), &Limit::time(MOVE_TIME))) {
            missed.push(spot);
        }
    }
    println!("8x8: a safe reply to {} of 64 openings; missed: {missed:?}", 64 - missed.len());
    Ok(())
}

/// Counts Expert's early moves that are proven safe. Expert answers each distinct opening, and
/// starts as many games itself.
fn early_moves() -> Result<()> {
    let openings = DISTINCT_SPOTS.iter().flat_map(|spot| [format!("8x8 {spot}"), "8x8".into()]);
    let mut moves = Vec::new();
    for (opening, seed) in openings.zip(0..) {
        moves.extend(safety_of_moves(*opening.parse::<Record>()?.position(), seed)?);
    }
    let safe = moves.iter().filter(|&&is_safe| is_safe).count();
    println!("8x8: {safe} of {} early moves are proven not to lose", moves.len());
    Ok(())
}

/// Plays against Rival's top level, and returns whether each early move was proven safe. As in
/// play, the engine keeps its tables from move to move.
fn safety_of_moves(mut position: Position, seed: u64) -> Result<Vec<bool>> {
    let engine = Engine::new(position.rules());
    let rival = Opponent::named("rival:10").ok_or_eyre("no Rival")?;
    let dice = &mut Dice::new(seed);
    let mut moves = Vec::new();
    while moves.len() < EARLY_MOVES && position.outcome().is_none() {
        let analysis = engine.solve(&position, &Limit::time(MOVE_TIME));
        moves.push(is_safe(&analysis));
        let advised = analysis.advised_moves();
        let cell = advised.iter().cycle().nth(seed as usize).ok_or_eyre("no move")?;
        position = position.after(Move::Marked(*cell))?;
        if let Some(reply) = rival.choose(&position, &Limit::none(), dice) {
            position = position.after(Move::Marked(reply))?;
        }
    }
    Ok(moves)
}
