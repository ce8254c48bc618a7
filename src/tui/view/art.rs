//! The drawings in `assets/art`. A file holds several, with an empty line between them.

use ratatui::layout::Size;

use super::look::Look;

use crate::board::Mark;

macro_rules! sheet {
    ($file:literal) => {
        Sheet {
            unicode: include_str!(concat!("../../../assets/art/", $file)),
            ascii: include_str!(concat!("../../../assets/art/ascii/", $file)),
        }
    };
}

/// One drawing a word.
pub(in crate::tui) const TITLE: Sheet = sheet!("title.txt");
pub(in crate::tui) const TRAP: Sheet = sheet!("trap.txt");

pub(in crate::tui) fn mark(mark: Mark) -> Sheet {
    match mark {
        Mark::X => sheet!("x.txt"),
        Mark::O => sheet!("o.txt"),
    }
}

#[derive(Clone, Copy)]
pub(in crate::tui) struct Sheet {
    unicode: &'static str,
    ascii: &'static str,
}

pub(in crate::tui) struct Drawing {
    pub(in crate::tui) rows: Vec<&'static str>,
    pub(in crate::tui) size: Size,
}

impl Sheet {
    pub(in crate::tui) fn drawings(self, look: Look) -> impl Iterator<Item = Drawing> {
        let mut lines = if look.unicode { self.unicode } else { self.ascii }.lines();
        std::iter::from_fn(move || {
            let rows: Vec<_> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
            let width = rows.iter().map(|row| row.chars().count() as u16).max()?;
            Some(Drawing { size: Size::new(width, rows.len() as u16), rows })
        })
    }

    /// The largest drawing that fits, from a sheet that runs from small to large.
    pub(in crate::tui) fn fitting(self, room: Size, look: Look) -> Option<Drawing> {
        let fits = |size: Size| size.width <= room.width && size.height <= room.height;
        self.drawings(look).take_while(|drawing| fits(drawing.size)).last()
    }
}
