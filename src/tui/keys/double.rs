//! Drops the second half of a double press or a double click, if the first opened another screen.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, BackTab, Char, Esc, Tab};
use ratatui::layout::Position;

use super::stray::Expected;

/// The usual time for a double click.
const DOUBLE_PRESS: Duration = Duration::from_millis(500);
/// A key that is held down repeats at least this often.
const HELD_KEY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    Key(KeyCode),
    Click(Position),
}

impl Press {
    /// The mouse may slip by a column or a row between two clicks.
    fn repeats(self, earlier: Press) -> bool {
        match (self, earlier) {
            (Press::Click(a), Press::Click(b)) => a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) <= 1,
            // People press these twice on purpose, to get further or to get out.
            (Press::Key(Esc | Tab | BackTab | Char('q')), _) => false,
            _ => self == earlier,
        }
    }
}

/// Enough of the screen on top to tell that another has opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScreenId {
    pub(crate) name: &'static str,
    pub(crate) expected: Expected,
}

#[derive(Debug, Default)]
pub(crate) struct DoublePresses {
    last: Option<LastPress>,
}

#[derive(Debug)]
struct LastPress {
    press: Press,
    /// The screen that it acted in.
    screen: ScreenId,
    /// Until when the same press counts as its second half.
    until: Instant,
}

impl DoublePresses {
    /// Notes a press, and tells whether it is to be dropped.
    pub(crate) fn absorbs(&mut self, press: Press, screen: ScreenId, now: Instant) -> bool {
        if let Some(last) = &mut self.last
            && (press.repeats(last.press) && last.screen != screen && now < last.until)
        {
            last.until = last.until.max(now + HELD_KEY);
            return true;
        }
        self.last = Some(LastPress { press, screen, until: now + DOUBLE_PRESS });
        false
    }
}
