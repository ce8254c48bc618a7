//! The state of the full screen. It does no I/O and is told the time.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::keys::{self, Action, Binding, Mode};
use super::screens::{SMALLEST_WINDOW, Screen, Shared};
use super::thinking::{Agenda, Finding, Job, Order, Task};
use crate::series::{Presets, Series};

#[derive(Debug)]
pub(super) struct App {
    pub(super) shared: Shared,
    pub(super) screen: Screen,
    pub(super) window: Size,
    agenda: Agenda,
}

impl App {
    pub(super) fn new(presets: Presets, series: Series, animate: bool, now: Instant) -> App {
        let mut shared: Shared = Shared::new(presets.or_defaults(), series, animate, now);
        let screen: Screen =
            if presets.are_complete() { shared.start() } else { Screen::default() };
        App { shared, screen, window: SMALLEST_WINDOW, agenda: Agenda::default() }
    }

    pub(super) fn mode(&self) -> Mode {
        let needs: Size = self.screen.needs(&self.shared);
        let fits: bool = self.window.width >= needs.width && self.window.height >= needs.height;
        if fits { self.screen.mode() } else { Mode::Cramped }
    }

    /// The keys that work now.
    pub(super) fn bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        keys::bindings(self.mode(), self.shared.chosen.numbering())
    }

    pub(super) fn has_quit(&self) -> bool {
        matches!(self.screen, Screen::Closed)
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
            self.screen.learn(finding, &self.shared);
        }
        self.advance(now);
    }

    /// When [`App::advance`] next has something to do.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.screen.deadline()
    }

    /// Does whatever is due by `now`.
    pub(super) fn advance(&mut self, now: Instant) {
        self.shared.now = now;
        self.screen = std::mem::take(&mut self.screen).advance(&mut self.shared);
    }

    /// Records that the present state has reached the screen.
    pub(super) fn shown(&mut self, now: Instant) {
        if let (Mode::Over, Screen::Over(over)) = (self.mode(), &mut self.screen) {
            over.shown.get_or_insert(now);
        }
    }

    pub(super) fn press(&mut self, key: KeyCode, now: Instant) {
        self.hurry(now);
        if let Some(action) = self.bindings().find_map(|binding| binding.action(key)) {
            self.act(action);
        }
        self.shared.after_digit = matches!(key, KeyCode::Char('0'..='9'));
    }

    pub(super) fn click(&mut self, action: Action, now: Instant) {
        self.hurry(now);
        self.act(action);
    }

    fn hurry(&mut self, now: Instant) {
        self.screen.hurry();
        self.advance(now);
    }

    fn act(&mut self, action: Action) {
        self.screen = std::mem::take(&mut self.screen).update(action, &mut self.shared);
        self.advance(self.shared.now);
    }
}
