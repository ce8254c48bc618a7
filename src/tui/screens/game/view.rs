//! How a game in play looks.

use ratatui::layout::Rect;

use super::{Round, Suggestion};
use crate::board::Mark;
use crate::series::{Need, Series};
use crate::tui::screens::Shared;
use crate::tui::view::{Board, Canvas, Sentence, page, theme};
use crate::wording;

impl Round {
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        self.draw_asking(canvas, area, shared, self.question(shared));
    }

    /// Draws the board, what has happened and the answer to the last key, and then a question.
    pub(in crate::tui) fn draw_asking(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        shared: &Shared,
        question: Vec<Sentence>,
    ) {
        let series: &Series = &shared.series;
        let board: Board = Board {
            cursor: Some(self.cursor),
            trap: self.pace.flashing_trap(),
            advice: self
                .suggestion
                .shown(self.cursor, series.settings().numbering())
                .map(|(advice, _)| advice),
            ..Board::of(series)
        };
        // The news has been read by the time that a suggestion is asked for, and that needs the room.
        let mut said: Vec<Sentence> =
            if board.advice.is_some() { Vec::new() } else { page::news(series) };
        said.extend(self.notice.clone().map(|notice| (notice, theme::STRONG)));
        said.extend(question);
        page::draw(canvas, area, series, &board, &said);
    }

    fn question(&self, shared: &Shared) -> Vec<Sentence> {
        let series: &Series = &shared.series;
        let mover: Mark = series.position().mover();
        let turn = |rest: &str| {
            (
                format!("{} {rest} {}", wording::whose_turn(mover), self.typing(series)),
                theme::STRONG,
            )
        };
        let numbering = series.settings().numbering();
        match self.suggestion.shown(self.cursor, numbering) {
            // A notice takes the advice's place, so that a small window holds them all.
            Some((advice, reason)) if self.notice.is_none() && self.entry.is_empty() => {
                vec![
                    turn(&wording::advice::suggestion(advice.analysis, numbering)),
                    (reason, theme::PLAIN),
                ]
            }
            _ if matches!(self.suggestion, Suggestion::Wanted) => vec![turn("Thinking...")],
            _ if matches!(series.need(), Need::Search(_)) => vec![turn("Thinking...")],
            _ if matches!(series.need(), Need::Message | Need::Toss(_)) => {
                vec![turn(wording::friend::WAITING)]
            }
            _ => vec![turn(wording::YOUR_MOVE)],
        }
    }

    /// The latest moves that are waiting their turn, and the number that is being typed.
    fn typing(&self, series: &Series) -> String {
        const MOST_SHOWN: usize = 3;
        let waiting = self.typed_ahead.iter().rev().take(MOST_SHOWN).rev();
        let waiting = waiting.map(|&cell| series.settings().numbering().spot(cell).to_string());
        let spots: Vec<String> = waiting.chain(self.entry.shown()).collect();
        let is_ahead: bool = !matches!(series.need(), Need::Choice(_)) && !spots.is_empty();
        format!("{}{}", if is_ahead { "Next: " } else { "" }, spots.join(", "))
    }
}
