//! The screens. Each has a file or a folder, with its update and its view.

mod game;
mod help;
mod leaving;
mod lobby;
mod menu;
mod over;
mod review;
mod shared;

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use self::game::Round;
use self::menu::Menu;
#[cfg(test)]
pub(super) use self::menu::rows;
use self::over::Over;
use self::review::Replay;
pub(super) use self::shared::Shared;
use super::keys::{Action, Mode};
use super::thinking::{Finding, Task};
use super::view::Canvas;
use crate::net::Status;
use crate::series::Settings;

pub(super) const SMALLEST_WINDOW: Size = Size::new(40, 12);

#[derive(Debug)]
pub(super) enum Screen {
    Menu(Menu),
    Game(Round),
    /// The question whether to leave a game, which waits meanwhile.
    Leaving(Round),
    Over(Over),
    Review(Replay),
    /// Shown over another screen, which goes on beneath it.
    Help(Box<Screen>),
    Lobby,
    Closed,
}

impl Default for Screen {
    fn default() -> Screen {
        Screen::Menu(Menu::default())
    }
}

impl Screen {
    pub(super) fn mode(&self) -> Mode {
        match self {
            Screen::Menu(_) => Mode::Menu,
            Screen::Lobby => Mode::Lobby,
            Screen::Closed => Mode::Closed,
            Screen::Game(_) => Mode::Game,
            Screen::Leaving(_) => Mode::Leaving,
            Screen::Over(_) => Mode::Over,
            Screen::Review(_) => Mode::Review,
            Screen::Help(_) => Mode::Help,
        }
    }

    pub(super) fn update(self, action: Action, shared: &mut Shared) -> Screen {
        match (self, action) {
            // A friend who would be left in the middle of a game is worth a question.
            (Screen::Game(round), Action::Quit)
                if shared.friend_status() == Some(&Status::Live) =>
            {
                Screen::Leaving(round)
            }
            (Screen::Help(beneath), Action::Quit) => beneath.update(action, shared),
            (Screen::Closed, _) | (_, Action::Quit) => Screen::Closed,
            (Screen::Lobby, _) => Screen::Lobby,
            (Screen::Help(beneath), _) => *beneath,
            (screen, Action::Help) => Screen::Help(Box::new(screen)),
            (Screen::Menu(menu), _) => menu.update(action, shared),
            (Screen::Game(round), _) => round.update(action, shared),
            (Screen::Leaving(round), _) => leaving::update(round, action, shared),
            (Screen::Over(over), _) => over.update(action, shared),
            (Screen::Review(replay), _) => replay.update(action, shared),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        match self {
            Screen::Menu(menu) => menu.draw(canvas, area, shared),
            Screen::Game(round) => round.draw(canvas, area, shared),
            Screen::Leaving(round) => leaving::draw(canvas, area, round, shared),
            Screen::Over(_) => over::draw(canvas, area, shared),
            Screen::Review(replay) => replay.draw(canvas, area, shared),
            Screen::Help(beneath) => {
                help::draw(canvas, area, beneath.mode(), beneath.settings(shared))
            }
            Screen::Lobby => lobby::draw(canvas, area, shared),
            Screen::Closed => canvas.centred(area, &[crate::wording::GOODBYE.into()]),
        }
    }

    /// The settings that the screen is about.
    pub(super) fn settings(&self, shared: &Shared) -> Settings {
        match self {
            Screen::Menu(_) => shared.chosen,
            Screen::Help(beneath) => beneath.settings(shared),
            _ => shared.series.settings(),
        }
    }

    /// The smallest window in which the screen is whole.
    pub(super) fn needs(&self, shared: &Shared) -> Size {
        let size: u16 = shared.series.settings().rules.size().into();
        match self {
            Screen::Menu(_) | Screen::Lobby | Screen::Closed => SMALLEST_WINDOW,
            Screen::Help(beneath) => beneath.needs(shared),
            // A cell takes six columns, and the longest status leaves it one row.
            _ => Size::new(
                SMALLEST_WINDOW.width.max(6 * size - 1),
                SMALLEST_WINDOW.height + size - 3,
            ),
        }
    }

    /// Whether a key that is bound would do more than explain why it cannot.
    pub(super) fn offers(&self, action: Action, shared: &Shared) -> bool {
        match (self, action) {
            (_, Action::Suggest | Action::Retry) => shared.series.allows_aid(),
            (Screen::Game(_) | Screen::Over(_), Action::Back) => shared.friend.is_none(),
            (Screen::Over(_), Action::Yes) => {
                !matches!(shared.friend_status(), Some(Status::Parted(_)))
            }
            (Screen::Game(round), _) => round.offers(action, shared),
            (_, Action::Resume) => shared.journal.state().unfinished.is_some(),
            _ => true,
        }
    }

    /// Does whatever is due by now.
    pub(super) fn advance(self, shared: &mut Shared) -> Screen {
        match self {
            Screen::Game(round) => round.advance(shared),
            Screen::Help(beneath) => Screen::Help(Box::new(beneath.advance(shared))),
            screen => screen,
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        match self {
            Screen::Game(round) => round.pace.deadline(),
            Screen::Help(beneath) => beneath.deadline(),
            _ => None,
        }
    }

    /// Ends any pause, so that a key never waits for one.
    pub(super) fn hurry(&mut self) {
        if let Screen::Game(round) = self {
            round.pace.hurry();
        }
    }

    pub(super) fn task(&self, shared: &Shared) -> Option<Task> {
        match self {
            Screen::Game(round) => round.task(shared),
            Screen::Review(replay) => replay.task(),
            Screen::Help(beneath) => beneath.task(shared),
            _ => None,
        }
    }

    /// Takes what its task found.
    pub(super) fn learn(&mut self, finding: Finding) {
        match self {
            Screen::Game(round) => round.learn(finding),
            Screen::Review(replay) => replay.learn(finding),
            Screen::Help(beneath) => beneath.learn(finding),
            _ => {}
        }
    }
}
