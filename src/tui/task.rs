//! The thinking that the state can ask for. It is described here and done elsewhere.

use crate::board::Position;
use crate::player::{Opponent, Shortlist};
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
    /// On 3×3 any task is done before a frame could be drawn, so it needs no thread.
    pub(super) fn is_instant(self) -> bool {
        let (Task::Reply(_, position) | Task::Suggest(position) | Task::Review(position)) = self;
        position.rules().size() == 3
    }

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
