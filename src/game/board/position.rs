//! The state of a game that both players can see, and how a move changes that state.

use std::fmt;

use super::cell::{Cell, Cells};
use super::mark::Mark;
use super::moves::{Move, MoveError};
use super::rules::Rules;
use super::sides::Sides;

/// The public state of a game. It does not store where a hidden trap is, so code that is given a
/// position cannot cheat. Two positions are equal only if their last chosen cell is the same too.
///
/// ```
/// use tictactoe::{Mark, Move, Position, Rules};
///
/// let start = Position::new(Rules::default(), Mark::X);
/// let corner = start.legal_moves()[0];
/// let next = start.after(Move::Marked(corner))?;
/// assert_eq!((next.last_choice(), next.legal_moves().len()), (Some(corner), 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    marks: Sides<Cells>,
    mover: Mark,
    last_choice: Option<Cell>,
    trap: Trap,
    outcome: Option<Outcome>,
}

/// What the players know about the trap.
///
/// ```
/// use tictactoe::{Record, Trap};
///
/// assert_eq!("trap 5".parse::<Record>()?.position().trap(), Trap::Hidden);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trap {
    /// The game has no trap.
    Absent,
    /// The trap is under one of the empty cells.
    Hidden,
    /// The trap was sprung in this cell. Choosing the cell again still costs a turn.
    Sprung(Cell),
}

impl Trap {
    /// Returns the trap's cell if the trap has been sprung.
    pub(crate) fn sprung(self) -> Option<Cell> {
        if let Trap::Sprung(cell) = self { Some(cell) } else { None }
    }
}

/// How a game ended.
///
/// ```
/// use tictactoe::{Mark, Outcome, Record};
///
/// let record: Record = "1 4 2 5 3".parse()?;
/// assert_eq!(record.position().outcome(), Some(Outcome::Win(Mark::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side completed a line.
    Win(Mark),
    /// Every cell but the trap is marked, and nobody has a line.
    Draw,
}

/// Writes `X wins`, `O wins` or `draw`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Win(mark) => f.pad(&format!("{mark} wins")),
            Outcome::Draw => f.pad("draw"),
        }
    }
}

impl Position {
    /// Creates an empty board with no trap, and `first` to move.
    pub fn new(rules: Rules, first: Mark) -> Position {
        Position {
            rules,
            marks: Sides::default(),
            mover: first,
            last_choice: None,
            trap: Trap::Absent,
            outcome: None,
        }
    }

    /// Creates an empty board with a trap hidden somewhere on it, and `first` to move.
    pub fn with_trap(rules: Rules, first: Mark) -> Position {
        Position { trap: Trap::Hidden, ..Position::new(rules, first) }
    }

