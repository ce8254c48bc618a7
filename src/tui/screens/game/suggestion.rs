//! A suggestion, from the key that asks for it to what it says of the spot under the cursor.

use crate::board::{Cell, Cells, Numbering, Position};
use crate::solver::{Analysis, Split};
use crate::tui::thinking::Task;
use crate::tui::view::Advice;
use crate::wording::advice;

#[derive(Debug)]
pub(super) enum Suggestion {
    Off,
    Wanted,
    /// With the splits that have been asked for so far. One that took too long is `None`.
    Shown(Analysis, Vec<(Cell, Option<Split>)>),
}

impl Suggestion {
    pub(super) fn task(&self, position: Position, cursor: Cell) -> Option<Task> {
        match self {
            Suggestion::Wanted => Some(Task::Suggest(position)),
            Suggestion::Shown(analysis, splits)
                if analysis.gives_odds() && splits.iter().all(|&(cell, _)| cell != cursor) =>
            {
                Some(Task::Split(position, cursor, analysis.score(cursor)?))
            }
            _ => None,
        }
    }

    /// What to mark on the board, and what to say of the spot under the cursor.
    pub(super) fn shown(&self, cursor: Cell, numbering: Numbering) -> Option<(Advice<'_>, String)> {
        let Suggestion::Shown(analysis, splits) = self else { return None };
        let (reason, spoken_of): (Option<String>, Option<Cells>) =
            advice::about(analysis, cursor, numbering).unzip();
        let split = splits.iter().find(|&&(cell, _)| cell == cursor).and_then(|&(_, split)| split);
        let said: Vec<String> = reason
            .into_iter()
            .chain(split.map(|split| advice::split(cursor, split, numbering)))
            .collect();
        Some((
            Advice {
                analysis,
                starred: advice::named(analysis),
                spoken_of: spoken_of.unwrap_or_default(),
            },
            said.join("\n"),
        ))
    }
}
