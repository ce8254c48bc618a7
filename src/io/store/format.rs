//! Reads and writes the text of the two files. The first line gives the kind of file and the
//! format's version, and each other line holds one entry. Each version of the format only adds to
//! the previous version, so one reader serves them all.

use bytestring::ByteString;
use strum::Display;

use super::{old_formats, state_lines};
use crate::app::profile::{GameLine, Games, LineError, List, Saved};

const VERSION: u64 = 3;
/// The size limit of a file. The longest game without a sprung trap takes 300 bytes, so a file
/// holds over 200,000 such games.
const MOST_MEBIBYTES: usize = 64;
/// The most bytes that a file may have.
pub(super) const LIMIT: usize = MOST_MEBIBYTES << 20;
const LATEST_LINES: usize = 32;

/// One of the store's two files. The variant's name appears in the file's name and first line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum FileKind {
    /// The state file, which holds all but the finished games. A single write to it both adds a
    /// game to the results and queues that game for the games file.
    State,
    /// The games file, which holds the finished games. It is separate so that start-up need not
    /// read it.
    Games,
}

/// The games that are parsed to look for damage when a file is read. If any damage is found, every
/// game is parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckScope {
    /// Only the games in the last few lines of the file.
    Latest,
    All,
}

/// The parts of one file that could be parsed.
#[derive(Debug, Default)]
pub(super) struct Contents {
    pub(super) saved: Saved,
    /// The first problem that was found in the file.
    pub(super) damage: Option<Damage>,
}

/// The reason why part or all of a file could not be read.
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
    /// The last append was cut short. Nothing is lost, so the file is repaired silently.
    #[error("its last line is torn")]
    Torn,
    #[error("it is in format {0}, from a later version, and is left as it is")]
    Later(u64),
}

impl Contents {
    /// Returns the damage, if any data was lost. A half-appended game is not lost, since the state
    /// file still has that game.
    pub(super) fn loss(&self) -> Option<&Damage> {
        self.damage.as_ref().filter(|&damage| *damage != Damage::Torn)
    }
}

impl FileKind {
    pub(super) fn file_name(self) -> String {
        format!("{self}.txt")
    }
}

pub(super) fn read(kind: FileKind, bytes: Vec<u8>, scope: CheckScope) -> Contents {
    let is_too_large = bytes.len() > LIMIT;
    let text = ByteString::from(normalised(bytes));
    let numbered = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    let mut lines = numbered.filter(|(line, _)| !line.is_empty()).peekable();
    let refused = |damage| Contents { saved: Saved::default(), damage: Some(damage) };
    let damage = match lines.peek().map(|(line, _)| version(kind, line)) {
        Some(Some(later)) if later > VERSION => return refused(Damage::Later(later)),
        _ if is_too_large => return refused(Damage::TooLarge),
        None => return refused(Damage::Empty),
        Some(Some(1..)) => lines.next().and(None),
        Some(_) => Some(Damage::NoVersion),
    };
    let lines: Vec<_> = lines.collect();
    if scope == CheckScope::Latest && damage.is_none() {
        let contents = read_lines(kind, &text, &lines, lines.len().saturating_sub(LATEST_LINES));
        if contents.damage.is_none() {
            return contents;
        }
    }
    let contents = read_lines(kind, &text, &lines, 0);
    Contents { damage: damage.or(contents.damage), ..contents }
}

/// Decodes a file's bytes as lower-case text with LF line endings.
fn normalised(bytes: Vec<u8>) -> String {
    // `from_utf8` is tried first, because using `decode` here costs a copy of the whole file.
    let mut text = String::from_utf8(bytes)
        .unwrap_or_else(|other| encoding_rs::UTF_8.decode(other.as_bytes()).0.into_owned());
    text.make_ascii_lowercase();
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

fn version(kind: FileKind, line: &str) -> Option<u64> {
    match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        ["tictactoe", name, version] if name == kind.to_string() => version.parse().ok(),
        _ => None,
    }
}

/// Parses `lines`, which are slices of `text` with their line numbers. The games in the first
/// `unchecked` lines are kept without being parsed.
fn read_lines(
    kind: FileKind,
    text: &ByteString,
    lines: &[(&str, usize)],
    unchecked: usize,
) -> Contents {
    let mut contents = Contents::default();
    for (index, &(line, number)) in lines.iter().enumerate() {
        let game = |list, part: &str| {
            let line = GameLine::new(list, text.slice_ref(part));
            if index < unchecked { Ok(line) } else { line.game().map(|_| line) }
        };
        let saved = &mut contents.saved;
        let read = match kind {
            FileKind::State => state_lines::read(line, saved, game),
            FileKind::Games => game(List::Finished, line).map(|it| saved.games.finished.push(it)),
        };
        if let Err(error) = read {
            contents.damage.get_or_insert(Damage::Line(number, error));
        }
    }
    old_formats::add_missing_ids(&mut contents.saved.games);
    contents
}

/// Returns the offset of the last line, if that line is a half-written copy of a game that is still
/// in `log`. A power cut can also leave zeros in place of what was not written.
pub(super) fn torn_line(bytes: &[u8], log: &Games) -> Option<usize> {
    // Games are appended only to a file whose first line is the current format's heading.
    let is_appended_to = bytes.starts_with(heading(FileKind::Games).as_bytes());
    let start = bytes.iter().rposition(|&byte| byte == b'\n').filter(|_| is_appended_to)? + 1;
    let written = str::from_utf8(&bytes[start..]).ok()?.trim_end_matches('\0');
    let mut logged = log.finished.iter().chain(&log.deleted);
    logged.any(|line| line.text().starts_with(written)).then_some(start)
}

/// Returns the games in the last bytes of a games file that this version wrote. The first game may
/// be incomplete.
pub(super) fn read_tail(bytes: &[u8]) -> Vec<GameLine> {
    let text = ByteString::from(String::from_utf8_lossy(bytes).into_owned());
    text.lines().map(|line| GameLine::new(List::Finished, text.slice_ref(line))).collect()
}

pub(super) fn heading(kind: FileKind) -> String {
    format!("tictactoe {kind} {VERSION}\n")
}

/// Returns the text of a file. Either kind of file lists all the finished games in `saved`, so
/// `saved` must hold only the games that belong in this file.
pub(super) fn write(kind: FileKind, saved: &Saved) -> String {
    let body = match kind {
        FileKind::State => state_lines::write(saved).map(|line| line + "\n").collect(),
        FileKind::Games => game_lines(&saved.games.finished),
    };
    heading(kind) + &body
}

pub(super) fn game_lines(games: &[GameLine]) -> String {
    games.iter().flat_map(|line| [line.text(), "\n"]).collect()
}
