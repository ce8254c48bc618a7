//! Places things within an area.

use std::ops::Range;

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};

pub(crate) fn holds(room: impl Into<Size>, size: Size) -> bool {
    let room = room.into();
    room.width >= size.width && room.height >= size.height
}

/// Returns rows of these heights in the middle of an area.
pub(crate) fn stack<const N: usize>(area: Rect, heights: [u16; N], spacing: u16) -> [Rect; N] {
    Layout::vertical(heights.map(Constraint::Length))
        .flex(Flex::Center)
        .spacing(spacing)
        .areas(area)
}

/// Returns the indexes of a list that fit `height` rows, with `focus` as near the middle as it can
/// be. Callers build only those rows, since a list can have many thousands.
pub(crate) fn visible(length: usize, focus: usize, height: u16) -> Range<usize> {
    let height = usize::from(height);
    let top = focus.saturating_sub(height / 2).min(length.saturating_sub(height));
    top..length.min(top + height)
}

/// Returns an area of this size in the middle of `area`, or at its top left if the size is too
/// large.
pub(crate) fn middle(area: Rect, size: Size) -> Rect {
    let x = area.x + area.width.saturating_sub(size.width) / 2;
    let y = area.y + area.height.saturating_sub(size.height) / 2;
    Rect::new(x, y, size.width, size.height)
}
