//! The Friend tab: hosting a game, or joining one with an invitation.

use crossterm::event::KeyCode::Enter;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::field::Field;
use super::keys;
use crate::app::controller::{Destination, Event, Intent};
use crate::app::friend::Contact;
use crate::app::series::{First, PartialSettings};
use crate::game::board::Direction;
use crate::ui::tui::keys::{Action, Binding, ExpectedInput, Tab};
use crate::ui::tui::screens::screen::{Context, Decoration, LegendEntry, Screen};
use crate::ui::tui::screens::too_small;
use crate::ui::tui::view::layout::stack;
use crate::ui::tui::view::text::wrapped;
use crate::ui::tui::view::{Canvas, sentence, theme};
use crate::ui::wording::game;

const PANEL: Size = Size::new(66, 14);

#[derive(Default)]
pub(crate) struct FriendForm {
    focus: Focus,
    /// Why the last attempt to host or to join failed.
    failure: Option<String>,
}

#[derive(Default)]
enum Focus {
    #[default]
    Host,
    Join,
    Field(Field),
}

pub(crate) struct FriendTab<'a> {
    pub(crate) form: &'a mut FriendForm,
    /// The choices on the Play tab.
    pub(crate) menu: PartialSettings,
}

impl FriendForm {
    pub(crate) fn close_field(&mut self) {
        self.failure = None;
        if let Focus::Field(_) = self.focus {
            self.focus = Focus::Join;
        }
    }

    /// Pastes text into the field for the invitation, and opens the field first if need be.
    fn paste(&mut self, text: &str) {
        let mut field = match std::mem::take(&mut self.focus) {
            Focus::Field(field) => field,
            _ => Field::default(),
        };
        field.paste(text);
        self.focus = Focus::Field(field);
    }
}

impl FriendTab<'_> {
    fn confirm(&mut self, context: &mut Context) {
        self.form.failure = None;
        let contact = match &self.form.focus {
            Focus::Host => Ok(Contact::Host { address: None, port: None }),
            Focus::Join => return self.form.paste(""),
            Focus::Field(field) => Contact::from_invitation(field.text()),
        };
        let menu = PartialSettings {
            player: None,
            mark: None,
            first: Some(First::Alternate),
            ..self.menu
        };
        match contact {
            Ok(contact) => {
                context.request(Intent::Meet(contact, menu.or_defaults(), Destination::Menu))
            }
            Err(error) => self.form.failure = Some(game::sentence(error)),
        }
    }

    fn draw_choices(&self, canvas: &mut Canvas, area: Rect) {
        let trap = if self.menu.trap == Some(true) { "with a trap" } else { "with no trap" };
        let host = format!(
            "Invite a friend to {}, {trap}, as set on the Play tab.",
            game::size(self.menu.rules.unwrap_or_default())
        );
        let choices = [("1 Host", host), ("2 Join", "Take up a friend's invitation.".into())];
        let chosen = usize::from(matches!(self.form.focus, Focus::Join));
        let spacing = u16::from(area.height > 7);
        let places = stack(area, [3; 2], spacing);
        for (row, ((name, about), place)) in choices.into_iter().zip(places).enumerate() {
            let [button, text] = Layout::horizontal([Length(11), Fill(1)]).areas(place);
            let (label, style) = match row == chosen {
                true => (format!("[{name}]"), theme::BUTTON),
                false => (format!(" {name} "), theme::STRONG),
            };
            canvas.button(button, &label, style, Action::Pick { row, option: 0 });
            canvas.paragraphs(text, &[sentence(about, theme::PLAIN.italic())]);
        }
    }
}

fn draw_field(canvas: &mut Canvas, area: Rect, field: &Field) {
    let [prompt, frame] = stack(area, [2, 3], 0);
    let words = "Type or paste the invitation, such as:\ntictactoe join 192.0.2.7:7373 K7QM4X";
    canvas.paragraphs(prompt, &[sentence(words, theme::PLAIN)]);
    let inner = canvas.panel(frame, "Invitation");
    field.draw(canvas, inner);
}

impl Screen for FriendTab<'_> {
    fn decoration(&self) -> Decoration {
        Decoration::Tabs(Tab::Friend)
    }

    fn bindings(&self) -> Vec<Binding> {
        let does = if let Focus::Host = self.form.focus { "host" } else { "join" };
        let enter = Binding::new("Enter", Enter, does, Action::Confirm);
        if let Focus::Field(_) = self.form.focus {
            let mut bindings = Field::bindings();
            bindings.extend([enter, Binding::escape("back", Action::Back)]);
            return bindings;
        }
        let digits = Binding::digits("digit", "pick").listed_if(false);
        keys::bindings(Tab::Friend, vec![digits, Binding::arrows("↑↓", "choose")], enter)
    }

    fn expects(&self) -> ExpectedInput {
        if let Focus::Field(_) = self.form.focus {
            ExpectedInput::Text
        } else {
            ExpectedInput::CommandsOrPaste
        }
    }

    fn legend(&self) -> Vec<LegendEntry> {
        vec![("[ ]", "What Enter does. Nothing is sent or listened for until then.")]
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.form.focus) {
            (Action::Edit(request), Focus::Field(field)) => field.edit(request),
            (Action::Paste(text), _) => self.form.paste(&text),
            (Action::Back, _) => self.form.close_field(),
            (Action::Type('1') | Action::Step(Direction::Up | Direction::Left), focus) => {
                *focus = Focus::Host
            }
            (Action::Type('2') | Action::Step(_), focus) => *focus = Focus::Join,
            (Action::Pick { row, .. }, focus) => {
                *focus = if row == 0 { Focus::Host } else { Focus::Join };
                self.confirm(context);
            }
            (Action::Confirm, _) => self.confirm(context),
            (other, _) => context.handle_common(other),
        }
    }

    fn on_event(&mut self, event: &Event, _: &mut Context) {
        if let Event::Unreachable(cause) = event {
            self.form.failure = Some(game::sentence(cause));
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inner = canvas.card(area, PANEL, "Play a friend on another machine");
        let too_small = too_small::warning(self.menu.rules.unwrap_or_default(), canvas.window())
            .filter(|_| matches!(self.form.focus, Focus::Host));
        let failure = self.form.failure.clone().or(too_small).map(|it| sentence(it, theme::STRONG));
        let failure = wrapped(failure.as_slice(), inner.width);
        let heights = [Fill(1), Length(failure.len().max(2) as u16)];
        let [body, foot] = Layout::vertical(heights).areas(inner);
        match &self.form.focus {
            Focus::Field(field) => draw_field(canvas, body, field),
            _ => self.draw_choices(canvas, body),
        }
        canvas.centred(foot, failure);
    }
}
