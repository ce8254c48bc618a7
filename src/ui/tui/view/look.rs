//! Adapts the drawn screen to a terminal without colour or without Unicode.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

/// What the terminal can show. These limits are applied to the whole buffer after drawing, so no
/// screen can forget them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) colour: bool,
    pub(crate) unicode: bool,
    pub(crate) is_animated: bool,
}

impl Look {
    /// Reads the look from `NO_COLOR`, the locale and `TERM`. A flag can give `unicode` instead.
    pub(crate) fn from_environment(unicode: Option<bool>, is_animated: bool) -> Look {
        Look {
            colour: variable("NO_COLOR").is_none(),
            unicode: unicode.unwrap_or_else(has_unicode),
            is_animated,
        }
    }

    pub(crate) fn apply(self, frame: &mut Buffer) {
        if self.colour && self.unicode {
            return;
        }
        for cell in &mut frame.content {
            // The colours are removed here, because under `NO_COLOR` crossterm turns each change of
            // colour into a reset that also cancels bold.
            if !self.colour {
                cell.fg = Color::Reset;
            }
            if !self.unicode && !cell.symbol().is_ascii() {
                cell.set_char(ascii_for(cell.symbol()));
            }
        }
    }
}

/// Returns an environment variable in lower case. An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    std::env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().to_lowercase())
}

/// Tells whether the terminal can be trusted to have block and box characters, and to draw them one
/// column wide.
fn has_unicode() -> bool {
    const SMALL_FONTS: [&str; 6] = ["linux", "vt", "cons", "ansi", "wsvt", "pcvt"];
    let Some(locale) = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable) else {
        return has_unicode_by_default();
    };
    let term = variable("TERM").unwrap_or_default();
    // Digits at the end of a name are ignored, so `vt` matches vt220 but not vte.
    let is_small =
        |name: &str| SMALL_FONTS.contains(&name.trim_end_matches(|c: char| c.is_ascii_digit()));
    locale.replace('-', "").contains("utf8")
        && !has_wide_boxes(&locale)
        && !term.split(['-', '.']).any(is_small)
}

/// Without a locale the C locale applies, which has only ASCII.
#[cfg(not(windows))]
fn has_unicode_by_default() -> bool {
    false
}

/// Windows sets no locale in the environment, so the system's language decides. In East Asian
/// languages its old console draws box characters two columns wide, but Windows Terminal does not.
#[cfg(windows)]
fn has_unicode_by_default() -> bool {
    variable("WT_SESSION").is_some()
        || !sys_locale::get_locale().is_some_and(|it| has_wide_boxes(&it))
}

/// Tells whether a locale such as `ja_JP.UTF-8` or `zh-CN` draws box characters two columns wide.
fn has_wide_boxes(locale: &str) -> bool {
    ["ja", "ko", "zh"].contains(&locale.split(['_', '.', '-']).next().unwrap_or_default())
}

fn ascii_for(symbol: &str) -> char {
    match symbol {
        "─" | "·" => '-',
        "│" => '|',
        "━" => '=',
        "░" => ':',
        "●" | "★" => '*',
        "○" => '.',
        "←" | "◄" => '<',
        "→" | "›" | "►" => '>',
        "↑" => '^',
        "↓" => 'v',
        "×" => 'x',
        _corner_or_crossing => '+',
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_language_is_found_in_the_locales_of_windows_too() {
        let locales = ["ja-JP", "zh-Hans-CN", "ko", "ja_jp.utf-8", "en-US", "kok-IN"];
        assert_eq!(locales.map(super::has_wide_boxes), [true, true, true, true, false, false]);
    }
}
