//! Styled sentences, and their wrapping into lines.
//!
//! `Paragraph` can wrap too, but cannot tell how many rows that takes, which the layouts depend on.

use std::ops::Range;

use ratatui::layout::Size;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

/// Text that starts a line of its own and is wrapped. Its styles are those of its spans.
pub(crate) type Sentence = Line<'static>;

/// Returns the columns that the text takes. Every character that the game draws is one column wide.
pub(crate) fn width(text: &str) -> u16 {
    text.chars().count() as u16
}

/// Returns a sentence in one style. Unlike `Line::styled`, this keeps line breaks.
pub(crate) fn sentence(text: impl Into<String>, style: Style) -> Sentence {
    Span::styled(text.into(), style).into()
}

/// Returns words on a band of colour, as a win is shown.
pub(crate) fn badge(words: impl Into<String>, style: Style) -> Sentence {
    sentence(words, style.reversed())
}

pub(super) fn is_badge(sentence: &Sentence) -> bool {
    matches!(&sentence.spans[..], [span] if span.style.add_modifier.contains(Modifier::REVERSED))
}

/// Joins sentences into one paragraph, in which each keeps its styles.
pub(crate) fn run_on(sentences: &[Sentence]) -> Sentence {
    let spans: Vec<_> = sentences.iter().map(|sentence| sentence.spans.clone()).collect();
    spans.join(&Span::from(" ")).into()
}

pub(crate) fn wrapped(sentences: &[Sentence], width: u16) -> Vec<Line<'static>> {
    let rows = |it| if is_badge(it) { badge_rows(&it.spans[0], width) } else { rows(it, width) };
    sentences.iter().flat_map(rows).collect()
}

fn rows(sentence: &Sentence, width: u16) -> Vec<Line<'static>> {
    let text: String = sentence.iter().map(|span| &*span.content).collect();
    let mut end = 0;
    let rows = textwrap::wrap(&text, usize::from(width)).into_iter().map(|row| {
        let start = end + text[end..].find(&*row).unwrap_or(0);
        end = start + row.len();
        excerpt(sentence, start..end)
    });
    rows.collect()
}

/// Wraps words on a band of colour, and pads the rows so that the band is a rectangle with a margin
/// at each end.
fn badge_rows(words: &Span, columns: u16) -> Vec<Line<'static>> {
    let rows = textwrap::wrap(&words.content, usize::from(columns.saturating_sub(2)));
    let longest = rows.iter().map(|row| width(row)).max().unwrap_or(0);
    let band = usize::from(columns.min(longest + 4));
    rows.iter().map(|row| Span::styled(format!("{row:^band$}"), words.style).into()).collect()
}

/// Returns the part of a sentence that lies between two byte offsets.
fn excerpt(sentence: &Sentence, bytes: Range<usize>) -> Line<'static> {
    let mut offset = 0;
    let parts = sentence.iter().filter_map(|span| {
        let length = span.content.len();
        let [from, to] = [bytes.start, bytes.end].map(|at| at.saturating_sub(offset).min(length));
        offset += length;
        Some(Span::styled(span.content.get(from..to)?.to_owned(), span.style))
    });
    parts.collect()
}

/// Wraps the sentences, with a blank line between them if all of that fits the room.
pub(crate) fn spaced(sentences: &[Sentence], room: Size) -> Vec<Line<'static>> {
    let paragraphs: Vec<_> = sentences.chunks(1).map(|one| wrapped(one, room.width)).collect();
    let lines = paragraphs.join(&Line::default());
    if lines.len() <= room.height.into() { lines } else { paragraphs.concat() }
}
