//! Each side's moves so far, beside the board.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, middle, take_top};
use super::theme;
use crate::board::{Mark, Move, Outcome};
use crate::series::Series;
use crate::wording::seats;

const WIDTH: u16 = 15;
const LEAST_HEIGHT: u16 = 7;
/// The most room that a list takes beside the board, with its margins.
const SIDE: u16 = 35;

/// Draws the lists, if `area` is wide enough for them. Each ends at move `shown`, counted from 1.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, board: Rect, series: &Series, shown: usize) {
    let width = (area.width.saturating_sub(board.width) / 2).min(SIDE);
    if width < WIDTH + 1 || board.height < LEAST_HEIGHT {
        return;
    }
    for (mark, x) in [(Mark::X, board.x - width), (Mark::O, board.right())] {
        let place = middle(Rect { x, width, ..board }, Size::new(WIDTH, board.height));
        list(canvas, place, mark, series, shown);
    }
}

fn list(canvas: &mut Canvas, mut area: Rect, mark: Mark, series: &Series, shown: usize) {
    let outcome = series.position().outcome();
    let caption = match outcome {
        Some(outcome) => (outcome == Outcome::Win(mark)).then_some(" winner "),
        None => (series.position().mover() == mark).then_some(" to move "),
    };
    let name = seats::name(series.settings().seats, mark).unwrap_or("Player");
    let heading = [theme::tile(mark, canvas.look), theme::STRONG];
    let heading = [format!(" {mark} "), format!(" {name}")].into_iter().zip(heading);
    let heading: Line = heading.map(|(text, style)| Span::styled(text, style)).collect();
    canvas.centred(take_top(&mut area, 1), &[heading]);
    let rule = format!("{:─^1$}", caption.unwrap_or_default(), usize::from(WIDTH - 2));
    let style = if caption.is_some() { theme::mark(mark) } else { theme::FAINT };
    canvas.text(area.x + 1, take_top(&mut area, 1).y, &rule, style);

    let moves = series
        .record()
        .history()
        .iter()
        .zip(1..=shown)
        .filter(|((before, _), _)| before.mover() == mark);
    let rows: Vec<_> = moves.map(|(&(_, played), number)| (number, played)).collect();
    let latest = &rows[rows.len().saturating_sub(area.height.into())..];
    for (&(number, played), y) in latest.iter().zip(area.y..) {
        let spot = series.settings().numbering().spot(played.cell());
        let (text, style) = match played {
            Move::Marked(_) => {
                (format!("spot {spot}"), if number == shown { theme::STRONG } else { theme::PLAIN })
            }
            // Remembering where it was is part of the game.
            Move::Sprang(_) if outcome.is_none() => ("trap".into(), theme::BAD),
            Move::Sprang(_) => (format!("trap {spot}"), theme::BAD),
        };
        canvas.text(area.x + 1, y, &format!("{number:>3}."), theme::PLAIN);
        canvas.text(area.x + 6, y, &text, style);
    }
}
