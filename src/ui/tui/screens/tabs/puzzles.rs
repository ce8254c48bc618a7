//! The Puzzles tab.

use crossterm::event::KeyCode::Enter;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::keys;
use crate::app::controller::Intent;
use crate::app::puzzle::{Filter, Progress};
use crate::ui::tui::keys::{Action, Binding, Expected, Tab};
use crate::ui::tui::screens::screen::{Screen, Sign, Surround};
use crate::ui::tui::view::canvas::{middle, stack, width, wrapped};
use crate::ui::tui::view::{Canvas, dots, sentence, theme};
use crate::ui::wording::puzzle;

const CARD: Size = Size::new(60, 13);
const START: &str = "   Start   ";
const ABOUT: &str = "Find a win, hold a draw or play the odds. They get harder as you solve them, and some come from your own games.";

pub(crate) struct PuzzlesTab {
    pub(crate) progress: Progress,
}

fn start() -> Action {
    Action::Ask(Intent::Puzzles(Filter::default(), None))
}

impl Screen for PuzzlesTab {
    fn surround(&self) -> Surround {
        Surround::Tabs(Tab::Puzzles)
    }

    fn bindings(&self) -> Vec<Binding> {
        keys::bindings(Tab::Puzzles, Vec::new(), Binding::new("Enter", Enter, "start", start()))
    }

    fn expects(&self) -> Expected {
        Expected::CommandsOrPaste
    }

    fn signs(&self) -> Vec<Sign> {
        vec![("●●○", "Your level. It goes up when you solve a puzzle, and down when you miss one.")]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let progress = self.progress;
        let inner = canvas.card(area, CARD, "Puzzles");
        let about = wrapped(&[sentence(ABOUT, theme::PLAIN)], inner.width);
        let mut lines = vec![
            Line::styled(dots(progress.level(), Progress::LEVELS), theme::GOOD),
            Line::styled(puzzle::standing(progress), theme::STRONG),
        ];
        lines.extend(puzzle::mastery(progress).map(|mastery| Line::styled(mastery, theme::GOOD)));
        let [standing, text, button] = stack(inner, [lines.len() as u16, about.len() as u16, 1], 1);
        canvas.centred(standing, lines);
        canvas.centred(text, about);
        canvas.button(middle(button, Size::new(width(START), 1)), START, theme::BUTTON, start());
    }
}
