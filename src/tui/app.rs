//! The state of the full screen. It does no I/O, is told the time, and turns keys into intents.

use std::time::Instant;

use crossterm::event::KeyCode::{self, BackTab, Char, Esc, Tab};
use ratatui::layout::Size;

use super::animation::Animation;
use super::help::Help;
use super::keys::{Action, Binding, StrayKeys, layouts};
use super::screens::{self, Context, Place, Screen};
use super::view::Look;
use crate::board::{Direction, Move, Rules};
use crate::controller::{Controller, Event, Intent, Phase};
use crate::series::Presets;
use crate::wording::{Voice, friend, game, kept};

pub(super) const SMALLEST_WINDOW: Size = Size::new(40, 12);
/// The columns that a spot of two digits takes, with the line beside it.
const SPOT_WIDTH: u16 = 6;

pub(super) struct App {
    /// The tabs come first.
    screens: Vec<Box<dyn Screen>>,
    /// The index of the tab that the menu shows.
    pub(super) tab: usize,
    /// The choices on the Play tab.
    pub(super) menu: Presets,
    pub(super) look: Look,
    pub(super) window: Size,
    /// How far the help is scrolled, while it covers the screen.
    pub(super) help_scroll: Option<u16>,
    /// A message across the top of any screen, until the next key.
    pub(super) banner: Option<String>,
    pub(super) animation: Option<Animation>,
    /// Whether the bell is to ring with the next frame.
    pub(super) rings: bool,
    stray_keys: StrayKeys,
}

/// What is in the window.
pub(super) enum View<'a> {
    Screen(&'a dyn Screen),
    Help(Help),
    /// The window is smaller than this.
    TooSmall(Size),
    Goodbye,
}

/// The smallest window in which what is in view is whole.
pub(super) fn needs(controller: &Controller) -> Size {
    let size = u16::from(controller.rules_in_view().unwrap_or_default().size());
    let extra_rows = size - u16::from(Rules::default().size());
    Size::new(SMALLEST_WINDOW.width.max(SPOT_WIDTH * size - 1), SMALLEST_WINDOW.height + extra_rows)
}

impl App {
    pub(super) fn new(presets: Presets, look: Look, controller: &Controller) -> App {
        // A game that the flags start by themselves takes nothing from the last menu.
        let remembered = controller.journal().saved().menu;
        let menu = if presets.are_complete() { presets } else { presets.or(remembered) }.filled();
        App {
            screens: screens::all(menu),
            tab: 0,
            menu,
            look,
            window: SMALLEST_WINDOW,
            help_scroll: None,
            banner: None,
            animation: None,
            rings: false,
            stray_keys: StrayKeys::default(),
        }
    }

