//! The Play tab: the settings of a new game, and which of them the keys change.

mod form;
mod rows;
mod view;

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use self::form::Form;
use self::rows::{MenuRow, Topic, rows};
use super::keys;
use crate::app::controller::Intent;
use crate::app::profile::Saved;
use crate::app::series::{MenuChoice, PartialSettings};
use crate::game::board::{Direction, Rules};
use crate::ui::tui::keys::{Action, Binding, ExpectedInput, Tab};
use crate::ui::tui::screens::screen::{Context, Decoration, LegendEntry, Screen};
use crate::ui::tui::view::Canvas;

#[derive(Default)]
pub(crate) struct PlayForm {
    pub(crate) menu: PartialSettings,
    /// The settings as they were last saved or loaded here. Only a setting that differs is saved,
    /// so that choices made in another running copy of the program are not overwritten.
    remembered: PartialSettings,
    /// The board size and number in a row to win, from when that number was last chosen by a flag
    /// or in the menu. Going back to that size restores the number.
    kept_line: Rules,
    /// The index of the row in focus.
    focus: usize,
}

pub(crate) struct PlayTab<'a> {
    pub(crate) form: &'a mut PlayForm,
    pub(crate) saved: &'a Saved,
}

impl PlayForm {
    pub(crate) fn new(menu: PartialSettings, remembered: PartialSettings) -> PlayForm {
        // A level given by a flag applies only to this run, so it is treated as already saved.
        let remembered = PartialSettings { level: menu.level, ..remembered };
        PlayForm { menu, remembered, kept_line: menu.rules.unwrap_or_default(), focus: 0 }
    }

    pub(crate) fn focus_first_row(&mut self) {
        self.focus = 0;
    }

    fn rows(&self) -> Vec<MenuRow> {
        rows(self.menu, self.kept_line)
    }

    fn choose(&mut self, choice: MenuChoice, context: &mut Context) {
        if let MenuChoice::Board(rules) = choice
            && rules.size() == self.menu.rules.unwrap_or_default().size()
        {
            self.kept_line = rules;
        }
        self.menu = self.menu.with(choice);
        self.remember(context);
    }

    fn remember(&mut self, context: &mut Context) {
        let before = std::mem::replace(&mut self.remembered, self.menu).choices();
        for choice in self.menu.choices().into_iter().filter(|choice| !before.contains(choice)) {
            context.request(Intent::RememberMenu(choice));
        }
    }
}

impl Screen for PlayTab<'_> {
    fn decoration(&self) -> Decoration {
        Decoration::Tabs(Tab::Play)
    }

    fn bindings(&self) -> Vec<Binding> {
        let is_on_trap = self.form.rows()[self.form.focus].topic == Topic::Trap;
        let own = vec![
            Binding::digits("digit", "pick").listed_if(false),
            Binding::unnamed(move |key| match key {
                Char('y') if is_on_trap => Some(Action::Type('1')),
                Char('n') if is_on_trap => Some(Action::Type('2')),
                _ => None,
            }),
            Binding::letter("t", "trap", Action::Type('t')).listed_if(false),
            Binding::arrows("←↑↓→", "choose"),
            Binding::letter("c", "continue", Intent::resume_latest()),
        ];
        keys::bindings(Tab::Play, own, Binding::new("Enter", Enter, "start", Action::Confirm))
    }

    fn expects(&self) -> ExpectedInput {
        ExpectedInput::CommandsOrPaste
    }

    fn legend(&self) -> Vec<LegendEntry> {
        let row = "The row that the arrows and digits change. After a digit has picked the opponent, it is the trap's row, where y and n work too.";
        vec![
            ("›", row),
            ("[ ]", "The option that is chosen."),
            ("●●○", "How strong a computer is."),
        ]
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        let form = &mut *self.form;
        let rows = form.rows();
        let row = &rows[form.focus];
        match action {
            Action::Step(Direction::Up) => form.focus = form.focus.saturating_sub(1),
            Action::Step(Direction::Down) => form.focus = (form.focus + 1).min(rows.len() - 1),
            Action::Step(sideways) => form.choose(row.next(form.menu, sideways), context),
            Action::Type('t') => {
                form.choose(MenuChoice::Trap(form.menu.trap != Some(true)), context)
            }
            Action::Type(digit) => {
                if let Some(option) = row.options.iter().find(|option| option.key == Some(digit)) {
                    form.choose(option.choice, context);
                    // Picking an opponent moves the focus on to the trap question, in the order
                    // that line mode asks them.
                    form.focus += usize::from(row.topic == Topic::Opponent);
                }
            }
            Action::Pick { row, option } => {
                form.focus = row;
                form.choose(rows[row].options[option].choice, context);
            }
            Action::Confirm => {
                form.remember(context);
                context.request(Intent::Start(form.menu.or_defaults()));
            }
            other => context.handle_common(other),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let PlayForm { menu, focus, .. } = *self.form;
        let level = self.saved.level(menu.or_defaults());
        let form = Form { rows: self.form.rows(), menu, focus, level };
        view::draw(canvas, area, &form, self.saved);
    }
}
