//! The state in which a game is being played.

use std::collections::VecDeque;
use std::time::Instant;

use crate::app::controller::effect::Event;
use crate::app::controller::intent::{Destination, Intent};
use crate::app::controller::refusal::Refusal;
use crate::app::controller::shared::{GameStart, Shared};
use crate::app::controller::state::{Accept, Handler, MOST_QUEUED, State, Transition, go, stay};
use crate::app::controller::suggestion::Suggestion;
use crate::app::controller::task::{SearchResult, Task};
use crate::app::controller::view::{TurnsView, View};
use crate::app::controller::why::Why;
use crate::app::profile::Journal;
use crate::app::series::{Answer, NextInput};
use crate::game::board::Cell;

#[derive(Default)]
pub(crate) struct Turns {
    /// Cells that were chosen before the player's turn.
    queued: VecDeque<Cell>,
    computer: Option<ComputerTurn>,
    suggestion: Suggestion,
    overlay: Option<Overlay>,
}

/// The computer's turn. The computer moves once its search has answered and its pause has ended.
struct ComputerTurn {
    answer: Option<Answer>,
    pause_ends: Option<Instant>,
}

/// Something that is shown over the game, and pauses it.
enum Overlay {
    Why(Why),
    /// The player is being asked whether to leave.
    Leaving(Destination),
}

impl Turns {
    /// Asks whether to leave. A second request to leave counts as a yes.
    pub(super) fn ask_before_leaving(&mut self, destination: Destination) -> Transition {
        match self.overlay.replace(Overlay::Leaving(destination)) {
            Some(Overlay::Leaving(_)) => Transition::Leave(destination),
            _ => Transition::Stay,
        }
    }

    fn choose(&mut self, cell: Cell, shared: &mut Shared) {
        if let NextInput::Choice(_) = shared.series.next_input() {
            if shared.play(Answer::Choice(cell)).is_none() {
                return;
            }
        } else if !shared.series.is_watched() && self.queued.len() < MOST_QUEUED {
            self.queued.push_back(cell);
        }
        self.suggestion = Suggestion::Off;
    }

    /// Takes back the last queued move if there is one, and otherwise the last move played. A
    /// queued move has revealed nothing, so taking it back does not mark the game as played with
    /// help.
    fn undo(&mut self, shared: &mut Shared) {
        self.suggestion = Suggestion::Off;
        if let Some(cell) = self.queued.pop_back() {
            shared.tell(Event::Undone(cell));
        } else if let Ok(cell) = shared.series.undo() {
            self.computer = None;
            shared.note_aid();
            shared.save_game();
            shared.tell(Event::Undone(cell));
        }
    }

    /// Tells whether a game between two computers is paused while the user looks at a suggestion.
    fn is_held(&self, shared: &Shared) -> bool {
        shared.series.is_watched() && self.suggestion.is_on()
    }

    /// Starts the computer's turn if necessary. Returns the computer's move once the search has
    /// finished and no pause remains.
    fn take_due_answer(&mut self, shared: &Shared) -> Option<Answer> {
        let is_held = self.is_held(shared) || shared.is_showing_trap();
        let pause = shared.options.pause(shared.series.is_watched());
        // A player who has queued more moves does not want to wait.
        let has_pause = self.queued.is_empty() && !pause.is_zero();
        let pause_ends = has_pause.then(|| shared.now + pause);
        let turn = self.computer.get_or_insert(ComputerTurn { answer: None, pause_ends });
        let answer = turn.answer.filter(|_| turn.pause_ends.is_none() && !is_held)?;
        self.computer = None;
        Some(answer)
    }

    fn end_pause(&mut self) {
        if let Some(turn) = &mut self.computer {
            turn.pause_ends = None;
        }
    }

    fn tell_if_split(&self, shared: &mut Shared) {
        if self.suggestion.search(shared.series.position()).is_none() {
            shared.tell(Event::Split);
        }
    }
}

