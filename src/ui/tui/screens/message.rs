//! A screen that shows one line in the middle of the window.

use ratatui::layout::Rect;

use super::screen::{Decoration, Screen};
use crate::app::controller::Intent;
use crate::ui::tui::keys::Binding;
use crate::ui::tui::view::Canvas;
use crate::ui::wording::{game, puzzle};

pub(super) enum MessageScreen {
    MakingPuzzle { empty_searches: u64 },
    Goodbye,
}

impl Screen for MessageScreen {
    fn decoration(&self) -> Decoration {
        Decoration::Border
    }

    fn bindings(&self) -> Vec<Binding> {
        match self {
            MessageScreen::MakingPuzzle { .. } => {
                vec![Binding::escape("menu", Intent::TO_MENU), Binding::help(), Binding::quit()]
            }
            MessageScreen::Goodbye => Vec::new(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let line = match self {
            &MessageScreen::MakingPuzzle { empty_searches } => puzzle::making(empty_searches),
            MessageScreen::Goodbye => game::GOODBYE.into(),
        };
        canvas.centred(area, vec![line.into()]);
    }
}
