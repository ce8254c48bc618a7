//! Draws the state. Drawing changes nothing.

mod art;
mod board;
mod canvas;
mod footer;
mod game;
mod grid;
mod header;
mod help;
mod look;
mod menu;
mod page;
mod players;
mod review;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::canvas::{Canvas, wrapped};
pub(crate) use self::look::Look;
use super::app::App;
use super::keys::{Action, Mode};
use super::round::Round;

pub(super) fn draw(app: &App, look: Look, frame: &mut Buffer) {
    let area = frame.area;
    paint(app, &mut Canvas::new(frame, look), area);
    look.apply(frame);
}

/// The areas that can be clicked, with what each asks for. They are found by drawing, so that the
/// two cannot disagree.
pub(super) fn targets(app: &App, look: Look) -> Vec<(Rect, Action)> {
    // With no cells in the frame, the targets are all that drawing leaves behind.
    let mut frame = Buffer::default();
    let mut canvas = Canvas::new(&mut frame, look);
    paint(app, &mut canvas, app.window.into());
    canvas.targets
}

fn paint(app: &App, canvas: &mut Canvas, area: Rect) {
    if app.mode() == Mode::Cramped {
        let needs = app.needs();
        let text = format!("Needs {}×{}. Make the window larger.", needs.width, needs.height);
        let mut lines = wrapped(&text, area.width, theme::STRONG);
        lines.extend(footer::entries(app));
        return canvas.centred(area, &lines);
    }
    let body = footer::draw(canvas, area, app);
    match &app.round {
        _ if app.mode() == Mode::Help => help::draw(canvas, body, app),
        Some(Round { replay: Some(replay), .. }) => review::draw(canvas, body, &app.series, replay),
        Some(round) => game::draw(canvas, body, &app.series, round),
        None => menu::draw(canvas, body, &app.menu),
    }
}
