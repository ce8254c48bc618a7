//! The board. Each thing on it has its own shape, so that colour is never needed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, middle, width};
use super::grid::{Grid, put};
use super::look::Look;
use super::pixels::{self, Shape};
use super::stroke::Stroke;
use super::theme;
use crate::board::{Cell, Cells, Mark, Numbering, Outcome, Position};
use crate::tui::animation::Animation;
use crate::tui::keys::Action;

/// What the board shows. It is built from public knowledge alone.
pub(crate) struct Board {
    pub(super) position: Position,
    /// `None` for a small picture of a game, which has no numbers and cannot be clicked.
    numbering: Option<Numbering>,
    pub(crate) cursor: Option<Cell>,
    /// The trap, once everyone may see it. It also shows for a moment when it is sprung.
    pub(crate) trap: Option<Cell>,
    pub(crate) labels: Vec<Label>,
    /// Cells whose surrounding lines are tinted. A later one covers an earlier.
    pub(crate) frames: Vec<(Cell, Style)>,
    /// Lines that are struck through, though they are not complete.
    pub(crate) lines: Vec<(Cells, Style)>,
}

/// What an empty cell shows in place of its faint number. A later one covers an earlier.
pub(crate) struct Label {
    pub(crate) cell: Cell,
    pub(crate) text: String,
    pub(crate) style: Style,
    /// A word beneath it, where the cell has the rows.
    pub(crate) caption: Option<(String, Style)>,
}

impl Label {
    /// A spot's number, lit as a move to make.
    pub(crate) fn lit(cell: Cell, numbering: Numbering) -> Label {
        Label { cell, text: numbering.spot(cell).to_string(), style: theme::BUTTON, caption: None }
    }
}

impl Board {
    /// The marks, with a frame round the latest while the game goes on.
    pub(crate) fn new(position: &Position, numbering: Option<Numbering>) -> Board {
        let latest =
            position.last_choice().filter(|_| position.outcome().is_none() && numbering.is_some());
        let frame = latest.and_then(|cell| Some((cell, theme::mark(position.mark_at(cell)?))));
        Board {
            position: *position,
            numbering,
            cursor: None,
            trap: None,
            labels: Vec::new(),
            frames: frame.into_iter().collect(),
            lines: Vec::new(),
        }
    }

    pub(crate) fn grid(&self, room: Rect) -> Grid {
        Grid::fit(self.position.rules(), room, self.numbering.is_some())
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, grid: &Grid) {
        let look = canvas.look;
        let cells = self.position.rules().cells();
        grid.draw_lines(canvas.buffer);
        let ending = canvas.animation.map_or(1.0, Animation::ending);
        let trap = self.trap.or(canvas.animation.and_then(|animation| animation.trap));
        let faded = self.faded(ending);
        for cell in cells.iter() {
            let area = grid.cell_area(cell);
            if self.numbering.is_some() {
                canvas.on_click(area, Action::Point(cell));
            }
            match self.position.mark_at(cell) {
                Some(mark) => draw_mark(canvas.buffer, area, mark, faded.contains(cell), look),
                None if trap == Some(cell) => draw_trap(canvas.buffer, area, look),
                None => self.draw_label(canvas.buffer, area, cell),
            }
        }
        for stroke in self.strokes(ending) {
            stroke.draw(canvas.buffer, grid, look.unicode);
        }
        for &(cell, style) in &self.frames {
            grid.draw_frame(canvas.buffer, cell, style);
        }
        if let Some(cell) = self.cursor.filter(|&cell| Some(cell) != trap) {
            draw_cursor(canvas.buffer, grid.cell_area(cell));
        }
    }

    /// After a win, the marks that are not on its line. After a draw all of them, one by one.
    fn faded(&self, ending: f32) -> Cells {
        let cells = self.position.rules().cells();
        match self.position.outcome() {
            Some(Outcome::Win(mark)) => cells - self.position.completed_lines(mark),
            Some(Outcome::Draw) if self.numbering.is_some() => {
                cells.iter().take((cells.len() as f32 * ending) as usize).collect()
            }
            _ => Cells::NONE,
        }
    }

