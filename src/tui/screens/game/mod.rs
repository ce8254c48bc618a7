//! A game in play: the cursor, what is being typed, and what is being said.

mod pace;
mod view;

use std::collections::VecDeque;

use self::pace::Pace;
use super::{Over, Screen, Shared};
use crate::board::{Cell, Numbering};
use crate::series::{Answer, Need};
use crate::solver::Analysis;
use crate::tui::keys::Action;
use crate::tui::thinking::{Finding, Task};
use crate::wording;

/// Digits after this many are let go. The number is no spot by then, and Enter will say so.
const MOST_DIGITS: u32 = 4;
/// More than any game has moves.
const MOST_TYPED_AHEAD: usize = 128;

#[derive(Debug)]
pub(in crate::tui) struct Round {
    pub(in crate::tui) cursor: Cell,
    pub(super) pace: Pace,
    /// The spot number that is being typed.
    number: Option<u32>,
    /// The answer to the last key, such as why a move was refused.
    notice: Option<String>,
    suggestion: Suggestion,
    /// The computer's answer, while it waits out the pause.
    reply: Option<Answer>,
    /// Moves that were typed before their turn.
    typed_ahead: VecDeque<Cell>,
}

#[derive(Debug)]
enum Suggestion {
    Off,
    Wanted,
    Shown(Analysis),
}

impl Round {
    pub(super) fn new(shared: &Shared) -> Round {
        let mut pace: Pace = Pace::default();
        pace.pause_for_computer(shared);
        Round {
            cursor: shared.series.settings().rules.centre(),
            pace,
            number: None,
            notice: None,
            suggestion: Suggestion::Off,
            reply: None,
            typed_ahead: VecDeque::new(),
        }
    }

    /// Hands the series each answer that is ready and due.
    pub(super) fn advance(mut self, shared: &mut Shared) -> Screen {
        loop {
            let is_due: bool = self.pace.advance(shared.now) && !self.is_held(shared);
            let answer: Option<Answer> = match shared.series.need() {
                Need::Choice(_) => self.typed_ahead.pop_front().map(Answer::Choice),
                Need::Search(_) => self.reply.take_if(|_| is_due),
                Need::Nothing(_) => return Screen::Over(Over::default()),
            };
            let Some(answer) = answer else { return Screen::Game(self) };
            self.apply(answer, shared);
        }
    }

    /// Two computers wait while the watcher looks at a suggestion.
    fn is_held(&self, shared: &Shared) -> bool {
        shared.series.settings().seats.people() == 0 && !matches!(self.suggestion, Suggestion::Off)
    }

    pub(super) fn task(&self, shared: &Shared) -> Option<Task> {
        match shared.series.need() {
            Need::Search(request) if !self.is_held(shared) => {
                self.reply.is_none().then_some(Task::Reply(request))
            }
            _ => matches!(self.suggestion, Suggestion::Wanted)
                .then(|| Task::Suggest(*shared.series.position())),
        }
    }

    pub(super) fn learn(&mut self, finding: Finding) {
        match finding {
            Finding::Reply(answer) => self.reply = Some(answer),
            Finding::Analysis(analysis) => {
                let favourites = analysis.favourites();
                if !favourites.contains(self.cursor) && self.number.is_none() {
                    self.cursor = favourites.first().unwrap_or(self.cursor);
                }
                self.suggestion = Suggestion::Shown(analysis);
            }
        }
    }

    pub(super) fn offers(&self, action: Action, shared: &Shared) -> bool {
        match action {
            Action::Undo => shared.series.can_undo() || !self.typed_ahead.is_empty(),
            Action::Erase => self.number.is_some(),
            Action::Digit(_) | Action::Confirm => {
                shared.series.settings().seats.people() > 0 || self.is_held(shared)
            }
            _ => true,
        }
    }

    pub(super) fn update(mut self, action: Action, shared: &mut Shared) -> Screen {
        let numbering: Numbering = shared.series.settings().numbering();
        self.notice = None;
        let typed: Option<u32> = self.number.take();
        match action {
            Action::Back if shared.series.record().history().is_empty() => {
                return Screen::default();
            }
            Action::Back => return Screen::Leaving(self),
            Action::Step(direction) => {
                let next = shared.series.settings().rules.neighbour(self.cursor, direction);
                self.cursor = next.unwrap_or(self.cursor);
            }
            Action::Confirm => match typed {
                Some(spot) => self.choose_spot(spot, shared),
                None => self.choose(self.cursor, shared),
            },
            Action::Play(cell) => self.choose(cell, shared),
            Action::Digit(spot) if numbering.is_one_digit() => {
                self.choose_spot(spot.into(), shared)
            }
            Action::Digit(digit) => {
                let longer = typed.unwrap_or(0) * 10 + u32::from(digit);
                let fits = longer < 10_u32.pow(MOST_DIGITS);
                self.set_number(if fits { Some(longer) } else { typed }, numbering);
            }
            Action::Erase => self.set_number(typed.map(|n| n / 10).filter(|&n| n > 0), numbering),
            Action::Suggest => self.suggestion = Suggestion::Wanted,
            Action::Undo => self.undo(shared),
            _ => {}
        }
        Screen::Game(self)
    }

    fn set_number(&mut self, number: Option<u32>, numbering: Numbering) {
        self.number = number;
        self.cursor = number.and_then(|spot| numbering.cell(spot)).unwrap_or(self.cursor);
    }

    fn choose_spot(&mut self, spot: u32, shared: &mut Shared) {
        let numbering: Numbering = shared.series.settings().numbering();
        match numbering.cell(spot) {
            Some(cell) => self.choose(cell, shared),
            None => self.refuse(&wording::no_such_spot(spot, numbering)),
        }
    }

    fn choose(&mut self, cell: Cell, shared: &mut Shared) {
        self.cursor = cell;
        if let Need::Choice(_) = shared.series.need() {
            if !self.apply(Answer::Choice(cell), shared) {
                return;
            }
        } else if shared.series.settings().seats.people() > 0
            && self.typed_ahead.len() < MOST_TYPED_AHEAD
        {
            self.typed_ahead.push_back(cell);
        }
        self.suggestion = Suggestion::Off;
    }

    /// Whether the move was made.
    fn apply(&mut self, answer: Answer, shared: &mut Shared) -> bool {
        let applied = shared.series.apply(answer);
        match applied {
            Ok(event) => self.pace.show(event.played, shared),
            Err(refusal) => {
                self.refuse(&wording::refusal(refusal, shared.series.settings().numbering()))
            }
        }
        if self.typed_ahead.is_empty() {
            self.pace.pause_for_computer(shared);
        }
        applied.is_ok()
    }

    /// The last move may be one that was typed ahead, which has told the player nothing yet.
    fn undo(&mut self, shared: &mut Shared) {
        let undone = self.typed_ahead.pop_back().map_or_else(|| shared.series.undo(), Ok);
        if let Ok(cell) = undone {
            (self.cursor, self.suggestion, self.reply) = (cell, Suggestion::Off, None);
        }
        self.notice = Some(wording::undo(undone, shared.series.settings().numbering()));
    }

    fn refuse(&mut self, cause: &str) {
        self.notice = Some(wording::invalid_move(cause));
    }
}
