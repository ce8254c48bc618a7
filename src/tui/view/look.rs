//! Fits a finished frame to a terminal without colour or without Unicode.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

/// What the terminal can show. It is applied to whole frames, so no screen can forget it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) colour: bool,
    pub(crate) unicode: bool,
}

impl Look {
    /// Follows `NO_COLOR` and the locale. An empty variable counts as unset.
    pub(crate) fn from_environment(ascii: bool) -> Look {
        let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let utf8 = locale.is_none_or(|locale| {
            locale.to_string_lossy().to_lowercase().replace('-', "").contains("utf8")
        });
        Look { colour: variable("NO_COLOR").is_none(), unicode: utf8 && !ascii }
    }

    pub(super) fn apply(self, frame: &mut Buffer) {
        if self.colour && self.unicode {
            return;
        }
        for cell in &mut frame.content {
            // Left to itself, crossterm turns each colour change into a reset that cancels bold.
            if !self.colour {
                cell.fg = Color::Reset;
            }
            if !self.unicode && !cell.symbol().is_ascii() {
                cell.set_char(ascii_for(cell.symbol()));
            }
        }
    }
}

fn ascii_for(symbol: &str) -> char {
    match symbol {
        "─" | "━" | "·" => '-',
        "│" => '|',
        "═" => '=',
        "←" | "‹" => '<',
        "→" | "›" => '>',
        "↑" => '^',
        "↓" => 'v',
        "×" => 'x',
        _corner_or_crossing => '+',
    }
}
