//! When a search has to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::position::{Position, Trap};

/// How long a search may go on. The time runs from when the limit is made.
#[derive(Clone, Debug, Default)]
pub struct Limit {
    deadline: Option<Instant>,
    cancelled: Cancel,
}

/// Stops a search from another thread.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel(Arc<AtomicBool>);

impl Limit {
    /// No limit: search until every score is proven. Above 5×5 that can take for ever.
    pub fn none() -> Limit {
        Limit::default()
    }

    /// Stop after this long, and estimate whatever is not proven by then.
    pub fn time(allowed: Duration) -> Limit {
        Limit { deadline: Instant::now().checked_add(allowed), ..Limit::none() }
    }

    /// For a move or a suggestion.
    pub(crate) fn for_play(position: &Position) -> Limit {
        Limit::unless_quick(position, Duration::from_millis(900))
    }

    /// For each move of a review, which has many to get through.
    pub(crate) fn for_review(position: &Position) -> Limit {
        Limit::unless_quick(position, Duration::from_millis(400))
    }

    /// Boards that are solved in a blink get no limit, so that they are exact on a busy machine too.
    fn unless_quick(position: &Position, allowed: Duration) -> Limit {
        let largest_quick = if position.trap() == Trap::Hidden { 4 } else { 5 };
        if position.rules().size() <= largest_quick { Limit::none() } else { Limit::time(allowed) }
    }

    pub(crate) fn cancelled_by(self, cancelled: Cancel) -> Limit {
        Limit { cancelled, ..self }
    }

    /// The time that is left, if there is a deadline.
    pub(super) fn remaining(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()))
    }

    /// The same limit, ending earlier by `spare`.
    pub(super) fn sparing(&self, spare: Duration) -> Limit {
        let deadline =
            self.deadline.map(|deadline| deadline.checked_sub(spare).unwrap_or(deadline));
        Limit { deadline, cancelled: self.cancelled.clone() }
    }

    pub(crate) fn is_reached(&self) -> bool {
        self.cancelled.0.load(Ordering::Relaxed) || self.remaining() == Some(Duration::ZERO)
    }
}

impl Cancel {
    pub(crate) fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
