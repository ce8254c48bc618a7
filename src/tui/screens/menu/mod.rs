//! The menu: the settings being chosen, and which one the arrows change.

mod rows;
mod view;

use crossterm::event::KeyCode::Enter;
use ratatui::layout::{Rect, Size};

use self::rows::{BOARD, rows};
use super::screen::{Context, SMALLEST_WINDOW, Scene, Screen};
use crate::board::{Direction, Rules};
use crate::controller::{Controller, Event, Intent, Phase};
use crate::player::Opponent;
use crate::series::Settings;
use crate::tui::keys::{Action, Binding};
use crate::tui::view::Canvas;

pub(super) struct Menu {
    chosen: Settings,
    /// The board that the menu opened on. `--line` applies to its size, and to no other.
    first_board: Rules,
    /// An index into the rows.
    focus: usize,
}

impl Menu {
    pub(super) fn new(chosen: Settings) -> Menu {
        Menu { chosen, first_board: chosen.rules, focus: 0 }
    }
}

impl Screen for Menu {
    fn phase(&self) -> Phase {
        Phase::Menu
    }

    fn bindings(&self, _: &Controller) -> Vec<Binding> {
        vec![
            Binding::arrows("←↑↓→", "choose"),
            Binding::digits("digit", "pick"),
            Binding::letter("t", "trap", Action::Type('t')),
            Binding::letter("c", "continue", Action::Ask(Intent::Resume)),
            Binding::new("Enter", Enter, "start", Action::Confirm),
        ]
    }

    fn rules(&self, _: &Controller) -> Rules {
        self.chosen.rules
    }

    fn needs(&self, _: &Controller) -> Size {
        SMALLEST_WINDOW
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let chosen = self.chosen;
        let rows = rows(chosen, self.first_board);
        match action {
            Action::Step(Direction::Up) => self.focus = self.focus.saturating_sub(1),
            Action::Step(Direction::Down) => self.focus = (self.focus + 1).min(rows.len() - 1),
            Action::Step(sideways) => self.chosen = rows[self.focus].next(chosen, sideways),
            Action::Type(digit @ '0'..='9') => {
                let number = digit as u8 - b'0';
                let mut options = rows[self.focus].options.iter().map(|&(_, with)| with);
                let picked = if rows[self.focus].title == BOARD {
                    options.find(|with| with.rules.size() == number)
                } else {
                    Opponent::numbered(number).map(|opponent| chosen.against(opponent))
                };
                self.chosen = picked.unwrap_or(chosen);
            }
            Action::Type(_) => self.chosen.trap = !chosen.trap,
            Action::Pick { row, option } => {
                self.focus = row;
                self.chosen = rows[row].options[option].1;
            }
            _ => {}
        }
        if action == Action::Confirm || self.chosen != chosen {
            context.ask(Intent::RememberMenu(self.chosen));
        }
        if action == Action::Confirm {
            context.ask(Intent::Start(self.chosen));
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Context) {
        if *event == Event::Started {
            self.focus = 0;
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let form = view::Form {
            rows: rows(self.chosen, self.first_board),
            chosen: self.chosen,
            focus: self.focus,
        };
        form.draw(canvas, area, scene.controller.journal().saved());
    }
}
