//! Drops the presses that were not meant for the screen on which they arrive: a double press, a
//! held key, the Enter after a digit, and the rest of a typed `yes`. Such a press crosses from one
//! screen to the next, so it cannot be left to the screens.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, BackTab, Char, Enter, Esc, Tab};
use ratatui::layout::Position;

use super::action::Action;

/// How long after one press the next can be dropped as accidental. On the usual desktops a double
/// click takes up to 0.5 s, and a held key starts to repeat within 0.6 s.
const WINDOW: Duration = Duration::from_millis(650);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    Key(KeyCode),
    Click(Position),
}

impl Press {
    /// Tells whether this press is the earlier press again. The mouse may slip by a column or a row
    /// between two clicks.
    fn repeats(self, earlier: Press) -> bool {
        match (self, earlier) {
            (Press::Click(a), Press::Click(b)) => a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) <= 1,
            // People press these keys twice on purpose, to go through the tabs or to get out.
            (Press::Key(Esc | Tab | BackTab | Char('q')), _) => false,
            _ => self == earlier,
        }
    }
}

/// What the screen on top expects to be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExpectedInput {
    Commands,
    /// Keys are commands, but somebody may well paste an invitation.
    CommandsOrPaste,
    /// Any character goes into a text field.
    Text,
    YesOrNo,
    /// A digit plays its spot at once, without Enter.
    Digit,
}

/// Identifies the screen on top well enough to tell when another screen has opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScreenId {
    pub(crate) name: &'static str,
    pub(crate) expected: ExpectedInput,
}

#[derive(Debug)]
pub(crate) struct StrayPresses {
    last: Option<LastPress>,
    /// A press to drop on any screen if it comes soon after the last press, such as an Enter typed
    /// out of habit after a digit.
    follower: Option<Press>,
    window: Window,
    /// The letters that a typed `yes` or `no` still lacks.
    rest_of_word: Option<&'static str>,
}

/// The last press that was not dropped. A quick repeat of it is dropped if another screen has
/// opened since.
#[derive(Clone, Copy, Debug)]
struct LastPress {
    press: Press,
    screen: ScreenId,
    /// Whether the press was itself a quick repeat of the press before it.
    is_repeat: bool,
}

/// The short time after a press in which another press may be dropped as accidental.
#[derive(Debug)]
struct Window {
    ends: Instant,
    has_dropped_a_press: bool,
}

impl StrayPresses {
    pub(crate) fn new(now: Instant) -> StrayPresses {
        let window = Window { ends: now, has_dropped_a_press: false };
        StrayPresses { last: None, follower: None, window, rest_of_word: None }
    }

    /// Tells whether the press is to be dropped.
    pub(crate) fn drops(&mut self, press: Press, screen: ScreenId, now: Instant) -> bool {
        // The letters that follow `y` or `n` in "yes" or "no" have no other use, so they are
        // dropped however late they come.
        match (press, self.rest_of_word.take()) {
            (Press::Key(Char(letter)), Some(rest)) if rest.starts_with(letter) => {
                self.rest_of_word = Some(&rest[1..]);
                self.open_window(now);
                return true;
            }
            (Press::Key(Enter), Some("s" | "")) => return true,
            _ => {}
        }
        let is_repeat =
            self.last.is_some_and(|last| press.repeats(last.press) && last.screen != screen);
        let is_follower = self.follower.is_some_and(|it| press.repeats(it));
        let is_stray = now < self.window.ends && (is_repeat || is_follower);
        // A second dropped press means that the key is held down, so the time limit starts again. A
        // single dropped press does not extend the limit.
        if is_stray && std::mem::replace(&mut self.window.has_dropped_a_press, true) {
            self.open_window(now);
        }
        is_stray
    }

    /// Notes a press that was not dropped, before its action is carried out.
    pub(crate) fn note(&mut self, press: Press, action: &Action, screen: ScreenId, now: Instant) {
        self.follower = match (press, screen.expected, action) {
            (Press::Key(Char(letter @ ('y' | 'n'))), ExpectedInput::YesOrNo, _) => {
                self.rest_of_word = Some(if letter == 'y' { "es" } else { "o" });
                Some(Press::Key(Enter))
            }
            (Press::Key(Char('0'..='9')), ExpectedInput::Digit | ExpectedInput::YesOrNo, _) => {
                Some(Press::Key(Enter))
            }
            // If this key is held, its repeat would play the trap's spot again.
            (.., Action::ShowCursor) => Some(press),
            (.., Action::Ignore) => return,
            _ => None,
        };
        let is_same = self.last.is_some_and(|last| (last.press, last.screen) == (press, screen));
        self.last = Some(LastPress { press, screen, is_repeat: is_same && now < self.window.ends });
        self.open_window(now);
    }

    /// Notes that a game or a puzzle has ended. An Enter that comes just afterwards was meant for a
    /// move.
    pub(crate) fn note_ending(&mut self, now: Instant) {
        self.follower = Some(Press::Key(Enter));
        self.open_window(now);
    }

    /// Notes that the trap has sprung. The trap's spot stays empty, so a double click or a held
    /// digit would spring the trap again, and such repeats are dropped. A digit pressed only twice
    /// is not dropped.
    pub(crate) fn note_fall(&mut self) {
        let stray =
            self.last.filter(|last| matches!(last.press, Press::Click(_)) || last.is_repeat);
        self.follower = stray.map(|last| last.press).or(self.follower);
    }

    /// Returns the time until which a program that is ending waits for the rest of a typed "no".
    pub(crate) fn word_ends(&self) -> Option<Instant> {
        self.rest_of_word.map(|_| self.window.ends)
    }

    fn open_window(&mut self, now: Instant) {
        self.window = Window { ends: now + WINDOW, has_dropped_a_press: false };
    }
}
