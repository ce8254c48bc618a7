//! Draws the state, and holds the parts that screens share. Drawing changes nothing.

pub(super) mod art;
mod board;
pub(super) mod canvas;
pub(super) mod footer;
mod grid;
mod header;
mod look;
pub(super) mod page;
mod players;
pub(super) mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(super) use self::board::Board;
pub(super) use self::canvas::Canvas;
use self::canvas::wrapped;
pub(crate) use self::look::Look;
pub(super) use self::page::Sentence;
use super::app::App;
use super::keys::{Action, Mode};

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
        let needs = app.screen.needs(&app.shared);
        let text = format!("Needs {}×{}. Make the window larger.", needs.width, needs.height);
        let mut lines = wrapped(&text, area.width, theme::STRONG);
        lines.extend(footer::entries(app));
        return canvas.centred(area, &lines);
    }
    let body = footer::draw(canvas, area, app);
    app.screen.draw(canvas, body, &app.shared);
}
