//! What every screen provides, and what it is given.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::board::Cell;
use crate::controller::{Controller, Event, Intent, Phase};
use crate::series::Presets;
use crate::tui::keys::{Action, Binding};
use crate::tui::view::Canvas;

/// A screen owns its keys, its state and its drawing.
pub(in crate::tui) trait Screen {
    fn place(&self) -> Place;

    /// In the footer's order. A narrow footer drops entries from the front.
    fn bindings(&self, controller: &Controller) -> Vec<Binding>;

    /// Each sign that it can show, and what that means, for the help.
    fn signs(&self) -> Vec<Sign>;

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &DrawContext);

    /// Whether it has a field that takes every character, `q` and `?` among them.
    fn takes_text(&self) -> bool {
        false
    }

    /// Sees each key first, with the action that it is bound to, and may change that.
    fn read(&mut self, _: KeyCode, bound: Option<Action>, _: &Context) -> Option<Action> {
        bound
    }

    /// For the actions that are not simply intents.
    fn act(&mut self, _: Action, _: &mut Context) {}

    /// Every screen hears every event, in view or not.
    fn hear(&mut self, _: &Event, _: &mut Context) {}
}

/// When a screen is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Place {
    During(Phase),
    /// As the tab of the menu with this name.
    Tab(&'static str),
}

/// Its name, and its meaning.
pub(in crate::tui) type Sign = (&'static str, &'static str);

pub(super) const LAST_MOVE: Sign = ("Frame", "The latest move, in its side's colour.");
pub(super) const TRAP_SIGN: Sign = ("Triangle", "The trap. A small spot shows trap or /!\\.");
pub(super) const WINNING_LINE: Sign = ("Stroke", "The line that won.");

/// What a screen gets with an action or an event, and where it leaves its intents.
pub(in crate::tui) struct Context<'a> {
    pub(in crate::tui) controller: &'a Controller,
    /// The choices on the Play tab.
    pub(in crate::tui) menu: &'a mut Presets,
    pub(in crate::tui) now: Instant,
    pub(in crate::tui) intents: Vec<Intent>,
}

/// What a screen is given to draw.
pub(in crate::tui) struct DrawContext<'a> {
    pub(in crate::tui) controller: &'a Controller,
    pub(in crate::tui) menu: Presets,
    /// The trap, for the moment after it is sprung.
    pub(in crate::tui) flash: Option<Cell>,
    /// How far the end of a game has been drawn, from 0 to 1.
    pub(in crate::tui) ending: f32,
}

impl Context<'_> {
    pub(in crate::tui) fn ask(&mut self, intent: Intent) {
        self.intents.push(intent);
    }
}
