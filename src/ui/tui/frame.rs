//! Draws the whole window: the tabs, the screen on top, the banners and the footer.

use crossterm::event::KeyCode::Char;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Clear, Paragraph};
use strum::VariantArray;

use super::keys::{Action, Binding, Tab, action_of};
use super::screens::{Decoration, Screen, needs};
use super::view::canvas::{holds, stack, width, wrapped};
use super::view::{Canvas, footer, sentence, theme, unsaved};
use crate::app::controller::{Controller, View};
use crate::app::friend::{Rematch, Status};
use crate::ui::wording::{Voice, friend};

/// Below this width the keys of a screen with a board take two rows.
const ONE_ROW_FOOTER: u16 = 78;
/// From this size up, a screen without a board has a frame round it.
const FRAMED: Size = Size::new(84, 34);

pub(super) fn draw(
    canvas: &mut Canvas,
    screen: &dyn Screen,
    notice: Option<String>,
    controller: &Controller,
) {
    let window = canvas.buffer.area;
    let decoration = screen.decoration();
    let has_board = decoration == Decoration::Board;
    // The footer's height does not depend on its entries, so the board stays put when they change.
    let footer_rows = 1 + u16::from(has_board && window.width < ONE_ROW_FOOTER);
    let tab_rows = u16::from(matches!(decoration, Decoration::Tabs(_)));
    let body_rows = window.height.saturating_sub(tab_rows + footer_rows);
    let [tabs, mut body, keys] = stack(window, [tab_rows, body_rows, footer_rows], 0);
    let mut bindings = screen.bindings();
    if let Decoration::Tabs(tab) = decoration {
        draw_tabs(canvas, tabs, tab, &bindings);
    }
    bindings.retain(|binding| binding.is_in_footer(controller));

    // A failure to save may last, so it covers nothing. Where it has no rows, the footer tells of it.
    let mut spare = window.height.saturating_sub(needs(controller.view()).height);
    let warning = unsaved::rows(controller, window.width);
    let rows = warning.len() as u16;
    let has_room =
        decoration == Decoration::Border || (decoration != Decoration::Bare && rows <= spare);
    footer::draw(canvas, keys, &bindings, rows > 0 && !has_room);
    if has_room {
        unsaved::draw(canvas, Rect { height: rows, ..body }.intersection(body), warning);
        body = Rect { y: body.y + rows, ..body }.intersection(body);
        spare = spare.saturating_sub(rows);
    }

    // A banner takes rows from the screen where that can spare them, and otherwise covers its top.
    // Above a board its first two rows cover the heading and the gap, so that the board stays put.
    let banner = banner(notice, decoration, controller).map(|text| sentence(text, theme::PICKED));
    let banner = wrapped(banner.as_slice(), window.width.saturating_sub(2));
    let top = Rect { height: banner.len() as u16, ..body }.intersection(body);
    let taken = top.height.saturating_sub(if has_board { 2 } else { 0 }).min(spare);
    body = Rect { y: body.y + taken, ..body }.intersection(body);
    if matches!(decoration, Decoration::Tabs(_) | Decoration::Border) && holds(window, FRAMED) {
        body = canvas.panel(body.inner(Margin::new(1, 0)), "");
    }
    screen.draw(canvas, body);
    canvas.render(Clear, top);
    canvas.render(Paragraph::new(banner).centered().style(theme::PICKED), top);
}

/// News of a friend stays up for as long as it holds, unless the screen says it by itself.
fn banner(
    notice: Option<String>,
    decoration: Decoration,
    controller: &Controller,
) -> Option<String> {
    let status = |status| Some(friend::status(status, Voice::default()));
    match (controller.friend().map(|it| (it.status(), it.rematch())), controller.view(), decoration)
    {
        (.., Decoration::Bare) => None,
        (Some((lost @ Status::Stalled, _)), ..) => status(lost),
        (Some((gone @ Status::Disconnected(_), _)), View::Review(..), _) => status(gone),
        (_, View::Over(_), Decoration::Board) => notice,
        (Some((Status::Live, Rematch::Offered)), ..) => notice.or(Some(friend::WANTS_AGAIN.into())),
        _ => notice,
    }
}

/// An initial is underlined only if that key opens the tab now.
fn draw_tabs(canvas: &mut Canvas, area: Rect, in_view: Tab, bindings: &[Binding]) {
    let area = area.inner(Margin::new(1, 0));
    let mut x = area.x;
    for &tab in Tab::VARIANTS {
        let name: &str = tab.into();
        let (initial, rest) = name.split_at(1);
        let key = initial.to_lowercase().chars().next().map(Char);
        let is_key = key.and_then(|key| action_of(bindings, key)) == Some(Action::OpenTab(tab));
        let style = if is_key { theme::STRONG.underlined() } else { theme::PLAIN };
        let title = match tab == in_view {
            true => Span::styled(format!("[{name}]"), theme::PICKED).into(),
            false => Span::from(" ") + Span::styled(initial, style) + Span::from(rest),
        };
        let place = Rect { x, width: width(name) + 2, ..area }.intersection(area);
        canvas.line(&title, place);
        canvas.add_target(place, Action::OpenTab(tab));
        x = place.right() + 1;
    }
}
