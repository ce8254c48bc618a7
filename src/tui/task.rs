//! The thinking that the state can ask for. It is described here and done elsewhere.

use crate::opponent::{Opponent, Shortlist};
use crate::position::Position;
use crate::solver::{self, Analysis, Limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Reply(Opponent, Position),
    Suggest(Position),
    /// Scores the position before one move of a review.
    Review(Position),
}

#[derive(Debug)]
pub(super) enum Answer {
    Reply(Option<Shortlist>),
    Analysis(Analysis),
}

impl Task {
    pub(super) fn limit(self) -> Limit {
        match self {
            Task::Reply(_, position) | Task::Suggest(position) => Limit::for_play(&position),
            Task::Review(position) => Limit::for_review(&position),
        }
    }

    pub(super) fn run(self, limit: &Limit) -> Answer {
        match self {
            Task::Reply(opponent, position) => Answer::Reply(opponent.shortlist(&position, limit)),
            Task::Suggest(position) => Answer::Analysis(solver::solve(&position, limit)),
            Task::Review(position) => Answer::Analysis(solver::prove(&position, limit)),
        }
    }
}
