//! What every screen provides, and what it is given.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use crate::board::{Cell, Rules};
use crate::controller::{Controller, Event, Intent, Phase};
use crate::tui::keys::{Action, Binding};
use crate::tui::view::Canvas;

pub(in crate::tui) const SMALLEST_WINDOW: Size = Size::new(40, 12);

/// A screen owns its keys, its state and its drawing. It is in view during one phase.
pub(in crate::tui) trait Screen {
    fn phase(&self) -> Phase;

    /// In the footer's order. A narrow footer drops entries from the front.
    fn bindings(&self, controller: &Controller) -> Vec<Binding>;

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene);

    /// The board that the screen is about.
    fn rules(&self, controller: &Controller) -> Rules {
        controller.series().settings().rules
    }

    /// The smallest window in which the screen is whole. By default that has room for the board.
    fn needs(&self, controller: &Controller) -> Size {
        const CELL_WIDTH: u16 = 6;
        let size = u16::from(self.rules(controller).size());
        let extra_rows = size - u16::from(Rules::default().size());
        Size::new(
            SMALLEST_WINDOW.width.max(CELL_WIDTH * size - 1),
            SMALLEST_WINDOW.height + extra_rows,
        )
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

/// What a screen gets with an action or an event, and where it leaves its intents.
pub(in crate::tui) struct Context<'a> {
    pub(in crate::tui) controller: &'a Controller,
    pub(in crate::tui) now: Instant,
    pub(in crate::tui) intents: Vec<Intent>,
}

/// What a screen is given to draw.
pub(in crate::tui) struct Scene<'a> {
    pub(in crate::tui) controller: &'a Controller,
    /// The trap, for the moment after it is sprung.
    pub(in crate::tui) flash: Option<Cell>,
}

impl Context<'_> {
    pub(in crate::tui) fn new(controller: &Controller, now: Instant) -> Context<'_> {
        Context { controller, now, intents: Vec::new() }
    }

    pub(in crate::tui) fn ask(&mut self, intent: Intent) {
        self.intents.push(intent);
    }
}
