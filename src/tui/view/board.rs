//! The board. Each thing on it has its own shape, so that colour is never needed.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::art::{self, Sheet};
use super::canvas::{Canvas, width};
use super::grid::Grid;
use super::theme;
use crate::board::{Cell, Numbering, Position};
use crate::series::Series;
use crate::solver::Analysis;
use crate::tui::keys::Action;
use crate::wording;

/// What the board shows. It is built from public knowledge alone.
pub(in crate::tui) struct Board<'a> {
    pub(in crate::tui) position: &'a Position,
    pub(in crate::tui) numbering: Numbering,
    pub(in crate::tui) cursor: Option<Cell>,
    /// The trap, at a moment when everyone may see it.
    pub(in crate::tui) trap: Option<Cell>,
    /// What each empty cell is worth, if that was asked for.
    pub(in crate::tui) analysis: Option<&'a Analysis>,
}

impl Board<'_> {
    /// The marks of the game at hand, and nothing more.
    pub(in crate::tui) fn of(series: &Series) -> Board<'_> {
        let (position, numbering) = (series.position(), series.settings().numbering());
        Board { position, numbering, cursor: None, trap: None, analysis: None }
    }

    pub(in crate::tui) fn grid(&self, room: Rect) -> Grid {
        let digits = self.numbering.last_spot().ilog10() as u16 + 1;
        let label_width = if self.analysis.is_some() { width("draw*") } else { digits };
        Grid::fit(self.position.rules(), room, label_width)
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, grid: &Grid) {
        grid.draw_lines(canvas);
        let winning = self.position.completed_lines(self.position.mover().other());
        for cell in self.position.rules().cells().iter() {
            let area = grid.cell_area(cell);
            canvas.on_click(area, Action::Play(cell));
            match self.position.mark_at(cell) {
                Some(mark) if winning.contains(cell) => {
                    let style = theme::mark(mark).reversed();
                    canvas.buffer.set_style(area, style);
                    picture(canvas, area, art::mark(mark), &mark.to_string(), style);
                    flank(canvas, area, ["═", "═"], style);
                }
                Some(mark) => {
                    picture(canvas, area, art::mark(mark), &mark.to_string(), theme::mark(mark));
                    if self.position.last_choice() == Some(cell) {
                        flank(canvas, area, ["›", "‹"], theme::mark(mark));
                    }
                }
                None if self.trap == Some(cell) => {
                    let springing = self.position.outcome().is_none();
                    let style = if springing { theme::BAD.reversed() } else { theme::BAD };
                    canvas.buffer.set_style(area, style);
                    picture(canvas, area, art::TRAP, "/!\\", style);
                }
                None => canvas.centred(area, &self.label(cell, area.height)),
            }
        }
        if let Some(cell) = self.cursor.filter(|&cell| Some(cell) != self.trap) {
            cursor(canvas, grid.cell_area(cell));
        }
    }

    /// An empty cell's spot number and worth, in as many rows as there are.
    fn label(&self, cell: Cell, rows: u16) -> Vec<Line<'static>> {
        let spot = self.numbering.spot(cell).to_string();
        let spot_style = if self.cursor == Some(cell) { theme::STRONG } else { theme::FAINT };
        let Some(analysis) = self.analysis else { return vec![Line::styled(spot, spot_style)] };

        let is_best = analysis.advised().contains(cell);
        let star = if is_best { "*" } else { "" };
        let style = theme::score(analysis.score(cell));
        let style = if is_best { style.not_dim().reversed() } else { style };
        let worth = wording::worth(analysis, cell);
        let advice = if analysis.is_sure() { "best" } else { "guess" };
        match rows {
            // With no score to show, the number is of more use.
            1 if analysis.score(cell).is_none() => vec![Line::styled(spot + &worth + star, style)],
            1 => vec![Line::styled(worth + star, style)],
            2 => vec![Line::styled(spot + star, spot_style), Line::styled(worth, style)],
            _ => vec![
                Line::styled(spot, spot_style),
                Line::styled(format!(" {worth} "), style),
                Line::styled(if is_best { advice } else { "" }, theme::STRONG),
            ],
        }
    }
}

/// The largest drawing that leaves room for the cursor, or else `text`.
fn picture(canvas: &mut Canvas, area: Rect, sheet: Sheet, text: &str, style: Style) {
    let margins = if area.height >= 5 { 4 } else { 2 };
    match sheet.fitting(Size::new(area.width - margins, area.height), canvas.look) {
        Some(drawing) => canvas.drawing(area, &drawing, style),
        None => canvas.centred(area, &[Line::styled(text, style)]),
    }
}

/// A symbol at each side of a cell.
fn flank(canvas: &mut Canvas, area: Rect, [left, right]: [&str; 2], style: Style) {
    let y = area.y + (area.height - 1) / 2;
    canvas.text(area.x, y, left, style);
    canvas.text(area.right() - 1, y, right, style);
}

fn cursor(canvas: &mut Canvas, area: Rect) {
    let (corners, width) = match area.height {
        1 => return flank(canvas, area, ["[", "]"], theme::GOOD),
        2..5 => ([["┏", "┓"], ["┗", "┛"]], 1),
        _ => ([["┏━", "━┓"], ["┗━", "━┛"]], 2),
    };
    for ([left, right], y) in corners.into_iter().zip([area.y, area.bottom() - 1]) {
        canvas.text(area.x, y, left, theme::GOOD);
        canvas.text(area.right() - width, y, right, theme::GOOD);
    }
}
