//! The state of the full screen. It does no I/O and is told the time.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::keys::{self, Action, Binding, Habits, Mode};
use super::screens::{SMALLEST_WINDOW, Screen, Shared};
use super::thinking::{Agenda, Finding, Job, Order, Task};
use crate::net::{News, Session};
use crate::series::{Presets, Settings};
use crate::store::Launch;

const OTHER_LAYOUT: &str = "Keys are Latin letters: switch layout.";

#[derive(Debug)]
pub(super) struct App {
    pub(super) shared: Shared,
    pub(super) screen: Screen,
    pub(super) window: Size,
    agenda: Agenda,
    habits: Habits,
}

impl App {
    pub(super) fn new(launch: Launch, friend: Option<Session>, now: Instant) -> App {
        let Launch { presets, series, journal, animate, resume, notices } = launch;
        // A game that the flags start by themselves takes nothing from the last menu.
        let menu: Presets =
            if presets.are_complete() { presets } else { presets.or(journal.state().menu) };
        let chosen: Settings = menu.or_defaults();
        let mut shared: Shared = Shared {
            series,
            journal,
            friend,
            chosen,
            first_board: chosen.rules,
            animate,
            now,
            banner: None,
        };
        notices.iter().for_each(|notice| shared.tell(notice));
        let resumed: Option<Screen> = resume.then(|| shared.resume()).flatten();
        let screen: Screen = resumed
            .or(shared.friend.as_ref().map(|_| Screen::Lobby))
            .or_else(|| presets.are_complete().then(|| shared.start(chosen)))
            .unwrap_or_default();
        App {
            shared,
            screen,
            window: SMALLEST_WINDOW,
            agenda: Agenda::default(),
            habits: Habits::default(),
        }
    }

    pub(super) fn mode(&self) -> Mode {
        let fits =
            |needs: Size| self.window.width >= needs.width && self.window.height >= needs.height;
        match (fits(self.screen.needs(&self.shared)), fits(SMALLEST_WINDOW)) {
            (true, _) => self.screen.mode(),
            (false, true) if self.shared.friend.is_none() => Mode::Outgrown,
            (false, _) => Mode::Cramped,
        }
    }

    /// The keys that work now.
    pub(super) fn bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        keys::bindings(self.mode(), self.screen.settings(&self.shared).numbering())
    }

    pub(super) fn has_quit(&self) -> bool {
        // The rest of a typed "no" must not be left for the shell.
        matches!(self.screen, Screen::Closed) && self.habits.word_ends().is_none()
    }

    /// The thinking that the present state is waiting for.
    pub(super) fn task(&self) -> Option<Task> {
        self.screen.task(&self.shared)
    }

    /// What the thinker has to be told since it was last told anything.
    pub(super) fn order(&mut self) -> Option<Order> {
        self.agenda.follow(self.task())
    }

    /// Takes what a job found, unless that is stale by now.
    pub(super) fn answer(&mut self, job: Job, finding: Finding, now: Instant) {
        if self.agenda.close(job) && self.task() == Some(job.task) {
            self.screen.learn(finding);
        }
        self.advance(now);
    }

    pub(super) fn hear(&mut self, news: News, now: Instant) {
        self.shared.now = now;
        if let Some(session) = &mut self.shared.friend
            && let Some(heard) = session.hear(news, &mut self.shared.series)
        {
            self.screen = self.shared.show(heard, std::mem::take(&mut self.screen));
        }
        self.advance(now);
    }

    /// When [`App::advance`] next has something to do.
    pub(super) fn deadline(&self) -> Option<Instant> {
        if let Screen::Closed = self.screen {
            self.habits.word_ends()
        } else {
            self.screen.deadline()
        }
    }

    /// Does whatever is due by `now`.
    pub(super) fn advance(&mut self, now: Instant) {
        self.shared.now = now;
        self.habits.advance(now);
        self.screen = std::mem::take(&mut self.screen).advance(&mut self.shared);
    }

    /// Records that the present state has reached the screen.
    pub(super) fn shown(&mut self, now: Instant) {
        if let (Mode::Over, Screen::Over(over)) = (self.mode(), &mut self.screen) {
            over.shown.get_or_insert(now);
        }
    }

    pub(super) fn press(&mut self, key: KeyCode, now: Instant) {
        let settings: Settings = self.screen.settings(&self.shared);
        let one_digit: bool = settings.numbering().is_one_digit();
        let column: Option<char> = self.habits.column_letter(settings.rules.size(), now);
        if self.habits.absorbs(key, self.mode(), one_digit, now) {
            return;
        }
        self.hurry(now);
        let is_foreign: bool = key.as_char().is_some_and(|c| c.is_alphabetic() && !c.is_ascii());
        self.shared.banner = is_foreign.then(|| OTHER_LAYOUT.into());
        let bound: Option<Action> = self.bindings().find_map(|binding| binding.action(key));
        let actions: Vec<Action> = match (&self.screen, key) {
            (Screen::Game(round), KeyCode::Char(typed)) if self.mode() == Mode::Game => {
                round.read(typed, bound, column, one_digit)
            }
            _ => Vec::from_iter(bound),
        };
        actions.into_iter().for_each(|action| self.act(action));
    }

    pub(super) fn click(&mut self, action: Action, now: Instant) {
        self.shared.banner = None;
        self.hurry(now);
        self.act(action);
    }

    fn hurry(&mut self, now: Instant) {
        self.screen.hurry();
        self.advance(now);
    }

    fn act(&mut self, action: Action) {
        self.screen = match (self.mode(), action) {
            (Mode::Outgrown, Action::Back) => Screen::default(),
            (Mode::Cramped, Action::Quit) => Screen::Closed,
            _ => std::mem::take(&mut self.screen).update(action, &mut self.shared),
        };
        self.shared.journal.note(&self.shared.series);
        self.advance(self.shared.now);
    }
}
