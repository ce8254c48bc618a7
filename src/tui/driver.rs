//! Passes keys and clicks to the app, its intents to the controller, and the events back again.

use std::io;
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::app::App;
use super::frame;
use super::keys::Action;
use crate::controller::{Controller, Event, Intent, Phase};
use crate::series::Presets;

/// Whatever holds the controller and carries out its effects: the runtime, or a test.
pub(super) trait Driver {
    fn parts(&mut self) -> (&mut App, &Controller);

    fn send(&mut self, intent: Intent) -> io::Result<Vec<Event>>;

    fn now(&self) -> Instant;

    /// Does what the command line asked for. Flags that answer everything start a game.
    fn open(&mut self, opening: Option<Intent>, presets: Presets) -> io::Result<()> {
        self.ask(opening)?;
        let is_ready = presets.are_complete() && self.parts().1.phase() == Phase::Menu;
        self.ask(is_ready.then(|| Intent::Start(presets.or_defaults())))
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
            events.iter().flat_map(|event| app.hear(event, controller, now)).collect();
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
        let intents = app.press(key, controller, now);
        self.ask(intents)
    }

    fn paste(&mut self, text: String) -> io::Result<()> {
        let now = self.now();
        let (app, controller) = self.parts();
        let intents = if controller.phase() == Phase::Menu {
            app.act(Some(Action::Paste(text)), controller, now)
        } else {
            Vec::new()
        };
        self.ask(intents)
    }

    /// Tells whether the click hit anything.
    fn click_at(&mut self, place: Position) -> io::Result<bool> {
        let now = self.now();
        let (app, controller) = self.parts();
        let mut targets = frame::targets(app, controller).into_iter();
        let Some((_, action)) = targets.find(|(area, _)| area.contains(place)) else {
            return Ok(false);
        };
        self.ask([Intent::Hurry])?;
        let (app, controller) = self.parts();
        let intents = app.act(Some(action), controller, now);
        self.ask(intents).map(|()| true)
    }
}
