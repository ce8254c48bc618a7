//! One game as it is played on screen: the cursor, the pacing and what is being said.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::keys::Action;
use super::replay::Replay;
use super::task::{Answer, Task};
use crate::board::{Cell, Move};
use crate::player::Shortlist;
use crate::series::{Event, Series, Turn};
use crate::solver::Analysis;
use crate::wording;

/// Long enough to see your own mark before the computer's.
const REPLY_PAUSE: Duration = Duration::from_millis(300);
/// Digits after this many are let go. The number is no spot by then, and Enter will say so.
const MOST_DIGITS: u32 = 4;
const FLASH: Duration = Duration::from_millis(700);

#[derive(Debug)]
pub(super) struct Round {
    pub(super) cursor: Cell,
    /// The spot number that is being typed.
    pub(super) number: Option<u32>,
    /// The answer to the last key, such as why a move was refused.
    pub(super) notice: Option<String>,
    /// Whether the player is being asked about leaving.
    pub(super) leaving: bool,
    /// When the result was first on screen.
    pub(super) result_shown: Option<Instant>,
    pub(super) suggestion: Suggestion,
    pub(super) replay: Option<Replay>,
    /// The computer's choice, while it waits out the pause.
    reply: Option<Shortlist>,
    /// Moves that were typed before the computer had chosen.
    pub(super) typed_ahead: VecDeque<Cell>,
    animate: bool,
    pause_ends: Option<Instant>,
    /// The trap as it is being sprung, and until when it shows.
    flash: Option<(Cell, Instant)>,
}

#[derive(Debug)]
pub(super) enum Suggestion {
    Off,
    Wanted,
    Shown(Analysis),
}

impl Round {
    pub(super) fn new(series: &Series, animate: bool, now: Instant) -> Round {
        let mut round = Round {
            cursor: series.settings().rules.centre(),
            number: None,
            notice: None,
            leaving: false,
            result_shown: None,
            suggestion: Suggestion::Off,
            replay: None,
            reply: None,
            typed_ahead: VecDeque::new(),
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
        if self.pause_ends.is_none()
            && let Some(event) = self.reply.take().and_then(|shortlist| series.reply(shortlist))
        {
            self.show(event, series, now);
        }
        while let Turn::Person(_) = series.turn()
            && let Some(cell) = self.typed_ahead.pop_front()
        {
            self.play(cell, series, now);
        }
    }

    pub(super) fn task(&self, series: &Series) -> Option<Task> {
        let position = *series.position();
        match (series.turn(), &self.suggestion) {
            _ if self.leaving => None,
            (Turn::Computer, _) if self.reply.is_none() => {
                Some(Task::Reply(series.settings().opponent, position))
            }
            (Turn::Person(_), Suggestion::Wanted) => Some(Task::Suggest(position)),
            _ => self.replay.as_ref()?.task(series.game()),
        }
    }

    pub(super) fn answer(&mut self, answer: Answer, series: &Series) {
        match (answer, &mut self.replay) {
            (Answer::Reply(shortlist), _) => self.reply = shortlist,
            (Answer::Analysis(analysis), Some(replay)) => replay.add(analysis, series.game()),
            (Answer::Analysis(analysis), None) => {
                let favourites = analysis.favourites();
                if !favourites.contains(self.cursor) && self.number.is_none() {
                    self.cursor = favourites.first().unwrap_or(self.cursor);
                }
                self.suggestion = Suggestion::Shown(analysis);
            }
        }
    }

    pub(super) fn act(&mut self, action: Action, series: &mut Series, now: Instant) {
        self.notice = None;
        let typed = self.number.take();
        match action {
            Action::Step(direction) => {
                let next = series.settings().rules.neighbour(self.cursor, direction);
                self.cursor = next.unwrap_or(self.cursor);
            }
            Action::Confirm => match typed {
                Some(spot) => self.choose_spot(spot, series, now),
                None => self.choose(self.cursor, series, now),
            },
            Action::Play(cell) => self.choose(cell, series, now),
            Action::Digit(spot) if series.settings().numbering().is_one_digit() => {
                self.choose_spot(spot.into(), series, now);
            }
            Action::Digit(digit) => {
                let longer = typed.unwrap_or(0) * 10 + u32::from(digit);
                let fits = longer < 10_u32.pow(MOST_DIGITS);
                self.set_number(if fits { Some(longer) } else { typed }, series);
            }
            Action::Erase => self.set_number(typed.map(|n| n / 10).filter(|&n| n > 0), series),
            Action::Suggest => self.suggestion = Suggestion::Wanted,
            Action::Undo => self.undo(series),
            _ => {}
        }
    }

    fn set_number(&mut self, number: Option<u32>, series: &Series) {
        self.number = number;
        let cell = number.and_then(|spot| series.settings().numbering().cell(spot));
        self.cursor = cell.unwrap_or(self.cursor);
    }

    fn choose_spot(&mut self, spot: u32, series: &mut Series, now: Instant) {
        let numbering = series.settings().numbering();
        match numbering.cell(spot) {
            Some(cell) => self.choose(cell, series, now),
            None => self.refuse(&wording::no_such_spot(spot, numbering)),
        }
    }

    fn choose(&mut self, cell: Cell, series: &mut Series, now: Instant) {
        self.cursor = cell;
        if series.turn() == Turn::Computer {
            self.typed_ahead.push_back(cell);
            self.suggestion = Suggestion::Off;
        } else if self.play(cell, series, now) {
            self.suggestion = Suggestion::Off;
        }
    }

    /// Whether the move was made.
    fn play(&mut self, cell: Cell, series: &mut Series, now: Instant) -> bool {
        let played = series.play(cell);
        match played {
            Ok(event) => self.show(event, series, now),
            Err(_) => self.refuse(&wording::taken(cell, series.settings().numbering())),
        }
        played.is_ok()
    }

    /// The last move may be one that was typed ahead, which has told the player nothing yet.
    fn undo(&mut self, series: &mut Series) {
        let undone = self.typed_ahead.pop_back().map_or_else(|| series.undo(), Ok);
        if let Ok(cell) = undone {
            self.cursor = cell;
            self.suggestion = Suggestion::Off;
        }
        self.notice = Some(wording::undo(undone, series.settings().numbering()));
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
        let pause = self.animate && series.turn() == Turn::Computer && self.typed_ahead.is_empty();
        self.pause_ends = pause.then(|| now + REPLY_PAUSE);
    }
}
