//! A frame that is being drawn, with what a click on each part of it asks for.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::look::Look;
use super::theme;
use crate::ui::tui::animation::Animation;
use crate::ui::tui::keys::Action;

/// The columns and rows that a panel's frame and padding take.
pub(crate) const PANEL_EDGES: Size = Size::new(4, 2);
/// For stepping through what is not on screen as a list.
const USUAL_PAGE_ROWS: u16 = 5;

/// Text that starts a line of its own and is wrapped. Its styles are those of its spans.
pub(crate) type Sentence = Line<'static>;

pub(crate) struct Canvas<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) look: Look,
    pub(crate) animation: Option<Animation>,
    pub(crate) targets: Vec<(Rect, Action)>,
    /// How far PageUp and PageDown go. Whatever scrolls sets it to the rows that it shows.
    pub(crate) page_rows: u16,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, look: Look, animation: Option<Animation>) -> Self {
        Canvas { buffer, look, animation, targets: Vec::new(), page_rows: USUAL_PAGE_ROWS }
    }

    pub(crate) fn window(&self) -> Size {
        self.buffer.area.as_size()
    }

    pub(crate) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub(crate) fn add_target(&mut self, area: Rect, action: Action) {
        self.targets.push((area, action));
    }

    /// Blanks an area, so that nothing under it can be seen or clicked.
    pub(crate) fn clear(&mut self, area: Rect) {
        self.render(Clear, area);
        self.targets.retain(|(target, _)| !target.intersects(area));
    }

    /// A label at the top left of `room` that can be clicked.
    pub(crate) fn button(&mut self, room: Rect, label: &str, style: Style, action: Action) {
        let area = Rect { width: width(label), height: 1, ..room }.intersection(room);
        self.render(Span::styled(label, style), area);
        self.add_target(area, action);
    }

    /// Draws a titled frame, and returns the room inside it. A `Block` would also style every cell
    /// within, which is a fifth of the time for a frame.
    pub(crate) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let inside = area.inner(Margin::new(1, 1));
        for y in area.top()..area.bottom() {
            let (left, right) = match y {
                _ if y == area.top() => ('╭', '╮'),
                _ if y == area.bottom() - 1 => ('╰', '╯'),
                _ => ('│', '│'),
            };
            if left != '│' {
                for x in area.left()..area.right() {
                    put(self.buffer, x, y, '─', theme::FAINT);
                }
            }
            put(self.buffer, area.left(), y, left, theme::FAINT);
            put(self.buffer, area.right().saturating_sub(1), y, right, theme::FAINT);
        }
        if !title.is_empty() {
            let title = Span::styled(format!(" {title} "), theme::STRONG);
            self.line(&title.into(), Rect { y: area.y, ..inside });
        }
        inside.inner(Margin::new(1, 0))
    }

    /// A panel of this size in the middle of an area. A smaller area has no frame, only margins.
    pub(crate) fn card(&mut self, area: Rect, size: Size, title: &str) -> Rect {
        if !holds(area, size) {
            return area.inner(Margin::new(1, 0));
        }
        self.panel(middle(area, size), title).inner(Margin::new(1, 0))
    }

    /// Lines in the middle of an area, each one centred.
    pub(crate) fn centred(&mut self, area: Rect, lines: Vec<Line>) {
        let place = middle(area, Size::new(area.width, lines.len() as u16));
        self.render(Paragraph::new(lines).centered(), place.intersection(area));
    }

    /// Paragraphs from the top of an area, with blank lines between them if there is room.
    pub(crate) fn paragraphs(&mut self, area: Rect, sentences: &[Sentence]) {
        for (line, row) in spaced(sentences, area.as_size()).iter().zip(area.rows()) {
            self.line(line, row);
        }
    }

    /// A line from the left of a row. It is quicker than a widget, which styles the whole row first.
    pub(crate) fn line(&mut self, line: &Line, row: Rect) {
        let characters = line.iter().flat_map(|span| span.content.chars().map(|c| (c, span.style)));
        for ((character, style), x) in characters.zip(row.left()..row.right()) {
            put(self.buffer, x, row.y, character, style);
        }
    }
}

/// Puts a character on screen, if that place is.
pub(super) fn put(buffer: &mut Buffer, x: u16, y: u16, character: char, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.set_char(character).set_style(Style::reset().patch(style));
    }
}

/// Every character that the game draws is one column wide.
pub(crate) fn width(text: &str) -> u16 {
    text.chars().count() as u16
}

pub(crate) fn holds(room: impl Into<Size>, size: Size) -> bool {
    let room = room.into();
    room.width >= size.width && room.height >= size.height
}

/// Rows of these heights in the middle of an area. The first frame uses this and not `Layout`,
/// whose constraint solver would take a tenth of the start-up time.
pub(crate) fn stack<const N: usize>(area: Rect, heights: [u16; N], spacing: u16) -> [Rect; N] {
    let total = heights.iter().map(|height| height + spacing).sum::<u16>() - spacing;
    let mut y = area.y + area.height.saturating_sub(total).div_ceil(2);
    heights.map(|height| {
        let row = Rect { y, height, ..area };
        y += height + spacing;
        row.intersection(area)
    })
}

/// The indexes of a list that fit `height` rows, with `focus` in the middle if it can be. Only these
/// are turned into rows, since a list can have many thousands.
pub(crate) fn visible(length: usize, focus: usize, height: u16) -> Range<usize> {
    let height = usize::from(height);
    let top = focus.saturating_sub(height / 2).min(length.saturating_sub(height));
    top..length.min(top + height)
}

/// An area of this size in the middle of another, or at its corner if it is too large.
pub(crate) fn middle(area: Rect, size: Size) -> Rect {
    let x = area.x + area.width.saturating_sub(size.width) / 2;
    let y = area.y + area.height.saturating_sub(size.height) / 2;
    Rect::new(x, y, size.width, size.height)
}

/// A sentence in one style. Unlike `Line::styled`, it keeps line breaks.
pub(crate) fn sentence(text: impl Into<String>, style: Style) -> Sentence {
    Span::styled(text.into(), style).into()
}

/// Words on a band of colour, as for a win.
pub(crate) fn badge(words: impl Into<String>, style: Style) -> Sentence {
    sentence(words, style.reversed())
}

pub(super) fn is_badge(sentence: &Sentence) -> bool {
    matches!(&sentence.spans[..], [span] if span.style.add_modifier.contains(Modifier::REVERSED))
}

/// One paragraph, in which each sentence keeps its styles.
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

/// A badge's band is a rectangle, with a margin at each end.
fn badge_rows(words: &Span, columns: u16) -> Vec<Line<'static>> {
    let rows = textwrap::wrap(&words.content, usize::from(columns.saturating_sub(2)));
    let longest = rows.iter().map(|row| width(row)).max().unwrap_or(0);
    let band = usize::from(columns.min(longest + 4));
    rows.iter().map(|row| Span::styled(format!("{row:^band$}"), words.style).into()).collect()
}

/// The part of a sentence that lies between two byte offsets.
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

/// The same with a blank line between sentences, if all of that fits.
pub(crate) fn spaced(sentences: &[Sentence], room: Size) -> Vec<Line<'static>> {
    let paragraphs: Vec<_> = sentences.chunks(1).map(|one| wrapped(one, room.width)).collect();
    let lines = paragraphs.join(&Line::default());
    if lines.len() <= room.height.into() { lines } else { paragraphs.concat() }
}
