//! The result of a game, and the question whether to play again.

use crossterm::event::KeyCode::{Enter, Esc};
use ratatui::layout::Rect;

use super::screen::{Scene, Screen};
use crate::controller::{Controller, Intent, Phase};
use crate::tui::keys::{Action, Binding};
use crate::tui::view::page::{self, Question};
use crate::tui::view::{Board, Canvas, theme};
use crate::wording::{Voice, friend, game, seats};

pub(super) struct Over;

impl Screen for Over {
    fn phase(&self) -> Phase {
        Phase::Over
    }

    fn bindings(&self, controller: &Controller) -> Vec<Binding> {
        let mut bindings = vec![
            Binding::letter("y", "again", Action::Ask(Intent::PlayAgain)).or("Enter", Enter),
            Binding::letter("n", "stop", Action::Ask(Intent::Quit)),
            Binding::letter("r", "review", Action::Ask(Intent::Review)),
        ];
        if controller.friend().is_none() {
            bindings.push(Binding::new("Esc", Esc, "menu", Action::Ask(Intent::Leave)));
        }
        bindings
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let controller = scene.controller;
        let series = controller.series();
        let voice = Voice::written(controller.numbering());
        let mut said = page::news(series);
        said.push((seats::result(series, voice).join(" "), theme::STRONG));
        let about_friend = controller.friend().and_then(|session| match session {
            _ if session.has_parted() => Some(friend::status(session.status(), voice)),
            _ if session.we_want_again() => Some(friend::waiting(voice)),
            _ => session.they_want_again().then(|| friend::WANTS_AGAIN.into()),
        });
        said.extend(about_friend.map(|text| (text, theme::PLAIN)));
        let question = controller.is_open(&Intent::PlayAgain).then(|| Question {
            words: game::PLAY_AGAIN.into(),
            style: theme::PLAIN,
            answers: [Intent::PlayAgain, Intent::Quit],
        });
        let board = Board { trap: series.revealed_trap(), ..Board::of(series) };
        page::draw(canvas, area, series, &board, &said, question);
    }
}