impl Accept for Turns {
    fn accept(
        &self,
        intent: Intent,
        Shared { series, .. }: &Shared,
    ) -> Result<Handler<Self>, Refusal> {
        Ok(match (intent, &self.overlay) {
            // A friend's move may have ended the game while the question about leaving was open.
            (Intent::Review | Intent::WhyMove(_), _) if !series.is_over() => {
                return Err(Refusal::ReviewBeforeTheEnd);
            }
            (Intent::Retry(_), _) => return Err(Refusal::RetryBeforeTheEnd),
            (Intent::Hurry, _) => stay(|turns: &mut Turns, _| turns.end_pause()),
            (Intent::YesOrNo(true), &Some(Overlay::Leaving(destination))) => {
                go(Transition::Leave(destination))
            }
            (Intent::YesOrNo(false), Some(Overlay::Leaving(_)))
            | (Intent::Dismiss, Some(Overlay::Why(_))) => {
                stay(|turns: &mut Turns, _| turns.overlay = None)
            }
            (Intent::Dismiss, None) => {
                stay(|turns: &mut Turns, _| turns.suggestion = Suggestion::Off)
            }
            (Intent::Suggest, None) => {
                stay(|turns: &mut Turns, _| turns.suggestion = Suggestion::Wanted)
            }
            (Intent::Play(cell), None) => {
                stay(move |turns: &mut Turns, shared| turns.choose(cell, shared))
            }
            (Intent::Undo, None) => {
                if self.queued.is_empty() {
                    series.can_undo().map_err(Refusal::Undo)?;
                }
                stay(Turns::undo)
            }
            (Intent::Fill, None) if series.can_fill() => stay(|_, shared| {
                shared.series.fill();
                shared.save_game();
                shared.tell(Event::Ended);
            }),
            (Intent::Why(cell), None) => {
                let why = Why::about(series.position(), cell)?;
                stay(|turns: &mut Turns, _| turns.overlay = Some(Overlay::Why(why)))
            }
            (Intent::Split(cells), None) if self.suggestion.advice().is_some() => {
                stay(move |turns: &mut Turns, shared| {
                    turns.suggestion.want_splits(cells);
                    turns.tell_if_split(shared);
                })
            }
            (Intent::Restart, None) => Box::new(|_, shared| {
                shared.save(Journal::drop_game);
                Transition::Begin(GameStart::New(shared.series.settings()))
            }),
            _ => return Err(Refusal::NotNow),
        })
    }
}

impl State for Turns {
    fn view<'a>(&'a self, Shared { series, .. }: &'a Shared) -> View<'a> {
        let game =
            View::Turns(TurnsView { series, queued: &self.queued, suggestion: &self.suggestion });
        match &self.overlay {
            None => game,
            Some(Overlay::Why(why)) => game.covered_by(Some(why)),
            Some(Overlay::Leaving(destination)) => View::Leaving(series, *destination),
        }
    }

    fn on_wish_to_leave(&mut self, destination: Destination, shared: &Shared) -> Transition {
        let would_lose_moves = shared.series.has_new_moves() && !shared.journal.keeps_game();
        match destination {
            Destination::Menu if would_lose_moves => self.ask_before_leaving(destination),
            _ => Transition::Leave(destination),
        }
    }

    fn on_search_result(&mut self, result: SearchResult, shared: &mut Shared) {
        match (result, &mut self.computer) {
            (SearchResult::Reply(answer), Some(turn)) => turn.answer = Some(answer),
            (SearchResult::Suggestion(analysis), _) => {
                self.suggestion = Suggestion::ready(analysis);
                shared.note_aid();
                shared.tell(Event::Advised);
            }
            (SearchResult::Split(cell, split), _) => {
                self.suggestion.add_split(cell, split);
                self.tell_if_split(shared);
            }
            (SearchResult::Why(found), _) => {
                if found.is_some() {
                    shared.note_aid();
                }
                self.overlay = shared.announce_why(found).map(Overlay::Why);
            }
            _ => {}
        }
    }

    fn advance(&mut self, shared: &mut Shared) -> Transition {
        if self.deadline().is_some_and(|due| due <= shared.now) {
            self.end_pause();
        }
        while self.overlay.is_none() {
            match shared.series.next_input() {
                NextInput::Choice(_) if shared.is_showing_trap() => break,
                NextInput::Choice(_) => {
                    let Some(cell) = self.queued.pop_front() else { break };
                    self.choose(cell, shared);
                }
                NextInput::Search(_) => {
                    let Some(answer) = self.take_due_answer(shared) else { break };
                    shared.play(answer);
                }
                NextInput::Message | NextInput::Toss(_) => break,
                NextInput::Nothing => return Transition::ShowResult,
            }
        }
        Transition::Stay
    }

    fn search(&self, shared: &Shared) -> Option<Task> {
        match (&self.overlay, shared.series.next_input()) {
            (Some(Overlay::Why(why)), _) => why.unanswered().map(Task::Explain),
            (Some(Overlay::Leaving(_)), _) => None,
            (None, NextInput::Search(request)) if !self.is_held(shared) => {
                self.computer.as_ref()?.answer.is_none().then_some(Task::Reply(request))
            }
            (None, _) => self.suggestion.search(shared.series.position()),
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.computer.as_ref()?.pause_ends
    }
}
