//! Runs the task that the state is waiting for on a thread of its own, and cancels stale ones.

use std::io;
use std::sync::mpsc::SyncSender;

use super::task::Task;
use super::terminal::{self, Message};
use crate::solver::Limit;

pub(super) struct Thinker {
    messages: SyncSender<Message>,
    running: Option<(Task, Limit)>,
}

impl Thinker {
    pub(super) fn new(messages: SyncSender<Message>) -> Thinker {
        Thinker { messages, running: None }
    }

    /// Makes `wanted` the only task that is running.
    pub(super) fn follow(&mut self, wanted: Option<Task>) -> io::Result<()> {
        if let Some((_, limit)) = self.running.take_if(|(task, _)| Some(*task) != wanted) {
            limit.watch().cancel();
        }
        let (Some(task), None) = (wanted, &self.running) else { return Ok(()) };
        let (limit, messages) = (task.limit(), self.messages.clone());
        self.running = Some((task, limit.clone()));
        terminal::spawn("thinker", move || {
            let answer = task.run(&limit);
            // A search that was cut short must not answer a later request for the same position.
            if !limit.watch().is_cancelled() {
                let _ = messages.send(Message::Thought(task, answer));
            }
        })
    }
}
