//! Keeps the one search that is running the same as the one that is wanted.

use super::Task;

#[derive(Debug, Default)]
pub(in crate::tui) struct Agenda {
    running: Option<Job>,
    jobs: u64,
}

/// One run of a task. Its number tells it from any other run of the same task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Job {
    number: u64,
    pub(in crate::tui) task: Task,
}

/// Either one ends the job that was running.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum Order {
    Run(Job),
    Rest,
}

impl Agenda {
    /// What the thinker must be told, if anything, so that it works on `wanted`.
    pub(in crate::tui) fn follow(&mut self, wanted: Option<Task>) -> Option<Order> {
        if self.running.map(|job| job.task) == wanted {
            return None;
        }
        self.jobs += 1;
        self.running = wanted.map(|task| Job { number: self.jobs, task });
        Some(self.running.map_or(Order::Rest, Order::Run))
    }

    /// Notes that a job has ended, and tells whether it was the running one. Any other was cut short.
    pub(in crate::tui) fn close(&mut self, job: Job) -> bool {
        self.running.take_if(|running| *running == job).is_some()
    }
}
