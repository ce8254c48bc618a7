//! The game's name in large letters, from `assets/art`. A blank line there ends each word.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Text;

use super::canvas::Canvas;
use super::theme;
use crate::game::board::Mark;

pub(crate) const HEIGHT: u16 = 3;
const UNICODE: &str = include_str!("../../../../assets/art/title.txt");
const ASCII: &str = include_str!("../../../../assets/art/title-ascii.txt");
const STYLES: [Style; 3] = [theme::mark(Mark::X), theme::STRONG, theme::mark(Mark::O)];
const WORD_GAP: u16 = 4;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect) {
    let lines: Vec<_> = if canvas.look.unicode { UNICODE } else { ASCII }.lines().collect();
    let words: Vec<_> =
        lines.split(|line| line.is_empty()).map(|rows| Text::from(rows.join("\n"))).collect();
    let width = words.iter().map(|word| word.width() as u16 + WORD_GAP).sum::<u16>() - WORD_GAP;
    let mut x = area.x + area.width.saturating_sub(width).div_ceil(2);
    for (word, style) in words.into_iter().zip(STYLES) {
        let place = Rect { x, width: word.width() as u16, ..area };
        canvas.render(word.style(style), place);
        x = place.right() + WORD_GAP;
    }
}
