//! The sentences under the board. They keep to the rows that they are given, so the board stays
//! put.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::canvas::FrameState;
use super::text::{Sentence, is_badge, run_on, sentence, width, wrapped};
use crate::app::controller::Intent;
use crate::ui::tui::keys::Action;
use crate::ui::wording::Voice;

/// A yes-or-no question, with the intent for each answer.
pub(crate) struct YesOrNo {
    pub(crate) words: String,
    pub(crate) style: Style,
    pub(crate) answers: [Intent; 2],
}

pub(super) struct Status {
    pub(super) sentences: Vec<Sentence>,
    pub(super) question: Option<YesOrNo>,
    /// The lines are centred on this column, or as near to it as the longest line allows.
    pub(super) centre: u16,
}

impl StatefulWidget for Status {
    type State = FrameState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut FrameState) {
        let Status { mut sentences, question, centre } = self;
        sentences.extend(
            question.as_ref().map(|it| sentence(Voice::default().yes_or_no(&it.words), it.style)),
        );
        // If the text needs one more row and the footer has two rows, the text covers the footer's
        // upper row.
        let most_rows = buffer.area.height.saturating_sub(area.y + 1);
        let lines = fit(&sentences, area, most_rows);
        let longest = lines.iter().map(|line| line.width() as u16).max().unwrap_or(0);
        let centre = centre.max(longest / 2 + 1).min(area.width / 2);
        // A narrow window has no blank row under the board, so the text starts a row lower if there
        // is room.
        let spare = area.height.saturating_sub(lines.len() as u16);
        let y = area.y + if most_rows > area.height { spare.div_ceil(2) } else { spare / 2 };
        let area = Rect { y, height: lines.len() as u16, ..area };
        Clear.render(area, buffer);
        state.targets.retain(|(target, _)| !target.intersects(area));
        let mut last_line = Default::default();
        for (line, row) in lines.into_iter().zip(area.rows()) {
            let length = line.width() as u16;
            let place = Rect { x: centre.saturating_sub(length / 2), width: length, ..row };
            last_line = (line.to_string(), place);
            line.render(place, buffer);
        }
        // The last "yes" and "no" of a question can be clicked.
        if let Some(YesOrNo { answers: [yes, no], .. }) = question {
            let (text, place) = last_line;
            for (intent, word) in [(yes, "yes"), (no, "no")] {
                let x = text.rsplit_once(word).map(|(before, _)| place.x + width(before));
                let target = x.map(|x| Rect { x, width: width(word), ..place });
                state.targets.extend(target.map(|target| (target, Action::Ask(intent))));
            }
        }
    }
}

/// Wraps the sentences into at most `most_rows`. Each sentence starts a line if there is room.
/// Otherwise more and more of them share a paragraph, and in the end the oldest is left out. A
/// sentence on a band of colour (a badge) is left out only after the others.
fn fit(sentences: &[Sentence], area: Rect, most_rows: u16) -> Vec<Line<'static>> {
    let Some((last, earlier)) = sentences.split_last() else { return Vec::new() };
    let attempts = [
        (sentences.to_vec(), area.width.saturating_sub(2)),
        ([packed(earlier, area.width), vec![last.clone()]].concat(), area.width),
        (vec![run_on(earlier), last.clone()], area.width),
        (vec![run_on(sentences)], area.width),
    ];
    let mut wraps = attempts.iter().map(|(paragraphs, width)| wrapped(paragraphs, *width));
    wraps.find(|lines| lines.len() <= most_rows.into()).unwrap_or_else(|| {
        let mut rest = sentences.to_vec();
        rest.remove(earlier.iter().position(|it| !is_badge(it)).unwrap_or(0));
        fit(&rest, area, most_rows)
    })
}

/// Joins sentences that fit on one row together. A sentence on a band of colour (a badge) is never
/// joined to another.
fn packed(sentences: &[Sentence], columns: u16) -> Vec<Sentence> {
    let mut rows: Vec<Sentence> = Vec::new();
    for next in sentences {
        match rows.last_mut().filter(|row| !is_badge(row) && !is_badge(next)) {
            Some(row) if row.width() + next.width() < columns.into() => {
                *row = run_on(&[row.clone(), next.clone()]);
            }
            _ => rows.push(next.clone()),
        }
    }
    rows
}
