//! The searches that the controller can ask for. They are described here and run elsewhere.

use crate::board::{Cell, Position, Rules};
use crate::coach::{Examination, Query, Sequence};
use crate::engine::Memory;
use crate::series::{Answer, Request};
use crate::solver::{Analysis, Goal, Limit, Split};

/// One run of a task. Its number is what tells a fresh answer from a stale one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Job {
    pub(crate) number: u64,
    pub(crate) task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Reply(Request),
    Suggest(Position),
    /// Splits a cell's score into wins, draws and losses.
    Split(Position, Cell, i32),
    Review(Examination),
    Explain(Query),
}

#[derive(Debug)]
pub(crate) enum Finding {
    Reply(Answer),
    Suggestion(Analysis),
    /// `None` if it took too long.
    Split(Cell, Option<Split>),
    Verdict(Analysis),
    /// `None` if no win is proven.
    Sequence(Option<Sequence>),
}

impl Task {
    fn position(self) -> Position {
        let (Task::Reply(Request { position, .. })
        | Task::Suggest(position)
        | Task::Explain(Query { position, .. })
        | Task::Split(position, ..)
        | Task::Review(Examination { position, .. })) = self;
        position
    }

    /// On 3×3 any task is done before a frame could be drawn, so it needs no thread.
    pub(crate) fn is_instant(self) -> bool {
        self.position().rules() == Rules::default()
    }

    pub(crate) fn limit(self) -> Limit {
        match self {
            Task::Review(_) => Limit::for_review(&self.position()),
            Task::Explain(_) => Limit::for_sequence(&self.position()),
            _ => Limit::for_play(&self.position()),
        }
    }

    pub(crate) fn run(self, limit: &Limit, memory: &mut Memory) -> Finding {
        let rules = self.position().rules();
        match self {
            Task::Reply(request) => Finding::Reply(request.answer(limit, memory)),
            Task::Suggest(position) => Finding::Suggestion(memory.engine(rules).analyse(
                &position,
                Goal::EveryScore,
                limit,
            )),
            Task::Split(position, cell, score) => Finding::Split(
                cell,
                memory.engine(rules).solver.split(&position, cell, score, limit),
            ),
            Task::Explain(query) => Finding::Sequence(query.answer(limit, memory)),
            Task::Review(examination) => Finding::Verdict(examination.answer(limit, memory)),
        }
    }
}
