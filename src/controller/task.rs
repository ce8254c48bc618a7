//! The searches that the controller can ask for. They are described here and run elsewhere.

use crate::board::{Cell, Position, Rules};
use crate::coach::{Query, ReviewSearch, Sequence};
use crate::engine::EngineCache;
use crate::puzzle::{MoveCheck, MoveVerdict, Puzzle, Spec};
use crate::series::{Answer, Request};
use crate::solver::{Analysis, Limit, ProofGoal, Split};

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
    Review(ReviewSearch),
    Explain(Query),
    Compose(Spec),
    Try(MoveCheck),
}

#[derive(Debug)]
pub(crate) enum SearchResult {
    Reply(Answer),
    Suggestion(Analysis),
    /// `None` if it took too long.
    Split(Cell, Option<Split>),
    Verdict(Analysis),
    /// `None` if no win is proven.
    Sequence(Option<Sequence>),
    Puzzle(Option<Puzzle>),
    MoveVerdict(Option<MoveVerdict>),
}

impl Task {
    /// On 3×3 a search of one position is done before a frame could be drawn, so it needs no thread.
    pub(crate) fn is_instant(&self) -> bool {
        match self {
            Task::Reply(Request { position, .. })
            | Task::Suggest(position)
            | Task::Split(position, ..)
            | Task::Review(ReviewSearch { position, .. })
            | Task::Explain(Query { position, .. })
            | Task::Try(MoveCheck { position, .. }) => position.rules() == Rules::default(),
            Task::Compose(_) => false,
        }
    }

    pub(crate) fn limit(&self) -> Limit {
        match self {
            Task::Reply(Request { position, .. })
            | Task::Suggest(position)
            | Task::Split(position, ..) => Limit::for_play(position),
            Task::Review(search) => Limit::for_review(&search.position),
            Task::Explain(query) => Limit::for_sequence(&query.position),
            Task::Compose(_) | Task::Try(_) => Limit::none(),
        }
    }

    pub(crate) fn run(&self, limit: &Limit, cache: &mut EngineCache) -> SearchResult {
        match *self {
            Task::Compose(ref spec) => SearchResult::Puzzle(spec.generate(limit)),
            Task::Try(trial) => SearchResult::MoveVerdict(trial.answer(limit, cache)),
            Task::Reply(request) => SearchResult::Reply(request.answer(limit, cache)),
            Task::Suggest(position) => SearchResult::Suggestion(
                cache.engine(position.rules()).analyse(&position, ProofGoal::EveryScore, limit),
            ),
            Task::Split(position, cell, score) => SearchResult::Split(
                cell,
                cache.engine(position.rules()).solver.split(&position, cell, score, limit),
            ),
            Task::Explain(query) => SearchResult::Sequence(query.answer(limit, cache)),
            Task::Review(search) => SearchResult::Verdict(search.answer(limit, cache)),
        }
    }
}
