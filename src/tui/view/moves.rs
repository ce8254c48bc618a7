//! The moves so far, in a column for each side. A row has the number of its first move.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::canvas::{Canvas, visible};
use super::theme;
use crate::board::{Move, Numbering};
use crate::record::Record;
use crate::series::Seats;
use crate::wording::seats;

pub(crate) struct MoveList<'a> {
    pub(crate) record: &'a Record,
    pub(crate) numbering: Numbering,
    /// The index of the move in view. By default the list follows the latest.
    pub(crate) in_view: Option<usize>,
    /// A word for a move, by its index.
    pub(crate) remark: &'a dyn Fn(usize) -> Option<Span<'static>>,
}

impl MoveList<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, seats: Seats) {
        let area = canvas.panel(area, "Moves");
        let moves = self.record.moves().len();
        let focus = self.in_view.unwrap_or(moves) / 2;
        let rows = visible(moves.div_ceil(2), focus, area.height.saturating_sub(1)).map(|round| {
            let number = Line::styled((2 * round + 1).to_string(), theme::FAINT).right_aligned();
            Row::new([number, self.entry(2 * round), self.entry(2 * round + 1)])
        });
        let names = [self.record.first(), self.record.first().other()].map(|mark| {
            let name = seats::name(seats, mark).unwrap_or_default();
            Line::styled(format!(" {mark} {name}"), theme::mark(mark))
        });
        let number_width = moves.max(10).to_string().len() as u16;
        let widths =
            [Length(number_width), Min(names[0].width() as u16), Min(names[1].width() as u16)];
        let header = Row::new([Line::default()].into_iter().chain(names));
        canvas.render(Table::new(rows, widths).header(header), area);
    }

    fn entry(&self, index: usize) -> Line<'static> {
        let Some(&(_, played)) = self.record.history().get(index) else { return Line::default() };
        let spot = self.numbering.spot(played.cell());
        let (text, style) = match played {
            Move::Marked(_) => (spot.to_string(), theme::PLAIN),
            // Remembering where it was is part of the game.
            Move::Sprang(_) if self.record.position().outcome().is_none() => {
                ("trap".into(), theme::BAD)
            }
            Move::Sprang(_) => (format!("trap {spot}"), theme::BAD),
        };
        let entry = match self.in_view == Some(index) {
            true => Span::styled(format!("[{text}]"), theme::PICKED),
            false => Span::styled(format!(" {text} "), style),
        };
        [entry].into_iter().chain((self.remark)(index)).collect()
    }
}
