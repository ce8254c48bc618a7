//! Draws the whole window: the banner, the screen or what covers it, and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::app::{App, View};
use super::help;
use super::keys::Action;
use super::screens::Scene;
use super::view::canvas::{take_top, wrapped};
use super::view::{Canvas, footer, theme};
use crate::controller::Controller;
use crate::net::Status;
use crate::wording::{Voice, friend, game};

pub(super) fn draw(app: &App, controller: &Controller, frame: &mut Buffer) {
    paint(app, controller, &mut Canvas::new(frame, app.look));
    app.look.apply(frame);
}

/// The areas that can be clicked, with what each asks for. They are found by drawing, so that the
/// two cannot disagree.
pub(super) fn targets(app: &App, controller: &Controller) -> Vec<(Rect, Action)> {
    // With no cells in the frame, the targets are all that drawing leaves behind.
    let mut frame = Buffer::default();
    let mut canvas = Canvas::new(&mut frame, app.look);
    paint(app, controller, &mut canvas);
    canvas.targets
}

fn paint(app: &App, controller: &Controller, canvas: &mut Canvas) {
    let area = Rect::from(app.window);
    let view = app.view(controller);
    let mut bindings = app.bindings(controller);
    bindings.retain(|binding| binding.is_open(controller));
    let mut body = footer::draw(canvas, area, &bindings, matches!(view, View::Help(_)));
    let screen = match view {
        View::Screen(screen) | View::Help(screen) => screen,
        View::TooSmall(needs) => {
            let text = format!("Needs {}×{}. Make the window larger.", needs.width, needs.height);
            return canvas.centred(body, &wrapped(&text, area.width, theme::STRONG));
        }
        View::Goodbye => return canvas.centred(body, &[game::GOODBYE.into()]),
    };

    // A banner takes rows from the screen where it can spare them, and otherwise covers its top.
    let stalled = controller.friend().map(|it| it.status()).filter(|it| **it == Status::Stalled);
    let banner =
        stalled.map(|status| friend::status(status, Voice::default())).or(app.banner.clone());
    let banner = banner.map_or_else(Vec::new, |text| wrapped(&text, area.width, theme::PICKED));
    let top = Rect { height: banner.len() as u16, ..body }.intersection(body);
    take_top(&mut body, top.height.min(area.height - screen.needs(controller).height));
    if let View::Help(_) = view {
        let mut bindings = App::bindings_of(screen, controller);
        bindings.retain(|binding| binding.is_offered(controller));
        help::draw(canvas, body, screen.rules(controller), &bindings);
    } else {
        screen.draw(canvas, body, &Scene { controller, flash: app.flash.map(|(cell, _)| cell) });
    }
    for y in top.top()..top.bottom() {
        canvas.text(top.x, y, &" ".repeat(top.width.into()), Style::reset().patch(theme::PICKED));
    }
    canvas.centred(top, &banner);
}
