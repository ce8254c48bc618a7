//! The drawings in `assets/art`. A file holds several, with an empty line between them.

use ratatui::layout::Size;

use crate::mark::Mark;

/// One drawing a word.
pub(super) const TITLE: Sheet = Sheet(include_str!("../../../assets/art/title.txt"));
pub(super) const TRAP: Sheet = Sheet(include_str!("../../../assets/art/trap.txt"));

pub(super) fn mark(mark: Mark) -> Sheet {
    Sheet(match mark {
        Mark::X => include_str!("../../../assets/art/x.txt"),
        Mark::O => include_str!("../../../assets/art/o.txt"),
    })
}

#[derive(Clone, Copy)]
pub(super) struct Sheet(&'static str);

pub(super) struct Drawing {
    pub(super) rows: Vec<&'static str>,
    pub(super) size: Size,
}

impl Sheet {
    pub(super) fn drawings(self) -> impl Iterator<Item = Drawing> {
        let mut lines = self.0.lines();
        std::iter::from_fn(move || {
            let rows: Vec<&str> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
            let width = rows.iter().map(|row| row.chars().count()).max()?;
            Some(Drawing { size: Size::new(width as u16, rows.len() as u16), rows })
        })
    }

    /// The largest drawing that fits, from a sheet that runs from small to large.
    pub(super) fn fitting(self, room: Size) -> Option<Drawing> {
        let fits = |size: Size| size.width <= room.width && size.height <= room.height;
        self.drawings().take_while(|drawing| fits(drawing.size)).last()
    }
}
