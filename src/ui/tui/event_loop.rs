//! Feeds input and events to the app, and decides when to draw. It sleeps whenever nothing is due.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::app::App;
use super::screens;
use super::terminal::{self, Display, TerminalEvent, takeover};
use super::view::Look;
use crate::app::controller::{Event, Intent, View};
use crate::app::friend::DisconnectReason;
use crate::app::series::PartialSettings;
use crate::io::runtime::{Driver, Launch, Runtime, WakeReason};
use crate::ui::wording::kept;

/// How long a burst of input may put off the next frame.
const LONGEST_BURST: Duration = Duration::from_millis(100);
const BELL: &[u8] = b"\x07";

struct EventLoop {
    app: App<Runtime<TerminalEvent>>,
    display: Display,
    /// The time by which the screen must be drawn, if it is out of date.
    frame_due: Option<Instant>,
}

/// Plays on the full screen until the player quits. Returns why a network game failed, if one did.
pub(crate) fn run(launch: Launch, look: Look) -> io::Result<Option<DisconnectReason>> {
    let Launch { controller, store, presets, opening, notices } = launch;
    let app = App::new(Runtime::new(controller, store), presets, look);
    let mut event_loop = EventLoop { app, display: Display::default(), frame_due: None };
    event_loop.app.show(notices.into_iter().map(Event::Notice).collect())?;
    let played = event_loop.play(opening, presets);
    let report = event_loop.app.driver.finish();
    played?;
    for line in kept::last_lines(&report) {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(report.failure)
}

/// Returns the size of the largest board that the window can show now.
pub(crate) fn largest_board() -> u8 {
    screens::largest_board(Display::default().fit_window().unwrap_or_default())
}

impl EventLoop {
    fn play(&mut self, opening: Option<Intent>, presets: PartialSettings) -> io::Result<()> {
        let (_full_screen, start_input) = terminal::take_over(self.app.driver.sender())?;
        self.handle(TerminalEvent::Redraw)?;
        self.app.open(opening, presets)?;
        self.draw()?;
        start_input()?;
        while !self.app.has_quit() {
            let until = self.frame_due.into_iter().chain(self.app.deadline()).min();
            match self.app.driver.wait(until)? {
                WakeReason::Input(event) => self.handle(event)?,
                WakeReason::Events(events) => {
                    self.app.show(events)?;
                    self.frame_due.get_or_insert_with(Instant::now);
                }
                WakeReason::Timeout if self.app.on_timeout()? => {
                    self.frame_due = Some(Instant::now())
                }
                WakeReason::Timeout => self.draw()?,
            }
        }
        Ok(())
    }

    fn handle(&mut self, event: TerminalEvent) -> io::Result<()> {
        let now = Instant::now();
        let has_effect = match event {
            TerminalEvent::Key(key) => self.app.on_key(key)?,
            TerminalEvent::Action(action) => self.app.on_action(action)?,
            TerminalEvent::Click(place) => match self.display.locate(place) {
                Some(place) => self.app.on_click(place)?,
                None => false,
            },
            #[cfg(not(windows))]
            TerminalEvent::Interrupt => {
                return self
                    .app
                    .request([Intent::LeaveAtOnce(crate::app::controller::Destination::Shell)]);
            }
            TerminalEvent::Quiet => {
                self.app.on_quiet();
                self.frame_due = self.frame_due.and(Some(now));
                return Ok(());
            }
            TerminalEvent::Redraw => {
                self.app.resize(self.display.fit_window()?)?;
                self.frame_due = Some(now);
                return Ok(());
            }
            TerminalEvent::Failed(error) => return Err(error),
        };
        if has_effect {
            self.frame_due.get_or_insert(now + LONGEST_BURST);
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        let controller = self.app.driver.controller();
        // While the host waits, the mouse is left to the terminal, so that the invitation can be
        // selected and copied.
        let is_inviting =
            matches!(controller.view(), View::Lobby(session, _) if session.invitation().is_some());
        takeover().capture_mouse(!is_inviting)?;
        if std::mem::take(&mut self.app.rings) {
            takeover().write_frame(BELL)?;
        }
        self.display.show(|frame| self.app.draw(frame).0.on_shown())?;
        self.frame_due = None;
        Ok(())
    }
}
