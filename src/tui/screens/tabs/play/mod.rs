//! The Play tab: the settings of a new game, and which of them the keys change.

mod form;
mod rows;
mod view;

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use self::form::Form;
use self::rows::{MenuRow, Topic, rows};
use super::keys;
use crate::board::{Direction, Rules};
use crate::controller::Intent;
use crate::series::Presets;
use crate::store::Saved;
use crate::tui::keys::{Action, Binding, Expected, Tab};
use crate::tui::screens::screen::{Context, Frame, Screen, Sign};
use crate::tui::view::Canvas;

pub(super) struct PlayForm {
    menu: Presets,
    /// The board that the menu opened on.
    first_board: Rules,
    /// An index into the rows.
    focus: usize,
}

pub(super) struct PlayTab<'a> {
    pub(super) form: &'a mut PlayForm,
    pub(super) saved: &'a Saved,
}

impl PlayForm {
    pub(super) fn new(menu: Presets) -> PlayForm {
        PlayForm { menu, first_board: menu.rules.unwrap_or_default(), focus: 0 }
    }

    pub(super) fn menu(&self) -> Presets {
        self.menu
    }

    pub(super) fn focus_first_row(&mut self) {
        self.focus = 0;
    }

    fn rows(&self) -> Vec<MenuRow> {
        rows(self.menu, self.first_board)
    }
}

impl Screen for PlayTab<'_> {
    fn frame(&self) -> Frame {
        Frame::Tabs(Tab::Play)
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
            Binding::letter("c", "continue", Intent::Resume),
        ];
        keys::bindings(Tab::Play, own, Binding::new("Enter", Enter, "start", Action::Confirm))
    }

    fn expects(&self) -> Expected {
        Expected::CommandsOrPaste
    }

    fn signs(&self) -> Vec<Sign> {
        let row = "The row that the arrows and digits change. On the trap's row, y and n work too.";
        vec![
            ("›", row),
            ("[ ]", "The option that is chosen."),
            ("●●○", "How strong a computer is."),
        ]
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        let rows = self.form.rows();
        let PlayForm { menu, focus, .. } = self.form;
        let before = *menu;
        match action {
            Action::Step(Direction::Up) => *focus = focus.saturating_sub(1),
            Action::Step(Direction::Down) => *focus = (*focus + 1).min(rows.len() - 1),
            Action::Step(sideways) => *menu = rows[*focus].next(before, sideways),
            Action::Type('t') => menu.trap = before.trap.map(|trap| !trap),
            Action::Type(digit) => {
                let mut options = rows[*focus].options.iter();
                let picked = options.find(|option| digit.to_digit(10) == Some(option.digit.into()));
                *menu = picked.map_or(before, |option| option.menu);
            }
            Action::Pick { row, option } => {
                *focus = row;
                *menu = rows[row].options[option].menu;
            }
            Action::Confirm => {
                context.request(Intent::RememberMenu(before));
                context.request(Intent::Start(before.or_defaults()));
            }
            other => context.forward(other),
        }
        if *menu != before {
            context.request(Intent::RememberMenu(*menu));
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let form = Form { rows: self.form.rows(), menu: self.form.menu, focus: self.form.focus };
        view::draw(canvas, area, &form, self.saved);
    }
}
