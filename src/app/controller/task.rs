//! The searches that the controller can ask for. They are described here and run elsewhere.

use super::why::Why;
use crate::ai::engine::EngineCache;
use crate::ai::{Analysis, Limit, Split};
use crate::app::coach::{self, ReviewSearch, SequenceQuery};
use crate::app::puzzle::{MoveCheck, MoveVerdict, Puzzle, PuzzleSpec};
use crate::app::series::{Answer, MoveRequest};
use crate::game::board::{Cell, Position, Rules, symmetry};

/// Each lane runs at most one search, and neither disturbs the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    /// For the position in view: a move, advice or a verdict.
    Foreground,
    /// For the next puzzle.
    Background,
}

impl Lane {
    pub(crate) const ALL: [Lane; 2] = [Lane::Foreground, Lane::Background];
}

/// One run of a task. Its number is what tells a fresh answer from a stale one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Job {
    pub(crate) number: u64,
    pub(crate) task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Reply(MoveRequest),
    Suggest(Position),
    /// Splits a cell's score into wins, draws and losses.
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
    /// `None` if it took too long.
    Split(Cell, Option<Split>),
    Verdict(Analysis),
    /// `None` if no win is proven.
    Why(Option<Why>),
    Puzzle(Option<Puzzle>),
    MoveVerdict(Option<MoveVerdict>),
}

impl Task {
    /// On 3×3 a search of one position is done before a frame could be drawn, so it needs no thread.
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
            // The others count their own positions, and need this only to be cancelled.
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
                // Symmetric cells have to be told the same counts, so they share one split.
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
