//! Passes keys and clicks to the app, its intents to the controller, and the events back again.

use std::io;
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::app::App;
use super::frame;
use super::keys::Action;
use crate::controller::{Controller, Event, Intent, View};
use crate::series::Presets;

/// Whatever holds the controller and carries out its effects: the runtime, or a test.
pub(super) trait Driver {
    fn parts(&mut self) -> (&mut App, &Controller);

    fn send(&mut self, intent: Intent) -> io::Result<Vec<Event>>;

    fn now(&self) -> Instant;

    /// Does what the command line asked for. Flags that answer everything start a game.
    fn open(&mut self, opening: Option<Intent>, presets: Presets) -> io::Result<()> {
        self.ask(opening)?;
        if presets.are_complete() && matches!(self.parts().1.view(), View::Menu) {
            self.ask([Intent::Start(presets.or_defaults())])?;
        }
        Ok(())
    }

    fn ask(&mut self, intents: impl IntoIterator<Item = Intent>) -> io::Result<()> {
        for intent in intents {
            let events = self.send(intent)?;
            self.show(events)?;
        }
        Ok(())
    }

    fn show(&mut self, events: Vec<Event>) -> io::Result<()> {
        let now = self.now();
        let (app, controller) = self.parts();
        let intents: Vec<_> =
            events.iter().flat_map(|event| app.on_event(event, controller, now)).collect();
        self.ask(intents)
    }

    fn key(&mut self, key: KeyCode) -> io::Result<()> {
        let now = self.now();
        let (app, controller) = self.parts();
        if app.absorbs(key, controller, now) {
            return Ok(());
        }
        self.ask([Intent::Hurry])?;
        let (app, controller) = self.parts();
        let intents = app.on_key(key, controller, now);
        self.ask(intents)
    }

    fn paste(&mut self, text: String) -> io::Result<()> {
        self.perform(Action::Paste(text))
    }

    /// Tells whether the click hit anything.
    fn click_at(&mut self, place: Position) -> io::Result<bool> {
        let (app, controller) = self.parts();
        let mut targets = frame::targets(app, controller).into_iter();
        let Some((_, action)) = targets.find(|(area, _)| area.contains(place)) else {
            return Ok(false);
        };
        self.ask([Intent::Hurry])?;
        self.perform(action).map(|()| true)
    }

    fn perform(&mut self, action: Action) -> io::Result<()> {
        let now = self.now();
        let (app, controller) = self.parts();
        let intents = app.on_action(action, controller, now);
        self.ask(intents)
    }
}
