//! The record of a game, as both players saw it.

use crate::game::board::{Mark, Move, MoveError, Position, Rules, Trap};

/// The rules of a game, who started it, and its moves. It does not store where a hidden trap is.
///
/// As text, a record is one line: the board size, the line length, whether there is a trap, who
/// started, and the chosen spots, with `t` after a spot that sprang the trap. Any of the first four
/// parts may be left out of text that is parsed.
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

impl Record {
    /// Creates the record of a game without a trap, before its first move.
    pub fn new(rules: Rules, first: Mark) -> Record {
        Record { history: Vec::new(), position: Position::new(rules, first) }
    }

    /// Creates the record of a game with a trap, before its first move.
    pub fn with_trap(rules: Rules, first: Mark) -> Record {
        Record { history: Vec::new(), position: Position::with_trap(rules, first) }
    }

    pub(crate) fn opening(rules: Rules, first: Mark, trap: bool) -> Record {
        if trap { Record::with_trap(rules, first) } else { Record::new(rules, first) }
    }

    /// Returns the board's size and line length.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// Returns the side that moved first.
    pub fn first(&self) -> Mark {
        self.history.first().map_or(&self.position, |(start, _)| start).mover()
    }

    /// Tells whether the game has a trap, sprung or not.
    pub fn has_trap(&self) -> bool {
        self.position.trap() != Trap::Absent
    }

    /// Returns the moves in the order they were played.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.history.iter().map(|&(_, played)| played)
    }

    /// Returns the position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Adds a move.
    ///
    /// # Errors
    /// Fails if the move is illegal, and leaves the record unchanged.
    pub fn push(&mut self, played: Move) -> Result<(), MoveError> {
        let next = self.position.after(played)?;
        self.history.push((std::mem::replace(&mut self.position, next), played));
        Ok(())
    }

    /// Returns each move, with the position that it was made in.
    pub(crate) fn history(&self) -> &[(Position, Move)] {
        &self.history
    }

    /// Keeps only the first `moves` moves.
    pub(crate) fn truncate(&mut self, moves: usize) {
        self.position = self.history.get(moves).map_or(self.position, |&(before, _)| before);
        self.history.truncate(moves);
    }
}
