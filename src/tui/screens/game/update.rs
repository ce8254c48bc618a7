//! What the keys do in a game.

use super::entry::Entry;
use super::{Round, Suggestion};
use crate::board::{Cell, Numbering};
use crate::series::{Answer, Need};
use crate::tui::keys::Action;
use crate::tui::screens::{Screen, Shared};
use crate::wording;

/// More than any game has moves.
const MOST_TYPED_AHEAD: usize = 128;

impl Round {
    pub(in crate::tui) fn offers(&self, action: Action, shared: &Shared) -> bool {
        match action {
            Action::Undo => shared.series.can_undo() || !self.typed_ahead.is_empty(),
            Action::Erase => !self.entry.is_empty(),
            Action::Digit(_) | Action::Confirm => {
                shared.series.settings().seats.people() > 0 || self.is_held(shared)
            }
            _ => true,
        }
    }

    /// What a typed character asks for, given what the table of keys makes of it. Once an entry has
    /// begun, letters are part of it, so that `b2` and `1 2` play nothing.
    pub(in crate::tui) fn read(
        &self,
        typed: char,
        bound: Option<Action>,
        column: Option<char>,
        one_digit: bool,
    ) -> Vec<Action> {
        match (bound, column.filter(|_| self.entry.is_empty())) {
            (Some(digit @ Action::Digit(_)), Some(letter)) => vec![Action::Type(letter), digit],
            (Some(action @ (Action::Digit(_) | Action::Quit | Action::Help)), _) => vec![action],
            _ if !self.entry.is_empty() => vec![Action::Type(typed)],
            (None, _) if !one_digit && (typed.is_ascii() || !typed.is_alphabetic()) => {
                vec![Action::Type(typed)]
            }
            _ => Vec::from_iter(bound),
        }
    }

    pub(in crate::tui) fn update(mut self, action: Action, shared: &mut Shared) -> Screen {
        let numbering: Numbering = shared.series.settings().numbering();
        self.notice = None;
        let mut entry: Entry = std::mem::take(&mut self.entry);
        match action {
            Action::Back if !entry.is_empty() => {}
            Action::Back
                if shared.friend.is_none() && shared.series.record().history().is_empty() =>
            {
                return Screen::default();
            }
            Action::Back => return Screen::Leaving(self),
            Action::Step(direction) => {
                let next = shared.series.settings().rules.neighbour(self.cursor, direction);
                self.cursor = next.unwrap_or(self.cursor);
            }
            Action::Confirm if entry.is_empty() => self.choose(self.cursor, shared),
            Action::Confirm => self.submit(&entry, shared),
            Action::Play(cell) => self.choose(cell, shared),
            Action::Digit(_) | Action::Type(_) | Action::Erase => {
                match action {
                    Action::Digit(digit) => entry.push(char::from(b'0' + digit)),
                    Action::Type(typed) => entry.push(typed),
                    _ => entry.erase(),
                }
                if numbering.is_one_digit() && matches!(action, Action::Digit(_)) {
                    self.submit(&entry, shared);
                } else {
                    self.cursor = entry.cell(numbering).unwrap_or(self.cursor);
                    self.entry = entry;
                }
            }
            Action::Suggest if !shared.series.allows_aid() => {
                self.notice = Some(wording::friend::NO_HELP.into())
            }
            Action::Suggest => {
                shared.series.note_suggestion();
                self.suggestion = Suggestion::Wanted;
            }
            Action::Undo => self.undo(shared),
            _ => {}
        }
        Screen::Game(self)
    }

    fn submit(&mut self, entry: &Entry, shared: &mut Shared) {
        match entry.cell(shared.series.settings().numbering()) {
            Ok(cell) => self.choose(cell, shared),
            Err(cause) => self.refuse(&cause),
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

    /// The last move may be one that was typed ahead, which has told the player nothing yet.
    fn undo(&mut self, shared: &mut Shared) {
        let undone = self.typed_ahead.pop_back().map_or_else(|| shared.series.undo(), Ok);
        if let Ok(cell) = undone {
            (self.cursor, self.suggestion, self.reply) = (cell, Suggestion::Off, None);
        }
        self.notice = Some(wording::undo(undone, shared.series.settings().numbering()));
    }
}
