//! The sentences of a puzzle.

use super::advice::balance;
use super::voice::Voice;
use super::{game, kept};
use crate::board::{Cell, Rules, Trap};
use crate::puzzle::{Attempt, Blunder, Goal, Hint, MoveVerdict, Progress};
use crate::store::Saved;

pub(crate) const MAKING: &str = "Making a puzzle...";
/// For [`Voice::yes_or_no`].
pub(crate) const ANOTHER: &str = "Would you like another puzzle";

pub(crate) fn task(attempt: &Attempt) -> String {
    let mover = attempt.puzzle.your_mark();
    match attempt.goal {
        Goal::Win(moves) => format!("{mover} to play and win in {moves}."),
        Goal::Defend => format!("{mover} to play and hold the draw."),
        Goal::Odds => format!("{mover} to play for the best odds."),
    }
}

/// What comes before the task: where the puzzle is from, and what is not to be seen on the board.
pub(crate) fn introduction(attempt: &Attempt, saved: &Saved, voice: Voice) -> Vec<String> {
    let puzzle = &attempt.puzzle;
    let own = puzzle.blunder.and_then(|Blunder { game_id, played }| {
        let game =
            saved.games.finished.iter().rfind(|line| line.id() == Some(game_id))?.game().ok()?;
        let date = game.date.map(|date| date.format(" on %-d %B").to_string()).unwrap_or_default();
        Some(format!(
            "You played {} here {}{date}. Find better.",
            voice.spot(played),
            kept::players(&game)
        ))
    });
    let trap = match puzzle.record.position().trap() {
        Trap::Absent => None,
        Trap::Hidden => Some("A trap is hidden under one of the empty spots.".into()),
        Trap::Sprung(cell) => Some(format!("The trap is in spot {}.", voice.spot(cell))),
    };
    let rules = puzzle.record.rules();
    let goal = (rules != Rules::default()).then(|| game::goal(rules));
    [own, trap, goal].into_iter().flatten().collect()
}

/// The player's own move is announced only to a screen reader.
pub(crate) fn moved(attempt: &Attempt, cell: Cell, voice: Voice) -> Option<String> {
    let you = attempt.puzzle.your_mark();
    let is_own = attempt.record.position().mark_at(cell) == Some(you);
    let who =
        if is_own { voice.is_spoken.then(|| you.to_string())? } else { "The computer".into() };
    Some(format!("{who} moved in spot {}.", voice.spot(cell)))
}

pub(crate) fn wrong(attempt: &Attempt, cell: Cell, verdict: MoveVerdict, voice: Voice) -> String {
    let spot = voice.spot(cell);
    let other = attempt.puzzle.your_mark().other();
    let cause = match (verdict, attempt.goal) {
        (MoveVerdict::WorseOdds { score, best }, _) => {
            format!("Spot {spot} gives {}, and the best gives {}", balance(score), balance(best))
        }
        (MoveVerdict::Refuted(Some(reply)), Goal::Win(moves)) => {
            format!("Spot {spot} does not win in {moves}: {other} answers at {}", voice.spot(reply))
        }
        (MoveVerdict::Refuted(Some(reply)), _) => {
            format!("Spot {spot} loses: {other} answers at {}", voice.spot(reply))
        }
        _ => format!("Spot {spot} does not win"),
    };
    format!("{cause}. Try again.")
}

pub(crate) fn hint(attempt: &Attempt, voice: Voice) -> Option<String> {
    Some(match attempt.hint? {
        Hint::Line(line) => format!("Look at {}. Another hint counts as a miss.", voice.list(line)),
        Hint::Spot(cell) => format!("Play spot {}.", voice.spot(cell)),
    })
}

pub(crate) fn solved(attempt: &Attempt) -> &'static str {
    if attempt.is_missed { "That is it, but it counts as a miss." } else { "Solved!" }
}

pub(crate) fn standing(progress: Progress) -> String {
    format!(
        "Level {} of {}. Solved in a row: {}.",
        progress.level(),
        Progress::LEVELS,
        progress.run
    )
}
