//! The searches that the controller can ask for. They are described here and run elsewhere.

use crate::board::{Cell, Position, Rules};
use crate::coach::{Examination, Query, Sequence};
use crate::engine::Memory;
use crate::puzzle::{Order, Outlook, Puzzle, Trial};
use crate::series::{Answer, Request};
use crate::solver::{Analysis, Goal, Limit, Split};

/// One run of a task. Its number is what tells a fresh answer from a stale one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Job {
    pub(crate) number: u64,
    pub(crate) task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Reply(Request),
    Suggest(Position),
    /// Splits a cell's score into wins, draws and losses.
    Split(Position, Cell, i32),
    Review(Examination),
    Explain(Query),
    Compose(Order),
    Try(Trial),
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
    Puzzle(Option<Puzzle>),
    Outlook(Option<Outlook>),
}

impl Task {
    /// On 3×3 a search of one position is done before a frame could be drawn, so it needs no thread.
    pub(crate) fn is_instant(&self) -> bool {
        match self {
            Task::Reply(Request { position, .. })
            | Task::Suggest(position)
            | Task::Split(position, ..)
            | Task::Review(Examination { position, .. })
            | Task::Explain(Query { position, .. })
            | Task::Try(Trial { position, .. }) => position.rules() == Rules::default(),
            Task::Compose(_) => false,
        }
    }

    pub(crate) fn limit(&self) -> Limit {
        match self {
            Task::Reply(Request { position, .. })
            | Task::Suggest(position)
            | Task::Split(position, ..) => Limit::for_play(position),
            Task::Review(examination) => Limit::for_review(&examination.position),
            Task::Explain(query) => Limit::for_sequence(&query.position),
            Task::Compose(_) | Task::Try(_) => Limit::none(),
        }
    }

    pub(crate) fn run(&self, limit: &Limit, memory: &mut Memory) -> Finding {
        match *self {
            Task::Compose(ref order) => Finding::Puzzle(order.fill(limit)),
            Task::Try(trial) => Finding::Outlook(trial.answer(limit, memory)),
            Task::Reply(request) => Finding::Reply(request.answer(limit, memory)),
            Task::Suggest(position) => Finding::Suggestion(
                memory.engine(position.rules()).analyse(&position, Goal::EveryScore, limit),
            ),
            Task::Split(position, cell, score) => Finding::Split(
                cell,
                memory.engine(position.rules()).solver.split(&position, cell, score, limit),
            ),
            Task::Explain(query) => Finding::Sequence(query.answer(limit, memory)),
            Task::Review(examination) => Finding::Verdict(examination.answer(limit, memory)),
        }
    }
}
