//! The question whether to leave a game.

use ratatui::layout::Rect;

use super::{Round, Screen, Shared};
use crate::tui::keys::Action;
use crate::tui::view::{Canvas, theme};
use crate::wording::friend;

pub(super) fn update(round: Round, action: Action, shared: &Shared) -> Screen {
    match action {
        Action::Yes if shared.friend.is_some() => Screen::Closed,
        Action::Yes => Screen::default(),
        Action::No => Screen::Game(round),
        _ => Screen::Leaving(round),
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, round: &Round, shared: &Shared) {
    let question: String = if shared.friend.is_some() {
        friend::LEAVE
    } else {
        "Leave this game for the menu (yes/no)?"
    }
    .into();
    round.draw_asking(canvas, area, shared, vec![(question, theme::PICKED)]);
}
