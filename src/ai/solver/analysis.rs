//! What has been found out about a position.

use super::length::Length;
use super::score::DRAW;
use crate::game::board::{Cell, Cells, Position, Trap};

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
/// let centre = analysis.advised_moves()[0];
/// assert_eq!((centre.spot(), analysis.score(centre)), (5, Some(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    position: Position,
    scores: Vec<(Cell, Option<i32>)>,
    /// Moves that have no score, but are proven not to lose.
    safe_unscored: Cells,
    advised: Cells,
    /// In a won or lost position: how long the win takes, if the advice is followed.
    length: Option<Length>,
    /// Under a hidden trap: moves that win by force unless the trap is under one of their cells.
    likely_wins: Vec<(Cell, Cells)>,
    /// Among several drawing moves: how many replies to each were found to lose.
    losing_replies: Vec<(Cell, u32)>,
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
        self.unproven().is_empty()
    }

    /// Every cell with the top score, in spot order. An estimate, unless [`Analysis::is_exact`].
    pub fn best(&self) -> Vec<Cell> {
        let best = if self.is_sure() { self.scoring(self.top()) } else { self.advised };
        best.iter().collect()
    }

    /// The moves to play, in spot order: of the best ones, the quickest wins or the longest defences.
    /// Unlike [`Analysis::best`], it never holds a sprung trap.
    pub fn advised_moves(&self) -> Vec<Cell> {
        self.advised.iter().collect()
    }

    /// The moves that are proven not to lose with best play, in spot order. Some may have no score,
    /// since it is often much harder to prove that a move cannot win. While the trap is hidden, they
    /// are the moves whose score leaves no room for a loss.
    pub fn safe_moves(&self) -> Vec<Cell> {
        self.safe().iter().collect()
    }

    /// Nothing proven, and nothing advised.
    pub(crate) fn blank(position: Position) -> Analysis {
        let scores = position.legal_moves().into_iter().map(|cell| (cell, None)).collect();
        Analysis {
            position,
            scores,
            safe_unscored: Cells::NONE,
            advised: Cells::NONE,
            length: None,
            likely_wins: Vec::new(),
            losing_replies: Vec::new(),
        }
    }

    pub(crate) fn with_scores(mut self, cells: Cells, proven: i32) -> Analysis {
        for (_, score) in self.scores.iter_mut().filter(|(cell, _)| cells.contains(*cell)) {
            *score = Some(proven);
        }
        Analysis { safe_unscored: self.safe_unscored - cells, ..self }
    }

    pub(crate) fn with_safe(self, cells: Cells) -> Analysis {
        Analysis { safe_unscored: self.safe_unscored | cells & self.unproven(), ..self }
    }

    pub(crate) fn advising(self, advised: Cells, length: Option<Length>) -> Analysis {
        Analysis { advised, length, ..self }
    }

    pub(crate) fn with_likely_wins(self, likely_wins: Vec<(Cell, Cells)>) -> Analysis {
        Analysis { likely_wins, ..self }
    }

    pub(crate) fn with_losing_replies(self, losing_replies: Vec<(Cell, u32)>) -> Analysis {
        Analysis { losing_replies, ..self }
    }

    /// The moves whose forced wins rest on the fewest cells. `None` unless such a move is sure to
    /// score above 0, and at least as much as every proven move.
    pub(crate) fn safest_wins(&self) -> Option<Cells> {
        let sizes: Vec<_> =
            self.likely_wins.iter().map(|&(cell, needed)| (cell, needed.len())).collect();
        let (safest, fewest) = Cells::with_least(&sizes)?;
        let least = self.out_of() - 2 * fewest as i32;
        (least > DRAW && self.top() <= Some(least)).then_some(safest)
    }

    /// Whether it is proven that no move beats the best ones.
    pub(crate) fn is_sure(&self) -> bool {
        self.is_exact() || self.top() == Some(self.out_of())
    }

    /// The mover's result, if it is proven to be a win or a loss, with no trap hidden.
    pub(crate) fn forced_result(&self) -> Option<i32> {
        self.top()
            .filter(|&top| top != DRAW && self.is_sure() && self.position.trap() != Trap::Hidden)
    }

    /// The cells that might still be best: the unproven ones, and the best of the others unless
    /// those lose outright. A sprung trap can tie with a mark, but never beats them all.
    pub(crate) fn contenders(&self) -> Cells {
        let top = self.top().filter(|&top| top > -self.out_of());
        let unproven = if self.is_sure() { Cells::NONE } else { self.unproven() };
        let cells = (unproven | self.scoring(top)) & self.position.playable();
        if cells.is_empty() { self.position.playable() } else { cells }
    }

    /// The best score so far. A sprung trap is left out, or a proof for it alone would leave no
    /// move to advise.
    pub(crate) fn top(&self) -> Option<i32> {
        let playable =
            self.scores.iter().filter(|(cell, _)| self.position.playable().contains(*cell));
        playable.filter_map(|&(_, score)| score).max()
    }

    pub(crate) fn safe(&self) -> Cells {
        let scored = self.scoring(Some(self.out_of())) | self.scoring(Some(self.out_of() - 1));
        scored | self.safe_unscored
    }

    pub(crate) fn unproven(&self) -> Cells {
        self.scoring(None)
    }

    pub(crate) fn scoring(&self, wanted: Option<i32>) -> Cells {
        self.scores.iter().filter(|&&(_, score)| score == wanted).map(|&(cell, _)| cell).collect()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The cells that the engine advises playing.
    pub(crate) fn advised(&self) -> Cells {
        self.advised
    }

    /// The only places of a hidden trap that can stop a move from winning, if that is proven.
    pub(crate) fn wins_unless(&self, cell: Cell) -> Option<Cells> {
        self.likely_wins.iter().find(|&&(first, _)| first == cell).map(|&(_, cells)| cells)
    }

    /// The count by which the engine chose among drawing moves. It is 0 for a move that makes a threat.
    pub(crate) fn losing_replies(&self, cell: Cell) -> u32 {
        self.losing_replies
            .iter()
            .find(|&&(drawing, _)| drawing == cell)
            .map_or(0, |&(_, count)| count)
    }

    /// The score of every playable cell, if it is proven that they all have the same.
    pub(crate) fn common_score(&self) -> Option<i32> {
        self.top().filter(|&top| (self.position.playable() - self.scoring(Some(top))).is_empty())
    }

    pub(crate) fn scores(&self) -> &[(Cell, Option<i32>)] {
        &self.scores
    }

    /// Whether the scores count placements of a hidden trap.
    pub(crate) fn gives_odds(&self) -> bool {
        self.out_of() > 1
    }

    /// A cell's score, where that is a win, a draw or a loss, and not odds.
    pub(crate) fn result(&self, cell: Cell) -> Option<i32> {
        self.score(cell).filter(|_| !self.gives_odds())
    }

    /// The advised cells that the coach names. If there are too many, the one nearest the centre.
    pub(crate) fn named(&self) -> Cells {
        const MOST_NAMED: u32 = 4;
        let distance = |&cell: &Cell| self.position.rules().distance_from_centre(cell);
        if self.advised.len() > MOST_NAMED {
            self.advised.iter().min_by_key(distance).into_iter().collect()
        } else {
            self.advised
        }
    }

    /// The move that a forced sequence starts with: `cell` if it is proven to win or to lose, and
    /// otherwise the first named move, on the same condition.
    pub(crate) fn decisive_move(&self, cell: Option<Cell>) -> Option<Cell> {
        let mut cells = cell.into_iter().chain(self.named().first());
        cells.find(|&cell| self.result(cell).is_some_and(|result| result != DRAW))
    }

    pub(crate) fn length(&self) -> Option<Length> {
        self.length
    }
}
