//! The styles. Only named colours that read on both light and dark backgrounds are used.

use ratatui::style::{Color, Style};

use crate::board::Mark;

pub(in crate::tui) const PLAIN: Style = Style::new();
pub(in crate::tui) const STRONG: Style = Style::new().bold();
/// Dim, because the named grey is the background colour of some popular themes.
pub(in crate::tui) const FAINT: Style = Style::new().dim();
pub(in crate::tui) const PICKED: Style = STRONG.reversed();
pub(in crate::tui) const GOOD: Style = STRONG.fg(Color::Green);
pub(in crate::tui) const BAD: Style = STRONG.fg(Color::LightRed);

pub(in crate::tui) const fn mark(mark: Mark) -> Style {
    STRONG.fg(match mark {
        Mark::X => Color::LightBlue,
        Mark::O => Color::Magenta,
    })
}

pub(in crate::tui) const fn score(score: Option<i32>) -> Style {
    match score {
        Some(1..) => GOOD,
        Some(0) => STRONG,
        Some(_) => BAD,
        None => FAINT,
    }
}
