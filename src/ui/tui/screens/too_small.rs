//! The notice that replaces a screen when the window is too small, and gives the size needed.

use ratatui::layout::{Rect, Size};

use super::screen::{Decoration, Screen};
use crate::app::controller::{Controller, Destination, Intent, View};
use crate::game::board::Rules;
use crate::ui::tui::keys::Binding;
use crate::ui::tui::view::layout::holds;
use crate::ui::tui::view::text::wrapped;
use crate::ui::tui::view::{Canvas, sentence, theme};
use crate::ui::wording::game;

pub(crate) const SMALLEST_WINDOW: Size = Size::new(40, 12);
/// The columns that one cell of a large board takes, with the grid line to its right.
const SPOT_WIDTH: u16 = 6;

pub(crate) struct TooSmall {
    needs: Size,
    /// Whether Esc leads to the menu. It does if the menu would fit, and no game with a friend
    /// would be broken off.
    offers_menu: bool,
}

/// Returns the smallest window that can show a view in full.
pub(crate) fn needs(view: View) -> Size {
    board_needs(view.game().map(|game| game.record.rules()).unwrap_or_default())
}

/// Returns the menu's warning that a board needs a larger window, if this window is too small for
/// it.
pub(super) fn warning(rules: Rules, window: Size) -> Option<String> {
    let needs @ Size { width, height } = board_needs(rules);
    let words = format!("{} needs a window of {width}×{height}.", game::size(rules));
    (!holds(window, needs)).then_some(words)
}

/// Returns the size of the largest board that fits the window, or 3 if none fits.
pub(crate) fn largest_board(window: Size) -> u8 {
    let fitting =
        Rules::SIZES.flat_map(Rules::of_size).filter(|&rules| holds(window, board_needs(rules)));
    fitting.max().unwrap_or_default().size()
}

fn board_needs(rules: Rules) -> Size {
    let size = u16::from(rules.size());
    let extra_rows = size - u16::from(Rules::default().size());
    Size::new(SMALLEST_WINDOW.width.max(SPOT_WIDTH * size - 1), SMALLEST_WINDOW.height + extra_rows)
}

impl TooSmall {
    /// Returns `None` if the window is large enough.
    pub(crate) fn of(window: Size, controller: &Controller) -> Option<TooSmall> {
        let needs = needs(controller.view());
        let offers_menu = holds(window, SMALLEST_WINDOW) && controller.friend().is_none();
        (!holds(window, needs)).then_some(TooSmall { needs, offers_menu })
    }
}

impl Screen for TooSmall {
    fn decoration(&self) -> Decoration {
        Decoration::Bare
    }

    /// These keys leave at once, since there is no room to ask first.
    fn bindings(&self) -> Vec<Binding> {
        let menu = Binding::escape("menu", Intent::LeaveAtOnce(Destination::Menu));
        let quit = Binding::letter("q", "quit", Intent::LeaveAtOnce(Destination::Shell));
        if self.offers_menu { vec![menu, quit] } else { vec![quit] }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let text =
            format!("Needs {}×{}. Make the window larger.", self.needs.width, self.needs.height);
        // In a window of one row, the message covers the footer.
        let room = if area.is_empty() { canvas.buffer.area } else { area };
        canvas.centred(room, wrapped(&[sentence(text, theme::STRONG)], room.width));
    }
}
