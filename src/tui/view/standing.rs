//! The panel that says who you play, and how you stand with them.

use super::canvas::Sentence;
use super::side::Panel;
use super::theme;
use crate::board::Mark;
use crate::player::Level;
use crate::series::{Seat, Series};
use crate::store::{Consequence, Journal};
use crate::wording::{ladder, standing};

/// As in `●●○○○`.
pub(crate) fn dots(filled: usize, all: usize) -> String {
    (0..all).map(|step| if step < filled { '●' } else { '○' }).collect()
}

/// What the finished game has meant. Reaching the top is marked in colour.
pub(crate) fn news(consequence: Consequence) -> Sentence {
    (ladder::news(consequence), if consequence.is_triumph() { theme::GOOD } else { theme::STRONG })
}

pub(super) fn panel(series: &Series, journal: &Journal) -> Panel {
    let seats = series.settings().seats;
    let plain = |text: String| (text, theme::PLAIN);
    let (title, about) = match seats.you().map(|you| seats[you.other()]) {
        Some(Seat::Computer(opponent)) => match seats.level() {
            Some(level) => {
                return Panel::Text { title: opponent.name, text: rival(level, series, journal) };
            }
            None => (opponent.name, standing::style(opponent)),
        },
        Some(_) => ("Friend", standing::FRIEND.into()),
        None if seats.people() == 2 => ("Players", standing::TWO_PEOPLE.into()),
        None => {
            ("Players", [Mark::X, Mark::O].map(|mark| standing::player(seats, mark)).join("\n"))
        }
    };
    let about = journal.consequence().map_or(plain(about), news);
    Panel::Text { title, text: vec![about, plain(standing::record_or_lead(series, journal))] }
}

/// The level of this game and your record. Once it is over, the level of the next and what it offers.
fn rival(played: Level, series: &Series, journal: &Journal) -> Vec<Sentence> {
    let consequence = ladder::consequence(series, journal);
    let level = consequence.map_or(played, |_| journal.saved().level(series.settings()));
    let row = match consequence.is_some_and(Consequence::is_triumph) {
        true => "★".repeat(Level::HIGHEST.number()),
        false => dots(level.number(), Level::HIGHEST.number()),
    };
    let next_step = consequence.and_then(|_| ladder::next_step(series, journal));
    vec![
        (row.chars().flat_map(|dot| [dot, ' ']).collect(), theme::GOOD),
        consequence.map_or((ladder::level(level) + ".", theme::STRONG), news),
        (next_step.unwrap_or_else(|| standing::record_or_lead(series, journal)), theme::PLAIN),
    ]
}
