//! The view that a front end shows, with one variant for each thing that the player can be doing.

use std::collections::VecDeque;
use std::time::Instant;

use super::intent::Destination;
use super::suggestion::{Advice, Suggestion};
use super::why::Why;
use crate::app::coach::Review;
use crate::app::friend::{DisconnectReason, Session};
use crate::app::puzzle::{Attempt, Lesson, Progress};
use crate::app::series::{Seats, Series};
use crate::game::board::{Cell, Position};
use crate::game::record::Record;

#[derive(Clone, Copy)]
pub(crate) enum View<'a> {
    Menu,
    /// The player is waiting for a friend, either before the first game or after a game was broken
    /// off.
    Lobby(&'a Session, Option<&'a Series>),
    Turns(TurnsView<'a>),
    /// The player is being asked whether to leave a game in play.
    Leaving(&'a Series, Destination),
    /// The player is leaving, but the last move has not reached the friend.
    Delivering(&'a Series, DeliveryStep),
    Over(&'a Series),
    Review(&'a Review, Seats),
    Why(&'a Why, GameInView<'a>),
    /// The first puzzle is being generated, and this many searches have found nothing.
    MakingPuzzle {
        empty_searches: u64,
    },
    Puzzle(PuzzleView<'a>),
    Lesson(LessonView<'a>),
    /// The program is ending. The value is what went wrong with a friend, if anything did.
    Closed(Option<&'a DisconnectReason>),
}

#[derive(Clone, Copy)]
pub(crate) struct TurnsView<'a> {
    pub(crate) series: &'a Series,
    /// Cells that were chosen before the player's turn.
    pub(crate) queued: &'a VecDeque<Cell>,
    pub(crate) suggestion: &'a Suggestion,
}

#[derive(Clone, Copy)]
pub(crate) struct PuzzleView<'a> {
    pub(crate) attempt: &'a Attempt,
    pub(crate) progress: Progress,
    pub(crate) queued: &'a VecDeque<Cell>,
    /// Whether a move chosen now would be checked at once, instead of being queued.
    pub(crate) takes_move: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct LessonView<'a> {
    pub(crate) result: &'a PuzzleResult,
    pub(crate) progress: Progress,
    /// The number of searches for the next puzzle that have found nothing, or `None` until the
    /// player asks for that puzzle.
    pub(crate) empty_searches: Option<u64>,
}

#[derive(Clone)]
pub(crate) struct PuzzleResult {
    pub(crate) attempt: Attempt,
    pub(crate) lesson: Lesson,
    pub(crate) ending: PuzzleEnding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleEnding {
    Solved(Option<Reward>),
    SolvedAfterMiss,
    GivenUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reward {
    LevelUp,
    /// The puzzle was of the highest level.
    TopLevel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeliveryStep {
    /// The move is being sent. If it has not arrived by this time, the player is told.
    Sending(Instant),
    /// The player is being asked whether to wait for the move to arrive.
    OfferingToWait,
    /// The player chose to wait.
    Waiting,
}

#[derive(Clone, Copy)]
pub(crate) struct GameInView<'a> {
    pub(crate) record: &'a Record,
    /// Who plays each mark. In a puzzle both sides are listed as people, so that messages call them
    /// just X and O.
    pub(crate) seats: Seats,
    /// The game's review, if it is open.
    pub(crate) review: Option<&'a Review>,
    pub(crate) puzzle: Option<PuzzleInView<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct PuzzleInView<'a> {
    pub(crate) attempt: &'a Attempt,
    pub(crate) progress: Progress,
}

impl PuzzleResult {
    /// Returns the position to show: the position that the player reached or, if they gave up, the
    /// position after the first move of the explained answer.
    pub(crate) fn position(&self) -> Position {
        match self.ending {
            PuzzleEnding::GivenUp => self.lesson.before.after_choosing(self.lesson.cell),
            _ => *self.attempt.record.position(),
        }
    }
}

impl<'a> GameInView<'a> {
    pub(crate) fn of(series: &'a Series) -> GameInView<'a> {
        GameInView {
            record: series.record(),
            seats: series.settings().seats,
            review: None,
            puzzle: None,
        }
    }

    pub(crate) fn of_review(review: &'a Review, seats: Seats) -> GameInView<'a> {
        GameInView { record: review.record(), seats, review: Some(review), puzzle: None }
    }

    pub(crate) fn of_puzzle(attempt: &'a Attempt, progress: Progress) -> GameInView<'a> {
        GameInView {
            record: &attempt.record,
            seats: Seats::TWO_PEOPLE,
            review: None,
            puzzle: Some(PuzzleInView { attempt, progress }),
        }
    }
}

impl<'a> View<'a> {
    /// Returns the game on the board, or `None` if there is no board to show.
    pub(crate) fn game(self) -> Option<GameInView<'a>> {
        Some(match self {
            View::Menu | View::Lobby(_, None) | View::MakingPuzzle { .. } | View::Closed(_) => {
                return None;
            }
            View::Lobby(_, Some(series))
            | View::Turns(TurnsView { series, .. })
            | View::Leaving(series, _)
            | View::Delivering(series, _)
            | View::Over(series) => GameInView::of(series),
            View::Review(review, seats) => GameInView::of_review(review, seats),
            View::Why(_, game) => game,
            View::Puzzle(PuzzleView { attempt, progress, .. }) => {
                GameInView::of_puzzle(attempt, progress)
            }
            View::Lesson(LessonView { result, progress, .. }) => {
                GameInView::of_puzzle(&result.attempt, progress)
            }
        })
    }

    pub(crate) fn advice(self) -> Option<&'a Advice> {
        if let View::Turns(turns) = self { turns.suggestion.advice() } else { None }
    }

    /// Returns a view of the forced sequence `why` if there is one, and otherwise this view.
    pub(super) fn covered_by(self, why: Option<&'a Why>) -> View<'a> {
        why.zip(self.game()).map_or(self, |(why, game)| View::Why(why, game))
    }
}
