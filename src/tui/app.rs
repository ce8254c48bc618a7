//! The state machine: menu, game, game over. It does no I/O and is told the time.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::keys::{self, Action, Binding, Mode};
use super::menu::Menu;
use super::replay::Replay;
use super::round::Round;
use super::task::{Answer, Task};
use crate::series::{Presets, Series, Turn};

const SMALLEST_WINDOW: Size = Size::new(40, 12);
/// Enter also plays a move, so one that comes this soon after a result was meant for the game.
const STRAY_ENTER: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub(super) struct App {
    pub(super) series: Series,
    pub(super) menu: Menu,
    /// The game on screen, or `None` in the menu.
    pub(super) round: Option<Round>,
    pub(super) window: Size,
    pub(super) quitting: bool,
    help: bool,
    animate: bool,
    /// Whether the last key was a digit, which on a large board makes Enter the end of a number.
    after_digit: bool,
}

impl App {
    pub(super) fn new(presets: Presets, series: Series, animate: bool, now: Instant) -> App {
        let menu = Menu::new(presets);
        let mut app = App {
            series,
            menu,
            round: None,
            window: SMALLEST_WINDOW,
            quitting: false,
            help: false,
            animate,
            after_digit: false,
        };
        if presets.are_complete() {
            app.start(now);
        }
        app
    }

    pub(super) fn mode(&self) -> Mode {
        let needs = self.needs();
        if self.window.width < needs.width || self.window.height < needs.height {
            Mode::Cramped
        } else if self.help {
            Mode::Help
        } else {
            self.mode_under_help()
        }
    }

    /// The smallest window in which the present screen is whole.
    pub(super) fn needs(&self) -> Size {
        let size = u16::from(self.series.settings().rules.size());
        match self.round {
            None => SMALLEST_WINDOW,
            // A cell with its worth takes eight columns, and the longest status leaves it one row.
            Some(_) => Size::new(
                SMALLEST_WINDOW.width.max(8 * size - 1),
                SMALLEST_WINDOW.height + size - 3,
            ),
        }
    }

    /// The keys of a mode, on the board that is chosen.
    pub(super) fn bindings(&self, mode: Mode) -> impl Iterator<Item = &'static Binding> + use<> {
        keys::bindings(mode, self.menu.settings.numbering())
    }

    pub(super) fn mode_under_help(&self) -> Mode {
        match &self.round {
            None => Mode::Menu,
            Some(round) if round.leaving => Mode::Leaving,
            Some(round) if round.replay.is_some() => Mode::Review,
            Some(_) if matches!(self.series.turn(), Turn::Over(_)) => Mode::Over,
            Some(_) => Mode::Game,
        }
    }

    /// Whether a key that is bound would do more than explain why it cannot.
    pub(super) fn offers(&self, action: Action) -> bool {
        match (action, &self.round) {
            (Action::Undo, Some(round)) => self.series.can_undo() || !round.typed_ahead.is_empty(),
            (Action::Erase, Some(round)) => round.number.is_some(),
            _ => true,
        }
    }

    /// The thinking that the present state is waiting for. Any other is stale.
    pub(super) fn task(&self) -> Option<Task> {
        self.round.as_ref()?.task(&self.series)
    }

    /// Takes the answer to a task, unless that is stale by now.
    pub(super) fn answer(&mut self, task: Task, answer: Answer, now: Instant) {
        if self.task() == Some(task)
            && let Some(round) = &mut self.round
        {
            round.answer(answer, &self.series);
        }
        self.advance(now);
    }

    /// When [`App::advance`] next has something to do.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.round.as_ref()?.deadline()
    }

    /// Does whatever is due by `now`.
    pub(super) fn advance(&mut self, now: Instant) {
        if let Some(round) = &mut self.round {
            round.advance(&mut self.series, now);
        }
    }

    /// Records that the present state has reached the screen.
    pub(super) fn shown(&mut self, now: Instant) {
        if self.mode() == Mode::Over
            && let Some(round) = &mut self.round
        {
            round.result_shown.get_or_insert(now);
        }
    }

    pub(super) fn press(&mut self, key: KeyCode, now: Instant) {
        self.hurry(now);
        if let Some(action) = self.bindings(self.mode()).find_map(|binding| binding.action(key)) {
            self.act(action, now);
            self.advance(now);
        }
        self.after_digit = matches!(key, KeyCode::Char('0'..='9'));
    }

    pub(super) fn click(&mut self, action: Action, now: Instant) {
        self.hurry(now);
        self.act(action, now);
        self.advance(now);
    }

    fn hurry(&mut self, now: Instant) {
        if let Some(round) = &mut self.round {
            round.hurry();
        }
        self.advance(now);
    }

    fn act(&mut self, action: Action, now: Instant) {
        let mode = self.mode();
        let ends_a_number = self.after_digit && !self.series.settings().numbering().is_one_digit();
        match (mode, action, &mut self.round) {
            (_, Action::Quit, _) => self.quitting = true,
            (_, Action::Help, _) => self.help = true,
            (Mode::Help, ..) => self.help = false,

            (_, Action::Confirm, None) => self.start(now),
            (_, _, None) => self.menu.act(action),

            (Mode::Leaving, Action::Yes, _) => self.round = None,
            (Mode::Leaving, Action::No, Some(round)) => round.leaving = false,
            (Mode::Leaving, ..) => {}

            (Mode::Review, _, Some(round)) => match (action, &mut round.replay) {
                (Action::Step(direction), Some(replay)) => {
                    replay.step(direction, self.series.game())
                }
                (Action::Back, replay) => *replay = None,
                _ => {}
            },

            (Mode::Over, _, Some(round)) => match (action, round.result_shown) {
                (_, None) => {}
                (Action::Confirm, Some(shown)) if ends_a_number || now < shown + STRAY_ENTER => {}
                (Action::Yes | Action::Confirm, _) => self.start(now),
                (Action::No, _) => self.quitting = true,
                (Action::Back, _) => self.round = None,
                (Action::Review, _) => round.replay = Some(Replay::default()),
                _ => {}
            },

            (_, Action::Back, _) if self.series.game().record().history().is_empty() => {
                self.round = None
            }
            (_, Action::Back, Some(round)) => round.leaving = true,
            (_, _, Some(round)) => round.act(action, &mut self.series, now),
        }
    }

    fn start(&mut self, now: Instant) {
        self.series.start(self.menu.settings);
        self.round = Some(Round::new(&self.series, self.animate, now));
    }
}
