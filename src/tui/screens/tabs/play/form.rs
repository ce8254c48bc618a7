//! The rows of the Play tab on screen, in as many lines as there is room for.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::rows::{MenuRow, Topic};
use crate::player::{OPPONENTS, Opponent};
use crate::series::Presets;
use crate::tui::keys::Action;
use crate::tui::view::canvas::width;
use crate::tui::view::{Canvas, theme};

/// The pointer to the row in focus and a space.
const INDENT: u16 = 2;
const LABEL_WIDTH: u16 = 10;
/// The opponents are set in columns of these widths, in two lines.
const OPPONENT_COLUMNS: [u16; 3] = [15, 12, 10];
/// The width of any other option, so that they line up from row to row.
const OPTION_WIDTH: u16 = 7;
const NARROW_OPTION_WIDTH: u16 = 5;

pub(super) struct Form {
    pub(super) rows: Vec<MenuRow>,
    pub(super) menu: Presets,
    pub(super) focus: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Density {
    /// No questions and no blank lines.
    Tight,
    Usual,
    /// A line for each opponent, with its strength and its style.
    Roomy,
}

impl Density {
    pub(super) fn height(self) -> u16 {
        match self {
            Density::Tight => 6,
            Density::Usual => 10,
            Density::Roomy => 16,
        }
    }
}

pub(super) fn strength(opponent: Opponent) -> String {
    let dot = |step| if step < opponent.strength { '●' } else { '○' };
    (0..Opponent::STRONGEST).filter(|_| opponent.is_computer()).map(dot).collect()
}

impl Form {
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, density: Density) {
        let mut lines = area.rows();
        let is_tight = density == Density::Tight;
        let indent = if is_tight { 1 } else { INDENT };
        for (index, row) in self.rows.iter().enumerate() {
            let is_question = matches!(row.topic, Topic::Opponent | Topic::Trap);
            let label = match row.topic {
                Topic::Opponent if is_tight => "",
                Topic::Trap if is_tight => "Trap",
                _ => row.label,
            };
            let Some(mut line) = lines.next() else { return };
            let (pointer, style) =
                if index == self.focus { ("›", theme::GOOD) } else { ("", theme::PLAIN) };
            canvas.render(
                Span::styled(format!("{pointer:0$}{label}", usize::from(indent)), style),
                line,
            );
            if is_question && !is_tight {
                line = lines.next().unwrap_or_default();
            }
            let start = match row.topic {
                Topic::Opponent => indent,
                Topic::Trap if !is_tight => indent,
                _ => indent + LABEL_WIDTH - u16::from(is_tight),
            };
            let mut x = start;
            for (option, choice) in row.options.iter().enumerate() {
                let is_opponent = row.topic == Topic::Opponent;
                let columns = if density == Density::Roomy { 1 } else { OPPONENT_COLUMNS.len() };
                if is_opponent && option > 0 && option % columns == 0 {
                    line = lines.next().unwrap_or_default();
                    x = start;
                }
                let place = Rect { x: line.x + x, ..line }.intersection(line);
                self.draw_option(canvas, place, index, option);
                if is_opponent && density == Density::Roomy {
                    describe(canvas, place, OPPONENTS[option]);
                }
                x += match row.topic {
                    Topic::Opponent => OPPONENT_COLUMNS[option % columns] + u16::from(!is_tight),
                    _ if is_tight => NARROW_OPTION_WIDTH.max(width(&choice.name) + 2),
                    Topic::Trap => OPPONENT_COLUMNS[0] + 1,
                    _ => OPTION_WIDTH,
                };
            }
            if (is_question && !is_tight) || density == Density::Roomy {
                lines.next();
            }
        }
    }

    fn draw_option(&self, canvas: &mut Canvas, place: Rect, row: usize, option: usize) {
        let choice = &self.rows[row].options[option];
        let (label, style) = match (choice.menu == self.menu, row == self.focus) {
            (true, true) => (format!("[{}]", choice.name), theme::BUTTON),
            (true, false) => (format!("[{}]", choice.name), theme::PICKED),
            (false, _) => (format!(" {} ", choice.name), theme::PLAIN),
        };
        canvas.button(place, &label, style, Action::Pick { row, option });
    }
}

fn describe(canvas: &mut Canvas, line: Rect, opponent: Opponent) {
    let dots = Span::styled(
        format!("{:1$}  ", strength(opponent), usize::from(Opponent::STRONGEST)),
        theme::GOOD,
    );
    let place = Rect { x: line.x + OPPONENT_COLUMNS[0] + 2, ..line }.intersection(line);
    canvas.render(
        Line::from_iter([dots, Span::styled(opponent.style, theme::PLAIN.italic())]),
        place,
    );
}
