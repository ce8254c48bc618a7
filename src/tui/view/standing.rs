//! The panel that says who you play, and how you stand with them.

use super::canvas::Sentence;
use super::side::Panel;
use super::theme;
use crate::board::Mark;
use crate::player::Level;
use crate::series::{Seat, Series};
use crate::store::Journal;
use crate::wording::{game, standing};

/// As in `●●○○○`.
pub(crate) fn dots(filled: usize, all: usize) -> String {
    (0..all).map(|step| if step < filled { '●' } else { '○' }).collect()
}

pub(super) fn panel(series: &Series, journal: &Journal) -> Panel {
    let seats = series.settings().seats;
    let plain = |text: String| (text, theme::PLAIN);
    let (name, mut about) = match seats.you().map(|you| seats[you.other()]) {
        Some(Seat::Computer(opponent)) => match seats.level() {
            Some(level) => (opponent.name, ladder(level, series, journal)),
            None => (opponent.name, vec![plain(standing::style(opponent))]),
        },
        Some(_) => ("Friend", vec![plain(standing::FRIEND.into())]),
        None if seats.people() == 2 => ("Players", vec![plain(standing::TWO_PEOPLE.into())]),
        None => {
            let players = [Mark::X, Mark::O].map(|mark| standing::player(seats, mark));
            ("Players", vec![plain(players.join("\n"))])
        }
    };
    about.push(plain(standing::record_or_lead(series, journal)));
    Panel::Text { title: name, text: about }
}

/// Rival's level: that of this game, or once it is over that of the next.
fn ladder(played: Level, series: &Series, journal: &Journal) -> Vec<Sentence> {
    let news = game::level_news(series, journal.saved());
    let level = if news.is_some() { journal.saved().level(series.settings()) } else { played };
    let words = news.unwrap_or(standing::level(level) + ".");
    let dots = dots(level.number(), Level::HIGHEST.number());
    vec![(dots.chars().flat_map(|dot| [dot, ' ']).collect(), theme::GOOD), (words, theme::STRONG)]
}
