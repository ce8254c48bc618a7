//! A suggestion for the next move, from when it is asked for until it is dismissed.

use std::collections::BTreeMap;

use super::task::Task;
use crate::ai::{Analysis, Split};
use crate::game::board::{Cell, Cells, Position};

#[derive(Default)]
pub(crate) enum Suggestion {
    #[default]
    Off,
    Wanted,
    Ready(Advice),
}

pub(crate) struct Advice {
    pub(crate) analysis: Analysis,
    /// Each searched cell's wins, draws and losses, counted over all possible places of the hidden
    /// trap. The value is `None` if the search took too long.
    splits: BTreeMap<Cell, Option<Split>>,
    wanted_splits: Cells,
}

impl Suggestion {
    pub(super) fn ready(analysis: Analysis) -> Suggestion {
        Suggestion::Ready(Advice { analysis, splits: BTreeMap::new(), wanted_splits: Cells::NONE })
    }

    pub(crate) fn is_on(&self) -> bool {
        !matches!(self, Suggestion::Off)
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        if let Suggestion::Ready(advice) = self { Some(advice) } else { None }
    }

    pub(super) fn want_splits(&mut self, cells: Cells) {
        if let Suggestion::Ready(advice) = self {
            advice.wanted_splits = cells;
        }
    }

    pub(super) fn add_split(&mut self, cell: Cell, split: Option<Split>) {
        if let Suggestion::Ready(advice) = self {
            advice.splits.insert(cell, split);
        }
    }

    /// Returns the next search to run: first the analysis, and then the count of wins, draws and
    /// losses for each requested cell. Those counts exist only while a trap is hidden.
    pub(super) fn search(&self, position: &Position) -> Option<Task> {
        match self {
            Suggestion::Wanted => Some(Task::Suggest(*position)),
            Suggestion::Ready(Advice { analysis, splits, wanted_splits })
                if analysis.gives_odds() =>
            {
                let mut missing = wanted_splits.iter().filter(|cell| !splits.contains_key(cell));
                missing.find_map(|cell| Some(Task::Split(*position, cell, analysis.score(cell)?)))
            }
            _ => None,
        }
    }
}

impl Advice {
    pub(crate) fn split(&self, cell: Cell) -> Option<Split> {
        *self.splits.get(&cell)?
    }
}
