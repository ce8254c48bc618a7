//! Draws the rows of the Play tab, in as many lines as there is room for.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::rows::{MenuOption, MenuRow, Topic};
use crate::ai::player::{Level, OPPONENTS, Opponent};
use crate::app::series::{MenuChoice, PartialSettings};
use crate::ui::tui::keys::Action;
use crate::ui::tui::view::text::width;
use crate::ui::tui::view::{Canvas, dots, theme};
use crate::ui::wording::game;

const WHO: &str = "Who would you like to play?";
/// The opponents are laid out in columns of these widths, in two lines.
const OPPONENT_COLUMNS: [u16; 3] = [16, 13, 11];
const TIGHT_OPPONENT_COLUMNS: [u16; 3] = [15, 12, 10];
/// The column at which a row's options start if they share a line with its label. Each option takes
/// `OPTION_WIDTH`, so that the rows line up.
const BESIDE_LABEL: u16 = 12;
const OPTION_WIDTH: u16 = 7;
/// The column widths for options that are just numbers: no padding, and up to 11 on one line.
const NUMBER_COLUMNS: &[u16] = &[0; 11];

pub(super) struct Form {
    pub(super) rows: Vec<MenuRow>,
    pub(super) menu: PartialSettings,
    pub(super) focus: usize,
    /// Rival's level in the next game.
    pub(super) level: Level,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Density {
    /// For a small window: short labels replace the questions, and there are no blank lines.
    Tight,
    Usual,
    /// Each opponent has a line of its own, with its strength and its style.
    Roomy,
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
    /// The least width of each option on a line. Any further options go on the next line.
    columns: &'static [u16],
}

impl RowShape {
    fn of(topic: Topic, density: Density) -> RowShape {
        let question = |label, columns| RowShape { label, is_question: true, indent: 2, columns };
        let indent = if density == Density::Tight { BESIDE_LABEL - 2 } else { BESIDE_LABEL };
        let beside =
            |columns| RowShape { label: topic.name(), is_question: false, indent, columns };
        match (topic, density) {
            (Topic::Opponent, Density::Tight) => {
                RowShape { label: "", indent: 1, ..beside(&TIGHT_OPPONENT_COLUMNS[..]) }
            }
            (Topic::Opponent, Density::Usual) => question(WHO, &OPPONENT_COLUMNS[..]),
            (Topic::Opponent, Density::Roomy) => question(WHO, &OPPONENT_COLUMNS[..1]),
            (Topic::Trap, Density::Tight) => beside(&[0; 2]),
            (Topic::Trap, _) => question(game::INCLUDE_A_TRAP, &OPPONENT_COLUMNS),
            (Topic::Line | Topic::Level, _) => beside(NUMBER_COLUMNS),
            (_, Density::Tight) => beside(&[OPTION_WIDTH - 2; 6]),
            _ => beside(&[OPTION_WIDTH; 6]),
        }
    }
}

impl Form {
    /// Returns the form's height. The opponents take two lines, or a line each, and a question has
    /// its answers below it.
    pub(super) fn height(&self, density: Density) -> u16 {
        let rows = self.rows.len() as u16;
        match density {
            Density::Tight => rows + 1,
            Density::Usual => rows + 5,
            Density::Roomy => 2 * rows + OPPONENTS.len() as u16,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, density: Density) {
        let is_drawish = self.menu.rules.unwrap_or_default().is_drawish();
        let mut lines = area.rows();
        let pointer_width = if density == Density::Tight { 1 } else { 2 };
        for (index, row) in self.rows.iter().enumerate() {
            let RowShape { label, is_question, indent, columns } = RowShape::of(row.topic, density);
            let (pointer, style) =
                if index == self.focus { ("›", theme::STRONG) } else { ("", theme::PLAIN) };
            let mut line = lines.next().unwrap_or_default();
            let pointer = Span::styled(format!("{pointer:pointer_width$}"), theme::GOOD);
            // A small window has no side panel to show Rival's level, so the row's label shows it.
            let is_packed = (row.topic, density) == (Topic::Level, Density::Tight);
            let label = if is_packed { format!("{label} {}", self.level) } else { label.into() };
            canvas.render(pointer + Span::styled(label, style), line);
            let mut x = indent;
            for (option, &MenuOption { choice, .. }) in row.options.iter().enumerate() {
                let column = option % columns.len();
                if column == 0 && (is_question || option > 0) {
                    line = lines.next().unwrap_or_default();
                    x = indent;
                }
                let place = Rect { x: line.x + x, ..line }.intersection(line);
                let taken = self.draw_option(canvas, place, index, option, is_packed);
                if let (MenuChoice::Opponent(opponent), Density::Roomy) = (choice, density) {
                    describe(canvas, place, opponent);
                }
                x += columns[column].max(taken);
            }
            let rest = Rect { x: line.x + x + 1, ..line }.intersection(line);
            // The remark that these rules nearly always draw is left out while the row is in focus,
            // since the row's description then says the same.
            if row.topic == Topic::Line && is_drawish && index != self.focus {
                let remark = format!("({})", game::DRAWISH);
                if width(&remark) <= rest.width {
                    canvas.render(Span::styled(remark, theme::PLAIN.italic()), rest);
                }
            }
            if is_question || density == Density::Roomy {
                lines.next();
            }
        }
    }

    /// Draws one option, and returns its width. With `is_packed`, an option that is not chosen gets
    /// no space after it, to save room.
    fn draw_option(
        &self,
        canvas: &mut Canvas,
        place: Rect,
        row: usize,
        option: usize,
        is_packed: bool,
    ) -> u16 {
        let choice = &self.rows[row].options[option];
        let (label, style) = match (choice.is_chosen(self.menu), row == self.focus) {
            (true, true) => (format!("[{}]", choice.name), theme::BUTTON),
            (true, false) => (format!("[{}]", choice.name), theme::PICKED),
            (false, _) if is_packed => (format!(" {}", choice.name), theme::PLAIN),
            (false, _) => (format!(" {} ", choice.name), theme::PLAIN),
        };
        canvas.button(place, &label, style, Action::Pick { row, option });
        width(&label)
    }
}

fn describe(canvas: &mut Canvas, line: Rect, opponent: Opponent) {
    let dots = format!("{:1$}  ", strength(opponent), usize::from(Opponent::STRONGEST));
    let style = Span::styled(opponent.style, theme::PLAIN.italic());
    let place = Rect { x: line.x + OPPONENT_COLUMNS[0] + 1, ..line }.intersection(line);
    canvas.render(Span::styled(dots, theme::GOOD) + style, place);
}
