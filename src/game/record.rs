//! A game as everyone saw it.

use crate::game::board::{Mark, Move, MoveError, Position, Rules, Trap};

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
}
