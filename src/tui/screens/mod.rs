//! The screens. Each is a file or a folder, and one line of [`all`].

mod friend;
mod game;
mod games;
mod leaving;
mod lobby;
mod over;
mod play;
mod puzzles;
mod review;
mod screen;
mod solved;
mod why;

pub(super) use self::screen::{Context, DrawContext, Place, Screen, Sign};
use crate::series::Presets;

/// The tabs are in their order on screen. `menu` is what the Play tab opens on.
pub(super) fn all(menu: Presets) -> Vec<Box<dyn Screen>> {
    vec![
        Box::new(play::Play::new(menu)),
        Box::new(puzzles::Puzzles),
        Box::new(friend::Friend::default()),
        Box::new(games::Games::default()),
        Box::new(lobby::Lobby),
        Box::new(game::Game::default()),
        Box::new(leaving::Leaving),
        Box::new(over::Over),
        Box::new(solved::Solved),
        Box::new(review::Review::default()),
        Box::new(why::Why::default()),
    ]
}
