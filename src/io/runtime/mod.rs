//! Carries out the controller's effects for both front ends: searching, saving and talking to the
//! friend. The results and the front end's own input arrive on one channel, on which the runtime
//! sleeps.

mod saver;
mod searcher;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Instant;

use self::saver::Saver;
use self::searcher::Searcher;
use crate::app::controller::{Controller, Destination, Effect, Event, Input, Intent, Lane};
use crate::app::friend::{DisconnectReason, News};
use crate::app::series::PartialSettings;
use crate::io::net::{self, Link};
use crate::io::store::Store;

/// The capacity of the runtime's channel. Senders block when the channel is full, so a flood of
/// input cannot use much memory.
const MOST_WAITING: usize = 256;

/// A front end's access to the controller. The runtime implements this trait, and so do tests.
pub(crate) trait Driver {
    fn controller(&self) -> &Controller;

    /// Passes an intent to the controller, carries out its effects, and returns the events to show.
    fn request(&mut self, intent: Intent) -> io::Result<Vec<Event>>;

    /// Works like `request`, but does not first load what another window has saved. A key has to
    /// act on what was on screen when it was pressed.
    fn request_as_shown(&mut self, intent: Intent) -> io::Result<Vec<Event>> {
        self.request(intent)
    }

    fn now(&self) -> Instant {
        Instant::now()
    }
}

/// The owner of the controller, which carries out its effects. `I` is the type of the front end's
/// input, such as a key or a line.
pub(crate) struct Runtime<I> {
    controller: Controller,
    sender: SyncSender<LoopMessage<I>>,
    inbox: Receiver<LoopMessage<I>>,
    searchers: [Searcher; Lane::ALL.len()],
    saver: Saver,
    /// The store from which the state is reloaded when its file changes. Only the saver writes.
    store: Store,
    link: Option<Link>,
    /// A counter that grows whenever a link is closed, so that late events from the old link can be
    /// recognised and dropped.
    link_number: u64,
    /// Whether the link was closed before our last move had arrived.
    has_lost_move: bool,
}

enum LoopMessage<I> {
    /// An input for the controller. It is boxed, since the channel allocates all its slots at once.
    Controller(Box<Input>),
    FrontEnd(I),
    /// News of the friend, with the `link_number` of the link that it came over.
    News(u64, News),
}

/// Everything that a front end needs in order to start.
pub(crate) struct Launch {
    pub(crate) controller: Controller,
    pub(crate) store: Store,
    pub(crate) presets: PartialSettings,
    /// The first intent, if the command line has already asked for something.
    pub(crate) opening: Option<Intent>,
    /// Messages about what went wrong in reading the store.
    pub(crate) notices: Vec<String>,
}

/// The reason why `Runtime::wait` returned.
pub(crate) enum WakeReason<I> {
    /// The controller has handled an input, and these events are to be shown.
    Events(Vec<Event>),
    Input(I),
    Timeout,
}

/// The information to print once the front end has ended.
pub(crate) struct ExitReport {
    pub(crate) notices: Vec<String>,
    /// Whether an unfinished game is on disk, to be resumed.
    pub(crate) keeps_game: bool,
    pub(crate) failure: Option<DisconnectReason>,
}

impl<I: Send + 'static> Driver for Runtime<I> {
    fn controller(&self) -> &Controller {
        &self.controller
    }

    fn request(&mut self, intent: Intent) -> io::Result<Vec<Event>> {
        self.handle(Input::Intent(intent))
    }

    fn request_as_shown(&mut self, intent: Intent) -> io::Result<Vec<Event>> {
        self.pass(Input::Intent(intent))
    }
}

