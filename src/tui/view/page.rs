//! The arrangement that a game and its review share: header, board, sentences.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::Board;
use super::canvas::{Canvas, line_width, take_top, width, wrapped};
use super::{header, moves, theme};
use crate::board::Move;
use crate::controller::Intent;
use crate::series::Series;
use crate::tui::keys::Action;
use crate::wording::{Voice, game, seats};

/// Rows kept for sentences, so that the board stays put as they come and go.
const SENTENCE_ROWS: u16 = 4;

pub(in crate::tui) type Sentence = (String, Style);

/// A question of yes or no, with what each answer asks for.
pub(in crate::tui) struct Question {
    pub(in crate::tui) words: String,
    pub(in crate::tui) style: Style,
    pub(in crate::tui) answers: [Intent; 2],
}

/// The greeting, or else the latest moves.
pub(in crate::tui) fn news(series: &Series) -> Vec<Sentence> {
    if series.has_just_begun() {
        return vec![(game::greeting(series).join(" "), theme::PLAIN)];
    }
    let told = series.news().iter().filter_map(|&announcement| {
        let style =
            if let Move::Sprang(_) = announcement.played { theme::BAD } else { theme::PLAIN };
        Some((
            seats::announcement(
                announcement,
                series.settings().seats,
                Voice::written(series.settings().numbering()),
            )?,
            style,
        ))
    });
    told.collect()
}

pub(in crate::tui) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    series: &Series,
    board: &Board,
    sentences: &[Sentence],
    question: Option<Question>,
) {
    let whole = area;
    let mut lines: Vec<_> =
        sentences.iter().flat_map(|(text, style)| wrapped(text, area.width, *style)).collect();
    if let Some(Question { words, style, .. }) = &question {
        lines.extend(wrapped(&Voice::default().yes_or_no(words), area.width, *style));
    }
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
    let place = take_top(&mut area, lines.len() as u16);
    canvas.centred(place, &lines);
    if let (Some(question), Some(last)) = (question, lines.last()) {
        answer_buttons(canvas, place, last, question.answers);
    }
    moves::draw(canvas, whole, grid.area, series, board.moves);
}

/// The "yes" and "no" that end a question can be clicked.
fn answer_buttons(canvas: &mut Canvas, area: Rect, last: &Line, [yes, no]: [Intent; 2]) {
    let end = area.x + area.width.saturating_sub(line_width(last)) / 2 + line_width(last);
    let y = area.bottom().saturating_sub(1);
    for (intent, word, rest) in [(yes, "yes", "yes/no)?"), (no, "no", "no)?")] {
        let place = Rect::new(end.saturating_sub(width(rest)), y, width(word), 1);
        canvas.on_click(place, Action::Ask(intent));
    }
}
