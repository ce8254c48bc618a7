//! The thinking that the state can ask for. It is described here and done elsewhere.

use crate::board::Position;
use crate::engine::Memory;
use crate::series::{Answer, Request};
use crate::solver::{Analysis, Goal, Limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Task {
    Reply(Request),
    Suggest(Position),
    /// Scores the position before one move of a review.
    Review(Position),
}

#[derive(Debug)]
pub(in crate::tui) enum Finding {
    Reply(Answer),
    Analysis(Analysis),
}

impl Task {
    fn position(self) -> Position {
        let (Task::Reply(Request { position, .. })
        | Task::Suggest(position)
        | Task::Review(position)) = self;
        position
    }

    /// On 3×3 any task is done before a frame could be drawn, so it needs no thread.
    pub(in crate::tui) fn is_instant(self) -> bool {
        self.position().rules().size() == 3
    }

    pub(in crate::tui) fn limit(self) -> Limit {
        match self {
            Task::Reply(_) | Task::Suggest(_) => Limit::for_play(&self.position()),
            Task::Review(position) => Limit::for_review(&position),
        }
    }

    pub(in crate::tui) fn run(self, limit: &Limit, memory: &mut Memory) -> Finding {
        match self {
            Task::Reply(request) => Finding::Reply(request.answer(limit, memory)),
            Task::Suggest(position) | Task::Review(position) => Finding::Analysis(
                memory.engine(position.rules()).analyse(&position, Goal::EveryScore, limit),
            ),
        }
    }
}
