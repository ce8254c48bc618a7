//! Formats a puzzle and its lesson (the explanation of the answer) for line mode.

use crate::app::controller::{Event, LessonView, PuzzleEnding, PuzzleView, Reward};
use crate::app::profile::Saved;
use crate::app::puzzle::LessonKind;
use crate::ui::wording::lesson::LessonText;
use crate::ui::wording::{Voice, board, game, puzzle};

pub(super) fn event_lines(
    event: &Event,
    view: PuzzleView,
    saved: &Saved,
    voice: Voice,
) -> Vec<String> {
    let PuzzleView { attempt, progress, .. } = view;
    let position = attempt.record.position();
    let grid = board::of_puzzle(position, voice);
    match *event {
        Event::PuzzleSet => {
            let mut lines = vec![puzzle::standing(progress)];
            lines.extend(puzzle::mastery(progress));
            lines.extend(puzzle::introduction(attempt, saved, voice));
            lines.extend(
                grid.map_or_else(|| board::marks_by_row(position, voice), |grid| vec![grid]),
            );
            lines
        }
        Event::PuzzleMoved(cell) => {
            // The opponent's reply follows at once, so one grid shows both moves.
            let is_answer = position.mark_at(cell) != Some(attempt.puzzle.your_mark());
            puzzle::moved(attempt, cell, voice)
                .into_iter()
                .chain(grid.filter(|_| is_answer))
                .collect()
        }
        Event::Wrong => puzzle::wrong(attempt, "type why", voice).into_iter().collect(),
        Event::Hinted => puzzle::hint(attempt, voice).into_iter().collect(),
        _ => Vec::new(),
    }
}

pub(super) fn ending(LessonView { result, progress, .. }: LessonView, voice: Voice) -> Vec<String> {
    let position = result.position();
    let mut lines: Vec<_> = board::of_puzzle(&position, voice).into_iter().collect();
    if matches!(result.lesson.kind, LessonKind::Win(_)) && result.ending != PuzzleEnding::GivenUp {
        lines.extend(game::ending(&position, voice));
    }
    let said = LessonText::of(&result.lesson, voice).sentences.join(" ");
    lines.push(format!("{} {said}", puzzle::verdict(result.ending)));
    // Going up a level needs no sentence of its own, since the next sentence gives the new level.
    let change = puzzle::standing_change(result, progress)
        .filter(|_| result.ending != PuzzleEnding::Solved(Some(Reward::LevelUp)));
    lines.push(change.map(|it| it + " ").unwrap_or_default() + &puzzle::standing(progress));
    lines
}
