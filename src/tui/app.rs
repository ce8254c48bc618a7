//! The state of the full screen. It does no I/O, is told the time, and turns keys into intents.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::animation::Animation;
use super::keys::{Action, Expected, StrayKeys, Tab, layouts};
use super::screens::{Context, Help, Navigation, SMALLEST_WINDOW, Screen, Screens, TooSmall};
use super::view::Look;
use crate::board::Move;
use crate::controller::{Controller, Event, Intent, View};
use crate::series::Presets;
use crate::wording::typed::ascii;
use crate::wording::{Voice, friend, game, kept};

pub(super) struct App {
    screens: Screens,
    navigation: Navigation,
    pub(super) look: Look,
    pub(super) window: Size,
    /// A message across the top of any screen, until the next key.
    pub(super) banner: Option<String>,
    animation: Option<Animation>,
    /// Whether the bell is to ring with the next frame.
    pub(super) rings: bool,
    stray_keys: StrayKeys,
}

impl App {
    pub(super) fn new(presets: Presets, look: Look, controller: &Controller) -> App {
        // A game that the flags start by themselves takes nothing from the last menu.
        let remembered = controller.journal().saved().menu;
        let menu = if presets.are_complete() { presets } else { presets.or(remembered) }.filled();
        App {
            screens: Screens::new(menu),
            navigation: Navigation::default(),
            look,
            window: SMALLEST_WINDOW,
            banner: None,
            animation: None,
            rings: false,
            stray_keys: StrayKeys::default(),
        }
    }

    /// The screen that is drawn, and that has the keys.
    pub(super) fn top<'a>(&'a mut self, controller: &'a Controller) -> Box<dyn Screen + 'a> {
        let rules =
            controller.view().game().map_or(self.screens.menu_rules(), |it| it.record.rules());
        let screen = self.screens.build(controller, self.navigation.tab, self.animation);
        match (
            controller.view(),
            TooSmall::of(self.window, controller),
            self.navigation.help_scroll,
        ) {
            (View::Closed(_), ..) | (_, None, None) => screen,
            (_, Some(too_small), _) => Box::new(too_small),
            (_, None, Some(scroll)) => {
                Box::new(Help::new(&*screen, controller, rules, self.window, scroll))
            }
        }
    }

    /// The rest of a typed "no" must not be left for the shell, so quitting waits for it.
    pub(super) fn has_quit(&self, controller: &Controller, now: Instant) -> bool {
        matches!(controller.view(), View::Closed(_))
            && self.stray_keys.word_ends().is_none_or(|ends| ends <= now)
    }

    /// When the picture next changes by itself.
    pub(super) fn deadline(&self, controller: &Controller) -> Option<Instant> {
        match controller.view() {
            View::Closed(_) => self.stray_keys.word_ends(),
            _ => self.animation.map(Animation::next_frame),
        }
    }

    pub(super) fn advance(&mut self, now: Instant) {
        self.animation = self.animation.and_then(|animation| animation.at(now));
    }

    /// Whether a key only finishes an earlier answer, and so is to be ignored.
    pub(super) fn absorbs(&mut self, key: KeyCode, controller: &Controller, now: Instant) -> bool {
        let expected = self.top(controller).expects();
        self.stray_keys.absorbs(key, expected, now)
    }

    pub(super) fn on_key(
        &mut self,
        key: KeyCode,
        controller: &Controller,
        now: Instant,
    ) -> Vec<Intent> {
        let screen = self.top(controller);
        let action = screen.bindings().iter().find_map(|binding| binding.action(key));
        let advice = layouts::advice(key).filter(|_| screen.expects() != Expected::Text);
        drop(screen);
        let intents = self.on_action(action.unwrap_or(Action::Ignore), controller, now);
        self.banner = advice.map(String::from);
        intents
    }

    /// For a key, a click or a paste. Each ends the banner and the animation.
    pub(super) fn on_action(
        &mut self,
        action: Action,
        controller: &Controller,
        now: Instant,
    ) -> Vec<Intent> {
        let mut context = Context::new(self.navigation, now);
        self.top(controller).handle(action, &mut context);
        self.navigation = context.navigation;
        self.banner = None;
        self.animation = None;
        context.intents
    }

    /// An event goes to the screen of the controller's view, even while another covers it.
    pub(super) fn on_event(
        &mut self,
        event: &Event,
        controller: &Controller,
        now: Instant,
    ) -> Vec<Intent> {
        let animation = |trap| self.look.is_animated.then(|| Animation::new(trap, now));
        match event {
            Event::Started | Event::PuzzleSet => self.navigation.help_scroll = None,
            Event::Moved(announcement) => {
                if let Move::Sprang(cell) = announcement.played {
                    self.animation = animation(Some(cell));
                }
            }
            Event::Ended | Event::Solved => self.animation = animation(None),
            Event::Left if controller.journal().keeps_game() => {
                self.navigation.tab = Tab::Play;
                self.announce(kept::KEPT_IN_MENU);
            }
            Event::Attention => self.rings = true,
            Event::Rejoined => self.announce(friend::REJOINED),
            Event::Notice(notice) => self.announce(notice),
            _ => {}
        }
        self.screens.enter(event);
        let mut context = Context::new(self.navigation, now);
        self.screens.build(controller, self.navigation.tab, None).on_event(event, &mut context);
        if let Some(refusal) = context.refusal {
            self.announce(&game::refusal(refusal, Voice::written(controller.numbering())));
        }
        context.intents
    }

    fn announce(&mut self, notice: &str) {
        let earlier = self.banner.take().map(|banner| banner + " ").unwrap_or_default();
        self.banner = Some(earlier.chars().chain(notice.chars().map(ascii)).collect());
    }
}
