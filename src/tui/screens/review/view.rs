//! The review screen: one move, and what each other cell would have been worth.

use ratatui::layout::Rect;

use super::Replay;
use crate::board::Move;
use crate::coach::{self, Verdict};
use crate::tui::screens::Shared;
use crate::tui::view::{Board, Canvas, page, theme};
use crate::wording;

impl Replay {
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let series = &shared.series;
        let (history, numbering) = (series.record().history(), series.settings().numbering());
        let (_, played) = history[self.in_view];
        let analysis = self.analyses.get(self.in_view);
        let board = Board {
            position: history.get(self.in_view + 1).map_or(series.position(), |(after, _)| after),
            numbering,
            moves: self.in_view + 1,
            cursor: None,
            trap: matches!(played, Move::Sprang(_)).then_some(played.cell()),
            analysis,
        };

        let mistakes = match self.mistakes {
            _ if self.analyses.len() < history.len() => "still judging".into(),
            0 => "no mistakes found".into(),
            1 => "1 mistake".into(),
            count => format!("{count} mistakes"),
        };
        let heading = format!("Move {} of {} · {mistakes}", self.in_view + 1, history.len());
        let verdict = analysis.map(|before| {
            let style = match coach::judge(before, played.cell()) {
                Verdict::Best => theme::GOOD,
                Verdict::Mistake { .. } => theme::BAD,
                Verdict::Unproven => theme::PLAIN,
            };
            (wording::verdict(before, played, numbering), style)
        });
        let sentences: Vec<_> = [(heading, theme::STRONG)].into_iter().chain(verdict).collect();
        page::draw(canvas, area, series, &board, &sentences);
    }
}
