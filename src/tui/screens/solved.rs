//! A puzzle that is solved, or the wait for the next.

use crossterm::event::KeyCode::{Enter, Esc};
use ratatui::layout::Rect;

use super::screen::{DrawContext, Place, Screen, Sign, WINNING_LINE};
use crate::controller::{Controller, Intent, Phase};
use crate::puzzle::Goal;
use crate::tui::keys::{Action, Binding};
use crate::tui::view::{Canvas, Label, Page, theme};
use crate::wording::{Voice, puzzle};

pub(super) struct Solved;

impl Screen for Solved {
    fn place(&self) -> Place {
        Place::During(Phase::BetweenPuzzles)
    }

    fn bindings(&self, _: &Controller) -> Vec<Binding> {
        vec![
            Binding::new("Enter", Enter, "next", Action::Ask(Intent::PlayAgain)),
            Binding::new("Esc", Esc, "menu", Action::Ask(Intent::Leave)),
        ]
    }

    fn signs(&self) -> Vec<Sign> {
        vec![WINNING_LINE, ("Lit number", "A move with the best odds.")]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &DrawContext) {
        let controller = scene.controller;
        let voice = Voice::written(controller.numbering());
        let waiting = voice.trailing("Making a puzzle");
        let Some(attempt) = controller.attempt() else {
            return canvas.centred(area, vec![waiting.into()]);
        };
        let mut page = Page::of(controller);
        page.board.ending = scene.ending;
        let best = attempt.solutions.iter().filter(|_| attempt.goal == Goal::Odds);
        page.board.labels.extend(best.map(|cell| Label {
            cell,
            text: voice.spot(cell),
            style: theme::BUTTON,
            caption: None,
        }));
        let standing = puzzle::standing(controller.journal().saved().puzzles);
        page.status = vec![
            (
                puzzle::solved(attempt).into(),
                if attempt.is_missed { theme::STRONG } else { theme::GOOD },
            ),
            (if controller.awaits_puzzle() { waiting } else { standing }, theme::PLAIN),
        ];
        page.draw(canvas, area);
    }
}
