//! What a key or a click asks of the screen on top.

use strum::{IntoStaticStr, VariantArray};
use tui_input::InputRequest;

use crate::app::controller::Intent;
use crate::game::board::{Cell, Direction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A request that goes straight to the controller, and needs no code in the screen.
    Ask(Intent),
    /// Opens or closes the help.
    Help,
    OpenTab(Tab),
    Paste(String),
    Step(Direction),
    Scroll(Scroll),
    /// A change to the text field.
    Edit(InputRequest),
    /// A character that means something to this screen.
    Type(char),
    Erase,
    Confirm,
    /// Shows the cursor again, which is hidden when the trap springs.
    ShowCursor,
    Back,
    /// A click on a cell.
    Point(Cell),
    /// A click on an option.
    Pick {
        row: usize,
        option: usize,
    },
    Ignore,
}

/// A step through a list, a text or the moves of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scroll {
    Back,
    Forward,
    PageBack,
    PageForward,
    ToStart,
    ToEnd,
}

/// The tabs of the menu, in their order on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum Tab {
    #[default]
    Play,
    Puzzles,
    Friend,
    Games,
}

impl From<Intent> for Action {
    fn from(intent: Intent) -> Action {
        Action::Ask(intent)
    }
}
