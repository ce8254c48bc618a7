//! When a search has to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use crate::board::{Position, Trap};

const IN_PLAY: Duration = Duration::from_millis(900);

/// How long a search may go on. The time runs from when the limit is made, so make one a search.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::{Limit, Record, solve};
///
/// let record: Record = "8x8 trap".parse()?;
/// let analysis = solve(record.position(), &Limit::time(Duration::from_millis(10)));
/// assert!(!analysis.is_exact() && !analysis.best().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Limit {
    deadline: Option<Instant>,
    watch: Arc<Watch>,
    /// For tests: how often each share may be asked before it is reached, and how often it has been.
    #[cfg(test)]
    pub(crate) asks: Option<(u32, Arc<AtomicU32>)>,
}

/// Lets another thread follow a search, and stop it.
#[derive(Debug, Default)]
pub(crate) struct Watch {
    cancelled: AtomicBool,
    proven: AtomicU32,
}

impl Limit {
    /// No limit: search until every score is proven. Above 5×5 that can take for ever.
    pub fn none() -> Limit {
        Limit {
            deadline: None,
            watch: Arc::default(),
            #[cfg(test)]
            asks: None,
        }
    }

    /// Stop after about this long, and estimate whatever is not proven by then.
    pub fn time(allowed: Duration) -> Limit {
        Limit { deadline: Instant::now().checked_add(allowed), ..Limit::none() }
    }

    /// For a move or a suggestion. Boards that are solved in a blink get no limit, so that they are
    /// exact on a busy machine too.
    pub(crate) fn for_play(position: &Position) -> Limit {
        let largest_quick = if position.trap() == Trap::Hidden { 4 } else { 5 };
        if position.rules().size() <= largest_quick {
            return Limit::none();
        }
        Limit::time(IN_PLAY)
    }

    /// For each move of a review, which has many to get through. Above 5×5 the early ones are
    /// seldom proven however long they get.
    pub(crate) fn for_review(position: &Position) -> Limit {
        match position.rules().size() {
            ..=5 => Limit::for_play(position),
            _ => Limit::time(Duration::from_millis(300)),
        }
    }

    pub(crate) fn watch(&self) -> &Watch {
        &self.watch
    }

    /// The time that is left, if there is a deadline.
    pub(crate) fn remaining(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()))
    }

    /// This part of the time that is left, but all except a second of a long time.
    pub(crate) fn share(&self, part: f64) -> Limit {
        let spare: Duration =
            self.remaining().unwrap_or_default().mul_f64(1.0 - part).min(Duration::from_secs(1));
        self.until(self.deadline.map(|end| end - spare))
    }

    /// This part of the time that is left, but no more than of a move in play. It is for a search
    /// that need not finish.
    pub(crate) fn brief(&self, part: f64) -> Limit {
        let time: Duration = self.remaining().unwrap_or(IN_PLAY).min(IN_PLAY).mul_f64(part);
        self.until(Some(Instant::now() + time))
    }

    fn until(&self, deadline: Option<Instant>) -> Limit {
        Limit {
            deadline,
            watch: Arc::clone(&self.watch),
            #[cfg(test)]
            asks: self.asks.as_ref().map(|(most, _)| (*most, Arc::default())),
        }
    }

    pub(crate) fn is_reached(&self) -> bool {
        #[cfg(test)]
        if let Some((most, asked)) = &self.asks {
            return asked.fetch_add(1, Ordering::Relaxed) >= *most;
        }
        self.watch.is_cancelled() || self.remaining() == Some(Duration::ZERO)
    }
}

impl Watch {
    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// How many cells have their score so far.
    pub(crate) fn proven(&self) -> u32 {
        self.proven.load(Ordering::Relaxed)
    }

    pub(super) fn count_proven(&self, cells: u32) {
        self.proven.fetch_add(cells, Ordering::Relaxed);
    }
}
