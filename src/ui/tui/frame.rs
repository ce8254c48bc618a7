//! Draws the whole window: the tabs, the screen on top, the banners and the footer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::screens::{Decoration, Screen, needs};
use super::view::layout::holds;
use super::view::{Banner, Canvas, Footer, TabBar};
use crate::app::controller::{Controller, View};
use crate::app::friend::{Rematch, Status};
use crate::ui::wording::{Voice, friend};

/// In a window narrower than this, a screen with a board has a footer of two rows.
const ONE_ROW_FOOTER: u16 = 78;
/// From this size up, a screen without a board has a border round it.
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
    let [tabs, mut body, keys] =
        Layout::vertical([Length(tab_rows), Fill(1), Length(footer_rows)]).areas(window);
    let mut bindings = screen.bindings();
    if let Decoration::Tabs(in_view) = decoration {
        canvas.render_stateful(TabBar { in_view, bindings: &bindings }, tabs);
    }
    bindings.retain(|binding| binding.is_in_footer(controller));

    // Saving may fail for a long time, so the warning takes rows of its own and covers nothing. If
    // no rows are spare, the footer has a short warning.
    let mut spare = window.height.saturating_sub(needs(controller.view()).height);
    let warning = Banner::save_failure(controller, window.width);
    let rows = warning.height();
    let has_room =
        decoration == Decoration::Border || (decoration != Decoration::Bare && rows <= spare);
    canvas.render_stateful(Footer { bindings: &bindings, is_unsaved: rows > 0 && !has_room }, keys);
    if has_room {
        canvas.render(warning, take_rows(&mut body, rows));
        spare = spare.saturating_sub(rows);
    }

    // A banner pushes the screen down if there are spare rows, and otherwise covers the screen's
    // top. Above a board, the banner's first two rows always cover the header and the blank row
    // under it, so that the board does not move.
    let banner = Banner::notice(message(notice, decoration, controller), window.width);
    let top = Rect { height: banner.height(), ..body }.intersection(body);
    take_rows(&mut body, top.height.saturating_sub(if has_board { 2 } else { 0 }).min(spare));
    if matches!(decoration, Decoration::Tabs(_) | Decoration::Border) && holds(window, FRAMED) {
        body = canvas.panel(body.inner(Margin::new(1, 0)), "");
    }
    screen.draw(canvas, body);
    canvas.render(banner, top);
}

/// Splits rows off the top of an area, and returns them.
fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let [taken, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(*area);
    *area = rest;
    taken
}

/// Returns the banner's text. A remote opponent's lost connection or offer of a rematch is shown
/// for as long as it lasts, unless the screen itself shows it.
fn message(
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
        // The result screen tells of an offered rematch by itself.
        (_, View::Over(_), Decoration::Board) => notice,
        (Some((Status::Live, Rematch::Offered)), ..) => notice.or(Some(friend::WANTS_AGAIN.into())),
        _ => notice,
    }
}
