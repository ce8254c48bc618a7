//! Draws the state. Drawing changes nothing.

mod art;
mod board;
mod canvas;
mod footer;
mod game;
mod grid;
mod header;
mod help;
mod menu;
mod theme;

use ratatui::buffer::Buffer;

use self::canvas::Canvas;
use super::app::App;
use super::keys::Mode;

pub(super) fn draw(app: &App, buffer: &mut Buffer) {
    let area = buffer.area;
    let canvas = &mut Canvas::new(buffer);
    let body = footer::draw(canvas, area, app);
    match &app.round {
        _ if app.mode() == Mode::Help => help::draw(canvas, body, app),
        Some(round) => game::draw(canvas, body, &app.series, round),
        None => menu::draw(canvas, body, &app.menu),
    }
}
