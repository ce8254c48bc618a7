//! What everyone at the table knows, and how a move changes it.

use crate::board::{Cell, Cells, Mark, Rules};

/// The public state of a game. It has no place for an unsprung trap, so nothing that is handed a
/// position can cheat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    crosses: Cells,
    noughts: Cells,
    mover: Mark,
    last_choice: Option<Cell>,
    trap: Trap,
    outcome: Option<Outcome>,
}

/// What the players know about the trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trap {
    /// The game has none.
    Absent,
    /// It is under one of the empty cells.
    Hidden,
    /// Somebody set it off here. It still costs a turn every time.
    Sprung(Cell),
}

/// A chosen cell, and what came of choosing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// The cell took the mover's mark.
    Marked(Cell),
    /// The cell was the trap: it stays empty, and the turn is lost.
    Sprang(Cell),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side completed a line.
    Win(Mark),
    /// Every cell but the trap is marked, and nobody has a line.
    Draw,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The cell belongs to a larger board.
    #[error("that spot is not on the board")]
    OffBoard,
    /// The cell already has a mark.
    #[error("that spot is already taken")]
    Taken,
    /// A trap was sprung in a game without one.
    #[error("this game has no trap")]
    NoTrap,
    /// A trap was sprung, but the trap is known to be in this other cell.
    #[error("there is one trap, and it was sprung in spot {}", .0.spot())]
    TrapElsewhere(Cell),
    /// A mark was put on the sprung trap.
    #[error("that spot is the trap, which cannot be marked")]
    MarkOnTrap,
}

impl Move {
    /// The cell that was chosen.
    pub fn cell(self) -> Cell {
        let (Move::Marked(cell) | Move::Sprang(cell)) = self;
        cell
    }
}

impl Position {
    /// An empty board with no trap, and `first` to move.
    pub fn new(rules: Rules, first: Mark) -> Position {
        Position {
            rules,
            crosses: Cells::NONE,
            noughts: Cells::NONE,
            mover: first,
            last_choice: None,
            trap: Trap::Absent,
            outcome: None,
        }
    }

    /// An empty board with a trap hidden somewhere on it, and `first` to move.
    pub fn with_trap(rules: Rules, first: Mark) -> Position {
        Position { trap: Trap::Hidden, ..Position::new(rules, first) }
    }

    /// The board's size and line length.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Mark> {
        self.outcome.is_none().then_some(self.mover)
    }

    /// What is known about the trap.
    pub fn trap(&self) -> Trap {
        self.trap
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The mark on a cell, if it has one.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.marks(mark).contains(cell))
    }

    /// The position that a move leads to.
    ///
    /// # Errors
    /// If the move cannot happen here: see [`MoveError`].
    pub fn after(&self, played: Move) -> Result<Position, MoveError> {
        self.check(played)?;
        let mut next =
            Position { mover: self.mover.other(), last_choice: Some(played.cell()), ..*self };
        match (played, self.mover) {
            (Move::Sprang(cell), _) => next.trap = Trap::Sprung(cell),
            (Move::Marked(cell), Mark::X) => next.crosses = self.crosses | cell.into(),
            (Move::Marked(cell), Mark::O) => next.noughts = self.noughts | cell.into(),
        }
        if !next.completed_lines(self.mover).is_empty() {
            next.outcome = Some(Outcome::Win(self.mover));
        } else if next.empty().len() == u32::from(self.trap != Trap::Absent) {
            next.outcome = Some(Outcome::Draw);
        }
        Ok(next)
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

    /// The side whose turn it is, or would be if the game went on.
    pub(crate) fn mover(&self) -> Mark {
        self.mover
    }

    /// The cell that the other side last chose, even if it sprang the trap.
    pub(crate) fn last_choice(&self) -> Option<Cell> {
        self.last_choice
    }

    pub(crate) fn marks(&self, mark: Mark) -> Cells {
        match mark {
            Mark::X => self.crosses,
            Mark::O => self.noughts,
        }
    }

    /// The unmarked cells, a sprung trap among them.
    pub(crate) fn empty(&self) -> Cells {
        self.rules.cells() - self.crosses - self.noughts
    }

    /// The empty cells that are not known to be the trap.
    pub(crate) fn playable(&self) -> Cells {
        match self.trap {
            Trap::Sprung(trap) => self.empty() - trap.into(),
            Trap::Absent | Trap::Hidden => self.empty(),
        }
    }

    /// How many ways the trap could lie, for all that the players know.
    pub(crate) fn placements(&self) -> i32 {
        let is_hidden = self.trap == Trap::Hidden && self.outcome.is_none();
        if is_hidden { self.empty().len() as i32 } else { 1 }
    }

    /// Those of `cells` that complete a line for the mover, or else those that block one.
    pub(crate) fn urgent(&self, cells: Cells) -> Option<Cells> {
        let completing = |mark: Mark| {
            let gaps = self.rules.lines().map(|line| line - self.marks(mark));
            gaps.filter(|gap| gap.len() == 1).fold(Cells::NONE, |all, gap| all | gap) & cells
        };
        [self.mover, self.mover.other()].into_iter().map(completing).find(|cells| !cells.is_empty())
    }

    /// The cells of every line that a side holds in full.
    pub(crate) fn completed_lines(&self, mark: Mark) -> Cells {
        let complete = self.rules.lines().filter(|&line| (line - self.marks(mark)).is_empty());
        complete.fold(Cells::NONE, |cells, line| cells | line)
    }
}
