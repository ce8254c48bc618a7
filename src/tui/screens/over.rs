//! The result of a game, and the question whether to play again.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::{Replay, Screen, Shared};
use crate::series::Series;
use crate::tui::keys::Action;
use crate::tui::view::{Board, Canvas, Sentence, page, theme};
use crate::wording;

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
            Action::Yes | Action::Confirm => shared.start(shared.series.settings()),
            Action::No => Screen::Closed,
            Action::Back => Screen::default(),
            Action::Review => Screen::Review(Replay::new(self, shared)),
            _ => Screen::Over(self),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared) {
    let series: &Series = &shared.series;
    let mut said: Vec<Sentence> = page::news(series);
    said.push((wording::result(series).join(" "), theme::STRONG));
    said.push((wording::PLAY_AGAIN.into(), theme::PLAIN));
    let board: Board = Board { trap: series.revealed_trap(), ..Board::of(series) };
    page::draw(canvas, area, series, &board, &said);
}
