//! A game as everyone saw it, and its one text form.

use std::fmt;
use std::str::FromStr;

use crate::board::{Mark, Move, MoveError, Position, Rules, RulesError, Trap};

/// The most characters of a bad word that an error repeats.
const QUOTED_CHARS: usize = 32;

/// The rules of a game, who started it, and its moves. It has no place for an unsprung trap.
///
/// As text it is one line: the board, the line that wins, whether there is a trap, who started, and
/// the spots that were chosen, with `t` after one that sprang the trap. Any of the first four may
/// be left out when it is read.
///
/// ```
/// use tictactoe::{Mark, Record};
///
/// let record: Record = "5x5 trap 13 7t".parse()?;
/// assert_eq!(record.position().to_move(), Some(Mark::X));
/// assert_eq!(record.to_string(), "5x5 4-in-a-row trap x-first 13 7t");
/// # Ok::<(), tictactoe::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    history: Vec<(Position, Move)>,
    position: Position,
}

/// Why some text is not a [`Record`].
///
/// ```
/// let error = "5 5".parse::<tictactoe::Record>().unwrap_err();
/// assert_eq!(error.to_string(), "move 2 ('5'): that spot is already taken");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The board and the line do not make rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A word is not a spot of the board.
    #[error("move {number} ('{}'): a move is a spot from 1 to {last}, with t after it if it sprang the trap", .word.escape_debug())]
    #[non_exhaustive]
    NoSpot {
        /// The move's place in the list, from 1.
        number: usize,
        /// The start of what stood there.
        word: String,
        /// The board's last spot.
        last: u8,
    },
    /// A move cannot happen where it stands.
    #[error("move {number} ('{}'): {cause}", Written(*.played))]
    #[non_exhaustive]
    Impossible {
        /// The move's place in the list, from 1.
        number: usize,
        /// The move itself.
        played: Move,
        /// What is wrong with it.
        cause: MoveError,
    },
}

impl Record {
    /// A game without a trap, before its first move.
    pub fn new(rules: Rules, first: Mark) -> Record {
        Record { history: Vec::new(), position: Position::new(rules, first) }
    }

    /// A game with a trap, before its first move.
    pub fn with_trap(rules: Rules, first: Mark) -> Record {
        Record { history: Vec::new(), position: Position::with_trap(rules, first) }
    }

    pub(crate) fn opening(rules: Rules, first: Mark, trap: bool) -> Record {
        if trap { Record::with_trap(rules, first) } else { Record::new(rules, first) }
    }

    /// The board's size and line length.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// Who started.
    pub fn first(&self) -> Mark {
        self.history.first().map_or(&self.position, |(start, _)| start).mover()
    }

    /// Whether the game has a trap, sprung or not.
    pub fn has_trap(&self) -> bool {
        self.position.trap() != Trap::Absent
    }

    /// The moves, from the first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.history.iter().map(|&(_, played)| played)
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Adds a move.
    ///
    /// # Errors
    /// If the move cannot happen. Nothing changes then.
    pub fn push(&mut self, played: Move) -> Result<(), MoveError> {
        let next = self.position.after(played)?;
        self.history.push((std::mem::replace(&mut self.position, next), played));
        Ok(())
    }

    /// Each move, with the position that it was made in.
    pub(crate) fn history(&self) -> &[(Position, Move)] {
        &self.history
    }

    /// Keeps only this many moves.
    pub(crate) fn truncate(&mut self, moves: usize) {
        self.position = self.history.get(moves).map_or(self.position, |&(before, _)| before);
        self.history.truncate(moves);
    }

    /// Reads the text form. What the text leaves out is as in `defaults`.
    pub(crate) fn read(text: &str, defaults: &Record) -> Result<Record, RecordError> {
        let (text, ..) = encoding_rs::UTF_8.decode(text.as_bytes());
        let separates = |c: char| c == ',' || c.is_whitespace();
        let mut words = text.split(separates).filter(|word| !word.is_empty()).peekable();
        let mut size = None;
        let mut line = None;
        let mut trap = defaults.has_trap();
        let mut first = defaults.first();
        while let Some(word) = words.peek() {
            match word.to_lowercase().as_str() {
                "trap" => trap = true,
                "no-trap" => trap = false,
                "x-first" => first = Mark::X,
                "o-first" => first = Mark::O,
                word => match (Rules::size_in(word), Rules::line_in(word)) {
                    (Some(side), _) => size = Some(side),
                    (_, Some(length)) => line = Some(length),
                    _ => break,
                },
            }
            words.next();
        }
        let usual = size.map_or(Ok(defaults.rules()), Rules::of_size)?;
        let rules = Rules::new(usual.size(), line.unwrap_or(usual.line()))?;
        let mut record = Record::opening(rules, first, trap);
        for word in words {
            record.push_word(word)?;
        }
        Ok(record)
    }

    fn push_word(&mut self, word: &str) -> Result<(), RecordError> {
        let number = self.history.len() + 1;
        let rules = self.rules();
        let sprang = word.strip_suffix(['t', 'T']);
        let Some(cell) = sprang.unwrap_or(word).parse().ok().and_then(|spot| rules.cell(spot))
        else {
            let word: String = word.chars().take(QUOTED_CHARS).collect();
            return Err(RecordError::NoSpot { number, word, last: rules.cell_count() });
        };
        let played = if sprang.is_some() { Move::Sprang(cell) } else { Move::Marked(cell) };
        self.push(played).map_err(|cause| RecordError::Impossible { number, played, cause })
    }
}

/// A move in the text form.
struct Written(Move);

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Move::Marked(cell) => write!(f, "{}", cell.spot()),
            Move::Sprang(cell) => write!(f, "{}t", cell.spot()),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let trap = if self.has_trap() { "trap" } else { "no-trap" };
        let first = if self.first() == Mark::X { "x" } else { "o" };
        write!(f, "{} {trap} {first}-first", self.rules())?;
        for played in self.moves() {
            write!(f, " {}", Written(played))?;
        }
        Ok(())
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        Record::read(text, &Record::new(Rules::default(), Mark::X))
    }
}
