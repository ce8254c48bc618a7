//! Carries messages whole and in order, however often the connection is cut.
//!
//! Each side keeps what it has sent and counts what it has received. A new connection starts by
//! exchanging the counts, and the missing messages are sent again word for word. So cutting the
//! connection cannot make anything happen twice, not even the random draw of the trap's cell.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::message::{self, Greeting, GuestId, Rejection};
use super::wire::{Wire, Writer};
use crate::app::friend::{Bye, Message, News};
use crate::io::system::{lock, spawn};

const POLL_EVERY: Duration = Duration::from_millis(2);
const PING_EVERY: Duration = Duration::from_secs(2);

/// How long `close` waits when the goodbye is the only unconfirmed message.
const GOODBYE_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub(crate) struct Link(Arc<LinkState>);

struct LinkState {
    /// The callback for network events. Its lock is held during each call, which keeps the events
    /// in order. The lock is taken before `traffic`, and never by a front end, so a front end that
    /// falls behind cannot deadlock.
    deliver: Mutex<Box<dyn Fn(News) + Send>>,
    traffic: Mutex<Traffic>,
    /// The callbacks to run when the link is closed, or `None` once it has been closed.
    closers: Mutex<Option<Vec<Closer>>>,
}

type Closer = Box<dyn FnOnce() + Send>;

#[derive(Default)]
struct Traffic {
    visit: u64,
    guest: Option<GuestId>,
    writer: Option<Writer>,
    sent: Vec<Message>,
    /// The number of messages in `sent` that the other side has confirmed.
    confirmed: usize,
    received: usize,
    /// Whether the other side has left, or cannot be understood.
    has_ended: bool,
}

impl Traffic {
    fn send(&mut self, message: Message) {
        if !matches!(self.sent.last(), Some(Message::Bye(_))) {
            self.sent.push(message);
            self.write(message);
        }
    }

    fn ping(&self) {
        self.write(format!("ping {}", self.received));
    }

    fn write(&self, line: impl Display) {
        if let Some(writer) = &self.writer {
            writer.write(line);
        }
    }
}

impl Link {
    pub(super) fn new(deliver: impl Fn(News) + Send + 'static) -> io::Result<Link> {
        let link = Link(Arc::new(LinkState {
            deliver: Mutex::new(Box::new(deliver)),
            traffic: Mutex::default(),
            closers: Mutex::new(Some(Vec::new())),
        }));
        let pinged = link.clone();
        spawn("ping", move || {
            while !pinged.is_closed() {
                lock(&pinged.0.traffic).ping();
                thread::sleep(PING_EVERY);
            }
        })?;
        Ok(link)
    }

    /// Sends a message, unless it was meant for an earlier guest. `visit` is the number that
    /// [`News::Joined`] gave the intended guest.
    pub(crate) fn send(&self, visit: u64, message: Message) {
        let mut traffic = lock(&self.0.traffic);
        if traffic.visit == visit {
            traffic.send(message);
        }
    }

    /// Says goodbye, and waits up to `patience` until all that was sent has arrived. Returns true
    /// if every move arrived, or if the other side had already gone.
    pub(crate) fn close(&self, patience: Duration) -> bool {
        self.say_goodbye(Bye::Quit);
        let start = Instant::now();
        let is_settled =
            |traffic: &Traffic| match traffic.sent.len().saturating_sub(traffic.confirmed) {
                _ if traffic.visit == 0 || traffic.has_ended => true,
                0 => true,
                1 => start.elapsed() >= patience.min(GOODBYE_PATIENCE),
                _ => start.elapsed() >= patience,
            };
        while !is_settled(&lock(&self.0.traffic)) {
            thread::sleep(POLL_EVERY);
        }
        let closers = lock(&self.0.closers).take();
        for close in closers.into_iter().flatten() {
            close();
        }
        let mut traffic = lock(&self.0.traffic);
        if let Some(writer) = traffic.writer.take() {
            writer.cut();
        }
        traffic.has_ended
            || !traffic.sent.iter().skip(traffic.confirmed).any(|message| message.is_part_of_move())
    }

    pub(super) fn on_close(&self, close: impl FnOnce() + Send + 'static) {
        match &mut *lock(&self.0.closers) {
            Some(closers) => closers.push(Box::new(close)),
            None => close(),
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        lock(&self.0.closers).is_none()
    }

    pub(super) fn say_goodbye(&self, why: Bye) {
        lock(&self.0.traffic).send(Message::Bye(why));
    }

    pub(super) fn received(&self) -> usize {
        lock(&self.0.traffic).received
    }

    pub(super) fn has_ended(&self) -> bool {
        self.is_closed() || lock(&self.0.traffic).has_ended
    }

    pub(super) fn report(&self, news: News) {
        lock(&self.0.deliver)(news);
    }

    /// Switches the link to this connection, and resends the messages that the other side has
    /// missed. A host sends [`Greeting::Welcome`] before those messages.
    pub(super) fn attach(
        &self,
        writer: &Writer,
        guest: GuestId,
        their_count: usize,
        is_host: bool,
    ) -> Result<(), Rejection> {
        let deliver = lock(&self.0.deliver);
        let mut traffic = lock(&self.0.traffic);
        let is_new = traffic.guest != Some(guest);
        if is_new && traffic.writer.is_some() {
            return Err(Rejection::Busy);
        } else if self.is_closed() || their_count > if is_new { 0 } else { traffic.sent.len() } {
            return Err(Rejection::Gone);
        } else if is_new {
            *traffic =
                Traffic { visit: traffic.visit + 1, guest: Some(guest), ..Traffic::default() };
        }
        if let Some(replaced) = traffic.writer.replace(writer.clone()) {
            replaced.cut();
        }
        if is_host {
            writer.write(Greeting::Welcome { received: traffic.received });
        }
        traffic.confirmed = their_count;
        for message in &traffic.sent[their_count..] {
            writer.write(message);
        }
        let news = if is_new { News::Joined(traffic.visit) } else { News::Restored };
        drop(traffic);
        deliver(news);
        deliver(News::Confirmed(their_count));
        Ok(())
    }

    /// Delivers the messages from an attached connection, until it is cut or replaced.
    pub(super) fn read_from(&self, mut wire: Wire) {
        loop {
            let line = wire.read();
            let deliver = lock(&self.0.deliver);
            let mut traffic = lock(&self.0.traffic);
            if !traffic.writer.as_ref().is_some_and(|writer| writer.is(&wire.writer)) {
                return;
            }
            if let Some(confirmed) = line.as_deref().ok().and_then(message::ping) {
                if std::mem::replace(&mut traffic.confirmed, confirmed) != confirmed {
                    drop(traffic);
                    deliver(News::Confirmed(confirmed));
                }
                continue;
            }
            let news = match line {
                Ok(line) => Message::parse(&line).map_or(News::Garbled, News::Said),
                Err(error) if error.kind() == ErrorKind::InvalidData => News::Garbled,
                Err(_) => News::Lost,
            };
            traffic.received += usize::from(matches!(news, News::Said(_)));
            match news {
                News::Garbled => traffic.send(Message::Bye(Bye::Fault)),
                News::Said(_) => traffic.ping(),
                _ => {}
            }
            traffic.has_ended |= matches!(news, News::Garbled | News::Said(Message::Bye(_)));
            let is_last = traffic.has_ended || news == News::Lost;
            if is_last {
                traffic.writer = None;
            }
            drop(traffic);
            deliver(news);
            if is_last {
                return;
            }
        }
    }
}
