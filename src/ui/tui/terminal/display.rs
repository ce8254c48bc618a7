//! Puts frames on the screen, writing only what has changed.
//!
//! Ratatui's `Terminal` is not used: it allocates for the whole window, however large, and prints
//! when it is dropped, which panics if the window has closed.

use std::io;

use crossterm::queue;
use crossterm::terminal::{self, Clear, ClearType};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::takeover::takeover;

/// The largest area that is drawn on. In a larger window that area is centred.
const LARGEST: Size = Size::new(220, 70);
/// The size assumed for a window that reports none.
const ASSUMED: Size = Size::new(80, 24);

#[derive(Default)]
pub(crate) struct Display {
    /// The part of the window that is drawn on. A frame's coordinates start at its corner.
    area: Rect,
    frame: Buffer,
    /// What is on screen, cell by cell. If this is empty, the next frame clears the screen.
    shown: Vec<Appearance>,
}

/// The parts of a cell that the game changes. They compare several times faster than a `Cell`.
type Appearance = (Option<char>, Color, Modifier);

impl Display {
    /// Reads the window's size and makes the next frame a full redraw. Returns the frame's size.
    pub(crate) fn fit_window(&mut self) -> io::Result<Size> {
        let (columns, rows) = terminal::size()?;
        let (x, width) = centred_span(columns, ASSUMED.width, LARGEST.width);
        let (y, height) = centred_span(rows, ASSUMED.height, LARGEST.height);
        self.area = Rect::new(x, y, width, height);
        self.frame.resize(Rect::new(0, 0, width, height));
        self.shown.clear();
        Ok(self.area.as_size())
    }

    /// Converts a position in the window to a position in the frame.
    pub(crate) fn locate(&self, place: Position) -> Option<Position> {
        self.area.contains(place).then(|| (place.x - self.area.x, place.y - self.area.y).into())
    }

    pub(crate) fn show(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.frame.reset();
        draw(&mut self.frame);

        let mut bytes = Vec::new();
        if self.shown.is_empty() {
            queue!(bytes, Clear(ClearType::All))?;
            self.shown.resize(self.frame.content.len(), appearance(&Cell::EMPTY));
        }
        let mut changes = Vec::new();
        for (index, (shown, cell)) in self.shown.iter_mut().zip(&self.frame.content).enumerate() {
            if *shown != appearance(cell) {
                *shown = appearance(cell);
                let (x, y) = self.frame.pos_of(index);
                changes.push((self.area.x + x, self.area.y + y, cell));
            }
        }
        if !changes.is_empty() {
            CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
        }
        takeover().write_frame(&bytes)
    }
}

fn appearance(cell: &Cell) -> Appearance {
    (cell.symbol().chars().next(), cell.fg, cell.modifier)
}

/// Returns the offset and length of the frame along one axis of the window.
fn centred_span(reported: u16, assumed: u16, largest: u16) -> (u16, u16) {
    let window = if reported == 0 { assumed } else { reported };
    let length = window.min(largest);
    ((window - length) / 2, length)
}
