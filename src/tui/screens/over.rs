//! The result of a game, and the question whether to play again.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::{Replay, Screen, Shared};
use crate::net::Status;
use crate::series::Series;
use crate::tui::keys::Action;
use crate::tui::view::{Board, Canvas, Sentence, page, theme};
use crate::wording::{self, friend};

/// Enter also plays a move, so one that comes this soon after a result was meant for the game.
const STRAY_ENTER: Duration = Duration::from_millis(400);

#[derive(Debug, Default)]
pub(in crate::tui) struct Over {
    /// When the result was first on screen.
    pub(in crate::tui) shown: Option<Instant>,
}

impl Over {
    pub(super) fn update(self, action: Action, shared: &mut Shared) -> Screen {
        let Some(shown) = self.shown else { return Screen::Over(self) };
        match action {
            Action::Confirm if shared.now < shown + STRAY_ENTER => Screen::Over(self),
            Action::Yes | Action::Confirm => shared.play_again().unwrap_or(Screen::Over(self)),
            Action::No => Screen::Closed,
            Action::Back if shared.friend.is_none() => Screen::default(),
            Action::Review => Screen::Review(Replay::new(self, shared)),
            _ => Screen::Over(self),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared) {
    let series: &Series = &shared.series;
    let mut said: Vec<Sentence> = page::news(series);
    said.push((wording::result(series).join(" "), theme::STRONG));
    let question: String =
        match shared.friend.as_ref().map(|session| (session, session.wants_again())) {
            Some((session, _)) if matches!(session.status(), Status::Parted(_)) => {
                friend::status(session)
            }
            Some((_, (true, _))) => friend::WAITING.into(),
            Some((_, (_, true))) => format!("{}\n{}", friend::WANTS_AGAIN, wording::PLAY_AGAIN),
            _ => wording::PLAY_AGAIN.into(),
        };
    said.push((question, theme::PLAIN));
    let board: Board = Board { trap: series.revealed_trap(), ..Board::of(series) };
    page::draw(canvas, area, series, &board, &said);
}
