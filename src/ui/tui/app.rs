//! Routes each key. Pastes and accidental presses are filtered out, the top screen's bindings turn
//! the key into an action, and that screen's `handle` gets the action. The screen's requests
//! (intents) go to the controller, and the controller's events come back to the screen.

use std::io;
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::animation::Animation;
use super::frame;
use super::keys::{
    Action, Binding, Burst, ExpectedInput, Press, Released, ScreenId, StrayPresses, Tab, action_of,
    layouts,
};
use super::screens::{Context, SMALLEST_WINDOW, Screen, Screens, largest_board};
use super::view::{Canvas, Look, Targets};
use crate::app::controller::{Event, Intent, View};
use crate::app::series::PartialSettings;
use crate::game::board::Move;
use crate::io::runtime::Driver;
use crate::ui::wording::typed::ascii;
use crate::ui::wording::{Voice, friend, game, kept};

pub(super) struct App<D> {
    pub(super) driver: D,
    pub(super) look: Look,
    pub(super) window: Size,
    /// Whether the bell is to ring with the next frame.
    pub(super) rings: bool,
    screens: Screens,
    context: Context,
    /// A message that is shown across the top of any screen until the next key.
    banner: Option<String>,
    animation: Option<Animation>,
    burst: Burst,
    strays: StrayPresses,
}

impl<D: Driver> App<D> {
    pub(super) fn new(driver: D, presets: PartialSettings, look: Look) -> App<D> {
        // The saved menu choices fill in what the flags leave out, unless the flags alone are
        // enough to start a game.
        let remembered = driver.controller().journal().saved().menu;
        let menu = if presets.are_complete() { presets } else { presets.or(remembered) }.filled();
        App {
            context: Context::new(driver.now()),
            strays: StrayPresses::new(driver.now()),
            driver,
            look,
            window: SMALLEST_WINDOW,
            rings: false,
            screens: Screens::new(menu, remembered),
            banner: None,
            animation: None,
            burst: Burst::default(),
        }
    }

    /// Does what the command line asked for. If the flags give both the opponent and the trap, a
    /// game starts.
    pub(super) fn open(
        &mut self,
        opening: Option<Intent>,
        presets: PartialSettings,
    ) -> io::Result<()> {
        self.request(opening)?;
        if presets.are_complete() && matches!(self.driver.controller().view(), View::Menu) {
            self.request([Intent::Start(presets.or_defaults())])?;
        }
        Ok(())
    }

    pub(super) fn resize(&mut self, window: Size) -> io::Result<()> {
        self.window = window;
        self.request([Intent::Fit(largest_board(window))])
    }