    /// Creates the position with these marks, or returns the reason why it cannot arise in a game.
    /// The caller must have checked that the numbers of X and O marks allow it to be `mover`'s
    /// turn.
    pub(crate) fn set_up(
        rules: Rules,
        marks: Sides<Cells>,
        mover: Mark,
        trap: Trap,
        last_choice: Option<Cell>,
    ) -> Result<Position, &'static str> {
        let position = Position { rules, marks, mover, last_choice, trap, outcome: None }.settled();
        let last_mover = marks[mover.other()];
        let complete = rules.lines().filter(|&line| (line - last_mover).is_empty());
        let on_every_line = complete.fold(rules.cells(), |cells, line| cells & line);
        let is_last_possible =
            |cell| (on_every_line & last_mover).contains(cell) || trap == Trap::Sprung(cell);
        if !position.completed_lines(mover).is_empty() || on_every_line.is_empty() {
            Err("the game would have ended before the last move")
        } else if trap != Trap::Absent && position.empty().is_empty()
            || position.playable() == position.empty() && matches!(trap, Trap::Sprung(_))
        {
            Err("the trap's spot is always empty")
        } else if !last_choice.is_none_or(is_last_possible) {
            Err("that spot cannot have been the last move")
        } else {
            Ok(position)
        }
    }

    /// Returns the board's size and line length.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the side whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Mark> {
        self.outcome.is_none().then_some(self.mover)
    }

    /// Returns what the players know about the trap.
    pub fn trap(&self) -> Trap {
        self.trap
    }

    /// Returns how the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Returns the cells of every line that the winner completed, in spot order. The list is empty
    /// if nobody has won.
    pub fn winning_line(&self) -> Vec<Cell> {
        self.completed_lines(self.mover.other()).iter().collect()
    }

    /// Returns the mark on a cell, or `None` if the cell is empty.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.marks(mark).contains(cell))
    }

    /// Returns the cell that the other side last chose, even if it sprang the trap.
    pub fn last_choice(&self) -> Option<Cell> {
        self.last_choice
    }

    /// Returns the cells that the mover may choose, in spot order. A sprung trap is included,
    /// though choosing it only loses the turn. The list is empty once the game is over.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.to_move().map_or_else(Vec::new, |_| self.empty().iter().collect())
    }

    /// Returns the position that a move leads to.
    ///
    /// # Errors
    /// Fails if the move cannot be made in this position: see [`MoveError`].
    pub fn after(&self, played: Move) -> Result<Position, MoveError> {
        self.check(played)?;
        let mut next =
            Position { mover: self.mover.other(), last_choice: Some(played.cell()), ..*self };
        match played {
            Move::Sprang(cell) => next.trap = Trap::Sprung(cell),
            Move::Marked(cell) => next.marks[self.mover] = self.marks[self.mover] | cell.into(),
        }
        Ok(next.settled())
    }

    /// Sets the outcome if the last move ended the game.
    fn settled(mut self) -> Position {
        if !self.completed_lines(self.mover.other()).is_empty() {
            self.outcome = Some(Outcome::Win(self.mover.other()));
        } else if self.empty().len() == u32::from(self.trap != Trap::Absent) {
            self.outcome = Some(Outcome::Draw);
        }
        self
    }

    fn check(&self, played: Move) -> Result<(), MoveError> {
        match (played, self.trap) {
            _ if self.outcome.is_some() => Err(MoveError::GameOver),
            _ if !self.rules.cells().contains(played.cell()) => Err(MoveError::OffBoard),
            _ if !self.empty().contains(played.cell()) => Err(MoveError::Taken),
            (Move::Sprang(_), Trap::Absent) => Err(MoveError::NoTrap),
            (Move::Sprang(cell), Trap::Sprung(trap)) if cell != trap => {
                Err(MoveError::TrapElsewhere(trap))
            }
            (Move::Marked(cell), Trap::Sprung(trap)) if cell == trap => Err(MoveError::MarkOnTrap),
            _ => Ok(()),
        }
    }

    /// Returns the side whose turn it is, or would be if the game went on.
    pub(crate) fn mover(&self) -> Mark {
        self.mover
    }

    pub(crate) fn marks(&self, mark: Mark) -> Cells {
        self.marks[mark]
    }

    /// Returns the unmarked cells, including a sprung trap.
    pub(crate) fn empty(&self) -> Cells {
        self.rules.cells() - self.marks.x - self.marks.o
    }

    /// Returns the empty cells that are not known to be the trap.
    pub(crate) fn playable(&self) -> Cells {
        self.empty() - self.trap.sprung().map_or(Cells::NONE, Cells::from)
    }

    /// Returns the number of cells that a hidden trap could be under, or 1 if no trap is hidden.
    pub(crate) fn placements(&self) -> i32 {
        let is_hidden = self.trap == Trap::Hidden && self.outcome.is_none();
        if is_hidden { self.empty().len() as i32 } else { 1 }
    }

    /// Returns the moves among `cells` that complete a line for the mover, or else the moves that
    /// block the other side's immediate win. Returns `None` if there are neither.
    pub(crate) fn wins_or_blocks(&self, cells: Cells) -> Option<Cells> {
        let both = [self.mover, self.mover.other()].map(|mark| self.completing(mark) & cells);
        both.into_iter().find(|cells| !cells.is_empty())
    }

    /// Returns the cells where one more `mark` would complete a line. A sprung trap is left out,
    /// but a hidden trap may still be under one of the cells.
    pub(crate) fn completing(&self, mark: Mark) -> Cells {
        let gaps = self.rules.lines().map(|line| line - self.marks(mark));
        gaps.filter(|gap| !gap.has_several()).fold(Cells::NONE, |all, gap| all | gap)
            & self.playable()
    }

    /// Returns this position with the trap removed.
    pub(crate) fn without_trap(&self) -> Position {
        Position { trap: Trap::Absent, ..*self }
    }

    /// Returns the cells of every line that a side has completed.
    pub(crate) fn completed_lines(&self, mark: Mark) -> Cells {
        let complete = self.rules.lines().filter(|&line| (line - self.marks(mark)).is_empty());
        complete.fold(Cells::NONE, |cells, line| cells | line)
    }

    /// Returns the position after the mover chooses `cell`, assuming that no hidden trap is there.
    /// If the cell cannot be chosen, the position is returned unchanged.
    pub(crate) fn after_choosing(&self, cell: Cell) -> Position {
        let played =
            if self.trap == Trap::Sprung(cell) { Move::Sprang(cell) } else { Move::Marked(cell) };
        self.after(played).unwrap_or(*self)
    }

    /// Tells whether the game goes on although every line is blocked, by marks of both sides or by
    /// a sprung trap.
    pub(crate) fn is_dead(&self) -> bool {
        let is_open = |line: Cells, mark| (line - self.marks(mark) - self.playable()).is_empty();
        self.outcome.is_none()
            && !self.rules.lines().any(|line| is_open(line, Mark::X) || is_open(line, Mark::O))
    }

    /// Returns this position with the other side to move.
    pub(crate) fn after_lost_turn(&self) -> Position {
        Position { mover: self.mover.other(), ..*self }
    }
}
