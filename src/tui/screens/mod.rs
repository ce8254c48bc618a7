//! The screens. Each is a file or a folder, and one line of [`all`].

mod game;
mod leaving;
mod lobby;
mod menu;
mod over;
mod review;
mod screen;

pub(super) use self::screen::{Context, SMALLEST_WINDOW, Scene, Screen};
use crate::series::Settings;

/// `chosen` is what the menu opens on.
pub(super) fn all(chosen: Settings) -> Vec<Box<dyn Screen>> {
    vec![
        Box::new(menu::Menu::new(chosen)),
        Box::new(lobby::Lobby),
        Box::new(game::Game::default()),
        Box::new(leaving::Leaving),
        Box::new(over::Over),
        Box::new(review::Review::default()),
    ]
}