    /// Builds the screen that is drawn, and that gets the keys.
    pub(super) fn top(&mut self) -> Box<dyn Screen + '_> {
        self.screens.top(self.driver.controller(), &self.context, self.window)
    }

    /// Returns false if the key is held back, as a possible part of a paste.
    pub(super) fn on_key(&mut self, key: KeyCode) -> io::Result<bool> {
        let screen = self.screens.top(self.driver.controller(), &self.context, self.window);
        let id = screen.id();
        if id.expected == ExpectedInput::CommandsOrPaste
            && self.burst.holds(key, &screen.bindings())
        {
            return Ok(false);
        }
        drop(screen);
        // Any keys that were held back earlier are handled first, and may open another screen.
        let id = if self.end_burst()? { self.top().id() } else { id };
        self.press(key, id).map(|()| true)
    }

    pub(super) fn on_quiet(&mut self) {
        self.burst.on_quiet(self.driver.now());
    }

    /// Handles the keys that were held back as a possible paste, once the input has paused for long
    /// enough. Tells whether any were handled.
    pub(super) fn on_timeout(&mut self) -> io::Result<bool> {
        let is_due = self.burst.ends().is_some_and(|ends| ends <= self.driver.now());
        Ok(is_due && self.end_burst()?)
    }

    /// Handles the keys that were held back as a possible paste, and tells whether there were any.
    fn end_burst(&mut self) -> io::Result<bool> {
        match self.burst.release() {
            None => return Ok(false),
            Some(Released::Paste(text)) => _ = self.on_action(Action::Paste(text))?,
            Some(Released::Keys(keys)) => {
                for key in keys {
                    let id = self.top().id();
                    self.press(KeyCode::Char(key), id)?;
                }
            }
        }
        Ok(true)
    }

    /// Handles a key that was pressed on the screen `id`.
    fn press(&mut self, key: KeyCode, id: ScreenId) -> io::Result<()> {
        let is_text = id.expected == ExpectedInput::Text;
        let key = match key {
            KeyCode::Char(letter) if !is_text => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        let now = self.driver.now();
        if self.strays.drops(Press::Key(key), id, now) {
            return Ok(());
        }
        // `hurry` may make the computer move at once and end the game, so the screen is built again
        // afterwards.
        self.hurry()?;
        self.context.now = now;
        let mut screen = self.screens.top(self.driver.controller(), &self.context, self.window);
        let bindings = screen.bindings();
        let action = action_of(&bindings, key).unwrap_or(Action::Ignore);
        self.strays.note(Press::Key(key), &action, id, now);
        screen.handle(action, &mut self.context);
        drop(screen);
        self.finish_action()?;
        let takes_digits = action_of(&bindings, KeyCode::Char('1')).is_some();
        if let Some(advice) = layouts::advice(key, takes_digits).filter(|_| !is_text) {
            self.announce(advice);
        }
        Ok(())
    }

    /// Handles a paste, a turn of the wheel or an edit. Tells whether the screen had a use for it.
    pub(super) fn on_action(&mut self, action: Action) -> io::Result<bool> {
        self.end_burst()?;
        let is_bound = |binding: &Binding| binding.clicks.contains(&action);
        match action {
            Action::Edit(_) if self.top().expects() != ExpectedInput::Text => return Ok(false),
            Action::Scroll(_) if !self.top().bindings().iter().any(is_bound) => return Ok(false),
            // Earlier presses are forgotten, so that an Enter after the paste is not dropped as a
            // double press.
            Action::Paste(_) => self.strays = StrayPresses::new(self.driver.now()),
            _ => {}
        }
        self.perform(action).map(|()| true)
    }

    /// Handles a click, and tells whether the click did anything.
    pub(super) fn on_click(&mut self, place: Position) -> io::Result<bool> {
        self.end_burst()?;
        let (screen, targets) = self.draw(&mut Buffer::empty(self.window.into()));
        let id = screen.id();
        drop(screen);
        let Some((_, action)) = targets.into_iter().find(|(area, _)| area.contains(place)) else {
            return Ok(false);
        };
        let now = self.driver.now();
        if self.strays.drops(Press::Click(place), id, now) {
            return Ok(false);
        }
        self.strays.note(Press::Click(place), &action, id, now);
        self.hurry()?;
        self.perform(action).map(|()| true)
    }

    /// Cuts short the display of a trap that has just sprung, or a computer's pause before its
    /// move. Every key and click does this first.
    fn hurry(&mut self) -> io::Result<()> {
        let events = self.driver.request_as_shown(Intent::Hurry)?;
        self.show(events)
    }

    fn perform(&mut self, action: Action) -> io::Result<()> {
        self.context.now = self.driver.now();
        let App { screens, driver, context, window, .. } = self;
        screens.top(driver.controller(), context, *window).handle(action, context);
        self.finish_action()
    }

    /// Ends the banner and the animation, and passes on what the screen has asked for.
    fn finish_action(&mut self) -> io::Result<()> {
        self.banner = None;
        self.animation = None;
        let intents = std::mem::take(&mut self.context.intents);
        self.request(intents)
    }

    pub(super) fn request(&mut self, intents: impl IntoIterator<Item = Intent>) -> io::Result<()> {
        for intent in intents {
            let events = self.driver.request(intent)?;
            self.show(events)?;
        }
        Ok(())
    }

    pub(super) fn show(&mut self, events: Vec<Event>) -> io::Result<()> {
        for event in &events {
            self.on_event(event);
        }
        let intents = std::mem::take(&mut self.context.intents);
        self.request(intents)
    }

    /// Gives an event to the screen of the controller's view, even while the help covers that
    /// screen.
    fn on_event(&mut self, event: &Event) {
        self.context.now = self.driver.now();
        match event {
            Event::Started | Event::PuzzleSet => self.context.help_scroll = None,
            Event::Moved(moved) if matches!(moved.played, Move::Sprang(_)) => {
                self.strays.note_fall()
            }
            Event::Ended | Event::PuzzleEnded => {
                self.animation = self.look.is_animated.then(|| Animation::new(self.context.now));
                self.strays.note_ending(self.context.now);
            }
            Event::Left if self.driver.controller().journal().keeps_game() => {
                self.context.tab = Tab::Play;
                if self.driver.controller().save_failure().is_none() {
                    self.announce(kept::KEPT_IN_MENU);
                }
            }
            // The game and puzzle screens say under the board why a request was refused, so they
            // need no banner.
            Event::Refused(_)
                if matches!(self.driver.controller().view(), View::Turns(_) | View::Puzzle(_)) => {}
            Event::Refused(refusal) => self.announce(&game::refusal(*refusal, Voice::default())),
            Event::Attention => self.rings = true,
            Event::AlreadyCounted => self.announce(kept::ALREADY_COUNTED),
            Event::Rejoined => self.announce(friend::REJOINED),
            Event::Notice(notice) => self.announce(notice),
            _ => {}
        }
        self.screens.reset_for(event);
        let mut screen = self.screens.build(self.driver.controller(), self.context.tab);
        screen.on_event(event, &mut self.context);
    }

    fn announce(&mut self, notice: &str) {
        let earlier = self.banner.take().map(|banner| banner + " ").unwrap_or_default();
        self.banner = Some(earlier.chars().chain(notice.chars().map(ascii)).collect());
    }

    /// Draws the screen on top. Returns that screen, and the areas that can be clicked.
    pub(super) fn draw(&mut self, buffer: &mut Buffer) -> (Box<dyn Screen + '_>, Targets) {
        let controller = self.driver.controller();
        self.animation = self.animation.and_then(|animation| animation.at(self.driver.now()));
        let mut canvas = Canvas::new(buffer, self.look, self.animation);
        let screen = self.screens.top(controller, &self.context, self.window);
        frame::draw(&mut canvas, &*screen, self.banner.clone(), controller);
        self.look.apply(canvas.buffer);
        self.context.page_rows = canvas.state.page_rows;
        (screen, canvas.state.targets)
    }

    /// Tells whether the program may end. After `n` it waits for the rest of a typed "no", which
    /// would otherwise reach the shell.
    pub(super) fn has_quit(&self) -> bool {
        matches!(self.driver.controller().view(), View::Closed(_))
            && self.strays.word_ends().is_none_or(|ends| ends <= self.driver.now())
    }

    /// Returns the next time at which the picture changes by itself, or held keys are released.
    pub(super) fn deadline(&self) -> Option<Instant> {
        match self.driver.controller().view() {
            View::Closed(_) => self.strays.word_ends(),
            _ => {
                self.burst.ends().into_iter().chain(self.animation.map(Animation::next_frame)).min()
            }
        }
    }
}
