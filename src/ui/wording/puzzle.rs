//! The sentences of a puzzle, apart from the explanation of its answer, which is in `lesson`.

use super::advice::in_words;
use super::voice::Voice;
use super::{game, kept, odds};
use crate::app::controller::{PuzzleEnding, PuzzleResult, Reward};
use crate::app::profile::Saved;
use crate::app::puzzle::{
    Attempt, Blunder, Failure, Goal, Hint, Progress, PuzzleSource, WrongMove,
};
use crate::game::board::{Cell, Mark, Rules, Trap};

/// A question for [`Voice::yes_or_no`].
pub(crate) const ANOTHER: &str = "Would you like another puzzle";
pub(crate) const STILL_LOOKING: &str = "Such puzzles are rare. Still looking";

/// Returns the message shown while a puzzle is being made. The number of dots at its end cycles
/// from one to three, a step for each search that found no puzzle.
pub(crate) fn making(empty_searches: u64) -> String {
    match empty_searches {
        0 => "Making a puzzle...".into(),
        _ => format!("{STILL_LOOKING}{:3}", ".".repeat(1 + (empty_searches as usize + 1) % 3)),
    }
}

/// States a puzzle's task. The text has no full stop, since it is also used as a title.
pub(crate) fn task(mover: Mark, goal: Goal) -> String {
    match goal {
        Goal::Win(moves) => format!("{mover} to play and win in {moves}"),
        Goal::Defend => format!("{mover} to play and hold the draw"),
        Goal::Odds => format!("{mover} to play for the best odds"),
    }
}

/// States what is left of the task, as a sentence.
pub(crate) fn prompt(attempt: &Attempt) -> String {
    task(attempt.puzzle.your_mark(), attempt.goal) + "."
}

/// Explains the task for a beginner.
pub(crate) fn meaning(attempt: &Attempt) -> String {
    let other = attempt.puzzle.your_mark().other();
    match attempt.puzzle.goal {
        Goal::Win(1) => "Complete a line now.".into(),
        Goal::Win(moves) => {
            format!(
                "Complete a line in {} moves of your own, whatever {other} does.",
                in_words(moves.into())
            )
        }
        Goal::Defend => format!("Find a move after which {other} cannot force a win."),
        Goal::Odds => {
            "Find the move that does best over all the places where the trap could be.".into()
        }
    }
}

/// Returns the sentences that come before the task: where the puzzle is from, and what the board
/// does not show.
pub(crate) fn introduction(attempt: &Attempt, saved: &Saved, voice: Voice) -> Vec<String> {
    let puzzle = &attempt.puzzle;
    let own = match puzzle.source {
        PuzzleSource::OwnGame(blunder) => Some(own_game(blunder, saved, voice)),
        _ => None,
    };
    let missed = attempt.is_missed.then(|| "You have missed this one already.".into());
    let trap = match puzzle.record.position().trap() {
        Trap::Absent => None,
        Trap::Hidden => Some("A trap is hidden under one of the empty spots.".into()),
        Trap::Sprung(cell) => Some(trap_is_in(cell, voice)),
    };
    let rules = puzzle.record.rules();
    let goal = match voice.is_spoken {
        true => Some(format!("The board is {0} by {0}. {1}", rules.size(), game::goal(rules))),
        false => (rules != Rules::default()).then(|| game::goal(rules)),
    };
    [own, missed, goal, trap].into_iter().flatten().collect()
}

pub(crate) fn trap_is_in(cell: Cell, voice: Voice) -> String {
    format!("The trap is in spot {}, so nobody can mark that.", voice.spot(cell))
}

fn own_game(Blunder { game_id, played }: Blunder, saved: &Saved, voice: Voice) -> String {
    let line = saved.games.finished.iter().rfind(|line| line.id() == Some(game_id));
    let which = line.and_then(|line| line.game().ok()).map_or("in a game".into(), |game| {
        let date = game.date.map(|date| date.format(" on %-d %B").to_string());
        kept::players(&game) + &date.unwrap_or_default()
    });
    format!("You played {} here {which}. Find better.", voice.spot(played))
}

/// Announces a move in a puzzle. The player's own move is announced only to a screen reader.
pub(crate) fn moved(attempt: &Attempt, cell: Cell, voice: Voice) -> Option<String> {
    let mark = attempt.record.position().mark_at(cell)?;
    let spot = voice.spot(cell);
    match mark == attempt.puzzle.your_mark() {
        true => voice.is_spoken.then(|| format!("{mark} moved in spot {spot}.")),
        false => Some(format!("{mark} answers in spot {spot}.")),
    }
}