impl<I: Send + 'static> Runtime<I> {
    /// Creates the runtime. No thread starts until there is work for it, so the first frame does
    /// not wait for any thread.
    pub(crate) fn new(controller: Controller, store: Store) -> Runtime<I> {
        let (sender, inbox) = mpsc::sync_channel(MOST_WAITING);
        let searchers = Lane::ALL.map(|_| Searcher::new(to_controller(&sender)));
        let waker = sender.clone();
        // If the channel is full, the runtime will wake anyway, and waiting for room could hold up
        // the last write.
        let wake = move || drop(waker.try_send(LoopMessage::Controller(Box::new(Input::Tick))));
        let saver = Saver::new(store.clone(), to_controller(&sender), wake);
        Runtime {
            controller,
            sender,
            inbox,
            searchers,
            saver,
            store,
            link: None,
            link_number: 0,
            has_lost_move: false,
        }
    }

    /// Returns a function with which other threads send the front end's input. The function fails
    /// once the runtime has ended.
    pub(crate) fn sender(&self) -> impl Fn(I) -> io::Result<()> + Clone + Send + use<I> {
        let sender = self.sender.clone();
        move |input| {
            sender.send(LoopMessage::FrontEnd(input)).map_err(|_| io::ErrorKind::BrokenPipe.into())
        }
    }

    /// Waits for something to happen, or until the deadline `until`. A queued message is returned
    /// even if the deadline has passed, so that a burst of keys is drawn only once.
    pub(crate) fn wait(&mut self, until: Option<Instant>) -> io::Result<WakeReason<I>> {
        let failure = self.saver.failure(Instant::now()).map(|error| error.unwritable());
        let overdue = self.saver.deadline().filter(|_| failure.is_none());
        if failure.as_deref() != self.controller.save_failure() {
            return self.pass(Input::SaveFailure(failure)).map(WakeReason::Events);
        } else if let Some(state) = self.changed_state() {
            return self.pass(state).map(WakeReason::Events);
        } else if let Some(answer) = self.searchers.iter_mut().find_map(Searcher::instant_answer) {
            return self.handle(answer).map(WakeReason::Events);
        }
        let tick = self.controller.deadline().into_iter().chain(overdue).min();
        let message = match until.into_iter().chain(tick).min() {
            Some(due) => self.inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => self.inbox.recv().map_err(RecvTimeoutError::from),
        };
        let input = match message {
            Ok(LoopMessage::FrontEnd(input)) => return Ok(WakeReason::Input(input)),
            Ok(LoopMessage::Controller(input)) => *input,
            Ok(LoopMessage::News(link, news)) if link == self.link_number => Input::News(news),
            Ok(LoopMessage::News(..)) => return Ok(WakeReason::Events(Vec::new())),
            Err(_) if tick.is_some_and(|due| due <= Instant::now()) => Input::Tick,
            Err(_) => return Ok(WakeReason::Timeout),
        };
        self.handle(input).map(WakeReason::Events)
    }

    /// Passes an input to the controller, after loading whatever another window has saved, so that
    /// starting a game and counting its result both use the player's latest saved level.
    fn handle(&mut self, input: Input) -> io::Result<Vec<Event>> {
        let mut events = Vec::new();
        if let Some(state) = self.changed_state() {
            events = self.pass(state)?;
        }
        events.extend(self.pass(input)?);
        Ok(events)
    }

    /// Returns the saved state as an input, if its file has changed. Returns `None` while a change
    /// is on its way to the disk, because the controller then knows more than the file does.
    fn changed_state(&mut self) -> Option<Input> {
        if !self.controller.journal().is_saving() || !self.saver.is_idle() {
            return None;
        }
        self.store.load_state_if_changed().map(|state| Input::Refreshed(Box::new(state)))
    }

    fn pass(&mut self, input: Input) -> io::Result<Vec<Event>> {
        let mut events = Vec::new();
        for effect in self.controller.handle(input, Instant::now()) {
            match (effect, &self.link) {
                (Effect::Tell(event), _) => events.push(event),
                (Effect::Search(lane, job), _) => self.searchers[lane as usize].replace(job)?,
                (Effect::Save(change), _) => self.saver.write(*change)?,
                (Effect::Load, _) => self.saver.load()?,
                (Effect::Connect(contact), _) => {
                    let sender = self.sender.clone();
                    let number = self.link_number;
                    let deliver = move |news| drop(sender.send(LoopMessage::News(number, news)));
                    self.link = Some(net::connect(contact, deliver)?);
                }
                (Effect::Send(guest, message), Some(link)) => link.send(guest, message),
                (Effect::HangUp(patience), Some(link)) => {
                    self.has_lost_move |= !link.close(patience);
                    self.link = None;
                    self.link_number += 1;
                }
                (Effect::Send(..) | Effect::HangUp(_), None) => {}
            }
        }
        Ok(events)
    }

    /// Says goodbye to the friend and waits for the last save, however the front end has ended.
    pub(crate) fn finish(mut self) -> ExitReport {
        // Leaving starts no thread, so this request cannot fail.
        let _ = self.request(Intent::LeaveAtOnce(Destination::Shell));
        let unsaved = self.saver.finish();
        let mut notices = Vec::new();
        for message in self.inbox.try_iter() {
            if let LoopMessage::Controller(input) = message
                && let Input::Notice(notice) = *input
            {
                notices.push(notice);
            }
        }
        let keeps_game = unsaved.is_none() && self.controller.journal().keeps_game();
        notices.extend(unsaved);
        if self.has_lost_move {
            notices.push("Your last move did not reach your friend.".into());
        }
        ExitReport { notices, keeps_game, failure: self.controller.failure().cloned() }
    }
}

/// Returns a function that sends inputs to the controller. It ignores errors, because sending fails
/// only once the program is ending.
fn to_controller<I: Send>(
    sender: &SyncSender<LoopMessage<I>>,
) -> impl Fn(Input) + Send + Sync + use<I> {
    let sender = sender.clone();
    move |input| drop(sender.send(LoopMessage::Controller(Box::new(input))))
}
