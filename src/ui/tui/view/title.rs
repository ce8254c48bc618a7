//! The game's name in large letters, from `assets/art`. In those files a blank line ends each word.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::look::Look;
use super::theme;
use crate::game::board::Mark;

const UNICODE: &str = include_str!("../../../../assets/art/title.txt");
const ASCII: &str = include_str!("../../../../assets/art/title-ascii.txt");
const STYLES: [Style; 3] = [theme::mark(Mark::X), theme::STRONG, theme::mark(Mark::O)];
const WORD_GAP: u16 = 4;

pub(crate) struct Title(pub(crate) Look);

impl Title {
    pub(crate) const HEIGHT: u16 = 3;
}

impl Widget for Title {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines: Vec<_> = if self.0.unicode { UNICODE } else { ASCII }.lines().collect();
        let words: Vec<_> =
            lines.split(|line| line.is_empty()).map(|rows| Text::from(rows.join("\n"))).collect();
        let widths = words.iter().map(|word| word.width() as u16);
        let places = Layout::horizontal(widths).flex(Flex::Center).spacing(WORD_GAP).split(area);
        for ((word, style), &place) in words.into_iter().zip(STYLES).zip(places.iter()) {
            word.style(style).render(place, buffer);
        }
    }
}
