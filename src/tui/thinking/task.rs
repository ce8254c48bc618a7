//! The thinking that the state can ask for. It is described here and done elsewhere.

use crate::board::{Cell, Position};
use crate::coach::Examination;
use crate::engine::Memory;
use crate::series::{Answer, Request};
use crate::solver::{Analysis, Goal, Limit, Split};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Task {
    Reply(Request),
    Suggest(Position),
    /// Splits a cell's score into wins, draws and losses.
    Split(Position, Cell, i32),
    Review(Examination),
}

#[derive(Debug)]
pub(in crate::tui) enum Finding {
    Reply(Answer),
    Analysis(Analysis),
    Split(Cell, Option<Split>),
}

impl Task {
    fn position(self) -> Position {
        let (Task::Reply(Request { position, .. })
        | Task::Suggest(position)
        | Task::Split(position, ..)
        | Task::Review(Examination { position, .. })) = self;
        position
    }

    /// On 3×3 any task is done before a frame could be drawn, so it needs no thread.
    pub(in crate::tui) fn is_instant(self) -> bool {
        self.position().rules().size() == 3
    }

    pub(in crate::tui) fn limit(self) -> Limit {
        match self {
            Task::Review(_) => Limit::for_review(&self.position()),
            _ => Limit::for_play(&self.position()),
        }
    }

    pub(in crate::tui) fn run(self, limit: &Limit, memory: &mut Memory) -> Finding {
        match self {
            Task::Reply(request) => Finding::Reply(request.answer(limit, memory)),
            Task::Suggest(position) => Finding::Analysis(memory.engine(position.rules()).analyse(
                &position,
                Goal::EveryScore,
                limit,
            )),
            Task::Split(position, cell, score) => Finding::Split(
                cell,
                memory.engine(position.rules()).solver.split(&position, cell, score, limit),
            ),
            Task::Review(examination) => Finding::Analysis(examination.answer(limit, memory)),
        }
    }
}
