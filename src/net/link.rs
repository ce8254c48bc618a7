//! Carries messages whole and in order, however often the connection is cut.
//!
//! Each side keeps what it has sent and counts what it has received. A new connection starts with
//! those counts, and the rest is sent again word for word. So a cut can repeat nothing, not even a toss.

use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::message::{self, Bye, Greeting, Message, Name, Refusal};
use super::wire::{Pen, Wire};
use crate::system::{held, spawn};

const PING_EVERY: Duration = Duration::from_secs(2);

/// The goodbye alone is not worth a long wait.
const GOODBYE_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// A friend is there for a new series. The number tells this visit from earlier ones.
    Joined(u64),
    Said(Message),
    /// A line was no message, or too long.
    Garbled,
    Lost,
    Restored,
    /// The host cannot be reached, and why.
    Failed(String),
}

#[derive(Clone)]
pub(crate) struct Link(Arc<Ends>);

struct Ends {
    /// Held while news is delivered, which keeps it in order. It is taken before `state`, and never
    /// by a front end, so a front end that falls behind cannot deadlock.
    deliver: Mutex<Box<dyn Fn(News) + Send>>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    visit: u64,
    guest: Option<Name>,
    pen: Option<Pen>,
    sent: Vec<Message>,
    /// How many of those the other side has confirmed.
    confirmed: usize,
    received: usize,
    /// Whether the other side has left, or cannot be understood.
    has_ended: bool,
}

impl State {
    fn send(&mut self, message: Message) {
        if !matches!(self.sent.last(), Some(Message::Bye(_))) {
            self.sent.push(message);
            self.pen.iter().for_each(|pen| pen.write(message));
        }
    }

    fn ping(&self) {
        self.pen.iter().for_each(|pen| pen.write(format!("ping {}", self.received)));
    }
}

impl Link {
    pub(super) fn new(deliver: impl Fn(News) + Send + 'static) -> io::Result<Link> {
        let link: Link = Link(Arc::new(Ends {
            deliver: Mutex::new(Box::new(deliver)),
            state: Mutex::default(),
        }));
        let ends: Weak<Ends> = Arc::downgrade(&link.0);
        spawn("ping", move || {
            while ends.upgrade().map(|ends| held(&ends.state).ping()).is_some() {
                thread::sleep(PING_EVERY);
            }
        })?;
        Ok(link)
    }

    /// Messages for an earlier visit are dropped.
    pub(crate) fn send(&self, (visit, messages): (u64, Vec<Message>)) {
        let mut state = held(&self.0.state);
        if state.visit == visit {
            messages.into_iter().for_each(|message| state.send(message));
        }
    }

    /// Says goodbye, and waits up to `patience` until all that was sent has arrived.
    pub(crate) fn close(&self, patience: Duration) {
        self.say_goodbye(Bye::Quit);
        let start: Instant = Instant::now();
        let is_settled = |state: &State| match state.sent.len().saturating_sub(state.confirmed) {
            _ if state.visit == 0 || state.has_ended => true,
            0 => true,
            1 => start.elapsed() >= patience.min(GOODBYE_PATIENCE),
            _ => start.elapsed() >= patience,
        };
        while !is_settled(&held(&self.0.state)) {
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub(super) fn say_goodbye(&self, why: Bye) {
        held(&self.0.state).send(Message::Bye(why));
    }

    pub(super) fn received(&self) -> usize {
        held(&self.0.state).received
    }

    pub(super) fn has_ended(&self) -> bool {
        held(&self.0.state).has_ended
    }

    pub(super) fn report(&self, news: News) {
        held(&self.0.deliver)(news);
    }

    /// Makes this connection the one in use. The host also welcomes the guest on it.
    pub(super) fn attach(
        &self,
        pen: &Pen,
        guest: Name,
        their_count: usize,
        is_host: bool,
    ) -> Result<(), Refusal> {
        let deliver = held(&self.0.deliver);
        let mut state = held(&self.0.state);
        let is_new: bool = state.guest != Some(guest);
        if is_new && state.pen.is_some() {
            return Err(Refusal::Busy);
        } else if their_count > if is_new { 0 } else { state.sent.len() } {
            return Err(Refusal::Gone);
        } else if is_new {
            *state = State { visit: state.visit + 1, guest: Some(guest), ..State::default() };
        }
        let replaced: Option<Pen> = state.pen.replace(pen.clone());
        replaced.iter().for_each(Pen::cut);
        if is_host {
            pen.write(Greeting::Welcome { received: state.received });
        }
        state.confirmed = their_count;
        state.sent[their_count..].iter().for_each(|message| pen.write(message));
        let news: News = if is_new { News::Joined(state.visit) } else { News::Restored };
        drop(state);
        deliver(news);
        Ok(())
    }

    /// Delivers what comes on an attached connection, until it is cut or replaced.
    pub(super) fn listen(&self, mut wire: Wire) {
        loop {
            let line: io::Result<Vec<u8>> = wire.read();
            let deliver = held(&self.0.deliver);
            let mut state = held(&self.0.state);
            if !state.pen.as_ref().is_some_and(|pen| pen.is(&wire.pen)) {
                return;
            }
            if let Some(confirmed) = line.as_deref().ok().and_then(message::ping) {
                state.confirmed = confirmed;
                continue;
            }
            let news: News = match line {
                Ok(line) => Message::parse(&line).map_or(News::Garbled, News::Said),
                Err(error) if error.kind() == ErrorKind::InvalidData => News::Garbled,
                Err(_) => News::Lost,
            };
            state.received += usize::from(matches!(news, News::Said(_)));
            match news {
                News::Garbled => state.send(Message::Bye(Bye::Fault)),
                News::Said(_) => state.ping(),
                _ => {}
            }
            state.has_ended |= matches!(news, News::Garbled | News::Said(Message::Bye(_)));
            let is_last: bool = state.has_ended || news == News::Lost;
            state.pen.take_if(|_| is_last);
            drop(state);
            deliver(news);
            if is_last {
                return;
            }
        }
    }
}
