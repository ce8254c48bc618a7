//! One game as it is played on screen: the cursor, the pacing and what is being said.

use std::time::{Duration, Instant};

use super::keys::Action;
use crate::cell::Cell;
use crate::position::Move;
use crate::series::{Event, Series, Turn};
use crate::wording;

/// Long enough to see your own mark before the computer's.
const REPLY_PAUSE: Duration = Duration::from_millis(300);
const FLASH: Duration = Duration::from_millis(700);

#[derive(Debug)]
pub(super) struct Round {
    pub(super) cursor: Cell,
    /// The answer to the last key, such as why a move was refused.
    pub(super) notice: Option<String>,
    /// Whether the player is being asked about leaving.
    pub(super) leaving: bool,
    /// When the result was first on screen.
    pub(super) result_shown: Option<Instant>,
    animate: bool,
    pause_ends: Option<Instant>,
    /// The trap as it is being sprung, and until when it shows.
    flash: Option<(Cell, Instant)>,
}

impl Round {
    pub(super) fn new(series: &Series, animate: bool, now: Instant) -> Round {
        let mut round = Round {
            cursor: series.settings().rules.centre(),
            notice: None,
            leaving: false,
            result_shown: None,
            animate,
            pause_ends: None,
            flash: None,
        };
        round.pause_for_reply(series, now);
        round
    }

    /// When something is next due to happen by itself.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.pause_ends.into_iter().chain(self.flash.map(|(_, ends)| ends)).min()
    }

    pub(super) fn flashing_trap(&self) -> Option<Cell> {
        self.flash.map(|(cell, _)| cell)
    }

    /// Ends any pause, so that a key never waits for one.
    pub(super) fn hurry(&mut self) {
        self.pause_ends = None;
        self.flash = None;
    }

    /// Does whatever is due by `now`.
    pub(super) fn advance(&mut self, series: &mut Series, now: Instant) {
        self.pause_ends.take_if(|ends| *ends <= now);
        self.flash.take_if(|(_, ends)| *ends <= now);
        if series.turn() == Turn::Computer
            && self.pause_ends.is_none()
            && let Some(shortlist) = series.settings().opponent.shortlist(series.position())
            && let Some(event) = series.reply(shortlist)
        {
            self.show(event, series, now);
        }
    }

    pub(super) fn act(&mut self, action: Action, series: &mut Series, now: Instant) {
        self.notice = None;
        match action {
            Action::Step(direction) => {
                let next = series.settings().rules.neighbour(self.cursor, direction);
                self.cursor = next.unwrap_or(self.cursor);
            }
            Action::Confirm => self.play(self.cursor, series, now),
            Action::Play(cell) => self.play(cell, series, now),
            Action::Digit(spot) => {
                let numbering = series.settings().numbering();
                match numbering.cell(spot) {
                    Some(cell) => self.play(cell, series, now),
                    None => self.refuse(&wording::no_such_spot(spot, numbering)),
                }
            }
            _ => {}
        }
    }

    fn play(&mut self, cell: Cell, series: &mut Series, now: Instant) {
        self.cursor = cell;
        match series.play(cell) {
            Ok(event) => self.show(event, series, now),
            Err(_) => self.refuse(&wording::taken(cell, series.settings().numbering())),
        }
    }

    fn show(&mut self, event: Event, series: &Series, now: Instant) {
        if self.animate
            && let Move::Sprang(cell) = event.played
        {
            self.flash = Some((cell, now + FLASH));
        }
        self.pause_for_reply(series, now);
    }

    fn refuse(&mut self, cause: &str) {
        self.notice = Some(wording::invalid_move(cause));
    }

    fn pause_for_reply(&mut self, series: &Series, now: Instant) {
        let pause = self.animate && series.turn() == Turn::Computer;
        self.pause_ends = pause.then(|| now + REPLY_PAUSE);
    }
}
