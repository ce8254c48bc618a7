//! The loop of line mode: it asks what the controller is waiting for, and says what comes of it.

use std::io;
use std::time::Instant;

use super::console::{Console, Reading};
use super::progress::ProgressLine;
use crate::controller::{Controller, Departure, Event, Intent, Phase};
use crate::net::Parting;
use crate::runtime::{Launch, Runtime, Wake};
use crate::series::{Need, Presets};
use crate::wording::{Voice, friend, game, kept};

pub(super) struct Dialogue {
    pub(super) console: Console,
    pub(super) runtime: Runtime<Reading>,
    is_spoken: bool,
    /// What the flags have answered. Once it is `None`, every game is like the last.
    pub(super) presets: Option<Presets>,
    /// The answers so far, while the questions before a game are being asked.
    pub(super) setup: Option<Presets>,
    /// Whether the options of the present question have been listed.
    pub(super) has_listed: bool,
    /// How many verdicts of the review have been said. `None` until its summary has been.
    pub(super) verdicts_said: Option<usize>,
    /// The move that a bare `why` explains after a review.
    pub(super) key_move: Option<usize>,
    pub(super) progress: ProgressLine,
}

/// Plays on standard input and output, until the player leaves or the input ends. Returns what went
/// wrong with a friend, if anything did.
pub(crate) fn run(launch: Launch, is_spoken: bool) -> io::Result<Option<Parting>> {
    let Launch { controller, store, presets, opening, notices } = launch;
    let mut dialogue = Dialogue::new(Runtime::new(controller, store), presets, is_spoken);
    let played = dialogue.converse(opening, notices);
    let Dialogue { mut console, runtime, .. } = dialogue;
    let report = runtime.finish();
    played?;
    console.say_all(kept::last_lines(&report))?;
    Ok(report.failure)
}

/// Prints the review that `intent` opens.
pub(crate) fn review(launch: Launch, intent: Intent, is_spoken: bool) -> io::Result<()> {
    let runtime = Runtime::new(launch.controller, launch.store);
    let mut dialogue = Dialogue::new(runtime, launch.presets, is_spoken);
    dialogue.request(intent)?;
    while dialogue.controller().phase() == Phase::Review {
        dialogue.wait(None)?;
    }
    Ok(())
}

impl Dialogue {
    fn new(runtime: Runtime<Reading>, presets: Presets, is_spoken: bool) -> Dialogue {
        Dialogue {
            console: Console::new(),
            runtime,
            is_spoken,
            presets: Some(presets),
            setup: None,
            has_listed: false,
            verdicts_said: None,
            key_move: None,
            progress: ProgressLine::new(),
        }
    }

    pub(super) fn controller(&self) -> &Controller {
        self.runtime.controller()
    }

    pub(super) fn voice(&self) -> Voice {
        Voice { numbering: self.controller().numbering(), is_spoken: self.is_spoken }
    }

    fn converse(&mut self, opening: Option<Intent>, notices: Vec<String>) -> io::Result<()> {
        self.console.say(game::WELCOME)?;
        self.show_all(notices.into_iter().map(Event::Notice))?;
        match (opening, self.runtime.controller().journal().saved().unfinished.last()) {
            (Some(intent), _) => self.request(intent)?,
            (None, Some(game)) => self.console.say(kept::reminder(game))?,
            (None, None) => {}
        }
        loop {
            let controller = self.controller();
            match (controller.phase(), controller.series().need()) {
                (Phase::Closed, _) => return Ok(()),
                (Phase::Leaving, _) => match controller.departure() {
                    Some((Departure::Asking, _)) => self.ask_on_leaving(game::LEAVE)?,
                    Some((Departure::OfferingToWait, _)) => {
                        self.ask_on_leaving(friend::OFFER_TO_WAIT)?
                    }
                    Some((Departure::Waiting, _)) => self.await_friend()?,
                    _ => self.wait(None)?,
                },
                (Phase::Review | Phase::Why, _) => self.wait(None)?,
                _ if controller.awaits_puzzle()
                    || controller.attempt().is_some_and(|it| it.trial.is_some()) =>
                {
                    self.wait(None)?
                }
                (Phase::BetweenPuzzles, _) => self.ask_for_another_puzzle()?,
                _ if controller.is_advising() => self.wait(None)?,
                _ if self.awaits_friend() => self.await_friend()?,
                (Phase::Menu, _) => self.set_up()?,
                (Phase::Over, _) if self.setup.is_some() => self.set_up()?,
                (Phase::Over, _) => self.ask_to_play_again()?,
                (_, Need::Choice(mark)) => self.ask_for_move(mark)?,
                _ => self.await_computer()?,
            }
        }
    }

    /// Somebody who is watching two computers can type commands between their moves.
    fn await_computer(&mut self) -> io::Result<()> {
        if !self.controller().is_watched() || self.controller().deadline().is_none() {
            return self.wait(None);
        }
        match self.console.typed.pop_front() {
            Some(line) => self.obey(&line).map(drop),
            None => self.wait_for_line(None),
        }
    }

    pub(super) fn request(&mut self, intent: Intent) -> io::Result<()> {
        let events = self.runtime.ask(intent)?;
        self.show_all(events)
    }

    pub(super) fn wait_for_line(&mut self, until: Option<Instant>) -> io::Result<()> {
        self.console.request_line(self.runtime.sender())?;
        self.wait(until)
    }

    /// Waits for one thing to happen: events, which are shown, or a line, which is kept.
    fn wait(&mut self, until: Option<Instant>) -> io::Result<()> {
        match self.runtime.wait(until)? {
            Wake::Events(events) => self.show_all(events)?,
            Wake::Input(line) => self.console.receive(line?),
            Wake::Timeout => {}
        }
        Ok(())
    }

    fn show_all(&mut self, events: impl IntoIterator<Item = Event>) -> io::Result<()> {
        for event in events {
            self.console.end_prompt()?;
            self.show(event)?;
        }
        Ok(())
    }

    /// A grid, which a screen reader is spared.
    pub(super) fn draw(&mut self, grid: String) -> io::Result<()> {
        self.console.say_all((!self.is_spoken).then_some(grid))
    }
}
