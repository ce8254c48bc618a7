//! The searches that the controller can ask for. The controller only describes a search, and the
//! runtime runs it.

use super::why::Why;
use crate::ai::engine::EngineCache;
use crate::ai::{Analysis, Limit, Split};
use crate::app::coach::{self, ReviewSearch, SequenceQuery};
use crate::app::puzzle::{MoveCheck, MoveVerdict, Puzzle, PuzzleSpec};
use crate::app::series::{Answer, MoveRequest};
use crate::game::board::{Cell, Position, Rules, symmetry};

/// A slot for one running search. A search in one lane does not disturb the other lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    /// The slot for searches of the position on screen: a move, advice or a verdict.
    Foreground,
    /// The slot for the search that generates the next puzzle.
    Background,
}

impl Lane {
    pub(crate) const ALL: [Lane; 2] = [Lane::Foreground, Lane::Background];
}

/// One run of a task. The number distinguishes this run's result from a stale result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Job {
    pub(crate) number: u64,
    pub(crate) task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Reply(MoveRequest),
    Suggest(Position),
    /// Breaks a cell's score down into wins, draws and losses, counted over all possible places of
    /// the hidden trap.
    Split(Position, Cell, i32),
    Review(ReviewSearch),
    Explain(SequenceQuery),
    Generate(Box<PuzzleSpec>),
    Check(MoveCheck),
}

#[derive(Debug)]
pub(crate) enum SearchResult {
    Reply(Answer),
    Suggestion(Analysis),
    /// A cell's wins, draws and losses, or `None` if the search took too long.
    Split(Cell, Option<Split>),
    Verdict(Analysis),
    /// The forced sequence, or `None` if no win is proven.
    Why(Option<Why>),
    Puzzle(Option<Puzzle>),
    MoveVerdict(Option<MoveVerdict>),
}

impl Task {
    /// Tells whether the task needs no thread. On 3×3, a search of one position ends before a frame
    /// could be drawn.
    pub(crate) fn is_instant(&self) -> bool {
        match self {
            Task::Reply(MoveRequest { position, .. })
            | Task::Suggest(position)
            | Task::Split(position, ..)
            | Task::Review(ReviewSearch { position, .. })
            | Task::Explain(SequenceQuery { position, .. })
            | Task::Check(MoveCheck { position, .. }) => position.rules() == Rules::default(),
            Task::Generate(_) => false,
        }
    }

    pub(crate) fn limit(&self) -> Limit {
        match self {
            Task::Reply(MoveRequest { position, .. }) => Limit::for_play(position),
            // The other tasks set their own cap on the number of positions to search, and use the
            // returned `Limit` only for cancellation.
            _ => Limit::none(),
        }
    }

    pub(crate) fn run(&self, limit: &Limit, cache: &mut EngineCache) -> SearchResult {
        match *self {
            Task::Generate(ref spec) => SearchResult::Puzzle(spec.generate(limit)),
            Task::Check(ref check) => SearchResult::MoveVerdict(check.answer(limit, cache)),
            Task::Reply(request) => SearchResult::Reply(request.answer(limit, cache)),
            Task::Suggest(position) => {
                SearchResult::Suggestion(coach::suggestion(&position, limit, cache))
            }
            Task::Split(position, cell, score) => {
                // Symmetric cells must show the same counts, so the search always runs on the first
                // cell of each symmetric group.
                let first = symmetry::alike(&position, cell.into()).first().unwrap_or(cell);
                let engine = cache.engine(position.rules());
                let limit = &limit.for_coach(&position, coach::SUGGESTION_POSITIONS);
                SearchResult::Split(cell, engine.split(&position, first, score, limit))
            }
            Task::Explain(query) => SearchResult::Why(
                query.answer(limit, cache).map(|found| Why { query, sequence: Some(found) }),
            ),
            Task::Review(search) => SearchResult::Verdict(search.answer(limit, cache)),
        }
    }
}
