//! A card for each player at the sides of the board, which lights up on that player's turn.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::canvas::{Canvas, middle, take_top};
use super::{art, theme};
use crate::board::{Mark, Outcome};
use crate::series::Series;
use crate::wording;

const CARD: Size = Size::new(15, 7);
/// The most room that a card takes beside the board, with its margins.
const SIDE: u16 = 35;

/// Draws the cards beside `board`, if `area` is wide enough for them.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, board: Rect, series: &Series) {
    let width = (area.width.saturating_sub(board.width) / 2).min(SIDE);
    if width < CARD.width + 4 || board.height < CARD.height {
        return;
    }
    for (mark, x) in [(Mark::X, board.x - width), (Mark::O, board.right())] {
        card(canvas, middle(Rect { x, width, ..board }, CARD), mark, series);
    }
}

fn card(canvas: &mut Canvas, area: Rect, mark: Mark, series: &Series) {
    let caption = match series.position().outcome() {
        Some(outcome) => (outcome == Outcome::Win(mark)).then_some(" winner "),
        _ => (series.position().mover() == mark).then_some(" to move "),
    };
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(if caption.is_some() { theme::mark(mark) } else { theme::FAINT })
        .title_bottom(Line::from(caption.unwrap_or_default()).centered());
    let mut inside = frame.inner(area);
    frame.render(area, canvas.buffer);

    let portrait = take_top(&mut inside, 3);
    if let Some(drawing) = art::mark(mark).fitting(portrait.as_size(), canvas.look) {
        canvas.drawing(portrait, &drawing, theme::mark(mark));
    }
    take_top(&mut inside, 1);
    let name = wording::name(series.settings().seats, mark)
        .map_or_else(|| format!("Player {mark}"), String::from);
    let style = if caption.is_some() { theme::STRONG } else { theme::FAINT };
    canvas.centred(inside, &[Line::styled(name, style)]);
}
