//! The menu screen.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Menu, Row, rows};
use crate::board::Mark;
use crate::player::{OPPONENTS, Opponent};
use crate::series::{Seat, Settings};
use crate::tui::keys::Action;
use crate::tui::screens::Shared;
use crate::tui::view::canvas::{Canvas, flow, line_width, middle, take_top, width};
use crate::tui::view::{art, theme};
use crate::wording;

const TITLE_STYLES: [Style; 3] = [theme::mark(Mark::X), theme::STRONG, theme::mark(Mark::O)];
/// The column where options start, after the rows' titles.
const INDENT: u16 = 10;

impl Menu {
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let chosen = shared.chosen;
        let roomy = area.width >= 70 && area.height >= 21;
        let gap = u16::from(area.height >= 17);
        let rows = rows(shared);
        let places: Vec<Vec<(u16, u16)>> = rows
            .iter()
            .map(|row| flow(option_widths(row), 0, area.width.saturating_sub(INDENT)))
            .collect();
        let row_height = |places: &[(u16, u16)]| places.last().map_or(1, |&(_, y)| y + 1);
        let styles = if roomy { all_styles(chosen.seats.o) } else { style(chosen.seats.o) };
        let title_height = if roomy { 3 } else { 1 };

        let rows_height: u16 = places.iter().map(|places| row_height(places) + gap).sum();
        let height = title_height + gap + rows_height + styles.len() as u16 + u16::from(roomy) + 2;
        let widest = rows.iter().map(|row| option_widths(row).sum()).max().unwrap_or(0);
        let width = (INDENT + widest).max(if roomy { 64 } else { 40 }).min(area.width);
        let mut page = middle(area, Size::new(width, height));

        title(canvas, take_top(&mut page, title_height));
        take_top(&mut page, gap);
        for (index, (row, places)) in rows.iter().zip(&places).enumerate() {
            options(
                canvas,
                take_top(&mut page, row_height(places)),
                (self.focus, chosen),
                index,
                row,
                places,
            );
            if index == 0 {
                take_top(&mut page, u16::from(roomy));
                let below = take_top(&mut page, styles.len() as u16);
                for (line, y) in styles.iter().zip(below.y..) {
                    let indent = (INDENT + 1).min(width.saturating_sub(line_width(line)));
                    canvas.line(below.x + indent, y, line);
                }
            }
            if index + 1 == rows.len() {
                let (below, goal) = (take_top(&mut page, 1), wording::line(chosen.rules));
                canvas.text(below.x + INDENT + 1, below.y, &format!("{goal} wins"), theme::FAINT);
            }
            take_top(&mut page, gap);
        }
        let label = "   Start   ";
        let start = middle(page, Size::new(label.len() as u16, 1));
        canvas.text(start.x, start.y, label, theme::GOOD.reversed());
        canvas.on_click(start, Action::Confirm);
    }
}

fn title(canvas: &mut Canvas, area: Rect) {
    if area.height == 1 {
        let words = ["Tic", "-Tac-", "Toe"].into_iter().zip(TITLE_STYLES);
        return canvas
            .centred(area, &[words.map(|(word, style)| Span::styled(word, style)).collect()]);
    }
    const SPACE: u16 = 4;
    let width: u16 = art::TITLE.drawings(canvas.look).map(|word| word.size.width + SPACE).sum();
    let mut x = middle(area, Size::new(width - SPACE, 0)).x;
    for (word, style) in art::TITLE.drawings(canvas.look).zip(TITLE_STYLES) {
        canvas.drawing(Rect { x, width: word.size.width, ..area }, &word, style);
        x += word.size.width + SPACE;
    }
}

fn option_widths(row: &Row) -> impl Iterator<Item = u16> {
    row.options.iter().map(|(name, _)| width(name) + 2)
}

fn options(
    canvas: &mut Canvas,
    area: Rect,
    (focus, chosen): (usize, Settings),
    index: usize,
    row: &Row,
    places: &[(u16, u16)],
) {
    let focused = index == focus;
    let (pointer, title_style) = if focused { ('›', theme::GOOD) } else { (' ', theme::PLAIN) };
    canvas.text(area.x, area.y, &format!("{pointer}{}", row.title), title_style);
    for (option, ((name, settings), (x, y))) in row.options.iter().zip(places).enumerate() {
        let (label, style) = match (*settings == chosen, focused) {
            (true, true) => (format!("[{name}]"), theme::PICKED),
            (true, false) => (format!("[{name}]"), theme::STRONG),
            (false, _) => (format!(" {name} "), theme::FAINT),
        };
        let place = Rect::new(area.x + INDENT + x, area.y + y, width(&label), 1);
        canvas.text(place.x, place.y, &label, style);
        canvas.on_click(place, Action::Pick { row: index, option });
    }
}

fn style(picked: Seat) -> Vec<Line<'static>> {
    let picked = OPPONENTS.iter().filter(|&&opponent| Seat::from(opponent) == picked);
    picked.map(|opponent| Line::styled(opponent.style, theme::mark(Mark::O))).collect()
}

fn all_styles(picked: Seat) -> Vec<Line<'static>> {
    let line = |opponent: &Opponent| {
        let style =
            if Seat::from(*opponent) == picked { theme::mark(Mark::O) } else { theme::FAINT };
        Line::styled(format!("{:13}{}", opponent.name, opponent.style), style)
    };
    OPPONENTS.iter().map(line).collect()
}
