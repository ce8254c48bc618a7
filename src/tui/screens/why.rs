//! A forced sequence, as numbered ghost marks that the arrows step through.

use crossterm::event::KeyCode::Char;
use ratatui::layout::Rect;

use super::screen::{Context, Screen, Sign};
use crate::coach::Sequence;
use crate::controller::{GameInView, Intent, Why};
use crate::tui::keys::{Action, Binding};
use crate::tui::view::{Board, Canvas, Label, Page, theme};
use crate::wording::{Voice, sequence};

pub(super) struct WhyScreen<'a> {
    pub(super) why: &'a Why,
    pub(super) game: GameInView<'a>,
    /// The index of the last step that is on the board.
    pub(super) step: &'a mut usize,
    pub(super) voice: Voice,
}

impl Screen for WhyScreen<'_> {
    fn signs(&self) -> Vec<Sign> {
        vec![
            ("2:X", "The second move of the sequence, by X. It has not been played."),
            ("Strokes", "The lines that are threatened at the end."),
        ]
    }

    fn bindings(&self) -> Vec<Binding> {
        let back = Binding::escape("back", Intent::Dismiss).or("w", Char('w'));
        let mut bindings = Binding::scrolling("←→", "step", true);
        bindings.extend([back, Binding::help(), Binding::quit()]);
        bindings
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        match (action, &self.why.sequence) {
            (Action::Scroll(scroll), Some(found)) => {
                *self.step = context.scrolled(scroll, *self.step, found.steps.len())
            }
            (other, _) => context.forward(other),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let WhyScreen { why, game, voice, .. } = *self;
        let mut page = Page::new("Why", game.record, game.seats, voice.numbering);
        page.board = Board::new(&why.query.position, Some(voice.numbering));
        match &why.sequence {
            Some(found) => show(found, *self.step, &mut page, voice),
            None => page.status.push((voice.trailing("Thinking"), theme::STRONG)),
        }
        page.draw(canvas, area);
    }
}

fn show(found: &Sequence, latest: usize, page: &mut Page, voice: Voice) {
    page.board.frames.clear();
    for (index, step) in found.steps.iter().enumerate().take(latest + 1) {
        let mark = step.before.mover();
        let text = format!("{}:{mark}", index + 1);
        let style = if index == latest { theme::mark(mark).reversed() } else { theme::mark(mark) };
        let caption = sequence::role(step.role).map(|word| (word.into(), theme::PLAIN));
        page.board.labels.push(Label { cell: step.cell, text, style, caption });
    }
    page.coach.push((sequence::step(found.steps[latest], voice), theme::STRONG));
    let (from, lines) = found.last_threats();
    if latest >= from {
        page.board.lines.extend(lines.into_iter().map(|line| (line, theme::faded(found.winner))));
    }
    let progress = format!("Step {} of {}.", latest + 1, found.steps.len());
    page.status.push((format!("{} {progress}", sequence::heading(found)), theme::PLAIN));
}
