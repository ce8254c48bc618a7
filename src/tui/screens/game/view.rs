//! How a game in play looks.

use ratatui::layout::Rect;

use super::entry::SpotEntry;
use crate::board::{Cell, Trap};
use crate::controller::Controller;
use crate::puzzle::{Attempt, Hint};
use crate::series::Need;
use crate::solver::Analysis;
use crate::tui::screens::screen::DrawContext;
use crate::tui::view::{Board, Canvas, Label, Page, page, theme};
use crate::wording::{Voice, advice, friend, game, puzzle};

/// How many of the moves that are waiting their turn are shown.
const MOST_QUEUED_SHOWN: usize = 3;

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    scene: &DrawContext,
    cursor: Cell,
    entry: &SpotEntry,
    notice: Option<&str>,
) {
    let controller = scene.controller;
    let series = controller.series();
    let voice = Voice::written(controller.numbering());
    let mut page = Page::of(controller);
    page.board.cursor = Some(cursor);
    page.board.trap = scene.flash;
    if let Some(attempt) = controller.attempt() {
        set_out_puzzle(&mut page, controller, attempt, notice, entry);
        return page.draw(canvas, area);
    } else if let Some(advice) = controller.advice() {
        mark_advice(&mut page.board, &advice.analysis, cursor, voice);
    } else {
        // The news has been read by the time that a suggestion is ready, and that needs the room.
        page.status = page::news(series);
    }
    page.status.extend(notice.map(|notice| (notice.into(), theme::STRONG)));

    // A notice takes the advice's place, so that a small window holds them all.
    let advice = controller.advice().filter(|_| notice.is_none() && entry.is_empty());
    let question = match (advice, series.need()) {
        (Some(advice), _) => advice::suggestion(&advice.analysis, voice),
        (_, Need::Search(_)) => voice.trailing("Thinking"),
        _ if controller.is_advising() && controller.advice().is_none() => {
            voice.trailing("Thinking")
        }
        (_, Need::Message | Need::Toss(_)) => friend::waiting(voice),
        _ => game::YOUR_MOVE.into(),
    };
    let turn = game::whose_turn(series.position().mover());
    page.status.push((format!("{turn} {question} {}", typing(controller, entry)), theme::STRONG));
    if let Some(advice) = advice {
        let split = advice.split(cursor).map(|split| advice::split(cursor, split, voice));
        let reasons =
            advice::about(&advice.analysis, cursor.into(), voice).into_iter().chain(split);
        page.coach.extend(reasons.map(|reason| (reason, theme::PLAIN)));
    }
    page.draw(canvas, area);
}

fn set_out_puzzle(
    page: &mut Page,
    controller: &Controller,
    attempt: &Attempt,
    notice: Option<&str>,
    entry: &SpotEntry,
) {
    let series = controller.series();
    let voice = Voice::written(controller.numbering());
    // The player saw no move spring it, so there is nothing to remember.
    if let Trap::Sprung(cell) = series.position().trap() {
        page.board.trap = Some(cell);
    }
    match attempt.hint {
        Some(Hint::Line(line)) => {
            page.board.frames.extend(line.iter().map(|cell| (cell, theme::GOOD)))
        }
        Some(Hint::Spot(cell)) => page.board.labels.push(Label {
            cell,
            text: voice.spot(cell),
            style: theme::BUTTON,
            caption: None,
        }),
        None => {}
    }
    page.status =
        match notice.map(String::from).or(attempt.hint.map(|hint| puzzle::hint(hint, voice))) {
            Some(said) => vec![(said, theme::PLAIN)],
            None if series.has_just_begun() => {
                vec![(puzzle::introduction(controller, voice).join(" "), theme::PLAIN)]
            }
            None => page::news(series),
        };
    let task = puzzle::task(attempt.goal, attempt.puzzle.record.position().mover());
    page.status.push((format!("{task} {}", typing(controller, entry)), theme::STRONG));
}

fn mark_advice(board: &mut Board, analysis: &Analysis, cursor: Cell, voice: Voice) {
    let named = advice::named(analysis);
    // On 3×3 every spot matters. Elsewhere the worths of the rest would be noise.
    let shown = if voice.numbering.is_one_digit() {
        analysis.position().empty()
    } else {
        named | cursor.into()
    };
    board.labels.extend(shown.iter().map(|cell| Label {
        cell,
        text: voice.spot(cell),
        style: if named.contains(cell) { theme::BUTTON } else { theme::PLAIN },
        caption:
            advice::worth(analysis, cell).map(|worth| (worth, theme::score(analysis.score(cell)))),
    }));
    let spoken_of = advice::spoken_of(analysis, cursor.into()) - named;
    board.frames.extend(spoken_of.iter().map(|cell| (cell, theme::BAD)));
}

/// The latest moves that are waiting their turn, and the number that is being typed.
fn typing(controller: &Controller, entry: &SpotEntry) -> String {
    let queued = controller.queued().iter().rev().take(MOST_QUEUED_SHOWN).rev();
    let queued = queued.map(|&cell| controller.numbering().spot(cell).to_string());
    let spots: Vec<_> = queued.chain(entry.shown()).collect();
    let is_ahead = !matches!(controller.series().need(), Need::Choice(_)) && !spots.is_empty();
    format!("{}{}", if is_ahead { "Next: " } else { "" }, spots.join(", "))
}
