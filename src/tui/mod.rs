//! The full screen. A key becomes an action, an action updates the state, and the state is drawn.

mod app;
mod keys;
mod menu;
mod round;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, Write};
use std::time::Instant;

use crossterm::event::{self, Event};
use ratatui::DefaultTerminal;

use self::app::App;
use crate::series::Series;
use crate::settings::Presets;
use crate::wording;

/// Plays on the full screen until the player quits.
pub(crate) fn run(presets: Presets, series: Series, animate: bool) -> io::Result<()> {
    let app = App::new(presets, series, animate, Instant::now());
    let played = ratatui::try_init().and_then(|terminal| event_loop(app, terminal));
    ratatui::try_restore()?;
    played?;
    writeln!(io::stdout(), "{}", wording::GOODBYE)
}

fn event_loop(mut app: App, mut terminal: DefaultTerminal) -> io::Result<()> {
    while !app.quitting {
        terminal.draw(|frame| view::draw(&app, frame.buffer_mut()))?;
        if !event::poll(std::time::Duration::ZERO)? {
            app.shown(Instant::now());
        }
        if let Some(deadline) = app.deadline()
            && !event::poll(deadline.saturating_duration_since(Instant::now()))?
        {
            app.advance(Instant::now());
        } else if let Event::Key(event) = event::read()?
            && let Some(key) = keys::pressed(event)
        {
            app.press(key, Instant::now());
        }
    }
    Ok(())
}
