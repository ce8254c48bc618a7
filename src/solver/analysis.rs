//! What the solver found out about a position.

use crate::board::{Cell, Cells, Position};

/// A score for each empty cell of a position, and the best cells.
///
/// A score is the mover's result if both sides go on to play as well as their knowledge allows.
/// With no trap hidden it is 1 for a win, 0 for a draw and -1 for a loss. With one hidden it counts
/// the places that the trap could be: those that end in a win, less those that end in a loss.
///
/// ```
/// use tictactoe::{Limit, Record, solve};
///
/// let analysis = solve("1".parse::<Record>()?.position(), &Limit::none());
/// let centre = analysis.best()[0];
/// assert_eq!((centre.spot(), analysis.score(centre)), (5, Some(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    position: Position,
    scores: Vec<(Cell, Option<i32>)>,
    best: Cells,
}

impl Analysis {
    /// The highest score that a move could have: the number of empty cells while the trap is
    /// hidden, and otherwise 1.
    pub fn out_of(&self) -> i32 {
        self.position.placements()
    }

    /// The score for choosing a cell. `None` if it is not empty, or its score was not proven.
    pub fn score(&self, cell: Cell) -> Option<i32> {
        self.scores.iter().find(|(scored, _)| *scored == cell)?.1
    }

    /// Whether every empty cell's score was proven.
    pub fn is_exact(&self) -> bool {
        self.scores.iter().all(|(_, score)| score.is_some())
    }

    /// Every cell with the top score, in spot order. An estimate, unless [`Analysis::is_exact`].
    pub fn best(&self) -> Vec<Cell> {
        self.best.iter().collect()
    }

    /// It names no best cell unless that is proven.
    pub(crate) fn new(position: Position, scores: Vec<(Cell, Option<i32>)>) -> Analysis {
        let mut analysis = Analysis { position, scores, best: Cells::NONE };
        if analysis.is_sure() {
            analysis.best = analysis.scoring(analysis.top());
        }
        analysis
    }

    /// With wins that were proven apart from the rest. They are the ones to play.
    pub(super) fn with_wins(mut self, wins: Cells) -> Analysis {
        for (_, score) in self.scores.iter_mut().filter(|(cell, _)| wins.contains(*cell)) {
            *score = Some(1);
        }
        Analysis { best: wins, ..self }
    }

    pub(super) fn with_estimate(self, best: Cells) -> Analysis {
        Analysis { best, ..self }
    }

    /// Whether it is proven that no move beats the best ones.
    pub(crate) fn is_sure(&self) -> bool {
        self.is_exact() || self.top() == Some(self.out_of())
    }

    /// Whether every move is proven to lose outright.
    pub(super) fn is_lost(&self) -> bool {
        self.is_exact() && self.top() == Some(-self.out_of())
    }

    /// The cells that might still be best: the unproven ones, and the best of the others unless
    /// those lose outright.
    pub(super) fn contenders(&self) -> Cells {
        let top = self.top().filter(|&top| top > -self.out_of());
        let cells = (self.scoring(None) | self.scoring(top)) & self.position.playable();
        if cells.is_empty() { self.position.playable() } else { cells }
    }

    /// A sprung trap is left out, or a proof for it alone would leave no move to advise.
    fn top(&self) -> Option<i32> {
        self.position.playable().iter().filter_map(|cell| self.score(cell)).max()
    }

    fn scoring(&self, wanted: Option<i32>) -> Cells {
        self.scores.iter().filter(|&&(_, score)| score == wanted).map(|&(cell, _)| cell).collect()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn scores(&self) -> &[(Cell, Option<i32>)] {
        &self.scores
    }

    /// Whether the scores count placements of a hidden trap.
    pub(crate) fn gives_odds(&self) -> bool {
        self.out_of() > 1
    }

    /// The best cells, without a sprung trap. That can tie with a mark, but never beats them all.
    pub(crate) fn advised(&self) -> Cells {
        self.best & self.position.playable()
    }

    /// Of the advised cells, those that win at once, else those that block, else all of them.
    pub(crate) fn favourites(&self) -> Cells {
        self.position.urgent(self.advised()).unwrap_or(self.advised())
    }
}
