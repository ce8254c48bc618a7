//! Reads and writes the lines of the state file that are about puzzles.

use super::old_formats;
use crate::app::profile::{LineError, WordReader};
use crate::app::puzzle::{
    Blunder, Goal, History, Kind, Pending, Progress, Puzzle, PuzzleKey, PuzzleSource,
};
use crate::game::board::{Cell, Cells, Trap};
use crate::game::record::Record;

/// The number of puzzle keys on a line. Lines should be short enough to edit, and few enough to
/// parse quickly.
const KEYS_PER_LINE: usize = 5;

pub(super) fn read(words: &mut WordReader, history: &mut History) -> Result<(), LineError> {
    match words.peek().unwrap_or_default() {
        "puzzles" => {
            let progress = Progress::new(words.skip().labelled("level")?, words.labelled("run")?);
            history.progress = progress.ok_or(LineError::Impossible("there is no such level"))?;
            history.progress.is_mastered = words.skip_if("mastered");
        }
        "puzzles-set" => history.count = words.skip().parse("a whole number")?,
        "pending" => history.pending.push(read_pending(words.skip())?),
        "seen" => history.seen.extend(read_keys(words.skip())?),
        "settled" => history.settled.extend(read_keys(words.skip())?),
        "solved" => old_formats::read_solved(words.skip(), history)?,
        _ => words.take("a word such as results or unfinished", |_| None)?,
    }
    Ok(())
}

fn read_keys(words: &mut WordReader) -> Result<Vec<PuzzleKey>, LineError> {
    std::iter::from_fn(|| words.peek().map(|_| words.id().map(PuzzleKey))).collect()
}

/// Reads the rest of a `pending` line. The spot numbers come before the game's record, which gives
/// the board's size, so the spots are checked last.
fn read_pending(words: &mut WordReader) -> Result<Pending, LineError> {
    let cell = |word: &str| {
        let index = word.parse::<u8>().ok()?.checked_sub(1)?;
        (usize::from(index) < Cells::CAPACITY).then(|| Cell::from_index(index))
    };
    let source = match words.either("level", "game")? {
        true => PuzzleSource::Level(
            words.take("a level", |word| Some(Progress::new(word.parse().ok()?, 0)?.level()))?,
        ),
        false => PuzzleSource::OwnGame(Blunder {
            game_id: words.id()?,
            played: words.take("a spot", cell)?,
        }),
    };
    let is_missed = words.skip_if("missed");
    let goal = match words.parse("win, defend or odds")? {
        Kind::Win => words.take("a number of moves", |word| Goal::win_in(word.parse().ok()?))?,
        Kind::Defend => Goal::Defend,
        Kind::Odds => Goal::Odds,
    };
    let solutions: Cells = words.take("answer=SPOTS", |word| {
        word.strip_prefix("answer=")?.split(',').map(cell).collect()
    })?;
    let record: Record = words.rest().parse()?;
    let position = record.position();
    let played = if let PuzzleSource::OwnGame(blunder) = source {
        blunder.played.into()
    } else {
        Cells::NONE
    };
    let is_possible = position.outcome().is_none()
        && (solutions - position.playable()).is_empty()
        && (played - position.empty()).is_empty()
        && (goal == Goal::Odds) == (position.trap() == Trap::Hidden);
    let pending = Pending { puzzle: Puzzle { record, goal, solutions, source }, is_missed };
    is_possible
        .then_some(pending)
        .ok_or(LineError::Impossible("that puzzle does not fit its board"))
}

pub(super) fn write(history: &History) -> Vec<String> {
    let History { progress, count, seen, pending, settled, .. } = history;
    let mut lines = Vec::new();
    if *progress != Progress::default() {
        let mastered = if progress.is_mastered { " mastered" } else { "" };
        lines.push(format!("puzzles level {} run {}{mastered}", progress.level(), progress.run));
    }
    lines.extend((*count > 0).then(|| format!("puzzles-set {count}")));
    lines.extend(pending.iter().filter_map(pending_line));
    for (name, keys) in [("seen", seen.clone()), ("settled", settled.iter().copied().collect())] {
        let line = |keys: &[PuzzleKey]| {
            keys.iter().fold(name.to_owned(), |line, PuzzleKey(key)| format!("{line} {key:016x}"))
        };
        lines.extend(keys.chunks(KEYS_PER_LINE).map(line));
    }
    lines.extend(old_formats::solved_lines(history));
    lines
}

fn pending_line(Pending { puzzle, is_missed }: &Pending) -> Option<String> {
    let source = match puzzle.source {
        PuzzleSource::Level(level) => format!("level {level}"),
        PuzzleSource::OwnGame(Blunder { game_id, played }) => {
            format!("game {game_id:016x} {played}")
        }
        PuzzleSource::Flags => return None,
    };
    let missed = if *is_missed { " missed" } else { "" };
    let moves =
        if let Goal::Win(moves) = puzzle.goal { format!(" {moves}") } else { String::new() };
    let answer: Vec<_> = puzzle.solutions.iter().map(|cell| cell.to_string()).collect();
    let (kind, record) = (puzzle.goal.kind(), &puzzle.record);
    Some(format!("pending {source}{missed} {kind}{moves} answer={} {record}", answer.join(",")))
}
