//! The controller decides what happens in response to each input. It does no I/O, and the caller
//! passes in the current time.
//!
//! [`Controller::handle`] passes an intent, a search result or news of a friend to the present
//! state, and returns effects for the runtime to carry out. A front end shows the state's [`View`].

mod effect;
mod intent;
mod options;
mod refusal;
mod shared;
mod state;
mod states;
mod suggestion;
mod task;
#[cfg(test)]
mod tests;
mod trap_moment;
mod view;
mod why;

use std::time::Instant;

use rand::rngs::ChaCha20Rng;

pub(crate) use self::effect::{Effect, Event};
pub(crate) use self::intent::{Destination, Input, Intent};
pub(crate) use self::options::{FrontEnd, FrontEndOptions};
pub(crate) use self::refusal::Refusal;
use self::shared::Shared;
use self::state::{State, Transition};
use self::states::{Closed, Menu, Over, Reviewing, Turns};
pub(crate) use self::suggestion::Advice;
#[cfg(test)]
pub(crate) use self::task::SearchResult;
pub(crate) use self::task::{Job, Lane};
pub(crate) use self::trap_moment::TrapMoment;
pub(crate) use self::view::{
    DeliveryStep, GameInView, LessonView, PuzzleEnding, PuzzleInView, PuzzleResult, PuzzleView,
    Reward, TurnsView, View,
};
pub(crate) use self::why::Why;
use crate::app::friend::{DisconnectReason, Session};
use crate::app::profile::Journal;
use crate::app::series::{Series, Settings};
use crate::game::board::{Numbering, Rules};

pub(crate) struct Controller {
    state: Box<dyn State>,
    shared: Shared,
    /// The running search, if any, for each [`Lane`]: foreground and background.
    jobs: [Option<Job>; Lane::ALL.len()],
    jobs_started: u64,
}

impl Controller {
    pub(crate) fn new(
        series: Series,
        journal: Journal,
        options: FrontEndOptions,
        entropy: ChaCha20Rng,
        now: Instant,
    ) -> Controller {
        let largest_board = *Rules::SIZES.end();
        let shared = Shared {
            series,
            journal,
            options,
            largest_board,
            entropy,
            now,
            trap_moment: None,
            save_failure: None,
            effects: Vec::new(),
        };
        Controller { state: Box::new(Menu), shared, jobs: Default::default(), jobs_started: 0 }
    }

    pub(crate) fn handle(&mut self, input: Input, now: Instant) -> Vec<Effect> {
        self.shared.now = now;
        let is_hurried = matches!(input, Input::Intent(Intent::Hurry));
        self.shared.trap_moment.take_if(|it| is_hurried || it.ends.is_some_and(|ends| ends <= now));
        let mut next = self.on_input(input);
        loop {
            self.follow(next);
            next = self.state.advance(&mut self.shared);
            if let Transition::Stay = next {
                break;
            }
        }
        for lane in Lane::ALL {
            self.update_search(lane);
        }
        std::mem::take(&mut self.shared.effects)
    }

    fn on_input(&mut self, input: Input) -> Transition {
        match input {
            Input::Intent(intent) => match self.on_intent(intent) {
                Ok(next) => return next,
                Err(Refusal::NotNow) => {}
                Err(refusal) => self.shared.tell(Event::Refused(refusal)),
            },
            Input::News(news) => return self.state.on_news(news, &mut self.shared),
            Input::SearchResult(number, result) => {
                let is_answered = |job: &Job| job.number == number;
                if let Some(job) = self.jobs.iter_mut().find(|job| job.iter().any(is_answered)) {
                    *job = None;
                    self.state.on_search_result(result, &mut self.shared);
                }
            }
            Input::Refreshed(state) => {
                self.shared.journal.refresh(*state);
                self.shared.tell(Event::Refreshed);
            }
            Input::Loaded(finished, changes) => {
                if !self.shared.journal.take_finished(finished, changes) {
                    self.shared.load();
                }
            }
            Input::Notice(notice) => self.shared.tell(Event::Notice(notice)),
            Input::SaveFailure(failure) => {
                let earlier = std::mem::replace(&mut self.shared.save_failure, failure.clone());
                if let (None, Some(failure)) = (earlier, failure) {
                    self.shared.tell(Event::CannotSave(failure));
                }
            }
            Input::Tick => {}
        }
        Transition::Stay
    }