    fn strokes(&self, ending: f32) -> Vec<Stroke> {
        let mut strokes: Vec<_> =
            self.lines.iter().map(|&(line, style)| Stroke { line, style, progress: 1.0 }).collect();
        if let Some(Outcome::Win(mark)) = self.position.outcome() {
            let is_complete = |line: &Cells| (*line - self.position.marks(mark)).is_empty();
            let lines = self.position.rules().lines().filter(is_complete);
            strokes.extend(lines.map(|line| Stroke {
                line,
                // In another colour, a diagonal would hide one stroke of each X.
                style: theme::mark(mark),
                progress: ending,
            }));
        }
        strokes
    }

    fn draw_label(&self, buffer: &mut Buffer, area: Rect, cell: Cell) {
        let Some(numbering) = self.numbering else { return };
        let Some(label) = self.labels.iter().rfind(|label| label.cell == cell) else {
            let style = match self.cursor == Some(cell) {
                true => theme::STRONG,
                false if numbering.is_one_digit() && self.position.outcome().is_none() => {
                    theme::PLAIN
                }
                false => theme::FAINT,
            };
            return write_centred(buffer, area, &numbering.spot(cell).to_string(), style);
        };
        let has_room = width(&label.text) + 2 <= area.width;
        let text = if has_room { format!(" {} ", label.text) } else { label.text.clone() };
        write_centred(buffer, area, &text, label.style);
        if let Some((caption, style)) = label
            .caption
            .as_ref()
            .filter(|(caption, _)| area.height > 1 && width(caption) <= area.width)
        {
            write_centred(buffer, Rect { y: area.y + 1, ..area }, caption, *style);
        }
    }
}

fn write_centred(buffer: &mut Buffer, area: Rect, text: &str, style: Style) {
    let place = middle(area, Size::new(width(text), 1));
    for (character, x) in text.chars().zip(place.x..area.right()) {
        put(buffer, x, place.y, character, style);
    }
}

fn has_drawings(area: Rect, look: Look) -> bool {
    look.unicode && area.height >= pixels::LEAST_ROWS
}

/// A drawing, or else the letter on a tile. Without colour only X has the tile.
fn draw_mark(buffer: &mut Buffer, area: Rect, mark: Mark, is_faded: bool, look: Look) {
    let style = if is_faded { theme::faded(mark) } else { theme::mark(mark) };
    if has_drawings(area, look) {
        Shape::Mark(mark).draw(buffer, area, style);
    } else if is_faded {
        write_centred(buffer, area, &mark.to_string(), style.not_dim());
    } else if mark == Mark::O && !look.colour {
        write_centred(buffer, area, if area.width > 3 { "(O)" } else { "O" }, style);
    } else {
        draw_tile(buffer, area, style, look);
        write_centred(buffer, area, &mark.to_string(), style.reversed());
    }
}

fn draw_tile(buffer: &mut Buffer, area: Rect, style: Style, look: Look) {
    let sides = if area.width > 3 { area.width / 5 } else { 0 };
    let tile = area.inner(Margin::new(sides, u16::from(area.height > 1)));
    buffer.set_style(tile, style.reversed());
    if look.unicode && area.height > 1 {
        for x in tile.left()..tile.right() {
            put(buffer, x, area.top(), '▄', style);
            put(buffer, x, area.bottom() - 1, '▀', style);
        }
    }
}

fn draw_trap(buffer: &mut Buffer, area: Rect, look: Look) {
    if has_drawings(area, look) {
        Shape::Trap.draw(buffer, area, theme::BAD);
    } else {
        let sign = ["trap", "/!\\", "!"].into_iter().find(|sign| width(sign) <= area.width);
        write_centred(buffer, area, sign.unwrap_or_default(), theme::BAD);
    }
}

fn draw_cursor(buffer: &mut Buffer, area: Rect) {
    let [left, right] = [area.left(), area.right() - 1];
    if area.height == 1 {
        for (x, bracket) in [(left, '['), (right, ']')] {
            // On a tile, the brackets keep the tile's colour.
            let style = buffer
                .cell((x, area.y))
                .map(|cell| cell.style())
                .filter(|style| style.has_modifier(Modifier::REVERSED));
            put(buffer, x, area.y, bracket, style.unwrap_or(theme::GOOD));
        }
        return;
    }
    for (y, [first, last]) in [(area.top(), ['┏', '┓']), (area.bottom() - 1, ['┗', '┛'])] {
        put(buffer, left, y, first, theme::GOOD);
        put(buffer, right, y, last, theme::GOOD);
        for arm in 1..=area.width / 11 {
            put(buffer, left + arm, y, '━', theme::GOOD);
            put(buffer, right - arm, y, '━', theme::GOOD);
        }
    }
}
