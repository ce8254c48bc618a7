//! Draws the state, and holds the parts that screens share. Drawing changes nothing.

pub(super) mod art;
mod board;
pub(super) mod canvas;
pub(super) mod footer;
mod grid;
mod header;
mod look;
mod moves;
pub(super) mod page;
pub(super) mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(super) use self::board::{Advice, Board};
pub(super) use self::canvas::Canvas;
use self::canvas::{take_top, wrapped};
pub(crate) use self::look::Look;
pub(super) use self::page::Sentence;
use super::app::App;
use super::keys::{Action, Mode};
use crate::net::Status;
use crate::wording::friend;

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
    let mut body: Rect = footer::draw(canvas, area, app);
    let needs = app.screen.needs(&app.shared);
    if matches!(app.mode(), Mode::Cramped | Mode::Outgrown) {
        let text = format!("Needs {}×{}. Make the window larger.", needs.width, needs.height);
        return canvas.centred(body, &wrapped(&text, area.width, theme::STRONG));
    }
    // A banner takes rows from the screen where it can spare them, and otherwise covers its top.
    let stalled = app.shared.friend.as_ref().filter(|session| *session.status() == Status::Stalled);
    let banner: Option<String> = stalled.map(friend::status).or(app.shared.banner.clone());
    let banner = banner.map_or_else(Vec::new, |text| wrapped(&text, area.width, theme::PICKED));
    let top: Rect = Rect { height: banner.len() as u16, ..body }.intersection(body);
    take_top(&mut body, top.height.min(area.height - needs.height));
    app.screen.draw(canvas, body, &app.shared);
    for y in top.top()..top.bottom() {
        canvas.text(
            top.x,
            y,
            &" ".repeat(top.width.into()),
            ratatui::style::Style::reset().patch(theme::PICKED),
        );
    }
    canvas.centred(top, &banner);
}
