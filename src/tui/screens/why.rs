//! A forced sequence, as numbered ghost marks that the arrows step through.

use crossterm::event::KeyCode::{Char, Esc};
use ratatui::layout::Rect;

use super::screen::{Context, DrawContext, Place, Screen, Sign};
use crate::board::Direction;
use crate::coach::Sequence;
use crate::controller::{Controller, Event, Intent, Phase};
use crate::tui::keys::{Action, Binding};
use crate::tui::view::{Board, Canvas, Heading, Label, Page, theme};
use crate::wording::{Voice, sequence};

#[derive(Default)]
pub(super) struct Why {
    /// The index of the last step that is on the board.
    step: usize,
}

impl Screen for Why {
    fn place(&self) -> Place {
        Place::During(Phase::Why)
    }

    fn signs(&self) -> Vec<Sign> {
        vec![
            ("2:X", "The second move of the sequence, by X. It has not been played."),
            ("Strokes", "The lines that are threatened at the end."),
        ]
    }

    fn bindings(&self, _: &Controller) -> Vec<Binding> {
        vec![
            Binding::arrows("←→", "step"),
            Binding::new("Esc", Esc, "back", Action::Ask(Intent::Dismiss)).or("w", Char('w')),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if let (Action::Step(direction), Some((_, Some(found)))) =
            (action, context.controller.why())
        {
            self.step = match direction {
                Direction::Left | Direction::Up => self.step.saturating_sub(1),
                Direction::Right | Direction::Down => (self.step + 1).min(found.steps.len() - 1),
            };
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Context) {
        if *event == Event::Explained {
            self.step = 0;
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &DrawContext) {
        let controller = scene.controller;
        let Some((query, found)) = controller.why() else { return };
        let voice = Voice::written(controller.numbering());
        let mut page = Page::of(controller);
        page.heading = Heading { title: "Why", seats: controller.seats_in_view(), tally: None };
        page.moves.record = controller.record_in_view();
        page.board = Board::new(&query.position, Some(voice.numbering));
        match found {
            Some(found) => self.show(found, &mut page, voice),
            None => page.status.push((voice.trailing("Thinking"), theme::STRONG)),
        }
        page.draw(canvas, area);
    }
}

impl Why {
    fn show(&self, found: &Sequence, page: &mut Page, voice: Voice) {
        page.board.frames.clear();
        for (index, step) in found.steps.iter().enumerate().take(self.step + 1) {
            let mark = step.before.mover();
            let is_latest = index == self.step;
            let style = if is_latest { theme::mark(mark).reversed() } else { theme::mark(mark) };
            let caption = sequence::role(step.role).map(|word| (word.into(), theme::PLAIN));
            page.board.labels.push(Label {
                cell: step.cell,
                text: format!("{}:{mark}", index + 1),
                style,
                caption,
            });
            if is_latest {
                page.coach.push((sequence::step(*step, voice), theme::STRONG));
            }
        }
        let (from, lines) = found.last_threats();
        if self.step >= from {
            page.board
                .lines
                .extend(lines.into_iter().map(|line| (line, theme::faded(found.winner))));
        }
        let progress = format!("Step {} of {}.", self.step + 1, found.steps.len());
        page.status.push((format!("{} {progress}", sequence::heading(found)), theme::PLAIN));
    }
}
