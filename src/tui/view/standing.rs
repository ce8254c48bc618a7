//! The panel that says who you play, and how you stand with them.

use super::canvas::{Sentence, sentence};
use super::side::Panel;
use super::theme;
use crate::board::Mark;
use crate::controller::PuzzleInView;
use crate::player::Level;
use crate::puzzle::Progress;
use crate::series::Series;
use crate::store::{Consequence, Journal};
use crate::wording::{ladder, puzzle, standing};

/// As in `●●○○○`.
pub(crate) fn dots(filled: usize, all: usize) -> String {
    (0..all).map(|step| if step < filled { '●' } else { '○' }).collect()
}

/// A level, as a row of dots with room between them.
fn level_dots(level: usize, all: usize) -> Sentence {
    sentence(dots(level, all).chars().flat_map(|dot| [dot, ' ']).collect::<String>(), theme::GOOD)
}

/// The same row at the moment when the top is reached.
pub(crate) fn stars(all: usize) -> Sentence {
    sentence("★ ".repeat(all), theme::GOOD)
}

pub(crate) fn puzzle_level(progress: Progress) -> Sentence {
    level_dots(progress.level(), Progress::LEVELS)
}

/// The task, the level and the run, for above a forced sequence.
pub(super) fn puzzle_caption(PuzzleInView { attempt, progress }: PuzzleInView) -> Panel {
    let task = puzzle::task(attempt.puzzle.your_mark(), attempt.puzzle.goal);
    Panel::Text { title: task, text: vec![sentence(puzzle::standing(progress), theme::PLAIN)] }
}

/// What the finished game has meant. Reaching the top is marked in colour.
pub(crate) fn describe(consequence: Consequence) -> Sentence {
    let style = if consequence.is_triumph() { theme::GOOD } else { theme::STRONG };
    sentence(ladder::describe(consequence), style)
}

pub(super) fn panel(series: &Series, journal: &Journal) -> Panel {
    let seats = series.settings().seats;
    let plain = |text: String| sentence(text, theme::PLAIN);
    let (title, about) = match (seats.your_opponent(), seats.people()) {
        (Some(opponent), _) => (opponent.name, format!("{}.", opponent.style)),
        (_, 0) => ("Players", [Mark::X, Mark::O].map(|it| standing::player(seats, it)).join("\n")),
        (_, 1) => ("Friend", standing::FRIEND.into()),
        _ => ("Players", standing::TWO_PEOPLE.into()),
    };
    let about = journal.consequence().map_or(plain(about), describe);
    let text = match seats.level() {
        Some(level) => rival(level, series, journal),
        None => vec![about, plain(standing::record_or_lead(series, journal))],
    };
    Panel::Text { title: title.into(), text }
}

/// The level of this game and your record. Once it is over, the level of the next and what it offers.
fn rival(played: Level, series: &Series, journal: &Journal) -> Vec<Sentence> {
    let consequence = ladder::consequence(series, journal);
    let level = consequence.map_or(played, |_| journal.saved().level(series.settings()));
    let row = match consequence.is_some_and(Consequence::is_triumph) {
        true => stars(Level::HIGHEST.number()),
        false => level_dots(level.number(), Level::HIGHEST.number()),
    };
    let next_step = consequence.and_then(|_| ladder::next_step(series, journal));
    vec![
        row,
        consequence.map_or(sentence(ladder::level(level) + ".", theme::STRONG), describe),
        sentence(
            next_step.unwrap_or_else(|| standing::record_or_lead(series, journal)),
            theme::PLAIN,
        ),
    ]
}
