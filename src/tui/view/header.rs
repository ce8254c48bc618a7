//! The top line of a game: what is going on, the tally, and the rules.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::theme;
use crate::board::Mark;
use crate::record::Record;
use crate::series::{Seat, Seats, Tally};
use crate::wording::{Voice, game, seats};

/// From this width up the sides are named, and the title and the line are shown.
const WIDE: u16 = 76;

pub(crate) struct Heading<'a> {
    pub(super) title: &'a str,
    /// A puzzle has no players.
    pub(super) seats: Option<Seats>,
    /// A game from the list of games has none.
    pub(super) tally: Option<Tally>,
}

impl Heading<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, record: &Record) {
        let area = area.inner(Margin::new(1, 0));
        let is_wide = area.width >= WIDE;
        let (trap, style) =
            if record.has_trap() { ("with a trap", theme::BAD) } else { ("no trap", theme::PLAIN) };
        let terms =
            Span::from(format!("{}, ", game::line(record.rules()))) + Span::styled(trap, style);
        let mut parts = vec![Line::styled(self.title, theme::STRONG), self.sides(is_wide), terms];
        let fits = |parts: &[Line]| {
            parts.iter().map(|part| part.width() + 2).sum::<usize>() <= usize::from(area.width) + 2
        };
        if !fits(&parts) {
            parts[2] = Line::styled(trap, style);
        }
        if !fits(&parts) {
            parts.remove(0);
        }
        if !fits(&parts) {
            parts.pop();
        }
        let widths = parts.iter().map(|part| Length(part.width() as u16));
        let places = Layout::horizontal(widths).flex(Flex::SpaceBetween).split(area);
        for (part, place) in parts.into_iter().zip(places.iter()) {
            canvas.render(part, *place);
        }
    }

    fn sides(&self, is_wide: bool) -> Line<'static> {
        let Some(seats) = self.seats else { return Line::default() };
        // Two computers are told apart even in a narrow window.
        let is_named = is_wide || seats.people() == 0 || self.tally.is_none();
        let side = |mark: Mark| {
            let has_level = matches!(seats[mark], Seat::Computer(it) if it.level.is_some());
            let who = if is_named || has_level {
                seats::side(seats, mark, Voice::default())
            } else {
                mark.to_string()
            };
            let wins = self.tally.map(|tally| format!(" {}", tally.wins[mark]));
            Span::styled(who + &wins.unwrap_or_default(), theme::mark(mark))
        };
        let dot = Span::styled(if is_wide { "  ·  " } else { " · " }, theme::FAINT);
        let draws = self.tally.filter(|_| is_wide || !is_named);
        let draws = draws.map(|tally| [format!("Draws {}", tally.draws).into(), dot.clone()]);
        [side(Mark::X), dot]
            .into_iter()
            .chain(draws.into_iter().flatten())
            .chain([side(Mark::O)])
            .collect()
    }
}
