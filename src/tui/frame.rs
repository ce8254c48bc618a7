//! Draws the whole window: the tabs, the screen or what covers it, the banner and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Tabs};

use super::animation::Animation;
use super::app::{App, View, needs};
use super::keys::Action;
use super::screens::DrawContext;
use super::view::canvas::{width, wrapped};
use super::view::{Canvas, footer, theme};
use crate::controller::{Controller, Intent, Phase};
use crate::net::Status;
use crate::wording::{Voice, friend, game};

/// Below this width the keys of a screen with a board take two rows.
const ONE_ROW_FOOTER: u16 = 78;
/// From this size up, a screen without a board has a frame round it.
const FRAMED: Size = Size::new(84, 34);

pub(super) fn draw(app: &App, controller: &Controller, frame: &mut Buffer) {
    paint(app, controller, &mut Canvas::new(frame, app.look));
    app.look.apply(frame);
}

/// The areas that can be clicked, with what each asks for. They are found by drawing, so that the
/// two cannot disagree.
pub(super) fn targets(app: &App, controller: &Controller) -> Vec<(Rect, Action)> {
    let mut frame = Buffer::empty(app.window.into());
    let mut canvas = Canvas::new(&mut frame, app.look);
    paint(app, controller, &mut canvas);
    canvas.targets
}

fn paint(app: &App, controller: &Controller, canvas: &mut Canvas) {
    let window = Rect::from(app.window);
    let view = app.view(controller);
    let has_board = matches!(view, View::Screen(_)) && controller.rules_in_view().is_some();
    let has_tabs = matches!(view, View::Screen(_)) && controller.phase() == Phase::Menu;
    // The footer's height does not depend on its entries, so the board stays put when they change.
    let footer_rows = 1 + u16::from(has_board && window.width < ONE_ROW_FOOTER);
    let rows =
        [Constraint::Length(has_tabs.into()), Constraint::Fill(1), Constraint::Length(footer_rows)];
    let [tabs, mut body, keys] = Layout::vertical(rows).areas(window);
    let mut bindings = app.bindings(controller);
    bindings.retain(|binding| binding.is_open(controller));
    footer::draw(canvas, keys, &bindings);
    if has_tabs {
        draw_tabs(canvas, tabs, app);
    }

    // A banner takes rows from the screen where that can spare them, and otherwise covers its top.
    // Above a board its first row covers the heading, so that the board stays put.
    let banner: Vec<_> =
        banner(app, controller, &view).map(|text| (text, theme::PICKED)).into_iter().collect();
    let banner = wrapped(&banner, window.width.saturating_sub(2));
    let top = Rect { height: banner.len() as u16, ..body }.intersection(body);
    let taken = top
        .height
        .saturating_sub(has_board.into())
        .min(window.height.saturating_sub(needs(controller).height));
    body = Rect { y: body.y + taken, ..body }.intersection(body);
    // An invitation has no frame at its sides, so that its whole line can be copied.
    let is_framed = !has_board && controller.phase() != Phase::Lobby;
    if is_framed && window.width >= FRAMED.width && window.height >= FRAMED.height {
        body = canvas.panel(body.inner(Margin::new(1, 0)), "");
    }
    match view {
        View::Screen(screen) => {
            let flash = app.animation.and_then(|animation| animation.trap);
            let ending = app.animation.map_or(1.0, Animation::ending);
            screen.draw(canvas, body, &DrawContext { controller, menu: app.menu, flash, ending });
        }
        View::Help(help) => help.draw(canvas, body, app.help_scroll.unwrap_or(0)),
        View::TooSmall(needs) => {
            let text = format!("Needs {}×{}. Make the window larger.", needs.width, needs.height);
            let room = if body.is_empty() { window } else { body };
            return canvas.centred(room, wrapped(&[(text, theme::STRONG)], room.width));
        }
        View::Goodbye => canvas.centred(body, vec![game::GOODBYE.into()]),
    }
    canvas.render(Clear, top);
    canvas.render(Paragraph::new(banner).centered().style(theme::PICKED), top);
}

/// A lost link and an offer of a rematch stay up for as long as they hold.
fn banner(app: &App, controller: &Controller, view: &View) -> Option<String> {
    let asks_itself = matches!(view, View::Screen(_)) && controller.phase() == Phase::Over;
    match controller.friend() {
        Some(session) if *session.status() == Status::Stalled => {
            Some(friend::status(session.status(), Voice::default()))
        }
        Some(session) if session.has_parted() && controller.phase() == Phase::Review => {
            Some(friend::status(session.status(), Voice::default()))
        }
        Some(session)
            if session.they_want_again()
                && controller.is_open(&Intent::PlayAgain)
                && !asks_itself =>
        {
            app.banner.clone().or(Some(friend::WANTS_AGAIN.into()))
        }
        _ => app.banner.clone(),
    }
}

fn draw_tabs(canvas: &mut Canvas, area: Rect, app: &App) {
    let area = area.inner(Margin::new(1, 0));
    let mut x = area.x;
    let mut titles = Vec::new();
    for (index, name) in app.tab_names().into_iter().enumerate() {
        let (initial, rest) = name.split_at(1);
        titles.push(match index == app.tab {
            true => Line::from(format!("[{name}]")),
            false => Line::from_iter([
                " ".into(),
                Span::styled(initial, theme::STRONG.underlined()),
                format!("{rest} ").into(),
            ]),
        });
        let place = Rect { x, width: width(name) + 2, ..area };
        canvas.on_click(place.intersection(area), Action::Tab(index));
        x = place.right() + 1;
    }
    let tabs = Tabs::new(titles)
        .select(app.tab)
        .highlight_style(theme::PICKED)
        .padding("", "")
        .divider(" ");
    canvas.render(tabs, area);
}
