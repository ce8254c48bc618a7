//! The arrangement that a game and its review share: header, board, sentences.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::Board;
use super::canvas::{Canvas, line_width, take_top, width, wrapped};
use super::{header, moves, theme};
use crate::board::Move;
use crate::series::Series;
use crate::tui::keys::Action;
use crate::wording;

/// Rows kept for sentences, so that the board stays put as they come and go.
const SENTENCE_ROWS: u16 = 4;

pub(in crate::tui) type Sentence = (String, Style);

/// The greeting, or else the latest moves.
pub(in crate::tui) fn news(series: &Series) -> Vec<Sentence> {
    if series.has_just_begun() {
        return vec![(wording::greeting(series).join(" "), theme::PLAIN)];
    }
    let told = series.news().iter().filter_map(|&event| {
        let style: Style =
            if let Move::Sprang(_) = event.played { theme::BAD } else { theme::PLAIN };
        Some((wording::event(event, series.settings())?, style))
    });
    told.collect()
}

pub(in crate::tui) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    series: &Series,
    board: &Board,
    sentences: &[Sentence],
) {
    let whole: Rect = area;
    let mut lines: Vec<Line> =
        sentences.iter().flat_map(|(text, style)| wrapped(text, area.width, *style)).collect();
    if lines.len() < SENTENCE_ROWS.into() {
        lines.insert(0, Line::default());
    }
    // In the smallest window, the longest status needs even the header's row.
    if usize::from(area.height) > lines.len() + usize::from(board.position.rules().size()) {
        header::draw(canvas, take_top(&mut area, 1), series);
    }
    let kept = SENTENCE_ROWS.max(lines.len() as u16) + u16::from(area.height >= 30);
    let room = Rect { height: area.height.saturating_sub(kept), ..area };
    let board_rows = board.grid(room).area.height;
    let spare = room.height.saturating_sub(board_rows);

    take_top(&mut area, spare.div_ceil(2));
    let grid = board.grid(take_top(&mut area, board_rows));
    board.draw(canvas, &grid);
    take_top(&mut area, u16::from(spare > 1));
    let place: Rect = take_top(&mut area, lines.len() as u16);
    canvas.centred(place, &lines);
    answer_buttons(canvas, place, &lines);
    moves::draw(canvas, whole, grid.area, series, board.moves);
}

/// The words "yes" and "no" of a question can be clicked.
fn answer_buttons(canvas: &mut Canvas, area: Rect, lines: &[Line]) {
    for (line, y) in lines.iter().zip(area.y..area.bottom()) {
        if let Some((before, _)) =
            line.spans.first().and_then(|span| span.content.split_once("yes/no"))
        {
            let x: u16 = area.x + area.width.saturating_sub(line_width(line)) / 2 + width(before);
            canvas.on_click(Rect::new(x, y, 3, 1), Action::Yes);
            canvas.on_click(Rect::new(x + 4, y, 2, 1), Action::No);
        }
    }
}
