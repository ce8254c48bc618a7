//! The results of analysing a position: the proven scores and the advised moves.

use super::length::Length;
use super::score::DRAW;
use crate::game::board::{Cell, Cells, Position, Trap};

/// A score for each empty cell of a position, and the best cells.
///
/// A score is the mover's result if both sides go on to play as well as their knowledge allows.
/// With no trap hidden, it is 1 for a win, 0 for a draw and -1 for a loss. With a trap hidden, it
/// is the number of the trap's possible cells that lead to a win, minus the number that lead to a
/// loss.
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
    /// The moves that are proven not to lose, where their scores do not show it.
    proven_safe: Cells,
    /// The moves that have no score, but are proven worse than the best move so far.
    inferior: Cells,
    advised: Cells,
    /// The length of the forced win if the advice is followed, in a won or lost position.
    length: Option<Length>,
    /// The moves that win by force unless a hidden trap interferes, each with the cells where the
    /// trap could stop the win.
    likely_wins: Vec<(Cell, Cells)>,
    /// The number of losing replies found for each drawing move, if several moves draw.
    losing_replies: Vec<(Cell, u32)>,
}

impl Analysis {
    /// Returns the highest score that a move could have: the number of empty cells while the trap
    /// is hidden, and otherwise 1.
    pub fn out_of(&self) -> i32 {
        self.position.placements()
    }

    /// Returns the score for choosing a cell, or `None` if the cell is not empty or its score was
    /// not proven.
    pub fn score(&self, cell: Cell) -> Option<i32> {
        self.scores.iter().find(|(scored, _)| *scored == cell)?.1
    }

    /// Tells whether every empty cell's score was proven.
    pub fn is_exact(&self) -> bool {
        self.unproven().is_empty()
    }

    /// Returns every cell with the top score, in spot order. The result may be an estimate unless
    /// [`Analysis::is_exact`] is true.
    pub fn best(&self) -> Vec<Cell> {
        let best =
            if self.is_best_score_proven() { self.scoring(self.top()) } else { self.advised };
        best.iter().collect()
    }

    /// Returns the moves to play, in spot order: the quickest wins or the longest defences among
    /// the best moves. Unlike [`Analysis::best`], the list never includes a sprung trap.
    pub fn advised_moves(&self) -> Vec<Cell> {
        self.advised.iter().collect()
    }

    /// Returns the moves that are proven not to lose with best play, in spot order. Some may have
    /// no score, since it is often much harder to prove that a move cannot win. While the trap is
    /// hidden, the mover can avoid a loss after a safe move wherever the trap is, though playing on
    /// for the best odds may risk one.
    pub fn safe_moves(&self) -> Vec<Cell> {
        self.safe().iter().collect()
    }

