//! The moves so far, one to a line and numbered as a review numbers them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::canvas::FrameState;
use super::layout::visible;
use super::text::width;
use super::theme::{self, PANEL_EDGES};
use crate::app::coach::{Grade, Review};
use crate::app::series::Seats;
use crate::game::board::{Mark, Move, Numbering, Trap};
use crate::game::record::Record;
use crate::ui::wording::{review, seats};

const TRAP: &str = "trap";
/// The list is spaced as if it had at least this many moves, a whole game on 3×3, so that an early
/// win does not change its spacing.
const LEAST_SPACED_MOVES: usize = 9;
/// No window is high enough for this many moves with blank lines between them.
const MOST_SPACED_MOVES: usize = 100;

pub(crate) struct MoveList<'a> {
    pub(super) record: &'a Record,
    pub(super) seats: Seats,
    pub(super) numbering: Numbering,
    /// How many of the record's moves are listed.
    pub(crate) length: usize,
    /// The index of the move in view. Without one, the list scrolls to the latest move.
    pub(crate) in_view: Option<usize>,
    /// A review whose grades, such as "blunder", are shown beside the moves.
    pub(crate) review: Option<&'a Review>,
}

impl MoveList<'_> {
    /// Returns the height of the list's box if there is a blank line above and below each move.
    pub(super) fn spaced_height(&self) -> u16 {
        2 * self.most_moves().clamp(LEAST_SPACED_MOVES, MOST_SPACED_MOVES) as u16
            + 1
            + PANEL_EDGES.height
    }

    /// Returns how long the list can get. The spacing and the columns follow this, so they stay put
    /// during a game.
    fn most_moves(&self) -> usize {
        let position = self.record.position();
        let to_come = if self.review.is_none() { position.playable().len() as usize } else { 0 };
        self.record.moves().len() + to_come
    }

    fn number(&self, index: usize) -> String {
        let digits = self.most_moves().to_string().len();
        let pointer = match self.in_view {
            Some(in_view) if in_view == index => "› ",
            Some(_) => "  ",
            None => "",
        };
        format!("{pointer}{:digits$}. ", index + 1)
    }

    fn name(&self, mark: Mark) -> &'static str {
        seats::plain_name(self.seats, mark).unwrap_or_default()
    }

    /// Returns the columns for a player's name and a space, or 0 if the longest line has no room
    /// for a name.
    fn name_width(&self, room: u16) -> usize {
        let name = width(self.name(Mark::X)).max(width(self.name(Mark::O)));
        let blunder = review::grade(Grade::Blunder);
        let remark = match (self.review, self.record.position().trap()) {
            (Some(_), Trap::Sprung(_)) => &format!("{TRAP} {blunder}"),
            (Some(_), _) => blunder,
            (None, Trap::Absent) => "",
            (None, _) => TRAP,
        };
        let longest = format!("{}X  spot {} {remark}", self.number(0), self.numbering.last_spot());
        if name > 0 && name + width(longest.trim_end()) <= room { usize::from(name) + 1 } else { 0 }
    }

    fn line(&self, index: usize, name_width: usize, room: u16) -> Line<'static> {
        let is_in_view = self.in_view == Some(index);
        let styled = |text: String, style| {
            Span::styled(text, if is_in_view { theme::STRONG } else { style })
        };
        let mut line = Line::from(styled(self.number(index), theme::FAINT));
        let Some(&(before, played)) = self.record.history().get(index) else { return line };
        let mark = before.mover();
        let who = format!("{mark} {:name_width$.name_width$}", self.name(mark));
        line.push_span(Span::styled(who, theme::mark(mark).not_bold()));
        let is_trap = matches!(played, Move::Sprang(_));
        // The trap's spot is left out until the game is over, since remembering it is part of the
        // game.
        if !is_trap || self.record.position().outcome().is_some() {
            let digits = self.numbering.last_spot().to_string().len();
            let spot = self.numbering.spot(played.cell());
            line.push_span(styled(format!("spot {spot:<digits$} "), theme::PLAIN));
        }
        if is_trap {
            line.push_span(Span::styled(format!("{TRAP} "), theme::BAD));
        }
        if let Some(grade) = self.review.and_then(|review| review.grade(index))
            && line.width() + review::grade(grade).len() <= room.into()
        {
            let style = if is_in_view { theme::PICKED } else { theme::grade(grade) };
            line.push_span(Span::styled(review::grade(grade), style));
        }
        line
    }
}

impl StatefulWidget for &MoveList<'_> {
    type State = FrameState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut FrameState) {
        let block = theme::panel("Moves");
        let room = block.inner(area);
        let gap = (self.spaced_height() <= area.height).then(Line::default);
        let name_width = self.name_width(room.width);
        let shown = visible(self.length, self.in_view.unwrap_or(self.length), room.height);
        let lines =
            shown.flat_map(|index| [gap.clone(), Some(self.line(index, name_width, room.width))]);
        Paragraph::new(lines.flatten().collect::<Vec<_>>()).block(block).render(area, buffer);
        state.page_rows = room.height;
    }
}