/// Says that the latest wrong move fails, or how it fails once the player has asked. `how_to_ask`
/// names the key or the command for asking.
pub(crate) fn wrong(attempt: &Attempt, how_to_ask: &str, voice: Voice) -> Option<String> {
    let WrongMove { cell, failure, is_explained } = attempt.wrong?;
    let spot = voice.spot(cell);
    let mark = attempt.puzzle.your_mark();
    Some(match (failure, attempt.goal) {
        (Failure::NoLine, _) if is_explained => {
            format!("Spot {spot} completes no line for {mark}.")
        }
        (Failure::Answered(reply), Goal::Win(moves)) if is_explained => {
            let left = if moves == 2 {
                "with the next move".into()
            } else {
                format!("in {} more moves", in_words(usize::from(moves) - 1))
            };
            let (other, reply) = (mark.other(), voice.spot(reply));
            format!("After spot {spot}, {other} answers at {reply}, and {mark} cannot win {left}.")
        }
        (Failure::WorseOdds(split), _) if is_explained => {
            format!("With best play, spot {spot} {}.", odds::listed(split, voice))
        }
        (_, goal) => {
            let fails = match goal {
                _ if attempt.record.position().trap() == Trap::Sprung(cell) => {
                    "is the trap, and only loses the turn".into()
                }
                Goal::Win(moves) => format!("does not win in {moves}"),
                Goal::Defend => "loses".into(),
                Goal::Odds => "does not have the best odds".into(),
            };
            format!("Spot {spot} {fails}. Try again, or {how_to_ask} to see how it fails.")
        }
    })
}

pub(crate) fn hint(attempt: &Attempt, voice: Voice) -> Option<String> {
    let cost = if attempt.is_missed { "shows the spot" } else { "counts as a miss" };
    Some(match attempt.hint? {
        Hint::Line(line) => format!("Look at {}. Another hint {cost}.", voice.list(line)),
        Hint::Spot(cell) => format!("Play spot {}.", voice.spot(cell)),
    })
}

/// Says in a few words how the puzzle ended.
pub(crate) fn verdict(ending: PuzzleEnding) -> &'static str {
    match ending {
        PuzzleEnding::Solved(_) => "Solved!",
        PuzzleEnding::SolvedAfterMiss => "That is it.",
        PuzzleEnding::GivenUp => "The answer:",
    }
}

/// Says how the finished puzzle has affected the player's level.
pub(crate) fn standing_change(result: &PuzzleResult, progress: Progress) -> Option<String> {
    Some(match (result.attempt.puzzle.source, result.ending) {
        (PuzzleSource::Flags, _) => "You chose what to solve, so your level stays.".into(),
        (PuzzleSource::OwnGame(_), PuzzleEnding::Solved(_)) => {
            "That blunder is put right. Your level stays.".into()
        }
        (PuzzleSource::OwnGame(_), _) => "It will come back later. Your level stays.".into(),
        (_, PuzzleEnding::Solved(Some(Reward::LevelUp))) => {
            format!("Up to level {}.", progress.level())
        }
        (_, PuzzleEnding::Solved(Some(Reward::TopLevel))) => {
            format!("You solved level {}, the highest there is!", Progress::LEVELS)
        }
        (_, PuzzleEnding::Solved(None)) => return None,
        (_, PuzzleEnding::SolvedAfterMiss | PuzzleEnding::GivenUp) => "It counts as a miss.".into(),
    })
}

pub(crate) fn standing(progress: Progress) -> String {
    let level = format!("Level {} of {}.", progress.level(), Progress::LEVELS);
    match progress.run {
        0 => level,
        run => format!("{level} Solved in a row: {run}."),
    }
}

pub(crate) fn mastery(progress: Progress) -> Option<String> {
    progress.is_mastered.then(|| format!("You have solved level {}.", Progress::LEVELS))
}

/// Says how the puzzle in progress can affect the player's level.
pub(crate) fn stakes(attempt: &Attempt) -> &'static str {
    match attempt.puzzle.source {
        PuzzleSource::Level(_) if attempt.is_missed => {
            "It has counted as a miss. More tries are free."
        }
        PuzzleSource::Level(1) => "A wrong move counts as a miss.",
        PuzzleSource::Level(_) => "A wrong move is a miss, and costs a level.",
        PuzzleSource::OwnGame(_) => "It is from your own game, so your level stays.",
        PuzzleSource::Flags => "You chose what to solve, so your level stays.",
    }
}
