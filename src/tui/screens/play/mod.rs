//! The Play tab: the settings of a new game, and which of them the keys change.

mod form;
mod rows;
mod view;

use crossterm::event::KeyCode::{self, Char, Enter};
use ratatui::layout::Rect;

use self::form::Form;
use self::rows::{Topic, rows};
use super::screen::{Context, DrawContext, Place, Screen, Sign};
use crate::board::{Direction, Rules};
use crate::controller::{Controller, Event, Intent};
use crate::series::Presets;
use crate::tui::keys::{Action, Binding};
use crate::tui::view::Canvas;

pub(super) struct Play {
    /// The board that the menu opened on.
    first_board: Rules,
    /// An index into the rows.
    focus: usize,
}

impl Play {
    pub(super) fn new(menu: Presets) -> Play {
        Play { first_board: menu.rules.unwrap_or_default(), focus: 0 }
    }
}

impl Screen for Play {
    fn place(&self) -> Place {
        Place::Tab("Play")
    }

    fn bindings(&self, _: &Controller) -> Vec<Binding> {
        vec![
            Binding::digits("digit", "pick").listed_if(false),
            Binding::letter("t", "trap", Action::Type('t')).listed_if(false),
            Binding::arrows("←↑↓→", "choose"),
            Binding::letter("c", "continue", Action::Ask(Intent::Resume)),
            Binding::new("Enter", Enter, "start", Action::Confirm),
        ]
    }

    fn signs(&self) -> Vec<Sign> {
        vec![
            (
                "›",
                "The row that the arrows and digits change. On the trap's row, y and n work too.",
            ),
            ("[ ]", "The option that is chosen."),
            ("●●○", "How strong a computer is."),
        ]
    }

    fn read(&mut self, key: KeyCode, bound: Option<Action>, context: &Context) -> Option<Action> {
        let is_on_trap = rows(*context.menu, self.first_board)[self.focus].topic == Topic::Trap;
        match key {
            Char('y') if is_on_trap => Some(Action::Type('1')),
            Char('n') if is_on_trap => Some(Action::Type('2')),
            _ => bound,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let menu = *context.menu;
        let rows = rows(menu, self.first_board);
        match action {
            Action::Step(Direction::Up) => self.focus = self.focus.saturating_sub(1),
            Action::Step(Direction::Down) => self.focus = (self.focus + 1).min(rows.len() - 1),
            Action::Step(sideways) => *context.menu = rows[self.focus].next(menu, sideways),
            Action::Type('t') => context.menu.trap = menu.trap.map(|trap| !trap),
            Action::Type(digit) => {
                let mut options = rows[self.focus].options.iter();
                let picked = options.find(|option| digit.to_digit(10) == Some(option.digit.into()));
                *context.menu = picked.map_or(menu, |option| option.menu);
            }
            Action::Pick { row, option } => {
                self.focus = row;
                *context.menu = rows[row].options[option].menu;
            }
            _ => {}
        }
        if action == Action::Confirm || *context.menu != menu {
            context.ask(Intent::RememberMenu(*context.menu));
        }
        if action == Action::Confirm {
            context.ask(Intent::Start(menu.or_defaults()));
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Context) {
        if *event == Event::Started {
            self.focus = 0;
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &DrawContext) {
        let form =
            Form { rows: rows(scene.menu, self.first_board), menu: scene.menu, focus: self.focus };
        view::draw(canvas, area, &form, scene.controller.journal().saved());
    }
}
