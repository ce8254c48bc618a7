//! The sentences under the board that say what has just happened in a game, and whose turn it is.

use ratatui::text::Span;

use super::canvas::{Sentence, badge, sentence};
use super::look::Look;
use super::theme;
use crate::board::{Mark, Move};
use crate::controller::TrapMoment;
use crate::series::{Announcement, Series};
use crate::wording::{Voice, friend, game, seats, trap};

/// The greeting, or else the latest moves. The fall that has its moment is a banner.
pub(crate) fn greeting_or_moves(series: &Series, moment: Option<TrapMoment>) -> Vec<Sentence> {
    let voice = Voice::written(series.settings().numbering());
    let seats = series.settings().seats;
    if series.has_just_begun() {
        let terms = seats.friend().map(|_| sentence(friend::terms(series), theme::STRONG));
        let greeting = sentence(game::greeting(series, voice).join(" "), theme::PLAIN);
        return terms.into_iter().chain([greeting]).collect();
    }
    let fall = moment.map(|moment| moment.fall);
    let told = told_moves(series, moment).filter_map(|moved| {
        let words = seats::announcement(moved, seats, voice)?;
        Some(match fall == Some(moved) {
            true => badge(words, theme::BAD),
            false => sentence(words, theme::PLAIN),
        })
    });
    told.collect()
}

/// The warning that the trap stays, if the first fall of the game is among the moves being told.
pub(crate) fn trap_stays(series: &Series, moment: Option<TrapMoment>) -> Option<Sentence> {
    let is_fall = |played: &Move| matches!(played, Move::Sprang(_));
    let told = told_moves(series, moment).filter(|moved| is_fall(&moved.played)).count();
    let has_earlier_fall = series.record().moves().filter(is_fall).nth(told).is_some();
    (told > 0 && !has_earlier_fall).then(|| sentence(trap::STAYS, theme::PLAIN))
}

/// A key that hurries a computer into the trap may also play, which would push the fall out.
fn told_moves(series: &Series, moment: Option<TrapMoment>) -> impl Iterator<Item = Announcement> {
    let latest = series.latest_moves();
    let fall = moment.map(|moment| moment.fall).filter(|fall| !latest.contains(fall));
    fall.into_iter().chain(latest.iter().copied())
}

/// As in "It's X's turn.", with "X's turn" in the mover's colour, or else on a band.
pub(crate) fn whose_turn(mover: Mark, look: Look) -> Sentence {
    let style = if look.colour { theme::mark(mover) } else { theme::PICKED };
    let [before, turn, after] = game::whose_turn_in_parts(mover);
    Span::styled(before, theme::STRONG)
        + Span::styled(turn, style)
        + Span::styled(after, theme::STRONG)
}
