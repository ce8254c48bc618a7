//! The board. Each thing on it has its own shape, so that colour is never needed.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::art::{self, Drawing, Sheet};
use super::canvas::Canvas;
use super::grid::Grid;
use super::look::Look;
use super::theme;
use crate::board::{Cell, Cells, Mark, Numbering, Position};
use crate::series::Series;
use crate::solver::Analysis;
use crate::tui::keys::Action;
use crate::wording::advice;

/// What the board shows. It is built from public knowledge alone.
pub(in crate::tui) struct Board<'a> {
    pub(in crate::tui) position: &'a Position,
    pub(in crate::tui) numbering: Numbering,
    /// How many of the game's moves lead to it.
    pub(in crate::tui) moves: usize,
    pub(in crate::tui) cursor: Option<Cell>,
    /// The trap, at a moment when everyone may see it.
    pub(in crate::tui) trap: Option<Cell>,
    pub(in crate::tui) advice: Option<Advice<'a>>,
}

/// What a suggestion or a verdict shows on the board.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Advice<'a> {
    pub(in crate::tui) analysis: &'a Analysis,
    pub(in crate::tui) starred: Cells,
    /// The cells that the reason speaks of.
    pub(in crate::tui) spoken_of: Cells,
}

impl Board<'_> {
    /// The marks of the game at hand, and nothing more.
    pub(in crate::tui) fn of(series: &Series) -> Board<'_> {
        let position = series.position();
        let numbering = series.settings().numbering();
        Board {
            position,
            numbering,
            moves: series.record().moves().len(),
            cursor: None,
            trap: None,
            advice: None,
        }
    }

    pub(in crate::tui) fn grid(&self, room: Rect) -> Grid {
        // An odd width gives a mark a middle column.
        let is_narrow = self.numbering.is_one_digit() && self.advice.is_none();
        Grid::fit(self.position.rules(), room, if is_narrow { 1 } else { 3 })
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, grid: &Grid) {
        grid.draw_lines(canvas);
        let winning = self.position.completed_lines(self.position.mover().other());
        for cell in self.position.rules().cells().iter() {
            let area = grid.cell_area(cell);
            canvas.on_click(area, Action::Point(cell));
            match self.position.mark_at(cell) {
                Some(mark) => self.draw_mark(canvas, area, (cell, mark), winning),
                None if self.trap == Some(cell) => match fitting(art::TRAP, area, canvas.look) {
                    Some(drawing) => canvas.drawing(area, &drawing, theme::BAD),
                    None => canvas.centred(area, &[Line::styled("/!\\", theme::BAD)]),
                },
                None => canvas.centred(area, &self.label(cell, area.height, canvas.look)),
            }
        }
        for cell in
            self.advice.map_or(Cells::NONE, |advice| advice.spoken_of - advice.starred).iter()
        {
            let style =
                if self.position.mark_at(cell).is_some() { theme::STRONG } else { theme::BAD };
            flank(canvas, grid.cell_area(cell), ["!", "!"], style);
        }
        if let Some(cell) = self.cursor.filter(|&cell| Some(cell) != self.trap) {
            let is_marked = self.position.mark_at(cell).is_some();
            cursor(canvas, grid.cell_area(cell), is_marked);
        }
    }

    /// A mark too small to draw fills its cell, so that it outweighs the numbers. Once a line is
    /// complete, the marks that are not on it step back.
    fn draw_mark(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        (cell, mark): (Cell, Mark),
        winning: Cells,
    ) {
        let steps_back = !winning.is_empty() && !winning.contains(cell);
        let style = match fitting(art::mark(mark), area, canvas.look) {
            Some(drawing) => {
                let style =
                    if steps_back { theme::mark(mark).not_bold().dim() } else { theme::mark(mark) };
                canvas.drawing(area, &drawing, style);
                style
            }
            None => {
                let style =
                    if steps_back { theme::mark(mark) } else { theme::tile(mark, canvas.look) };
                let is_ring = mark == Mark::O && !canvas.look.colour && area.width >= 5;
                canvas.buffer.set_style(area, style);
                canvas
                    .centred(area, &[if is_ring { "(O)".into() } else { mark.to_string().into() }]);
                style
            }
        };
        if winning.contains(cell) {
            flank(canvas, area, ["═", "═"], style);
        } else if self.position.last_choice() == Some(cell) {
            flank(canvas, area, ["›", "‹"], style);
        }
    }

    /// An empty cell's spot number and worth, in as many rows as there are.
    fn label(&self, cell: Cell, rows: u16, look: Look) -> Vec<Line<'static>> {
        let spot = self.numbering.spot(cell).to_string();
        // Without colour, a letter can outweigh the numbers only if they are faint.
        let quiet = if look.colour || rows > 1 { theme::PLAIN } else { theme::FAINT };
        let spot_style = if self.cursor == Some(cell) { theme::STRONG } else { quiet };
        let Some(Advice { analysis, starred, .. }) = self.advice else {
            return vec![Line::styled(spot, spot_style)];
        };

        // On 3×3 every spot matters. Elsewhere the worths of the rest would be noise.
        let matters =
            self.numbering.is_one_digit() || starred.contains(cell) || self.cursor == Some(cell);
        let worth = advice::worth(analysis, cell).filter(|_| matters && rows > 1);
        let spot = match starred.contains(cell) {
            true => Line::styled(spot + "*", theme::PICKED),
            false => Line::styled(spot, spot_style),
        };
        let worth = Line::styled(worth.unwrap_or_default(), theme::score(analysis.score(cell)));
        // A blank row above keeps the number in its place.
        match rows {
            1 | 2 => vec![spot, worth],
            _ => vec![Line::default(), spot, worth],
        }
    }
}

/// The largest drawing that leaves room for the cursor.
fn fitting(sheet: Sheet, area: Rect, look: Look) -> Option<Drawing> {
    let margins = if area.height >= 5 { 4 } else { 2 };
    sheet.fitting(Size::new(area.width - margins, area.height), look)
}

/// A symbol at each side of a cell.
fn flank(canvas: &mut Canvas, area: Rect, [left, right]: [&str; 2], style: Style) {
    let y = area.y + (area.height - 1) / 2;
    canvas.text(area.x, y, left, style);
    canvas.text(area.right() - 1, y, right, style);
}

fn cursor(canvas: &mut Canvas, area: Rect, is_marked: bool) {
    let (corners, width) = match area.height {
        // On a mark that fills its cell, the brackets keep the mark's colour.
        1 => {
            return flank(
                canvas,
                area,
                ["[", "]"],
                if is_marked { theme::STRONG } else { theme::GOOD },
            );
        }
        2..5 => ([["┏", "┓"], ["┗", "┛"]], 1),
        _ => ([["┏━", "━┓"], ["┗━", "━┛"]], 2),
    };
    for ([left, right], y) in corners.into_iter().zip([area.y, area.bottom() - 1]) {
        canvas.text(area.x, y, left, theme::GOOD);
        canvas.text(area.right() - width, y, right, theme::GOOD);
    }
}
