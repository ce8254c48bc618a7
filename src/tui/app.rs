//! The road of a key: past the filter for stray keys, through the bindings of the screen on top, to
//! that screen's `handle`. Its intents go to the controller, and their events come back.

use std::io;
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::animation::Animation;
use super::driver::Driver;
use super::frame;
use super::keys::{Action, Expected, StrayKeys, Tab, layouts};
use super::screens::{Context, Navigation, SMALLEST_WINDOW, Screen, Screens};
use super::view::{Canvas, Look};
use crate::board::Move;
use crate::controller::{Event, Intent, View};
use crate::series::Presets;
use crate::wording::typed::ascii;
use crate::wording::{Voice, friend, game, kept};

pub(super) struct App<D> {
    pub(super) driver: D,
    pub(super) look: Look,
    pub(super) window: Size,
    /// Whether the bell is to ring with the next frame.
    pub(super) rings: bool,
    screens: Screens,
    navigation: Navigation,
    /// A message across the top of any screen, until the next key.
    banner: Option<String>,
    animation: Option<Animation>,
    stray_keys: StrayKeys,
}

impl<D: Driver> App<D> {
    pub(super) fn new(driver: D, presets: Presets, look: Look) -> App<D> {
        // A game that the flags start by themselves takes nothing from the last menu.
        let remembered = driver.controller().journal().saved().menu;
        let menu = if presets.are_complete() { presets } else { presets.or(remembered) }.filled();
        App {
            driver,
            look,
            window: SMALLEST_WINDOW,
            rings: false,
            screens: Screens::new(menu),
            navigation: Navigation::default(),
            banner: None,
            animation: None,
            stray_keys: StrayKeys::default(),
        }
    }

    /// Does what the command line asked for. Flags that answer everything start a game.
    pub(super) fn open(&mut self, opening: Option<Intent>, presets: Presets) -> io::Result<()> {
        self.request(opening)?;
        if presets.are_complete() && matches!(self.driver.controller().view(), View::Menu) {
            self.request([Intent::Start(presets.or_defaults())])?;
        }
        Ok(())
    }

    /// The screen that is drawn, and that has the keys.
    pub(super) fn top(&mut self) -> Box<dyn Screen + '_> {
        self.screens.top(self.driver.controller(), self.navigation, self.window)
    }

    pub(super) fn on_key(&mut self, key: KeyCode) -> io::Result<()> {
        let expected = self.top().expects();
        let is_one_digit = self.driver.controller().numbering().is_one_digit();
        if self.stray_keys.absorbs(key, expected, is_one_digit, self.driver.now()) {
            return Ok(());
        }
        self.request([Intent::Hurry])?;
        let action = self.top().bindings().iter().find_map(|binding| binding.action(key));
        self.perform(action.unwrap_or(Action::Ignore))?;
        if let Some(advice) = layouts::advice(key).filter(|_| expected != Expected::Text) {
            self.announce(advice);
        }
        Ok(())
    }

    /// Tells whether the click hit anything.
    pub(super) fn on_click(&mut self, place: Position) -> io::Result<bool> {
        let targets = self.draw(&mut Buffer::empty(self.window.into()));
        let Some((_, action)) = targets.into_iter().find(|(area, _)| area.contains(place)) else {
            return Ok(false);
        };
        self.request([Intent::Hurry])?;
        self.perform(action).map(|()| true)
    }

    /// For a key, a click or a paste. Each ends the banner and the animation.
    pub(super) fn perform(&mut self, action: Action) -> io::Result<()> {
        let mut context = Context::new(self.navigation, self.driver.now());
        self.top().handle(action, &mut context);
        self.navigation = context.navigation;
        self.banner = None;
        self.animation = None;
        self.request(context.intents)
    }

    pub(super) fn request(&mut self, intents: impl IntoIterator<Item = Intent>) -> io::Result<()> {
        for intent in intents {
            let events = self.driver.request(intent)?;
            self.show(events)?;
        }
        Ok(())
    }

    pub(super) fn show(&mut self, events: Vec<Event>) -> io::Result<()> {
        let intents: Vec<_> = events.iter().flat_map(|event| self.on_event(event)).collect();
        self.request(intents)
    }

    /// An event goes to the screen of the controller's view, even while another covers it.
    fn on_event(&mut self, event: &Event) -> Vec<Intent> {
        let now = self.driver.now();
        let animation = |trap| self.look.is_animated.then(|| Animation::new(trap, now));
        match event {
            Event::Started | Event::PuzzleSet => self.navigation.help_scroll = None,
            Event::Moved(announcement) => {
                if let Move::Sprang(cell) = announcement.played {
                    self.animation = animation(Some(cell));
                }
            }
            Event::Ended | Event::Solved => self.animation = animation(None),
            Event::Left if self.driver.controller().journal().keeps_game() => {
                self.navigation.tab = Tab::Play;
                self.announce(kept::KEPT_IN_MENU);
            }
            // A game and a puzzle show their own refusals, under the board.
            Event::Refused(_)
                if matches!(self.driver.controller().view(), View::Turns(_) | View::Puzzle(_)) => {}
            Event::Refused(refusal) => self.announce(&game::refusal(*refusal, Voice::default())),
            Event::Attention => self.rings = true,
            Event::Rejoined => self.announce(friend::REJOINED),
            Event::Notice(notice) => self.announce(notice),
            _ => {}
        }
        let controller = self.driver.controller();
        let mut context = Context::new(self.navigation, now);
        self.screens.reset_for(event);
        self.screens.build(controller, self.navigation.tab).on_event(event, &mut context);
        context.intents
    }

    fn announce(&mut self, notice: &str) {
        let earlier = self.banner.take().map(|banner| banner + " ").unwrap_or_default();
        self.banner = Some(earlier.chars().chain(notice.chars().map(ascii)).collect());
    }

    /// Returns the areas that can be clicked. They are found by drawing, so the two cannot disagree.
    pub(super) fn draw(&mut self, buffer: &mut Buffer) -> Vec<(Rect, Action)> {
        let controller = self.driver.controller();
        self.animation = self.animation.and_then(|animation| animation.at(self.driver.now()));
        let mut canvas =
            Canvas { buffer, look: self.look, animation: self.animation, targets: Vec::new() };
        let screen = self.screens.top(controller, self.navigation, self.window);
        frame::draw(&mut canvas, &*screen, self.banner.clone(), controller);
        self.look.apply(canvas.buffer);
        canvas.targets
    }

    /// The rest of a typed "no" must not be left for the shell, so quitting waits for it.
    pub(super) fn has_quit(&self) -> bool {
        matches!(self.driver.controller().view(), View::Closed(_))
            && self.stray_keys.word_ends().is_none_or(|ends| ends <= self.driver.now())
    }

    /// When the picture next changes by itself.
    pub(super) fn deadline(&self) -> Option<Instant> {
        match self.driver.controller().view() {
            View::Closed(_) => self.stray_keys.word_ends(),
            _ => self.animation.map(Animation::next_frame),
        }
    }
}
