//! How a level and a change of level are shown, in a game and in a puzzle.

use super::panel::Note;
use super::text::{Sentence, sentence};
use super::theme;
use crate::app::controller::PuzzleInView;
use crate::app::profile::StandingChange;
use crate::app::puzzle::Progress;
use crate::ui::wording::{ladder, puzzle};

/// Returns a row of dots such as `●●○○○`.
pub(crate) fn dots(filled: usize, all: usize) -> String {
    (0..all).map(|step| if step < filled { '●' } else { '○' }).collect()
}

/// Returns a level as a row of dots with spaces between them.
pub(super) fn level_dots(level: usize, all: usize) -> Sentence {
    sentence(dots(level, all).chars().flat_map(|dot| [dot, ' ']).collect::<String>(), theme::GOOD)
}

/// Returns the row of stars that replaces the level's dots when the player succeeds at the highest
/// level.
pub(crate) fn stars(all: usize) -> Sentence {
    sentence("★ ".repeat(all), theme::GOOD)
}

pub(crate) fn puzzle_level(progress: Progress) -> Sentence {
    level_dots(progress.level(), Progress::LEVELS)
}

/// Returns the note above a puzzle's forced sequence, with the task, the level and the number
/// solved in a row.
pub(super) fn puzzle_caption(PuzzleInView { attempt, progress }: PuzzleInView) -> Note {
    let task = puzzle::task(attempt.puzzle.your_mark(), attempt.puzzle.goal);
    Note::new(task, vec![sentence(puzzle::standing(progress), theme::PLAIN)])
}

/// Returns the sentence that says what a finished game did to the player's level. Beating the
/// highest level, or holding it to three draws in a row, is shown in colour.
pub(crate) fn describe(standing_change: StandingChange) -> Sentence {
    let style = if standing_change.is_triumph() { theme::GOOD } else { theme::STRONG };
    sentence(ladder::describe(standing_change), style)
}
