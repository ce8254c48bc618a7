//! The notes beside a game: how the opponent plays, the player's record against it, and the trap's
//! rule.

use ratatui::text::Span;

use super::panel::Note;
use super::standing::{describe, level_dots, stars};
use super::text::{Sentence, sentence};
use super::theme;
use crate::ai::player::{ADJACENT, ADJACENT_ORDER, ChosenBy, Level};
use crate::app::profile::{Journal, StandingChange};
use crate::app::series::{Seat, Series};
use crate::game::board::Mark;
use crate::ui::wording::{ladder, standing, trap};

/// Returns the notes for a game, with the most important last.
pub(super) fn of(series: &Series, journal: &Journal) -> Vec<Note> {
    let seats = series.settings().seats;
    let mut notes = match seats.your_opponent() {
        Some(opponent) => {
            let text = match seats.level() {
                Some(level) => rival(level, series, journal),
                None if opponent == ADJACENT => with_result(adjacent(series), series, journal),
                None => with_result(vec![plain(format!("{}.", opponent.style))], series, journal),
            };
            let warning = ladder::cost_of_help(series, journal).filter(|_| !series.is_over());
            vec![Note { warning: warning.map(plain), ..Note::new(opponent.name, text) }]
        }
        None => without_you(series, journal),
    };
    if let Some([place, effect]) = trap::rule(series.position().trap())
        && !series.is_over()
    {
        notes.push(Note::new("The trap", vec![sentence(place, theme::STRONG), plain(effect)]));
    }
    notes.retain(|note| !note.text.is_empty());
    notes
}

fn plain(text: impl Into<String>) -> Sentence {
    sentence(text, theme::PLAIN)
}

/// Returns the notes for a game between two people or two computers. The notes do not repeat the
/// header.
fn without_you(series: &Series, journal: &Journal) -> Vec<Note> {
    let seats = series.settings().seats;
    let levels = [Mark::X, Mark::O].into_iter().filter_map(|it| standing::level_of(seats, it));
    let has_adjacent = [seats.x, seats.o].contains(&Seat::Computer(ADJACENT));
    vec![
        Note::new("Rival", levels.map(plain).collect()),
        Note::new(ADJACENT.name, if has_adjacent { adjacent(series) } else { Vec::new() }),
        Note::new("This game", journal.standing_change().map(describe).into_iter().collect()),
    ]
}

/// Adds the player's record to the text, once the game is over.
fn with_result(mut text: Vec<Sentence>, series: &Series, journal: &Journal) -> Vec<Sentence> {
    text.extend(journal.standing_change().map(describe));
    text.extend(standing::record(series, journal).filter(|_| series.is_over()).map(plain));
    text
}

/// Lists the directions in which the Adjacent opponent looks for a move, in order. The direction of
/// its last move is in brackets, and those that it tried first are faint.
fn adjacent(series: &Series) -> Vec<Sentence> {
    let last = series.last_reason(Seat::Computer(ADJACENT));
    let mut style = if last.is_some() { theme::FAINT } else { theme::PLAIN };
    let mut steps = Sentence::default();
    for step in ADJACENT_ORDER.map(ChosenBy::Neighbour).into_iter().chain([ChosenBy::Chance]) {
        let word = standing::adjacent_step(step);
        match last {
            Some((mark, chosen_by)) if chosen_by == step => {
                steps.push_span(Span::styled(format!("[{word}] "), theme::mark(mark)));
                style = theme::PLAIN;
            }
            _ => steps.push_span(Span::styled(format!("{word} "), style)),
        }
    }
    vec![plain(standing::adjacent_rule(series.settings().seats)), steps]
}

/// Returns Rival's level and what asking for help would cost. Once the game is over, it returns the
/// next game's level and what that game can earn.
fn rival(played: Level, series: &Series, journal: &Journal) -> Vec<Sentence> {
    let standing_change = ladder::standing_change(series, journal);
    let level = standing_change.map_or(played, |_| journal.saved().level(series.settings()));
    let row = match standing_change.is_some_and(StandingChange::is_triumph) {
        true => stars(Level::HIGHEST.number()),
        false => level_dots(level.number(), Level::HIGHEST.number()),
    };
    let news =
        standing_change.map_or(sentence(ladder::level(level) + ".", theme::STRONG), describe);
    let outlook = match series.is_over() {
        true => standing_change
            .and_then(|_| ladder::next_step(series, journal))
            .or_else(|| standing::record(series, journal)),
        false => ladder::cost_of_help(series, journal),
    };
    [row, news].into_iter().chain(outlook.map(plain)).collect()
}
