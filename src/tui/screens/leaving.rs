//! The question whether to leave a game.

use crossterm::event::KeyCode::{Enter, Esc};
use ratatui::layout::Rect;

use super::screen::{Scene, Screen};
use crate::controller::{Controller, Departure, Intent, Phase};
use crate::tui::keys::{Action, Binding};
use crate::tui::view::page::{self, Question};
use crate::tui::view::{Board, Canvas, theme};
use crate::wording::game;

pub(super) struct Leaving;

impl Screen for Leaving {
    fn phase(&self) -> Phase {
        Phase::Leaving
    }

    fn bindings(&self, _: &Controller) -> Vec<Binding> {
        vec![
            Binding::letter("y", "leave", Action::Ask(Intent::ConfirmLeaving(true)))
                .or("Enter", Enter),
            Binding::letter("n", "stay", Action::Ask(Intent::ConfirmLeaving(false))).or("Esc", Esc),
        ]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let series = scene.controller.series();
        let words = match scene.controller.departure() {
            Some(Departure::ToMenu) => format!("{} for the menu", game::LEAVE),
            _ => game::LEAVE.into(),
        };
        let answers = [true, false].map(Intent::ConfirmLeaving);
        let question = Question { words, style: theme::PICKED, answers };
        page::draw(canvas, area, series, &Board::of(series), &page::news(series), Some(question));
    }
}
