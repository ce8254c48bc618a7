//! Runs a search on several threads.

use std::num::NonZero;
use std::thread;

use super::limit::Limit;
use super::tuning;
use crate::game::board::Position;

/// Returns the number of threads that should search a position. A search that has to repeat exactly
/// gets one thread.
pub(crate) fn count_for(position: &Position, limit: &Limit) -> usize {
    if limit.counts_positions() || position.playable().len() <= tuning::SINGLE_THREAD_CELLS {
        return 1;
    }
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Runs `work` on `threads` threads and passes each its number. The calling thread is number 0.
pub(crate) fn run(threads: usize, work: impl Fn(usize) + Sync) {
    thread::scope(|scope| {
        for number in 1..threads {
            // If a thread cannot be spawned, the other threads do its share of the work.
            let work = &work;
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(number));
        }
        work(0);
    });
}
