//! The rows of the Play tab on screen, in as many lines as there is room for.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::rows::{MenuRow, Topic};
use crate::player::{OPPONENTS, Opponent};
use crate::series::Presets;
use crate::tui::keys::Action;
use crate::tui::view::canvas::width;
use crate::tui::view::{Canvas, dots, theme};

/// The opponents are set in columns of these widths, in two lines.
const OPPONENT_COLUMNS: [u16; 3] = [16, 13, 11];
const TIGHT_OPPONENT_COLUMNS: [u16; 3] = [15, 12, 10];
/// Where the options start beside a label, and the width of each, so that they line up.
const BESIDE_LABEL: u16 = 12;
const OPTION_WIDTH: u16 = 7;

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
    let all = if opponent.is_computer() { Opponent::STRONGEST } else { 0 };
    dots(opponent.strength.into(), all.into())
}

/// Where the parts of one row go.
struct RowShape {
    label: &'static str,
    /// Whether the options start on the line below the label.
    is_question: bool,
    indent: u16,
    /// The least width of each option on a line. The rest go on the next.
    columns: &'static [u16],
}

impl RowShape {
    fn of(row: &MenuRow, density: Density) -> RowShape {
        let question =
            |columns| RowShape { label: row.label, is_question: true, indent: 2, columns };
        let beside =
            |label, indent, columns| RowShape { label, is_question: false, indent, columns };
        match (row.topic, density) {
            (Topic::Opponent, Density::Tight) => beside("", 1, &TIGHT_OPPONENT_COLUMNS[..]),
            (Topic::Opponent, Density::Roomy) => question(&OPPONENT_COLUMNS[..1]),
            (Topic::Trap, Density::Tight) => beside("Trap", BESIDE_LABEL - 2, &[0; 2]),
            (Topic::Opponent | Topic::Trap, _) => question(&OPPONENT_COLUMNS),
            (_, Density::Tight) => beside(row.label, BESIDE_LABEL - 2, &[OPTION_WIDTH - 2; 6]),
            _ => beside(row.label, BESIDE_LABEL, &[OPTION_WIDTH; 6]),
        }
    }
}

impl Form {
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, density: Density) {
        let mut lines = area.rows();
        let pointer_width = if density == Density::Tight { 1 } else { 2 };
        for (index, row) in self.rows.iter().enumerate() {
            let RowShape { label, is_question, indent, columns } = RowShape::of(row, density);
            let (pointer, style) =
                if index == self.focus { ("›", theme::STRONG) } else { ("", theme::PLAIN) };
            let mut line = lines.next().unwrap_or_default();
            let pointer = Span::styled(format!("{pointer:pointer_width$}"), theme::GOOD);
            canvas.render(pointer + Span::styled(label, style), line);
            let mut x = indent;
            for (option, choice) in row.options.iter().enumerate() {
                let column = option % columns.len();
                if column == 0 && (is_question || option > 0) {
                    line = lines.next().unwrap_or_default();
                    x = indent;
                }
                let place = Rect { x: line.x + x, ..line }.intersection(line);
                self.draw_option(canvas, place, index, option);
                if (row.topic, density) == (Topic::Opponent, Density::Roomy) {
                    describe(canvas, place, OPPONENTS[option]);
                }
                x += columns[column].max(width(&choice.name) + 2);
            }
            if is_question || density == Density::Roomy {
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
    let dots = format!("{:1$}  ", strength(opponent), usize::from(Opponent::STRONGEST));
    let style = Span::styled(opponent.style, theme::PLAIN.italic());
    let place = Rect { x: line.x + OPPONENT_COLUMNS[0] + 1, ..line }.intersection(line);
    canvas.render(Span::styled(dots, theme::GOOD) + style, place);
}
