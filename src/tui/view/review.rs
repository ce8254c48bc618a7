//! The review screen: one move, and what each other cell would have been worth.

use ratatui::layout::Rect;

use super::board::Board;
use super::canvas::Canvas;
use super::{page, theme};
use crate::board::Move;
use crate::coach::{self, Verdict};
use crate::series::Series;
use crate::tui::replay::Replay;
use crate::wording;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, series: &Series, replay: &Replay) {
    let (history, numbering) = (series.game().record().history(), series.settings().numbering());
    let (_, played) = history[replay.in_view];
    let analysis = replay.analyses.get(replay.in_view);
    let board = Board {
        position: history.get(replay.in_view + 1).map_or(series.position(), |(after, _)| after),
        numbering,
        cursor: None,
        trap: matches!(played, Move::Sprang(_)).then_some(played.cell()),
        analysis,
    };

    let mistakes = match replay.mistakes {
        _ if replay.analyses.len() < history.len() => "still judging".into(),
        0 => "no mistakes found".into(),
        1 => "1 mistake".into(),
        count => format!("{count} mistakes"),
    };
    let heading = format!("Move {} of {} · {mistakes}", replay.in_view + 1, history.len());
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
