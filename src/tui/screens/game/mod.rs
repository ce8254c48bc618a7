//! A game in play: the cursor, what is being typed, and what is being said.

mod entry;
mod pace;
mod suggestion;
mod update;
mod view;

use std::collections::VecDeque;

use self::entry::Entry;
use self::pace::Pace;
use self::suggestion::Suggestion;
use super::{Over, Screen, Shared};
use crate::board::Cell;
use crate::series::{Answer, Ending, Need};
use crate::tui::thinking::{Finding, Task};
use crate::wording;

#[derive(Debug)]
pub(in crate::tui) struct Round {
    pub(in crate::tui) cursor: Cell,
    pub(super) pace: Pace,
    entry: Entry,
    /// The answer to the last key, such as why a move was refused.
    notice: Option<String>,
    suggestion: Suggestion,
    /// The computer's answer, while it waits out the pause.
    reply: Option<Answer>,
    /// Moves that were typed before their turn.
    typed_ahead: VecDeque<Cell>,
}

impl Round {
    pub(super) fn new(shared: &Shared) -> Round {
        let mut pace: Pace = Pace::default();
        pace.pause_for_computer(shared);
        Round {
            cursor: shared.series.settings().rules.centre(),
            pace,
            entry: Entry::default(),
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
                Need::Message | Need::Toss(_) => None,
                Need::Nothing(Ending::Played(_)) => return Screen::Over(Over::default()),
                Need::Nothing(Ending::Abandoned) => return Screen::Lobby,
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
            _ => self.suggestion.task(*shared.series.position(), self.cursor),
        }
    }

    pub(super) fn learn(&mut self, finding: Finding) {
        match (finding, &mut self.suggestion) {
            (Finding::Reply(answer), _) => self.reply = Some(answer),
            (Finding::Analysis(analysis), _) => {
                let named = wording::advice::named(&analysis);
                if !named.contains(self.cursor) && self.entry.is_empty() {
                    self.cursor = named.first().unwrap_or(self.cursor);
                }
                self.suggestion = Suggestion::Shown(analysis, Vec::new());
            }
            (Finding::Split(cell, split), Suggestion::Shown(_, splits)) => {
                splits.push((cell, split))
            }
            (Finding::Split(..), _) => {}
        }
    }

    /// Whether the move was made.
    fn apply(&mut self, answer: Answer, shared: &mut Shared) -> bool {
        let applied = shared.series.apply(answer);
        shared.journal.note(&shared.series);
        match applied {
            Ok(event) => event.into_iter().for_each(|event| self.pace.show(event.played, shared)),
            Err(refusal) => {
                self.refuse(&wording::refusal(refusal, shared.series.settings().numbering()))
            }
        }
        if self.typed_ahead.is_empty() {
            self.pace.pause_for_computer(shared);
        }
        applied.is_ok()
    }

    fn refuse(&mut self, cause: &str) {
        self.notice = Some(wording::invalid_move(cause));
    }
}
