//! The shape that every file has: a line with its kind and version, and then one entry a line.

use crate::record::Record;

const VERSION: u64 = 1;
/// The most bytes that a file may have.
pub(super) const LIMIT: u64 = 1 << 20;
const MOST_GAMES: usize = 100;

pub(super) trait Document: Default + Clone + PartialEq {
    /// In the file's name and its first line.
    const KIND: &str;

    /// Takes one line in small letters, or returns `None` if it makes no sense.
    fn read_line(&mut self, words: &[&str]) -> Option<()>;

    fn lines(&self) -> Vec<String>;
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Reading<D> {
    Whole(D),
    /// All that could be read, and what is wrong with the rest.
    Damaged(D, String),
    Later(u64),
}

pub(super) fn read<D: Document>(bytes: &[u8]) -> Reading<D> {
    let text = encoding_rs::UTF_8.decode(bytes).0.to_ascii_lowercase();
    let lines = text.split(['\n', '\r']).map(|line| Vec::from_iter(line.split_whitespace()));
    let mut lines = lines.filter(|words: &Vec<&str>| !words.is_empty()).peekable();
    let version = |words: &Vec<&str>| match words[..] {
        ["tictactoe", kind, version, ..] if kind == D::KIND => version.parse::<u64>().ok(),
        _ => None,
    };
    let mut damage = match lines.peek().map(version) {
        Some(Some(later)) if later > VERSION => return Reading::Later(later),
        _ if bytes.len() as u64 > LIMIT => {
            return Reading::Damaged(D::default(), "it is over 1 MiB".into());
        }
        Some(Some(VERSION)) => lines.next().and(None),
        Some(_) => Some("it does not start with its version"),
        None => Some("it is empty"),
    };
    let mut document = D::default();
    for words in lines {
        if document.read_line(&words).is_none() {
            damage.get_or_insert("part of it makes no sense");
        }
    }
    match damage {
        Some(damage) => Reading::Damaged(document, damage.into()),
        None => Reading::Whole(document),
    }
}

pub(super) fn write<D: Document>(document: &D) -> String {
    let header = format!("tictactoe {} {VERSION}", D::KIND);
    [header].into_iter().chain(document.lines()).map(|line| line + "\n").collect()
}

/// The latest finished games, from the oldest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Games(pub(super) Vec<Record>);

impl Games {
    pub(super) fn add(&mut self, game: &Record) {
        self.0.push(game.clone());
        self.0.drain(..self.0.len().saturating_sub(MOST_GAMES));
    }
}

impl Document for Games {
    const KIND: &str = "games";

    fn read_line(&mut self, words: &[&str]) -> Option<()> {
        let game: Record = words.join(" ").parse().ok()?;
        game.position().outcome().map(|_| self.add(&game))
    }

    fn lines(&self) -> Vec<String> {
        self.0.iter().map(Record::to_string).collect()
    }
}
