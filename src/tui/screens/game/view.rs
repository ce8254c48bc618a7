//! How a game in play looks.

use ratatui::layout::Rect;

use super::entry::Entry;
use crate::board::Cell;
use crate::controller::Controller;
use crate::series::Need;
use crate::tui::screens::screen::Scene;
use crate::tui::view::{Advice, Board, Canvas, page, theme};
use crate::wording::{Voice, advice, friend, game};

/// How many of the moves that are waiting their turn are shown.
const MOST_QUEUED_SHOWN: usize = 3;

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    scene: &Scene,
    cursor: Cell,
    entry: &Entry,
    notice: Option<&str>,
) {
    let controller = scene.controller;
    let series = controller.series();
    let voice = Voice::written(controller.numbering());
    let marked = controller.advice().map(|advice| Advice {
        analysis: &advice.analysis,
        starred: advice::named(&advice.analysis),
        spoken_of: advice::spoken_of(&advice.analysis, cursor.into()),
    });
    let board =
        Board { cursor: Some(cursor), trap: scene.flash, advice: marked, ..Board::of(series) };

    // The news has been read by the time that a suggestion is asked for, and that needs the room.
    let mut said = if marked.is_some() { Vec::new() } else { page::news(series) };
    said.extend(notice.map(|notice| (notice.into(), theme::STRONG)));
    // A notice takes the advice's place, so that a small window holds them all.
    let advice = controller.advice().filter(|_| notice.is_none() && entry.is_empty());
    let question = match (advice, series.need()) {
        (Some(advice), _) => advice::suggestion(&advice.analysis, voice),
        (_, Need::Search(_)) => voice.trailing("Thinking"),
        _ if controller.is_advising() && marked.is_none() => voice.trailing("Thinking"),
        (_, Need::Message | Need::Toss(_)) => friend::waiting(voice),
        _ => game::YOUR_MOVE.into(),
    };
    let turn = game::whose_turn(series.position().mover());
    said.push((format!("{turn} {question} {}", typing(controller, entry)), theme::STRONG));
    if let Some(advice) = advice {
        let mut reasons = advice::about(&advice.analysis, cursor.into(), voice);
        reasons.extend(advice.split(cursor).map(|split| advice::split(cursor, split, voice)));
        said.push((reasons.join("\n"), theme::PLAIN));
    }
    page::draw(canvas, area, series, &board, &said, None);
}

/// The latest moves that are waiting their turn, and the number that is being typed.
fn typing(controller: &Controller, entry: &Entry) -> String {
    let queued = controller.queued().iter().rev().take(MOST_QUEUED_SHOWN).rev();
    let queued = queued.map(|&cell| controller.numbering().spot(cell).to_string());
    let spots = Vec::from_iter(queued.chain(entry.shown()));
    let is_ahead = !matches!(controller.series().need(), Need::Choice(_)) && !spots.is_empty();
    format!("{}{}", if is_ahead { "Next: " } else { "" }, spots.join(", "))
}
