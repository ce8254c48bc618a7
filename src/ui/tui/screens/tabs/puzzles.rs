//! The Puzzles tab.

use crossterm::event::KeyCode::Enter;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::keys;
use crate::app::controller::Intent;
use crate::app::puzzle::{Progress, PuzzleFilter};
use crate::ui::tui::keys::{Action, Binding, ExpectedInput, Tab};
use crate::ui::tui::screens::screen::{Decoration, LegendEntry, Screen};
use crate::ui::tui::view::layout::{middle, stack};
use crate::ui::tui::view::text::{width, wrapped};
use crate::ui::tui::view::{Canvas, dots, sentence, theme};
use crate::ui::wording::puzzle;

const CARD: Size = Size::new(60, 13);
const START: &str = "   Start   ";
const ABOUT: &str = "Find a win, hold a draw or play the odds. They get harder as you solve them, and some come from your own games.";

pub(crate) struct PuzzlesTab {
    pub(crate) progress: Progress,
}

fn start() -> Action {
    Action::Ask(Intent::Puzzles(PuzzleFilter::default(), None))
}

impl Screen for PuzzlesTab {
    fn decoration(&self) -> Decoration {
        Decoration::Tabs(Tab::Puzzles)
    }

    fn bindings(&self) -> Vec<Binding> {
        keys::bindings(Tab::Puzzles, Vec::new(), Binding::new("Enter", Enter, "start", start()))
    }

    fn expects(&self) -> ExpectedInput {
        ExpectedInput::CommandsOrPaste
    }

    fn legend(&self) -> Vec<LegendEntry> {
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
