//! Feeds messages to the state, and decides when to draw. It sleeps whenever nothing is due.

use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::app::App;
use super::saver::Saver;
use super::terminal::{self, Display, Message};
use super::thinking::{Order, Thinker};
use super::view::{self, Look};
use crate::engine::Memory;
use crate::net::{Contact, Link};

/// How many messages may wait. A flood of input is then held back, and memory stays small.
const BACKLOG: usize = 256;
/// How long a burst of input may put off the next frame.
const LONGEST_BURST: Duration = Duration::from_millis(100);

struct EventLoop {
    app: App,
    look: Look,
    display: Display,
    /// When the screen must next be drawn, if it is out of date.
    frame_due: Option<Instant>,
}

pub(super) fn run(
    app: App,
    look: Look,
    saver: &mut Saver,
    contact: Option<Contact>,
) -> io::Result<App> {
    let (_full_screen, listener) = terminal::take_over()?;
    let mut this = EventLoop { app, look, display: Display::default(), frame_due: None };
    this.handle(Message::Redraw)?;
    this.draw()?;

    let (sender, messages) = mpsc::sync_channel(BACKLOG);
    let mut thinker = Thinker::new(sender.clone());
    listener.start(sender.clone())?;
    saver.start(sender.clone())?;
    let deliver = move |news| drop(sender.send(Message::Friend(news)));
    let link: Option<Link> = contact.map(|contact| contact.start(deliver)).transpose()?;
    loop {
        this.think(&mut thinker)?;
        // This comes before any frame, so a move that has been seen is never lost to a signal.
        saver.hand_over(this.app.shared.journal.take_changes());
        if let (Some(link), Some(session)) = (&link, &mut this.app.shared.friend) {
            link.send(session.outgoing(&this.app.shared.series));
        }
        if this.app.has_quit() {
            link.zip(this.app.shared.friend_status())
                .inspect(|(link, status)| link.close(status.patience()));
            return Ok(this.app);
        }
        // A message that is waiting comes before any deadline, so a burst is drawn only once.
        let message = match this.frame_due.into_iter().chain(this.app.deadline()).min() {
            Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => Some(messages.recv().map_err(io::Error::other)?),
        };
        match message {
            Some(message) => this.handle(message)?,
            None if this.app.deadline().is_some_and(|due| due <= Instant::now()) => {
                this.app.advance(Instant::now());
                this.frame_due = Some(Instant::now());
            }
            None => this.draw().map(|()| saver.write())?,
        }
    }
}

impl EventLoop {
    fn handle(&mut self, message: Message) -> io::Result<()> {
        let now = Instant::now();
        match message {
            Message::Key(key) => {
                self.app.press(key, now);
                self.frame_due.get_or_insert(now + LONGEST_BURST);
            }
            Message::Click(place) => {
                let mut targets = view::targets(&self.app, self.look).into_iter();
                if let Some(place) = self.display.locate(place)
                    && let Some((_, action)) = targets.find(|(area, _)| area.contains(place))
                {
                    self.app.click(action, now);
                    self.frame_due.get_or_insert(now + LONGEST_BURST);
                }
            }
            Message::Quiet => self.frame_due = self.frame_due.and(Some(now)),
            Message::Redraw => {
                self.app.window = self.display.fit_window()?;
                self.frame_due = Some(now);
            }
            Message::Thought(thought) => {
                self.app.answer(thought.0, thought.1, now);
                self.frame_due = Some(now);
            }
            Message::Friend(news) => {
                self.app.hear(news, now);
                self.frame_due = Some(now);
            }
            Message::Notice(notice) => {
                self.app.shared.tell(&notice);
                self.frame_due = Some(now);
            }
            Message::Failed(error) => return Err(error),
        }
        Ok(())
    }

    fn think(&mut self, thinker: &mut Thinker) -> io::Result<()> {
        while let Some(order) = self.app.order() {
            thinker.rest();
            match order {
                Order::Run(job) if job.task.is_instant() => {
                    let now: Instant = Instant::now();
                    self.app.answer(
                        job,
                        job.task.run(&job.task.limit(), &mut Memory::default()),
                        now,
                    );
                    self.frame_due.get_or_insert(now);
                }
                Order::Run(job) => thinker.run(job)?,
                Order::Rest => {}
            }
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.display.show(|frame| view::draw(&self.app, self.look, frame))?;
        self.app.shown(Instant::now());
        self.frame_due = None;
        Ok(())
    }
}
