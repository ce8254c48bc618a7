//! Draws what one cell of the board holds. Marks, the trap and the cursor differ in shape, so
//! colour is never needed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::look::Look;
use super::pixels::{self, put};
use super::text::width;
use super::theme;
use crate::game::board::Mark;

const SHADE: char = '░';

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MarkStyle {
    Solid,
    /// The game is over, and this mark is not on the winning line. Its letter has no coloured
    /// background.
    Faded,
    /// The mark shows a possible move, which has not been played.
    Unplayed,
    /// The mark is on the winning line. It is drawn in reverse video, on a cell filled with the
    /// winner's colour.
    CutOut,
}

pub(super) struct CellCanvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) area: Rect,
    pub(super) look: Look,
}

impl CellCanvas<'_> {
    /// Draws a mark in half blocks if the cell is large enough, and otherwise as a letter on a
    /// coloured tile. The number of its `spot` goes in the corner, or beside the letter if no
    /// corner is free.
    pub(super) fn mark(&mut self, mark: Mark, mark_style: MarkStyle, spot: Option<u8>) {
        let solid = theme::mark(mark);
        let has_corner = self.has_drawings() || self.tile_area().y > self.area.y;
        let gap = if mark_style == MarkStyle::Unplayed { SHADE } else { ' ' };
        let letter = match spot.filter(|_| !has_corner) {
            Some(spot) => format!("{mark}{gap}{spot}"),
            None => mark.to_string(),
        };
        let style = match mark_style {
            MarkStyle::Faded | MarkStyle::Unplayed if self.has_drawings() => theme::faded(mark),
            MarkStyle::Faded | MarkStyle::Unplayed => solid.not_bold(),
            MarkStyle::Solid | MarkStyle::CutOut if self.has_drawings() => solid,
            MarkStyle::Solid | MarkStyle::CutOut => solid.reversed(),
        };
        if self.has_drawings() {
            pixels::draw(mark, self.buffer, self.area, style);
        } else {
            match mark_style {
                MarkStyle::Solid => self.tile(solid),
                MarkStyle::Unplayed => self.shade(style),
                MarkStyle::Faded | MarkStyle::CutOut => {}
            }
            self.lines(&[(letter, style)]);
        }
        if let Some(spot) = spot.filter(|_| has_corner) {
            self.write(self.area.x, self.area.y, &spot.to_string(), theme::STRONG);
        }
        if mark_style == MarkStyle::CutOut {
            self.buffer.set_style(self.area, solid.reversed());
        }
    }

    /// Draws `░` behind the letter of a move that has not been played. A dim solid background would
    /// make the letter unreadable.
    fn shade(&mut self, style: Style) {
        // In a cell of one row the whole cell is shaded, since the letter and its number would
        // cover a narrow tile.
        let tile = if self.area.height == 1 { self.area } else { self.tile_area() };
        for place in tile.positions() {
            put(self.buffer, place.x, place.y, SHADE, style);
        }
    }

    pub(super) fn springing_trap(&mut self) {
        self.trap();
        self.buffer.set_style(self.area, theme::BAD.reversed());
    }

    /// Draws "TRAP!", with rays round it that grow with the cell.
    pub(super) fn trap(&mut self) {
        let Rect { x, y, width, height } = self.area;
        let (x, y) = (x + width / 2, y + (height - 1) / 2);
        for step in 1..=height / 3 {
            let side = (2 * step + 1).min(width / 2 - 1);
            for (row, rays) in [(y - step, ['\\', '|', '/']), (y + step, ['/', '|', '\\'])] {
                for (column, ray) in [x - side, x, x + side].into_iter().zip(rays) {
                    put(self.buffer, column, row, ray, theme::BAD);
                }
            }
            for column in [x - side - 1, x + side + 1].into_iter().filter(|_| side > 2) {
                put(self.buffer, column, y, '-', theme::BAD);
            }
        }
        self.write(x - 2, y, "TRAP!", theme::BAD);
    }

    /// Draws as many of the lines as fit, centred in the cell.
    pub(super) fn lines(&mut self, lines: &[(String, Style)]) {
        let area = self.area;
        let top = (area.height - 1).min((area.height + 1).saturating_sub(lines.len() as u16)) / 2;
        let fitting = lines.iter().take_while(|(text, _)| width(text) <= area.width);
        for ((text, style), y) in fitting.zip(area.y + top..area.bottom()) {
            self.write(area.x + (area.width - width(text)) / 2, y, text, *style);
        }
    }

    fn write(&mut self, x: u16, y: u16, text: &str, style: Style) {
        let area = Rect::new(x, y, width(text), 1);
        Span::styled(text, Style::reset().patch(style)).render(area, self.buffer);
    }

    pub(super) fn cursor(&mut self, mover: Mark) {
        let (area, style) = (self.area, theme::mark(mover));
        if area.height < pixels::LEAST_ROWS {
            return self.flank(['[', ']'], style);
        }
        let [left, right] = [area.left(), area.right() - 1];
        for (y, [first, last]) in [(area.top(), ['┏', '┓']), (area.bottom() - 1, ['┗', '┛'])]
        {
            put(self.buffer, left, y, first, style);
            put(self.buffer, right, y, last, style);
            for arm in 1..=area.width / 13 {
                put(self.buffer, left + arm, y, '━', style);
                put(self.buffer, right - arm, y, '━', style);
            }
        }
    }

    /// Writes "for X" or "for O" in a tall cell, if there is no colour to show whose turn it is.
    pub(super) fn name_mover(&mut self, mover: Mark) {
        let Rect { x, y, width, height } = self.area;
        if !self.look.colour && height >= pixels::LEAST_ROWS {
            self.write(x + width / 2 - 2, y, &format!("for {mover}"), theme::STRONG);
        }
    }

    /// Puts a sign at each end of the middle row, unless something is already there. A sign that
    /// lands on a mark's coloured background takes that style.
    pub(super) fn flank(&mut self, signs: [char; 2], style: Style) {
        let y = self.area.y + (self.area.height - 1) / 2;
        for (x, sign) in [self.area.left(), self.area.right() - 1].into_iter().zip(signs) {
            let free =
                self.buffer.cell((x, y)).filter(|cell| cell.symbol().starts_with([' ', SHADE]));
            if let Some(cell) = free {
                let is_tile = cell.modifier.contains(Modifier::REVERSED);
                put(self.buffer, x, y, sign, if is_tile { cell.style() } else { style });
            }
        }
    }

    fn has_drawings(&self) -> bool {
        self.look.unicode && self.area.height >= pixels::LEAST_ROWS
    }

    fn tile_area(&self) -> Rect {
        let area = self.area;
        let sides = if area.width > 3 { area.width / 5 } else { 0 };
        let reach = area.height.saturating_sub(1) / 3;
        let middle = area.y + (area.height - 1) / 2;
        Rect { y: middle - reach, height: 2 * reach + 1, ..area.inner(Margin::new(sides, 0)) }
    }

    /// Draws the coloured tile behind a letter. Half blocks make the tile a little higher, where
    /// there is room.
    fn tile(&mut self, style: Style) {
        let (area, tile) = (self.area, self.tile_area());
        self.buffer.set_style(tile, style.reversed());
        let halves = [(tile.top().wrapping_sub(1), '▄'), (tile.bottom(), '▀')];
        for (y, half) in halves.into_iter().filter(|_| self.look.unicode) {
            for x in (tile.left()..tile.right()).filter(|&x| area.contains((x, y).into())) {
                put(self.buffer, x, y, half, style);
            }
        }
    }
}