    fn on_intent(&mut self, intent: Intent) -> Result<Transition, Refusal> {
        self.check(&intent)?;
        Ok(match intent {
            Intent::LeaveAtOnce(destination) => Transition::Leave(destination),
            Intent::Leave(destination) => self.state.on_wish_to_leave(destination, &self.shared),
            Intent::Fit(size) => {
                self.shared.largest_board = size;
                Transition::Stay
            }
            intent => self.state.take(intent, &mut self.shared)?,
        })
    }

    fn follow(&mut self, next: Transition) {
        if let Transition::Leave(_) = next {
            self.state.on_leave(&mut self.shared);
        }
        self.state = match next {
            Transition::Stay => return,
            Transition::Enter(state) => state,
            Transition::Begin(start) => {
                self.shared.begin(start);
                Box::new(Turns::default())
            }
            Transition::ShowMenu => Box::new(Menu),
            Transition::ShowResult => Box::new(Over::default()),
            Transition::Review(record, seats, of) => {
                Box::new(Reviewing::open(*record, seats, of, &mut self.shared))
            }
            Transition::Leave(Destination::Menu) => {
                self.shared.tell(Event::Left);
                Box::new(Menu)
            }
            Transition::Leave(Destination::Shell) => Box::new(Closed(self.failure().cloned())),
        };
    }

    /// Replaces the search that is running in `lane`, if the state now needs a different search.
    fn update_search(&mut self, lane: Lane) {
        let wanted = match lane {
            Lane::Foreground => self.state.search(&self.shared),
            Lane::Background => self.state.background_search(&self.shared),
        };
        let job = &mut self.jobs[lane as usize];
        if job.as_ref().map(|job| &job.task) != wanted.as_ref() {
            self.jobs_started += 1;
            *job = wanted.map(|task| Job { number: self.jobs_started, task });
            self.shared.effects.push(Effect::Search(lane, job.clone()));
        }
    }

    /// Returns the refusal that the intent would get now, if any.
    pub(crate) fn check(&self, intent: &Intent) -> Result<(), Refusal> {
        match (intent, self.view()) {
            (_, View::Closed(_)) => Err(Refusal::NotNow),
            (Intent::Leave(_) | Intent::LeaveAtOnce(_) | Intent::Fit(_), _) => Ok(()),
            (Intent::GiveUp, view) if view.game().is_none_or(|game| game.puzzle.is_none()) => {
                Err(Refusal::OnlyInPuzzle)
            }
            _ => self.state.check(intent, &self.shared),
        }
    }

    /// Tells whether this kind of game ever allows the intent, even if it would be refused now.
    pub(crate) fn offers(&self, intent: &Intent) -> bool {
        !matches!(
            self.check(intent),
            Err(Refusal::WithFriend | Refusal::InPuzzle | Refusal::OnlyInPuzzle)
        )
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.state.view(&self.shared)
    }

    /// Returns the time at which the controller next needs an [`Input::Tick`].
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.state.deadline().into_iter().chain(self.trap_moment().and_then(|it| it.ends)).min()
    }

    pub(crate) fn trap_moment(&self) -> Option<TrapMoment> {
        self.shared.trap_moment
    }

    pub(crate) fn save_failure(&self) -> Option<&str> {
        self.shared.save_failure.as_deref()
    }

    pub(crate) fn series(&self) -> &Series {
        &self.shared.series
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.shared.journal
    }

    pub(crate) fn friend(&self) -> Option<&Session> {
        self.state.session()
    }

    /// Returns what went wrong with the friend, if the program has to exit with a failure.
    pub(crate) fn failure(&self) -> Option<&DisconnectReason> {
        match self.view() {
            View::Closed(failure) => failure,
            _ => self.friend()?.status().failure(),
        }
    }

    /// Returns the rules of the board in view, or else those of the latest game.
    pub(crate) fn rules(&self) -> Rules {
        self.view().game().map_or(self.series().settings().rules, |game| game.record.rules())
    }

    pub(crate) fn numbering(&self) -> Numbering {
        Settings { rules: self.rules(), ..self.series().settings() }.numbering()
    }
}
