//! Waiting for a friend: before the first game, or after one was broken off.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Shared;
use crate::net::Status;
use crate::tui::view::canvas::wrapped;
use crate::tui::view::{Canvas, Sentence, theme};
use crate::wording::friend;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared) {
    let Some(session) = &shared.friend else { return };
    let mut said: Vec<Sentence> = Vec::new();
    if session.invitation.is_none() || *session.status() != Status::Waiting {
        said.push((friend::status(session), theme::STRONG));
    }
    if let Some(command) = &session.invitation {
        said.extend([
            (friend::ASK_FRIEND.into(), theme::PLAIN),
            (command.clone(), theme::GOOD),
            (friend::NOT_ENCRYPTED.into(), theme::PLAIN),
        ]);
    }
    let paragraphs: Vec<Vec<Line>> =
        said.iter().map(|(text, style)| wrapped(text, area.width, *style)).collect();
    let lines: Vec<Line> =
        if area.height >= 14 { paragraphs.join(&Line::default()) } else { paragraphs.concat() };
    canvas.centred(area, &lines);
}
