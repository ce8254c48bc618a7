//! The text of the two files: a line with the kind and the format's version, and then one entry a
//! line. Format 2 only adds to format 1, so one reader serves both.

use std::num::NonZero;

use strum::Display;

use super::game::KeptGame;
use super::results::{Pairing, Results};
use super::saved::Saved;
use super::words::{LineError, Words};
use crate::board::Mark;
use crate::player::Opponent;
use crate::puzzle::Progress;

const VERSION: u64 = 2;
const MOST_MEBIBYTES: usize = 16;
/// The most bytes that a file may have.
pub(super) const LIMIT: usize = MOST_MEBIBYTES << 20;

/// In the file's name and its first line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum FileKind {
    /// All but the older finished games. One write to it both counts a game and lists it.
    State,
    /// The finished games, which the first frame need not wait for.
    Games,
}

/// Why a file was not read whole.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Damage {
    #[error("it is empty")]
    Empty,
    #[error("it does not start with its version")]
    NoVersion,
    #[error("it is over {MOST_MEBIBYTES} MiB")]
    TooLarge,
    #[error("line {0} makes no sense: {1}")]
    Line(usize, LineError),
    #[error("it is in format {0}, from a later version, and is left as it is")]
    Later(u64),
}

/// Adds each line that makes sense to `saved`. The error is the first thing that does not.
pub(super) fn read(kind: FileKind, bytes: &[u8], saved: &mut Saved) -> Result<(), Damage> {
    let text = encoding_rs::UTF_8.decode(bytes).0.to_ascii_lowercase().replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.trim().is_empty()).peekable();
    let mut result = match lines.peek().map(|(line, _)| version(kind, line)) {
        Some(Some(later)) if later > VERSION => return Err(Damage::Later(later)),
        _ if bytes.len() > LIMIT => return Err(Damage::TooLarge),
        Some(Some(1..)) => {
            lines.next();
            Ok(())
        }
        Some(_) => Err(Damage::NoVersion),
        None => Err(Damage::Empty),
    };
    for (line, number) in lines {
        let words = &mut Words::new(line);
        let read = match kind {
            FileKind::State => read_state_line(words, saved),
            FileKind::Games => KeptGame::read_finished(words).map(|game| saved.add_finished(game)),
        };
        result = result.and(read.map_err(|error| Damage::Line(number, error)));
    }
    result
}

fn version(kind: FileKind, line: &str) -> Option<u64> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["tictactoe", name, version, ..] if name == kind.to_string() => version.parse().ok(),
        _ => None,
    }
}

/// A line with more words than it should have still counts, so a note after a row loses nothing.
fn read_state_line(words: &mut Words, saved: &mut Saved) -> Result<(), LineError> {
    match words.peek().unwrap_or_default() {
        "opponent" => saved.menu.opponent = Some(words.skip().take("a player", opponent)?),
        "mark" => {
            saved.menu.mark = Some(if words.skip().either("x", "o")? { Mark::X } else { Mark::O })
        }
        "trap" => saved.menu.trap = Some(words.skip().either("yes", "no")?),
        "first" => saved.menu.first = Some(words.skip().parse("x, o or alternate")?),
        "board" => saved.menu.rules = Some(words.skip().rules()?),
        "level" => {
            let game = (words.skip().rules()?, words.either("trap", "no-trap")?);
            saved.levels.insert(game, words.parse("a level from 1 to 10")?);
        }
        "puzzles" => {
            let progress = Progress::new(words.skip().labelled("level")?, words.labelled("run")?);
            saved.puzzles = progress.ok_or(LineError::Impossible("there is no such level"))?;
        }
        "solved" => {
            let id = words.skip().take("an id", |word| u64::from_str_radix(word, 16).ok())?;
            saved.solved.insert((id, words.labelled::<NonZero<usize>>("move")?.get() - 1));
        }
        "results" => read_results(words.skip(), saved)?,
        "unfinished" => saved.add_unfinished(KeptGame::read_unfinished(words.skip())?),
        "finished" => saved.add_finished(KeptGame::read_finished(words.skip())?),
        _ => words.take("a word such as results or unfinished", |_| None)?,
    }
    words.end()
}

/// The menu and the results stand for every level of an opponent.
fn opponent(name: &str) -> Option<Opponent> {
    Opponent::named(name).map(Opponent::without_level)
}

fn read_results(words: &mut Words, saved: &mut Saved) -> Result<(), LineError> {
    let pairing = Pairing {
        opponent: words.take("a computer", |name| opponent(name).filter(|it| it.is_computer()))?,
        rules: words.rules()?,
        trap: words.either("trap", "no-trap")?,
        aided: words.either("aided", "unaided")?,
    };
    let results = Results {
        wins: words.labelled("wins")?,
        draws: words.labelled("draws")?,
        losses: words.labelled("losses")?,
        streak: words.labelled("streak")?,
        best_streak: words.labelled("best")?,
    };
    if !results.is_possible() {
        return Err(LineError::Impossible("its streak is longer than its best or its wins"));
    } else if saved.results.contains_key(&pairing) {
        return Err(LineError::Impossible("an earlier line has the results of the same games"));
    }
    saved.results.insert(pairing, results);
    Ok(())
}

/// Each file has the finished games of the `saved` that it is given.
pub(super) fn write(kind: FileKind, saved: &Saved) -> String {
    let mut lines = vec![format!("tictactoe {kind} {VERSION}")];
    match kind {
        FileKind::State => lines.extend(state_lines(saved)),
        FileKind::Games => lines.extend(saved.finished.iter().map(KeptGame::to_string)),
    }
    lines.join("\n") + "\n"
}

fn state_lines(saved: &Saved) -> impl Iterator<Item = String> {
    let menu = [
        saved.menu.opponent.map(|opponent| format!("opponent {}", opponent.without_level())),
        saved.menu.mark.map(|mark| format!("mark {}", mark.to_string().to_lowercase())),
        saved.menu.trap.map(|trap| format!("trap {}", if trap { "yes" } else { "no" })),
        saved.menu.first.map(|first| format!("first {first}")),
        saved.menu.rules.map(|rules| format!("board {rules}")),
    ];
    let results = saved.results.iter().map(|(pairing, results)| {
        let Results { wins, draws, losses, streak, best_streak } = results;
        format!(
            "results {} {} {} {} wins {wins} draws {draws} losses {losses} streak {streak} best {best_streak}",
            pairing.opponent,
            pairing.rules,
            trap_word(pairing.trap),
            if pairing.aided { "aided" } else { "unaided" },
        )
    });
    let levels = saved
        .levels
        .iter()
        .map(|(&(rules, trap), level)| format!("level {rules} {} {level}", trap_word(trap)));
    let puzzles = (saved.puzzles != Progress::default())
        .then(|| format!("puzzles level {} run {}", saved.puzzles.level(), saved.puzzles.run));
    let solved =
        saved.solved.iter().map(|(id, index)| format!("solved {id:016x} move {}", index + 1));
    let unfinished = saved.unfinished.iter().map(|game| format!("unfinished {game}"));
    let finished = saved.finished.iter().map(|game| format!("finished {game}"));
    let progress = results.chain(levels).chain(puzzles).chain(solved);
    menu.into_iter().flatten().chain(progress).chain(unfinished).chain(finished)
}

fn trap_word(has_trap: bool) -> &'static str {
    if has_trap { "trap" } else { "no-trap" }
}
