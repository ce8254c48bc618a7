//! One long-lived worker, which runs at most one search. A new job replaces the last.

use std::io;
use std::sync::mpsc::{self, Sender, SyncSender};

use super::Job;
use crate::engine::Memory;
use crate::solver::Limit;
use crate::tui::terminal::Message;

pub(in crate::tui) struct Thinker {
    messages: SyncSender<Message>,
    /// Started by the first job, since a game on 3×3 never needs it.
    worker: Option<Sender<(Job, Limit)>>,
    latest: Option<Limit>,
}

impl Thinker {
    pub(in crate::tui) fn new(messages: SyncSender<Message>) -> Thinker {
        Thinker { messages, worker: None, latest: None }
    }

    pub(in crate::tui) fn rest(&mut self) {
        if let Some(limit) = self.latest.take() {
            limit.watch().cancel();
        }
    }

    pub(in crate::tui) fn run(&mut self, job: Job) -> io::Result<()> {
        self.rest();
        let worker = self.worker.take().map_or_else(|| start(self.messages.clone()), Ok)?;
        let limit: Limit = self.latest.insert(job.task.limit()).clone();
        self.worker.insert(worker).send((job, limit)).map_err(io::Error::other)
    }
}

fn start(messages: SyncSender<Message>) -> io::Result<Sender<(Job, Limit)>> {
    let (worker, jobs) = mpsc::channel::<(Job, Limit)>();
    crate::system::spawn("thinker", move || {
        let mut memory: Memory = Memory::default();
        for (job, limit) in jobs.iter().filter(|(_, limit)| !limit.watch().is_cancelled()) {
            // Sending fails only once the game is over.
            let _ =
                messages.send(Message::Thought(Box::new((job, job.task.run(&limit, &mut memory)))));
        }
    })?;
    Ok(worker)
}
