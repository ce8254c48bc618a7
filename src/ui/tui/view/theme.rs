//! The styles. They use only named colours that can be read on both light and dark backgrounds.

use ratatui::layout::Size;
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Padding};

use crate::app::coach::Grade;
use crate::game::board::Mark;

/// The style of text that explains.
pub(crate) const PLAIN: Style = Style::new();
/// The style of text that the player is to act on.
pub(crate) const STRONG: Style = Style::new().bold();
/// The style of borders and other minor details. It is dim and not grey, because the ANSI grey is
/// the background colour of some terminal themes.
pub(crate) const FAINT: Style = Style::new().dim();
pub(crate) const PICKED: Style = STRONG.reversed();
pub(crate) const GOOD: Style = STRONG.fg(Color::Green);
pub(crate) const BAD: Style = STRONG.fg(Color::Magenta);
pub(crate) const BUTTON: Style = GOOD.reversed();

/// The columns and rows that a panel's border and padding take.
pub(crate) const PANEL_EDGES: Size = Size::new(4, 2);

/// Returns the border of a panel. The title may be empty.
pub(crate) fn panel(title: &str) -> Block<'static> {
    let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(FAINT)
        .padding(Padding::horizontal(1))
        .title(Span::styled(title, STRONG.not_dim()))
}

/// Returns a side's colour. With deuteranopia the two colours look ochre and blue.
pub(crate) const fn mark(mark: Mark) -> Style {
    STRONG.fg(match mark {
        Mark::X => Color::LightRed,
        Mark::O => Color::Cyan,
    })
}

pub(crate) const fn faded(side: Mark) -> Style {
    mark(side).not_bold().dim()
}

pub(crate) const fn score(score: Option<i32>) -> Style {
    match score {
        Some(1..) => GOOD,
        Some(0) => PLAIN,
        Some(_) => BAD.not_bold(),
        None => FAINT,
    }
}

pub(crate) const fn grade(grade: Grade) -> Style {
    match grade {
        Grade::Blunder => BAD,
        Grade::Slip | Grade::Weak => PLAIN.italic(),
    }
}
