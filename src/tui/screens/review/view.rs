//! How a review looks: one move, its verdict, and the cells that the verdict speaks of.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Replay;
use crate::board::{Cells, Move};
use crate::coach::{Grade, Judgement, Mistake};
use crate::tui::screens::Shared;
use crate::tui::view::{Advice, Board, Canvas, Sentence, page, theme};
use crate::wording;

impl Replay {
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (index, moves): (usize, usize) = (self.in_view(), self.review.record().moves().len());
        let (position, played) = self.review.after(index);
        let judged: Option<&Judgement> = self.review.judgement(index);
        let mistake: Option<Mistake> = judged.and_then(|judged| judged.mistake);
        let board: Board = Board {
            position,
            moves: index + 1,
            trap: played.filter(|played| matches!(played, Move::Sprang(_))).map(Move::cell),
            advice: judged.map(|judged| Advice {
                analysis: &judged.before,
                starred: mistake.map(|mistake| mistake.better).into_iter().collect(),
                spoken_of: mistake.map_or(Cells::NONE, Mistake::cells),
            }),
            ..Board::of(&shared.series)
        };
        let mistakes: String = match self.review.mistakes() {
            None => "still judging".into(),
            Some(0) => "no mistakes found".into(),
            Some(1) => "1 mistake".into(),
            Some(count) => format!("{count} mistakes"),
        };
        let style: Style = match mistake.map(|mistake| mistake.grade) {
            Some(Grade::Blunder) => theme::BAD,
            Some(_) => theme::STRONG,
            None => theme::PLAIN,
        };
        let summary: Option<String> =
            wording::summary(&self.review).filter(|_| self.stepped_to.is_none());
        let mut said: Vec<Sentence> =
            Vec::from_iter(summary.map(|summary| (summary, theme::STRONG)));
        said.push((format!("Move {} of {moves} · {mistakes}", index + 1), theme::PLAIN));
        said.extend(judged.map(|judged| (wording::verdict(judged, board.numbering), style)));
        page::draw(canvas, area, &shared.series, &board, &said);
    }
}
