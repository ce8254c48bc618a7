//! The Friend tab: hosting a game, or joining one with an invitation.

use crossterm::event::KeyCode::{self, Backspace, Char, Enter, Esc};
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;

use super::screen::{Context, DrawContext, Place, Screen, Sign};
use crate::board::Direction;
use crate::controller::{Controller, Destination, Event, Intent};
use crate::net::Contact;
use crate::series::{First, Presets};
use crate::tui::keys::{Action, Binding};
use crate::tui::view::canvas::wrapped;
use crate::tui::view::{Canvas, theme};
use crate::wording::game;

const PANEL: Size = Size::new(66, 14);
/// More than the longest host name with a port and a code.
const LONGEST_INVITATION: usize = 320;
const HOST: usize = 0;
const JOIN: usize = 1;

#[derive(Default)]
pub(super) struct Friend {
    /// `HOST` or `JOIN`.
    focus: usize,
    is_joining: bool,
    /// It holds printable ASCII alone, so that each character takes one column and steers nothing.
    invitation: String,
    /// Why the last try failed.
    refusal: Option<String>,
}

impl Friend {
    fn type_in(&mut self, text: &str) {
        let shown = text.chars().map(|c| match c {
            _ if c.is_whitespace() => ' ',
            _ if c.is_ascii_graphic() => c,
            _ => '?',
        });
        self.invitation.extend(shown.take(LONGEST_INVITATION - self.invitation.len()));
    }

    fn confirm(&mut self, context: &mut Context) {
        self.refusal = None;
        let contact = match self.focus {
            HOST => Ok(Contact::Host { address: None, port: None }),
            _ if self.is_joining => Contact::from_invitation(&self.invitation),
            _ => return self.is_joining = true,
        };
        let menu =
            Presets { player: None, mark: None, first: Some(First::Alternate), ..*context.menu };
        match contact {
            Ok(contact) => {
                context.ask(Intent::Meet(contact, menu.or_defaults(), Destination::Menu))
            }
            Err(error) => self.refusal = Some(game::sentence(error)),
        }
    }

    fn draw_choices(&self, canvas: &mut Canvas, area: Rect, menu: Presets) {
        let trap = if menu.trap == Some(true) { "with a trap" } else { "with no trap" };
        let host = format!(
            "Invite a friend to {}, {trap}, as set on the Play tab.",
            game::size(menu.rules.unwrap_or_default())
        );
        let choices = [("1 Host", host), ("2 Join", "Take up a friend's invitation.".into())];
        let spacing = u16::from(area.height > 7);
        let places = Layout::vertical([Constraint::Length(3); 2])
            .flex(Flex::Center)
            .spacing(spacing)
            .split(area);
        for (row, ((name, about), place)) in choices.into_iter().zip(places.iter()).enumerate() {
            let [button, text] =
                Layout::horizontal([Constraint::Length(11), Constraint::Fill(1)]).areas(*place);
            let (label, style) = match row == self.focus {
                true => (format!("[{name}]"), theme::BUTTON),
                false => (format!(" {name} "), theme::STRONG),
            };
            canvas.button(button, &label, style, Action::Pick { row, option: 0 });
            canvas.paragraphs(text, &[(about, theme::PLAIN.italic())]);
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect) {
        let heights = [2, 3].map(Constraint::Length);
        let [prompt, field] = Layout::vertical(heights).flex(Flex::Center).areas(area);
        let words = "Type or paste the invitation, such as:\ntictactoe join 192.0.2.7:7373 K7QM4X";
        canvas.paragraphs(prompt, &[(words.into(), theme::PLAIN)]);
        let field = canvas.panel(field, "Invitation");
        let hidden = (self.invitation.len() + 1).saturating_sub(field.width.into());
        let text = format!("{}_", self.invitation.get(hidden..).unwrap_or_default());
        canvas.render(Line::styled(text, theme::STRONG), field);
    }
}

impl Screen for Friend {
    fn place(&self) -> Place {
        Place::Tab("Friend")
    }

    fn bindings(&self, _: &Controller) -> Vec<Binding> {
        if self.is_joining {
            return vec![
                Binding::new("Bksp", Backspace, "erase", Action::Erase),
                Binding::new("Enter", Enter, "join", Action::Confirm),
                Binding::new("Esc", Esc, "back", Action::Back),
            ];
        }
        vec![
            Binding::digits("digit", "pick").listed_if(false),
            Binding::arrows("↑↓", "choose"),
            Binding::new(
                "Enter",
                Enter,
                if self.focus == HOST { "host" } else { "join" },
                Action::Confirm,
            ),
        ]
    }

    fn signs(&self) -> Vec<Sign> {
        vec![("[ ]", "What Enter does. Nothing is sent or listened for until then.")]
    }

    fn takes_text(&self) -> bool {
        self.is_joining
    }

    fn read(&mut self, key: KeyCode, bound: Option<Action>, _: &Context) -> Option<Action> {
        match key {
            Char(typed) if self.is_joining => Some(Action::Type(typed)),
            _ => bound,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Type(typed) if self.is_joining => self.type_in(&typed.to_string()),
            Action::Type('1') | Action::Step(Direction::Up | Direction::Left) => self.focus = HOST,
            Action::Type('2') | Action::Step(_) => self.focus = JOIN,
            Action::Paste(text) => {
                self.focus = JOIN;
                self.is_joining = true;
                self.type_in(text.trim());
            }
            Action::Erase => drop(self.invitation.pop()),
            Action::Back => *self = Friend { focus: JOIN, ..Friend::default() },
            Action::Pick { row, .. } => {
                self.focus = row;
                self.confirm(context);
            }
            Action::Confirm => self.confirm(context),
            _ => {}
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Context) {
        match event {
            Event::Unreachable(cause) => self.refusal = Some(game::sentence(cause)),
            Event::Started => *self = Friend { focus: self.focus, ..Friend::default() },
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &DrawContext) {
        let inner = canvas.card(area, PANEL, "Play a friend on another machine");
        let refusal: Vec<_> =
            self.refusal.clone().map(|refusal| (refusal, theme::BAD)).into_iter().collect();
        let refusal = wrapped(&refusal, inner.width);
        let [body, foot] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(refusal.len().max(2) as u16),
        ])
        .areas(inner);
        if self.is_joining {
            self.draw_field(canvas, body);
        } else {
            self.draw_choices(canvas, body, scene.menu);
        }
        canvas.centred(foot, refusal);
    }
}
