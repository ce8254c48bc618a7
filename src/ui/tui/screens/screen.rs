//! The trait that every screen implements, and the shared state through which a screen sends
//! requests to the controller.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::app::controller::{Event, Intent};
use crate::ui::tui::keys::{Action, Binding, ExpectedInput, ScreenId, Scroll, Tab};
use crate::ui::tui::view::Canvas;

/// A screen is built from the state that it shows. It owns its keys and its drawing.
pub(crate) trait Screen {
    fn decoration(&self) -> Decoration {
        Decoration::Board
    }

    /// Returns the screen's keys in order of precedence. If the footer is too narrow to list them
    /// all, it leaves out the first keys.
    fn bindings(&self) -> Vec<Binding>;

    fn expects(&self) -> ExpectedInput {
        ExpectedInput::Commands
    }

    fn id(&self) -> ScreenId {
        ScreenId { name: std::any::type_name::<Self>(), expected: self.expects() }
    }

    /// Returns the signs that the screen can show, with their meanings, for the help.
    fn legend(&self) -> Vec<LegendEntry> {
        Vec::new()
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        context.handle_common(action);
    }

    fn on_event(&mut self, _: &Event, _: &mut Context) {}

    /// Is called when the screen has been drawn for the terminal.
    fn on_shown(&mut self) {}

    fn draw(&self, canvas: &mut Canvas, area: Rect);
}

/// What is drawn round a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decoration {
    /// The screen has a board. In a narrow window its footer takes two rows.
    Board,
    /// The screen has the tabs above it, and a border in a large window.
    Tabs(Tab),
    /// The screen has a border in a large window.
    Border,
    /// The screen has no border, since selecting its text with the mouse would copy the border too.
    Borderless,
    /// The screen has no border, and no banner either.
    Bare,
}

/// The name of a sign on screen, and its meaning.
pub(crate) type LegendEntry = (&'static str, &'static str);

pub(super) const LAST_MOVE: LegendEntry = ("Frame", "The latest move, in its side's colour.");
pub(super) const TRAP_SIGN: LegendEntry =
    ("TRAP!", "The trap. Its spot is filled when somebody falls in.");
pub(super) const WINNING_LINE: LegendEntry = ("Filled spots", "The line that won.");
pub(super) const IN_VIEW: LegendEntry = ("► ◄", "The move in view.");

/// The state that all screens share. The app keeps it, and lends it to a screen with each action or
/// event.
pub(crate) struct Context {
    pub(crate) now: Instant,
    /// How many rows of a list or a text the latest frame showed.
    pub(crate) page_rows: u16,
    /// The tab that the menu shows.
    pub(crate) tab: Tab,
    /// How far the help is scrolled, while it is open.
    pub(crate) help_scroll: Option<usize>,
    /// The intents that the screen has asked for, which the app has yet to pass on.
    pub(crate) intents: Vec<Intent>,
}

impl Context {
    pub(crate) fn new(now: Instant) -> Context {
        Context { now, page_rows: 1, tab: Tab::default(), help_scroll: None, intents: Vec::new() }
    }

    /// Returns the index that scrolling leads to in a list of this length. Scrolling stops at both
    /// ends.
    pub(super) fn scrolled(&self, scroll: Scroll, index: usize, length: usize) -> usize {
        let last = length.saturating_sub(1);
        let index = index.min(last);
        let page = usize::from(self.page_rows.max(1));
        last.min(match scroll {
            Scroll::Back => index.saturating_sub(1),
            Scroll::Forward => index + 1,
            Scroll::PageBack => index.saturating_sub(page),
            Scroll::PageForward => index + page,
            Scroll::ToStart => 0,
            Scroll::ToEnd => last,
        })
    }

    pub(super) fn request(&mut self, intent: Intent) {
        self.intents.push(intent);
    }

    /// Carries out an action that means the same on every screen.
    pub(super) fn handle_common(&mut self, action: Action) {
        match action {
            Action::Ask(intent) => {
                self.help_scroll = None;
                self.request(intent);
            }
            Action::Help => self.help_scroll = self.help_scroll.xor(Some(0)),
            Action::OpenTab(tab) => {
                self.tab = tab;
                // Another window may have saved a game meanwhile.
                if tab == Tab::Games {
                    self.request(Intent::Load);
                }
            }
            _ => {}
        }
    }
}
