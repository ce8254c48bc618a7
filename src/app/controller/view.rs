//! What a front end is given to show: one case for each thing that the player can be doing.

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
    /// Waiting for a friend: before the first game, or with one that was broken off.
    Lobby(&'a Session, Option<&'a Series>),
    Turns(TurnsView<'a>),
    /// The question whether to leave a game in play.
    Leaving(&'a Series, Destination),
    /// The player is leaving, but the friend lacks the last move.
    Delivering(&'a Series, DeliveryStep),
    Over(&'a Series),
    Review(&'a Review, Seats),
    Why(&'a Why, GameInView<'a>),
    /// The first puzzle is being made, and this many searches have come to nothing.
    MakingPuzzle {
        empty_searches: u64,
    },
    Puzzle(PuzzleView<'a>),
    Lesson(LessonView<'a>),
    /// The program is ending, with what went wrong with a friend if anything did.
    Closed(Option<&'a DisconnectReason>),
}

#[derive(Clone, Copy)]
pub(crate) struct TurnsView<'a> {
    pub(crate) series: &'a Series,
    /// Cells that were chosen before their turn.
    pub(crate) queued: &'a VecDeque<Cell>,
    pub(crate) suggestion: &'a Suggestion,
}

#[derive(Clone, Copy)]
pub(crate) struct PuzzleView<'a> {
    pub(crate) attempt: &'a Attempt,
    pub(crate) progress: Progress,
    pub(crate) queued: &'a VecDeque<Cell>,
    /// Whether a move would be tried now, and not queued.
    pub(crate) takes_move: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct LessonView<'a> {
    pub(crate) result: &'a PuzzleResult,
    pub(crate) progress: Progress,
    /// Once the player has asked for the next puzzle: how many searches have come to nothing.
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
    /// If the move has not arrived by this time, the player is told.
    Sending(Instant),
    /// The question whether to wait for it to arrive.
    OfferingToWait,
    /// The player chose to wait.
    Waiting,
}

#[derive(Clone, Copy)]
pub(crate) struct GameInView<'a> {
    pub(crate) record: &'a Record,
    /// The sides of a puzzle are known only by their marks, as two people are.
    pub(crate) seats: Seats,
    /// Its review, while that is open.
    pub(crate) review: Option<&'a Review>,
    pub(crate) puzzle: Option<PuzzleInView<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct PuzzleInView<'a> {
    pub(crate) attempt: &'a Attempt,
    pub(crate) progress: Progress,
}

impl PuzzleResult {
    /// The position with the right move placed, or with the whole win if that was played out.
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
    /// `None` while there is no board to show.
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

    /// This view, or the forced sequence if there is one over it.
    pub(super) fn covered_by(self, why: Option<&'a Why>) -> View<'a> {
        why.zip(self.game()).map_or(self, |(why, game)| View::Why(why, game))
    }
}
