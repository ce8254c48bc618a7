//! The game screen, in play and when it is over.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::Board;
use super::canvas::{Canvas, take_top, wrapped};
use super::{header, players, theme};
use crate::position::{Move, Outcome};
use crate::series::{Series, Turn};
use crate::tui::round::Round;
use crate::wording;

/// Rows kept for sentences, so that the board stays put as they come and go.
const STATUS_ROWS: u16 = 4;

type Sentence = (String, Style);

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, series: &Series, round: &Round) {
    let playing = series.position().outcome().is_none();
    let board = Board {
        position: series.position(),
        numbering: series.settings().numbering(),
        cursor: playing.then_some(round.cursor),
        trap: series.game().revealed_trap().or(round.flashing_trap()),
    };
    header::draw(canvas, take_top(&mut area, 1), series);
    let board_area = board_above_sentences(canvas, area, &board, &sentences(series, round));
    players::draw(canvas, area, board_area, series);
}

/// Returns where the board was drawn.
fn board_above_sentences(
    canvas: &mut Canvas,
    mut area: Rect,
    board: &Board,
    said: &[Sentence],
) -> Rect {
    let mut lines: Vec<Line> =
        said.iter().flat_map(|(text, style)| wrapped(text, area.width, *style)).collect();
    if lines.len() < STATUS_ROWS.into() {
        lines.insert(0, Line::default());
    }
    let status_rows = STATUS_ROWS.max(lines.len() as u16) + u16::from(area.height >= 30);
    let room = Rect { height: area.height.saturating_sub(status_rows), ..area };
    let board_rows = board.grid(room).area.height;
    let spare = room.height.saturating_sub(board_rows);
    take_top(&mut area, spare.div_ceil(2));
    let grid = board.grid(take_top(&mut area, board_rows));
    board.draw(canvas, &grid);
    take_top(&mut area, u16::from(spare > 1));
    let status = take_top(&mut area, lines.len() as u16);
    canvas.centred(status, &lines);
    grid.area
}

/// What has happened, the answer to the last key, and the question that is now open.
fn sentences(series: &Series, round: &Round) -> Vec<Sentence> {
    let settings = series.settings();
    let mut said: Vec<Sentence> = Vec::new();
    if series.game().history().is_empty() {
        said.push((wording::greeting(settings.trap).into(), theme::PLAIN));
    }
    said.extend(series.news().iter().filter_map(|&event| {
        let style = if let Move::Sprang(_) = event.played { theme::BAD } else { theme::PLAIN };
        Some((wording::event(event, settings.numbering())?, style))
    }));
    said.extend(round.notice.clone().map(|notice| (notice, theme::STRONG)));
    match series.turn() {
        _ if round.leaving => {
            said.push(("Leave this game for the menu (yes/no)?".into(), theme::PICKED));
        }
        Turn::Person(mark) => {
            let question = format!("{} {}", wording::whose_turn(mark), wording::YOUR_MOVE);
            said.push((question, theme::mark(mark)));
        }
        Turn::Computer => {
            let mark = series.position().mover();
            said.push((format!("{} Thinking...", wording::whose_turn(mark)), theme::mark(mark)));
        }
        Turn::Over(outcome) => {
            said.push(result(series, outcome));
            said.push((wording::PLAY_AGAIN.into(), theme::PLAIN));
        }
    }
    said
}

fn result(series: &Series, outcome: Outcome) -> Sentence {
    let mut text = wording::outcome(outcome);
    if let Some(trap) = series.game().revealed_trap() {
        text = format!("{text} {}", wording::trap_revealed(trap, series.settings().numbering()));
    }
    (text, if let Outcome::Win(mark) = outcome { theme::mark(mark) } else { theme::STRONG })
}
