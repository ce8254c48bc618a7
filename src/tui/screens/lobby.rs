//! Waiting for a friend: before the first game, or after one was broken off.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::screen::{SMALLEST_WINDOW, Scene, Screen};
use crate::controller::{Controller, Phase};
use crate::net::{Role, Status};
use crate::tui::keys::Binding;
use crate::tui::view::canvas::wrapped;
use crate::tui::view::{Canvas, theme};
use crate::wording::{Voice, friend};

/// From this height up, the paragraphs have a blank line between them.
const ROOMY_HEIGHT: u16 = 14;

pub(super) struct Lobby;

impl Screen for Lobby {
    fn phase(&self) -> Phase {
        Phase::Lobby
    }

    fn bindings(&self, _: &Controller) -> Vec<Binding> {
        Vec::new()
    }

    fn needs(&self, _: &Controller) -> Size {
        SMALLEST_WINDOW
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Some(session) = scene.controller.friend() else { return };
        let mut said = Vec::new();
        if session.role() == Role::Guest || *session.status() != Status::Waiting {
            said.push((friend::status(session.status(), Voice::default()), theme::STRONG));
        }
        if let Some(invitation) = session.invitation() {
            said.extend([
                (friend::ASK_FRIEND.into(), theme::PLAIN),
                (invitation.command.clone(), theme::GOOD),
                (friend::caveat(invitation).into(), theme::PLAIN),
            ]);
        }
        let paragraphs =
            Vec::from_iter(said.iter().map(|(text, style)| wrapped(text, area.width, *style)));
        let is_roomy = area.height >= ROOMY_HEIGHT;
        canvas.centred(
            area,
            &if is_roomy { paragraphs.join(&Line::default()) } else { paragraphs.concat() },
        );
    }
}
