//! A saved game's line of text, which is parsed only when it is needed. Parsing a long game takes
//! about 10 µs, and a list can have many thousands of games.

use bytestring::ByteString;

use super::game::SavedGame;
use super::words::{LineError, WordReader};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameLine {
    id: Option<u64>,
    list: List,
    /// A slice of the file's shared text. Copying each line would take longer than reading the
    /// file.
    text: ByteString,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum List {
    Unfinished,
    Finished,
}

impl GameLine {
    /// Creates a line from `text`, which must be in lower case.
    pub(crate) fn new(list: List, text: ByteString) -> GameLine {
        let mut values = text.match_indices('=').filter(|&(at, _)| text[..at].ends_with("id"));
        let id = values.next().and_then(|(at, _)| WordReader::new(&text[at + 1..]).id().ok());
        GameLine { id, list, text }
    }

    /// Sets the id of a line whose text has no id.
    pub(crate) fn set_id(&mut self, id: u64) {
        self.id = Some(id);
    }

    pub(crate) fn id(&self) -> Option<u64> {
        self.id
    }

    pub(crate) fn list(&self) -> List {
        self.list
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn game(&self) -> Result<SavedGame, LineError> {
        let game = SavedGame::read(&mut WordReader::new(&self.text))?;
        let fault = match self.list {
            List::Finished if !game.is_finished() => "that game is not finished",
            List::Unfinished if game.is_finished() || game.record.history().is_empty() => {
                "that game is finished, or has no move"
            }
            List::Unfinished if game.seats.is_none_or(|seats| seats.friend().is_some()) => {
                "that game has no players who could resume it"
            }
            _ => return Ok(SavedGame { id: self.id, ..game }),
        };
        Err(LineError::Impossible(fault))
    }

    /// Tells whether `other` is the same game with the same moves, ignoring dates and aid.
    pub(crate) fn is_same(&self, other: &GameLine) -> bool {
        let record = |line: &GameLine| line.game().ok().map(|game| game.record);
        self.id == other.id
            && (self.text == other.text
                || self.id.is_some() && record(self).is_some_and(|it| Some(it) == record(other)))
    }
}

impl From<&SavedGame> for GameLine {
    fn from(game: &SavedGame) -> GameLine {
        let list = if game.is_finished() { List::Finished } else { List::Unfinished };
        GameLine { id: game.id, list, text: game.to_string().into() }
    }
}
