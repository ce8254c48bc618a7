//! Runs one search at a time on a long-lived worker thread. A new job replaces the previous job.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use crate::ai::Limit;
use crate::ai::engine::EngineCache;
use crate::app::controller::{Input, Job};
use crate::io::system::spawn;

pub(super) struct Searcher {
    deliver: Arc<dyn Fn(Input) + Send + Sync>,
    /// The channel to the worker thread, which is started when a job first needs it. On 3×3, only
    /// generating a puzzle needs the thread.
    worker: Option<Sender<(Job, Limit)>>,
    /// The search limit of the worker's latest job, kept as a handle for cancelling that job.
    running: Option<Limit>,
    /// A job that is too short to be worth sending to the worker thread.
    instant: Option<Job>,
    instant_cache: EngineCache,
}

impl Searcher {
    pub(super) fn new(deliver: impl Fn(Input) + Send + Sync + 'static) -> Searcher {
        Searcher {
            deliver: Arc::new(deliver),
            worker: None,
            running: None,
            instant: None,
            instant_cache: EngineCache::default(),
        }
    }

    pub(super) fn replace(&mut self, job: Option<Job>) -> io::Result<()> {
        if let Some(limit) = self.running.take() {
            limit.cancel();
        }
        self.instant = None;
        let Some(job) = job else { return Ok(()) };
        if job.task.is_instant() {
            self.instant = Some(job);
            return Ok(());
        }
        let worker = self.worker.take().map_or_else(|| self.start_worker(), Ok)?;
        let limit = self.running.insert(job.task.limit()).clone();
        self.worker.insert(worker).send((job, limit)).map_err(io::Error::other)
    }

    /// Runs the short job, if one is waiting.
    pub(super) fn instant_answer(&mut self) -> Option<Input> {
        let Job { number, task } = self.instant.take()?;
        Some(Input::SearchResult(number, task.run(&task.limit(), &mut self.instant_cache)))
    }

    fn start_worker(&self) -> io::Result<Sender<(Job, Limit)>> {
        let (worker, jobs) = mpsc::channel::<(Job, Limit)>();
        let deliver = Arc::clone(&self.deliver);
        spawn("searcher", move || {
            let mut cache = EngineCache::default();
            for (Job { number, task }, limit) in jobs {
                if !limit.is_cancelled() {
                    deliver(Input::SearchResult(number, task.run(&limit, &mut cache)));
                }
            }
        })?;
        Ok(worker)
    }
}