    /// Creates an analysis with no scores and no advice.
    pub(crate) fn blank(position: Position) -> Analysis {
        let scores = position.legal_moves().into_iter().map(|cell| (cell, None)).collect();
        Analysis {
            position,
            scores,
            proven_safe: Cells::NONE,
            inferior: Cells::NONE,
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
        // `with_safe` drops the cells whose new score shows whether they are safe.
        Analysis { inferior: self.inferior - cells, ..self }.with_safe(Cells::NONE)
    }

    pub(crate) fn with_safe(self, cells: Cells) -> Analysis {
        // A result shows by itself whether a move can lose. Odds do not, since wins may offset
        // losses.
        let unshown = if self.gives_odds() { self.position.empty() } else { self.unproven() };
        Analysis { proven_safe: (self.proven_safe | cells) & unshown, ..self }
    }

    pub(crate) fn with_inferior(self, cells: Cells) -> Analysis {
        Analysis { inferior: self.inferior | cells & self.unproven(), ..self }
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

    /// Returns the forced wins that a hidden trap is least likely to spoil, because they use the
    /// fewest cells. Returns `None` unless those moves are sure to score above 0, and at least as
    /// much as every proven move.
    pub(crate) fn safest_wins(&self) -> Option<Cells> {
        let sizes: Vec<_> =
            self.likely_wins.iter().map(|&(cell, needed)| (cell, needed.len())).collect();
        let (safest, fewest) = Cells::with_least(&sizes)?;
        let least = self.out_of() - 2 * fewest as i32;
        (least > DRAW && self.top() <= Some(least)).then_some(safest)
    }

    /// Tells whether it is proven that no move beats the best score so far.
    pub(crate) fn is_best_score_proven(&self) -> bool {
        self.unsettled().is_empty() || self.top() == Some(self.out_of())
    }

    /// Returns the mover's result if it is a proven win or loss and no trap is hidden.
    pub(crate) fn forced_result(&self) -> Option<i32> {
        self.top().filter(|&top| {
            top != DRAW && self.is_best_score_proven() && self.position.trap() != Trap::Hidden
        })
    }

    /// Returns the cells that might still be best: the unproven cells, and the top-scoring cells
    /// unless their score is the worst possible. A sprung trap is left out, since choosing it is
    /// never better than the best mark.
    pub(crate) fn contenders(&self) -> Cells {
        let top = self.top().filter(|&top| top > -self.out_of());
        let unproven = if self.is_best_score_proven() { Cells::NONE } else { self.unsettled() };
        let cells = (unproven | self.scoring(top)) & self.position.playable();
        if cells.is_empty() { self.position.playable() } else { cells }
    }

    /// Returns the best score proven so far. The move onto a sprung trap is ignored: it is never
    /// advised, so if only its score were proven there would be no move to advise.
    pub(crate) fn top(&self) -> Option<i32> {
        let playable =
            self.scores.iter().filter(|(cell, _)| self.position.playable().contains(*cell));
        playable.filter_map(|&(_, score)| score).max()
    }

    /// Returns the moves that are proven to win, wherever a hidden trap is.
    pub(crate) fn sure_wins(&self) -> Cells {
        self.scoring(Some(self.out_of()))
    }

    pub(crate) fn safe(&self) -> Cells {
        self.sure_wins() | self.scoring(Some(self.out_of() - 1)) | self.proven_safe
    }

    pub(crate) fn unproven(&self) -> Cells {
        self.scoring(None)
    }

    /// Returns the moves that have no score, and are not proven worse than another move either.
    pub(crate) fn unsettled(&self) -> Cells {
        self.unproven() - self.inferior
    }

    pub(crate) fn scoring(&self, wanted: Option<i32>) -> Cells {
        self.scores.iter().filter(|&&(_, score)| score == wanted).map(|&(cell, _)| cell).collect()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// Returns the cells that the engine advises playing.
    pub(crate) fn advised(&self) -> Cells {
        self.advised
    }

    /// Returns the only cells where a hidden trap could stop this move from winning, if such a win
    /// is proven.
    pub(crate) fn wins_unless(&self, cell: Cell) -> Option<Cells> {
        self.likely_wins.iter().find(|&&(first, _)| first == cell).map(|&(_, cells)| cells)
    }

    /// Returns the number of losing replies to a drawing move, by which the engine breaks ties. The
    /// count is 0 for a move that makes a threat.
    pub(crate) fn losing_replies(&self, cell: Cell) -> u32 {
        self.losing_replies
            .iter()
            .find(|&&(drawing, _)| drawing == cell)
            .map_or(0, |&(_, count)| count)
    }

    /// Returns the score that all playable cells share, if they are all proven to score the same.
    pub(crate) fn common_score(&self) -> Option<i32> {
        self.top().filter(|&top| (self.position.playable() - self.scoring(Some(top))).is_empty())
    }

    pub(crate) fn scores(&self) -> &[(Cell, Option<i32>)] {
        &self.scores
    }

    /// Tells whether the scores are sums over the possible cells of a hidden trap.
    pub(crate) fn gives_odds(&self) -> bool {
        self.out_of() > 1
    }

    /// Returns a cell's score if it is a plain win, draw or loss, and `None` under a hidden trap.
    pub(crate) fn result(&self, cell: Cell) -> Option<i32> {
        self.score(cell).filter(|_| !self.gives_odds())
    }

    /// Returns the advised cells to name to the player: all of them, or only the cell nearest the
    /// centre if there are too many to list.
    pub(crate) fn named(&self) -> Cells {
        const MOST_NAMED: u32 = 4;
        let distance = |&cell: &Cell| self.position.rules().distance_from_centre(cell);
        if self.advised.len() > MOST_NAMED {
            self.advised.iter().min_by_key(distance).into_iter().collect()
        } else {
            self.advised
        }
    }

    /// Returns `cell` if it is proven to win or to lose. Failing that, it returns the coach's first
    /// advised move if that one is. A forced sequence starts with this move.
    pub(crate) fn decisive_move(&self, cell: Option<Cell>) -> Option<Cell> {
        let mut cells = cell.into_iter().chain(self.named().first());
        cells.find(|&cell| self.result(cell).is_some_and(|result| result != DRAW))
    }

    pub(crate) fn length(&self) -> Option<Length> {
        self.length
    }
}
