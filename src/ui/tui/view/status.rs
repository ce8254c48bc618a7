//! The sentences under the board. They keep to the rows that they are given, so the board stays put.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::{Canvas, Sentence, is_badge, run_on, sentence, width, wrapped};
use crate::app::controller::Intent;
use crate::ui::tui::keys::Action;
use crate::ui::wording::Voice;

/// A question of yes or no, with what each answer asks for.
pub(crate) struct YesOrNo {
    pub(crate) words: String,
    pub(crate) style: Style,
    pub(crate) answers: [Intent; 2],
}

/// The lines are centred on the column `centre`, or as near to it as the longest allows.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    centre: u16,
    mut sentences: Vec<Sentence>,
    question: Option<YesOrNo>,
) {
    sentences.extend(
        question.as_ref().map(|it| sentence(Voice::default().yes_or_no(&it.words), it.style)),
    );
    // A footer of two rows gives up its upper one if it has to.
    let most_rows = canvas.window().height.saturating_sub(area.y + 1);
    let lines = fit(&sentences, area, most_rows);
    let longest = lines.iter().map(|line| line.width() as u16).max().unwrap_or(0);
    let centre = centre.max(longest / 2 + 1).min(area.width / 2);
    let mut last_words = Rect::default();
    // A narrow window has no blank row under the board, so the status gives it one if it can.
    let spare = area.height.saturating_sub(lines.len() as u16);
    let top = area.y + if most_rows > area.height { spare.div_ceil(2) } else { spare / 2 };
    for (line, y) in lines.into_iter().zip(top..) {
        let length = line.width() as u16;
        let place = Rect::new(centre.saturating_sub(length / 2), y, length, 1);
        canvas.clear(Rect { y, height: 1, ..area });
        canvas.line(&line, place);
        last_words = Rect { width: width(line.to_string().trim_end()), ..place };
    }
    // The "yes" and "no" that end a question can be clicked.
    if let Some(YesOrNo { answers: [yes, no], .. }) = question {
        for (intent, word, rest) in [(yes, "yes", "yes/no)?"), (no, "no", "no)?")] {
            let x = last_words.right().saturating_sub(width(rest));
            canvas.add_target(Rect { x, width: width(word), ..last_words }, Action::Ask(intent));
        }
    }
}

/// Each sentence starts a line if there is room. Otherwise more and more of them run on, and in the
/// end the oldest gives way. A banner stays.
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

/// Sentences share a row where they fit on it whole. A banner has its rows to itself.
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
