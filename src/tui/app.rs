//! The state of the full screen. It does no I/O, is told the time, and turns keys into intents.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, Char, Esc};
use ratatui::layout::Size;

use super::keys::{Action, Binding, Habits};
use super::screens::{self, Context, SMALLEST_WINDOW, Screen};
use super::view::Look;
use crate::board::{Cell, Move};
use crate::controller::{Controller, Event, Intent, Phase};
use crate::series::Presets;
use crate::wording::{Voice, friend, game};

const OTHER_LAYOUT: &str = "Keys are Latin letters: switch layout.";
const FLASH: Duration = Duration::from_millis(700);

pub(super) struct App {
    screens: Vec<Box<dyn Screen>>,
    pub(super) look: Look,
    pub(super) window: Size,
    /// The help covers the screen, which goes on beneath it.
    is_helping: bool,
    /// A message across the top of any screen, until the next key.
    pub(super) banner: Option<String>,
    /// The trap as it is being sprung, and until when it shows.
    pub(super) flash: Option<(Cell, Instant)>,
    habits: Habits,
}

/// What is in the window.
pub(super) enum View<'a> {
    Screen(&'a dyn Screen),
    Help(&'a dyn Screen),
    /// The window is smaller than this.
    TooSmall(Size),
    Goodbye,
}

impl App {
    pub(super) fn new(presets: Presets, look: Look, controller: &Controller) -> App {
        // A game that the flags start by themselves takes nothing from the last menu.
        let remembered = controller.journal().saved().menu;
        let menu = if presets.are_complete() { presets } else { presets.or(remembered) };
        App {
            screens: screens::all(menu.or_defaults()),
            look,
            window: SMALLEST_WINDOW,
            is_helping: false,
            banner: None,
            flash: None,
            habits: Habits::default(),
        }
    }

    pub(super) fn view(&self, controller: &Controller) -> View<'_> {
        let phase = controller.phase();
        match self.screens.iter().find(|screen| screen.phase() == phase) {
            None => View::Goodbye,
            Some(screen) if !self.fits(screen.needs(controller)) => {
                View::TooSmall(screen.needs(controller))
            }
            Some(screen) if self.is_helping => View::Help(&**screen),
            Some(screen) => View::Screen(&**screen),
        }
    }

    fn fits(&self, needs: Size) -> bool {
        self.window.width >= needs.width && self.window.height >= needs.height
    }

    /// The phase of the screen that has the keys, if one has.
    fn phase_in_view(&self, controller: &Controller) -> Option<Phase> {
        if let View::Screen(screen) = self.view(controller) { Some(screen.phase()) } else { None }
    }

    fn screen_in_view(&mut self, controller: &Controller) -> Option<&mut Box<dyn Screen>> {
        let phase = self.phase_in_view(controller)?;
        self.screens.iter_mut().find(|screen| screen.phase() == phase)
    }

    /// The keys that work now.
    pub(super) fn bindings(&self, controller: &Controller) -> Vec<Binding> {
        match self.view(controller) {
            View::Screen(screen) => App::bindings_of(screen, controller),
            View::Help(_) => {
                vec![
                    Binding::new("Esc", Esc, "close", Action::Help).or("?", Char('?')),
                    quit(Intent::Quit),
                ]
            }
            View::TooSmall(_) if self.fits(SMALLEST_WINDOW) && controller.friend().is_none() => {
                vec![Binding::new("Esc", Esc, "menu", Action::Back), quit(Intent::Close)]
            }
            View::TooSmall(_) => vec![quit(Intent::Close)],
            View::Goodbye => Vec::new(),
        }
    }

    /// A screen's own keys, and those that every screen has.
    pub(super) fn bindings_of(screen: &dyn Screen, controller: &Controller) -> Vec<Binding> {
        let mut bindings = screen.bindings(controller);
        bindings.extend([Binding::letter("?", "help", Action::Help), quit(Intent::Quit)]);
        bindings
    }

    /// The rest of a typed "no" must not be left for the shell, so quitting waits for it.
    pub(super) fn has_quit(&self, controller: &Controller, now: Instant) -> bool {
        controller.phase() == Phase::Closed
            && self.habits.word_ends().is_none_or(|ends| ends <= now)
    }

    /// When the picture next changes by itself.
    pub(super) fn deadline(&self, controller: &Controller) -> Option<Instant> {
        match controller.phase() {
            Phase::Closed => self.habits.word_ends(),
            _ => self.flash.map(|(_, ends)| ends),
        }
    }

    pub(super) fn advance(&mut self, now: Instant) {
        self.flash.take_if(|(_, ends)| *ends <= now);
    }

    /// Records that the present state has reached the screen.
    pub(super) fn shown(&mut self, controller: &Controller, now: Instant) {
        if self.phase_in_view(controller) == Some(Phase::Over) {
            self.habits.result_shown.get_or_insert(now);
        }
    }

    /// Whether a key only finishes an earlier answer, and so is to be ignored.
    pub(super) fn absorbs(&mut self, key: KeyCode, controller: &Controller, now: Instant) -> bool {
        let is_one_digit = controller.numbering().is_one_digit();
        self.habits.absorbs(key, self.phase_in_view(controller), is_one_digit, now)
    }

    pub(super) fn press(
        &mut self,
        key: KeyCode,
        controller: &Controller,
        now: Instant,
    ) -> Vec<Intent> {
        let mut action = self.bindings(controller).iter().find_map(|binding| binding.action(key));
        if let Some(screen) = self.screen_in_view(controller) {
            action = screen.read(key, action, &Context::new(controller, now));
        }
        if self.phase_in_view(controller) == Some(Phase::Over)
            && self.habits.precedes_result(key, now)
        {
            action.take_if(|_| !matches!(key, Char('?' | 'q')));
        }
        let intents = self.act(action, controller, now);
        if key.as_char().is_some_and(|c| c.is_alphabetic() && !c.is_ascii()) {
            self.banner = Some(OTHER_LAYOUT.into());
        }
        intents
    }

    /// For a key or a click. Either ends the banner and the flash, even if it means nothing.
    pub(super) fn act(
        &mut self,
        action: Option<Action>,
        controller: &Controller,
        now: Instant,
    ) -> Vec<Intent> {
        self.banner = None;
        self.flash = None;
        let Some(action) = action else { return Vec::new() };
        let mut context = Context::new(controller, now);
        match self.screen_in_view(controller) {
            _ if action == Action::Help => {
                self.is_helping ^= true;
                return Vec::new();
            }
            Some(screen) => screen.act(action.clone(), &mut context),
            // From a board that the window cannot hold, there is no room for a question.
            None if action == Action::Back => {
                self.is_helping = false;
                context.intents = vec![Intent::Leave, Intent::Reply(true)];
            }
            None => {}
        }
        if let Action::Ask(intent) = action {
            self.is_helping = false;
            context.ask(intent);
        }
        context.intents
    }

    pub(super) fn hear(
        &mut self,
        event: &Event,
        controller: &Controller,
        now: Instant,
    ) -> Vec<Intent> {
        match event {
            Event::Started if controller.friend().is_some() => {
                self.is_helping = false;
                self.announce(&friend::terms(controller.series()));
            }
            Event::Moved(announcement) if self.look.is_animated => {
                if let Move::Sprang(cell) = announcement.played {
                    self.flash = Some((cell, now + FLASH));
                }
            }
            Event::Ended => self.habits.result_shown = None,
            // A game shows its own refusals, beside the board.
            Event::Refused(refusal) if controller.phase() != Phase::Playing => {
                self.announce(&game::refusal(*refusal, Voice::written(controller.numbering())))
            }
            Event::Rejoined => self.announce(friend::REJOINED),
            Event::Notice(notice) => self.announce(notice),
            _ => {}
        }
        let mut context = Context::new(controller, now);
        for screen in &mut self.screens {
            screen.hear(event, &mut context);
        }
        context.intents
    }

    /// Adds to the banner. Only ASCII is sure to take one column a character.
    fn announce(&mut self, notice: &str) {
        let banner = self.banner.get_or_insert_default();
        banner.extend((!banner.is_empty()).then_some(' '));
        banner
            .extend(notice.chars().map(|c| if c.is_ascii_graphic() || c == ' ' { c } else { '?' }));
    }
}

fn quit(intent: Intent) -> Binding {
    Binding::letter("q", "quit", Action::Ask(intent)).or("Ctrl-C", Char('q'))
}
