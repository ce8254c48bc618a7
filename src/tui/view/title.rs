//! The game's name in large letters, from `assets/art`. A blank line there ends each word.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Text;

use super::canvas::Canvas;
use super::theme;
use crate::board::Mark;

pub(crate) const HEIGHT: u16 = 3;
const UNICODE: &str = include_str!("../../../assets/art/title.txt");
const ASCII: &str = include_str!("../../../assets/art/title-ascii.txt");
const STYLES: [Style; 3] = [theme::mark(Mark::X), theme::STRONG, theme::mark(Mark::O)];
const WORD_GAP: u16 = 4;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect) {
    let lines: Vec<_> = if canvas.look.unicode { UNICODE } else { ASCII }.lines().collect();
    let words = lines.split(|line| line.is_empty()).zip(STYLES);
    let words: Vec<_> =
        words.map(|(rows, style)| Text::from(rows.join("\n")).style(style)).collect();
    let widths = words.iter().map(|word| Length(word.width() as u16));
    let places = Layout::horizontal(widths).flex(Flex::Center).spacing(WORD_GAP).split(area);
    for (word, place) in words.into_iter().zip(places.iter()) {
        canvas.render(word, *place);
    }
}
