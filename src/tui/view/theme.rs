//! The styles. Only named colours that read on both light and dark backgrounds are used.

use ratatui::style::{Color, Style};

use super::look::Look;
use crate::board::Mark;

pub(in crate::tui) const PLAIN: Style = Style::new();
pub(in crate::tui) const STRONG: Style = Style::new().bold();
/// Too faint in Solarized for anything that has to be read. Dim, because the named grey is the background colour of some popular themes.
pub(in crate::tui) const FAINT: Style = Style::new().dim();
pub(in crate::tui) const PICKED: Style = STRONG.reversed();
pub(in crate::tui) const GOOD: Style = STRONG.fg(Color::Green);
pub(in crate::tui) const BAD: Style = STRONG.fg(Color::LightRed);

/// With deuteranopia these are blue and yellow. Bright blue is grey in Solarized, and plain blue is
/// too dark in xterm.
pub(in crate::tui) const fn mark(mark: Mark) -> Style {
    STRONG.fg(match mark {
        Mark::X => Color::LightMagenta,
        Mark::O => Color::Yellow,
    })
}

/// A mark that fills its cell. Without colour only X does, so that the two still differ at a glance.
pub(in crate::tui) const fn tile(side: Mark, look: Look) -> Style {
    if look.colour || matches!(side, Mark::X) { mark(side).reversed() } else { mark(side) }
}

pub(in crate::tui) const fn score(score: Option<i32>) -> Style {
    match score {
        Some(1..) => GOOD,
        Some(0) => STRONG,
        Some(_) => BAD,
        None => FAINT,
    }
}
