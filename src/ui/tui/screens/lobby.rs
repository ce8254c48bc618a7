//! The screen that waits for a friend: before the first game, or after a game was broken off.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::widgets::{Block, Borders};

use super::screen::{Decoration, LegendEntry, Screen};
use crate::app::controller::Intent;
use crate::app::friend::{Role, Session, Status};
use crate::app::profile::Journal;
use crate::app::series::Series;
use crate::ui::tui::keys::{Binding, ExpectedInput};
use crate::ui::tui::view::layout::middle;
use crate::ui::tui::view::text::spaced;
use crate::ui::tui::view::{Canvas, Page, sentence, theme};
use crate::ui::wording::{Voice, friend};

/// The width of the lines above and below the text. The text has no side borders, since selecting
/// the invitation with the mouse would copy those too.
const RULE_WIDTH: u16 = 66;

pub(super) struct LobbyScreen<'a> {
    pub(super) session: &'a Session,
    pub(super) broken_off: Option<&'a Series>,
    pub(super) journal: &'a Journal,
}

impl Screen for LobbyScreen<'_> {
    fn decoration(&self) -> Decoration {
        if self.broken_off.is_some() { Decoration::Board } else { Decoration::Borderless }
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![Binding::escape("back", Intent::TO_MENU), Binding::help(), Binding::quit()]
    }

    fn expects(&self) -> ExpectedInput {
        ExpectedInput::CommandsOrPaste
    }

    fn legend(&self) -> Vec<LegendEntry> {
        vec![(
            "Invitation",
            "Select it with the mouse to copy it. Your friend types it in a shell, or pastes it on their Friend tab.",
        )]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let session = self.session;
        let mut said = Vec::new();
        if session.role() == Role::Guest || *session.status() != Status::Waiting {
            said.push(sentence(friend::status(session.status(), Voice::default()), theme::STRONG));
        }
        let invitation = session.invitation();
        if let Some(invitation) = invitation {
            said.push(sentence(friend::ASK_FRIEND, theme::PLAIN));
            said.push(sentence(&invitation.command, theme::GOOD));
        }
        if let Some(series) = self.broken_off {
            let page =
                Page { status: said, has_long_status: true, ..Page::of(series, self.journal) };
            return canvas.render_stateful(page, area);
        }
        said.extend(invitation.map(|it| sentence(friend::caveat(it), theme::PLAIN)));
        let lines = spaced(&said, area.inner(Margin::new(1, 0)).as_size());
        let ruled = middle(area, Size::new(RULE_WIDTH, lines.len() as u16 + 4));
        if ruled.intersection(area) == ruled {
            canvas.render(
                Block::new().borders(Borders::TOP | Borders::BOTTOM).border_style(theme::FAINT),
                ruled,
            );
        }
        canvas.centred(area, lines);
    }
}