    pub(super) fn tab_names(&self) -> Vec<&'static str> {
        let name = |place| if let Place::Tab(name) = place { Some(name) } else { None };
        self.screens.iter().map_while(|screen| name(screen.place())).collect()
    }

    /// The index of the screen for the controller's phase, whether or not something covers it.
    fn current(&self, controller: &Controller) -> Option<usize> {
        match controller.phase() {
            Phase::Menu => Some(self.tab),
            phase => self.screens.iter().position(|screen| screen.place() == Place::During(phase)),
        }
    }

    pub(super) fn view(&self, controller: &Controller) -> View<'_> {
        let Some(screen) = self.current(controller).map(|index| &*self.screens[index]) else {
            return View::Goodbye;
        };
        if !self.fits(needs(controller)) {
            return View::TooSmall(needs(controller));
        } else if self.help_scroll.is_none() {
            return View::Screen(screen);
        }
        let mut bindings = self.bindings_of(screen, controller);
        bindings.retain(|binding| binding.is_offered(controller));
        let rules = controller.rules_in_view().or(self.menu.rules).unwrap_or_default();
        View::Help(Help { rules, bindings, signs: screen.signs() })
    }

    fn fits(&self, needs: Size) -> bool {
        self.window.width >= needs.width && self.window.height >= needs.height
    }

    /// The index of the screen that has the keys, if one has.
    fn in_view(&self, controller: &Controller) -> Option<usize> {
        self.current(controller)
            .filter(|_| self.help_scroll.is_none() && self.fits(needs(controller)))
    }

    fn phase_in_view(&self, controller: &Controller) -> Option<Phase> {
        self.in_view(controller).map(|_| controller.phase())
    }

    /// The keys that work now.
    pub(super) fn bindings(&self, controller: &Controller) -> Vec<Binding> {
        match self.view(controller) {
            View::Screen(screen) => self.bindings_of(screen, controller),
            View::Help(_) => vec![
                Binding::arrows("↑↓", "scroll").listed_if(self.help_overflow(controller) > 0),
                Binding::new("Esc", Esc, "close", Action::Help).or("?", Char('?')),
                quit(Intent::Quit),
            ],
            View::TooSmall(_) if self.fits(SMALLEST_WINDOW) && controller.friend().is_none() => {
                vec![Binding::new("Esc", Esc, "menu", Action::Back), quit(Intent::Close)]
            }
            View::TooSmall(_) => vec![quit(Intent::Close)],
            View::Goodbye => Vec::new(),
        }
    }

    fn help_overflow(&self, controller: &Controller) -> u16 {
        let View::Help(help) = self.view(controller) else { return 0 };
        help.overflow(Size::new(self.window.width, self.window.height - 1).into())
    }

    /// A screen's own keys, and those that every screen or every tab has.
    fn bindings_of(&self, screen: &dyn Screen, controller: &Controller) -> Vec<Binding> {
        let mut bindings = screen.bindings(controller);
        if screen.takes_text() {
            return bindings;
        }
        if let Place::Tab(_) = screen.place() {
            let tabs = self.tab_names().len();
            let previous = Action::Tab((self.tab + tabs - 1) % tabs);
            let next = Binding::new("Tab", Tab, "next tab", Action::Tab((self.tab + 1) % tabs));
            // In a narrow footer, Enter is worth more than Tab.
            bindings.insert(bindings.len().saturating_sub(1), next.and_back(BackTab, previous));
            bindings
                .extend((self.tab > 0).then(|| Binding::new("Esc", Esc, "back", Action::Tab(0))));
        }
        bindings.extend([Binding::letter("?", "help", Action::Help), quit(Intent::Quit)]);
        bindings
    }

    /// The last tab with this initial that is not in view. The first tab also has Esc.
    fn tab_named(&self, key: KeyCode) -> Option<Action> {
        let has_initial = |name: &str| name.to_lowercase().chars().next() == key.as_char();
        let mut tabs = self.tab_names().into_iter().enumerate();
        tabs.rfind(|&(index, name)| index != self.tab && has_initial(name))
            .map(|(index, _)| Action::Tab(index))
    }

    /// The rest of a typed "no" must not be left for the shell, so quitting waits for it.
    pub(super) fn has_quit(&self, controller: &Controller, now: Instant) -> bool {
        controller.phase() == Phase::Closed
            && self.stray_keys.word_ends().is_none_or(|ends| ends <= now)
    }

    /// When the picture next changes by itself.
    pub(super) fn deadline(&self, controller: &Controller) -> Option<Instant> {
        match controller.phase() {
            Phase::Closed => self.stray_keys.word_ends(),
            _ => self.animation.map(Animation::next_frame),
        }
    }

    pub(super) fn advance(&mut self, now: Instant) {
        self.animation = self.animation.and_then(|animation| animation.at(now));
    }

    /// Records that the present state has reached the screen.
    pub(super) fn shown(&mut self, controller: &Controller, now: Instant) {
        if self.phase_in_view(controller) == Some(Phase::Over) {
            self.stray_keys.result_shown.get_or_insert(now);
        }
    }

    /// Whether a key only finishes an earlier answer, and so is to be ignored.
    pub(super) fn absorbs(&mut self, key: KeyCode, controller: &Controller, now: Instant) -> bool {
        let is_one_digit = controller.numbering().is_one_digit();
        self.stray_keys.absorbs(key, self.phase_in_view(controller), is_one_digit, now)
    }

    pub(super) fn press(
        &mut self,
        key: KeyCode,
        controller: &Controller,
        now: Instant,
    ) -> Vec<Intent> {
        let mut action = self.bindings(controller).iter().find_map(|binding| binding.action(key));
        let phase = self.phase_in_view(controller);
        if phase == Some(Phase::Menu) {
            action = action.or_else(|| self.tab_named(key));
        }
        let mut takes_text = false;
        if let Some(index) = self.in_view(controller) {
            let context = Context { controller, menu: &mut self.menu, now, intents: Vec::new() };
            action = self.screens[index].read(key, action, &context);
            takes_text = self.screens[index].takes_text();
        }
        if phase == Some(Phase::Over) && self.stray_keys.precedes_result(key, now) {
            action.take_if(|_| !matches!(key, Char('?' | 'q')));
        }
        let intents = self.act(action, controller, now);
        self.banner = layouts::advice(key).filter(|_| !takes_text).map(String::from);
        intents
    }

    /// For a key, a click or a paste. Each ends the banner and the moment, even if it means nothing.
    pub(super) fn act(
        &mut self,
        action: Option<Action>,
        controller: &Controller,
        now: Instant,
    ) -> Vec<Intent> {
        self.banner = None;
        self.animation = None;
        let Some(mut action) = action else { return Vec::new() };
        let overflow = self.help_overflow(controller);
        match (&action, &mut self.help_scroll) {
            (Action::Help, scroll) => {
                *scroll = scroll.xor(Some(0));
                return Vec::new();
            }
            (Action::Step(Direction::Up), Some(scroll)) => {
                *scroll = overflow.min(*scroll).saturating_sub(1)
            }
            (Action::Step(Direction::Down), Some(scroll)) => *scroll = overflow.min(*scroll + 1),
            (Action::Ask(_) | Action::Back, scroll) => *scroll = None,
            (&Action::Tab(index), _) => {
                self.tab = index;
                action = Action::Open;
            }
            _ => {}
        }
        let in_view = self.in_view(controller);
        let mut context = Context { controller, menu: &mut self.menu, now, intents: Vec::new() };
        match in_view {
            Some(index) => self.screens[index].act(action.clone(), &mut context),
            // From a board that the window cannot hold, there is no room for a question.
            None if action == Action::Back => {
                context.intents = vec![Intent::Leave, Intent::Reply(true)]
            }
            None => {}
        }
        if let Action::Ask(intent) = action {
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
        let animation = |trap| self.look.is_animated.then(|| Animation::new(trap, now));
        match event {
            Event::Started => self.help_scroll = None,
            Event::Moved(announcement) => {
                if let Move::Sprang(cell) = announcement.played {
                    self.animation = animation(Some(cell));
                }
            }
            Event::Ended => {
                self.animation = animation(None);
                self.stray_keys.result_shown = None;
            }
            Event::Left if controller.journal().keeps_game() => {
                self.tab = 0;
                self.announce(kept::KEPT_IN_MENU);
            }
            // A game shows its own refusals, beside the board.
            Event::Refused(refusal) if controller.phase() != Phase::Playing => {
                self.announce(&game::refusal(*refusal, Voice::written(controller.numbering())))
            }
            Event::Attention => self.rings = true,
            Event::Rejoined => self.announce(friend::REJOINED),
            Event::Notice(notice) => self.announce(notice),
            _ => {}
        }
        let mut context = Context { controller, menu: &mut self.menu, now, intents: Vec::new() };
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
