//! The sentences under the board that say what has just happened in a game, and whose turn it is.

use ratatui::text::Span;

use super::look::Look;
use super::text::{Sentence, badge, sentence};
use super::theme;
use crate::app::controller::TrapMoment;
use crate::app::series::{Announcement, Series};
use crate::game::board::{Mark, Move};
use crate::ui::wording::{Voice, friend, game, seats, trap};

/// Returns the greeting, or else the latest moves. The first time that the trap springs, a warning
/// follows.
pub(crate) fn greeting_or_moves(series: &Series, moment: Option<TrapMoment>) -> Vec<Sentence> {
    let voice = Voice::written(series.settings().numbering());
    if series.has_just_begun() {
        let friend = series.settings().seats.friend();
        let terms = friend.map(|_| sentence(friend::terms(series), theme::STRONG));
        let greeting = sentence(game::greeting(series, voice).join(" "), theme::PLAIN);
        return terms.into_iter().chain([greeting]).collect();
    }
    let is_fall = |played: &Move| matches!(played, Move::Sprang(_));
    let told_falls = told_moves(series, moment).filter(|moved| is_fall(&moved.played)).count();
    let has_earlier_fall = series.record().moves().filter(is_fall).count() > told_falls;
    let mut warning = (!has_earlier_fall).then(|| sentence(trap::STAYS, theme::PLAIN));
    let told = told_moves(series, moment).flat_map(|moved| {
        [announcement(moved, series, moment), warning.take_if(|_| is_fall(&moved.played))]
    });
    told.flatten().collect()
}

/// Returns only the sentences about the latest moves, with no greeting or warning, to leave room
/// for other text.
pub(crate) fn moves(series: &Series, moment: Option<TrapMoment>) -> Vec<Sentence> {
    told_moves(series, moment).filter_map(|moved| announcement(moved, series, moment)).collect()
}

/// Returns the sentence for one move. A move that has just sprung the trap is shown on a band of
/// colour.
fn announcement(
    moved: Announcement,
    series: &Series,
    moment: Option<TrapMoment>,
) -> Option<Sentence> {
    let voice = Voice::written(series.settings().numbering());
    let words = seats::announcement(moved, series.settings().seats, voice)?;
    Some(match moment.is_some_and(|moment| moment.fall == moved) {
        true => badge(words, theme::BAD),
        false => sentence(words, theme::PLAIN),
    })
}

/// Returns the latest moves. A move that has just sprung the trap is always among them, even if the
/// next key has already played another.
fn told_moves(series: &Series, moment: Option<TrapMoment>) -> impl Iterator<Item = Announcement> {
    let latest = series.latest_moves();
    let fall = moment.map(|moment| moment.fall).filter(|fall| !latest.contains(fall));
    fall.into_iter().chain(latest.iter().copied())
}

/// Returns a sentence such as "It's X's turn.", with "X's turn" in the mover's colour, or reversed
/// if there is no colour.
pub(crate) fn whose_turn(mover: Mark, look: Look) -> Sentence {
    let style = if look.colour { theme::mark(mover) } else { theme::PICKED };
    let [before, turn, after] = game::whose_turn_in_parts(mover);
    Span::styled(before, theme::STRONG)
        + Span::styled(turn, style)
        + Span::styled(after, theme::STRONG)
}
