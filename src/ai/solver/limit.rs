//! The limit at which a search has to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::tuning;
use crate::game::board::{Position, Trap};

/// A limit on how long a search may go on. The clock starts when the limit is created, so create a
/// new limit for each search.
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
    clock: Clock,
    /// The clock's reading at which the search stops.
    deadline: Option<Duration>,
    progress: Arc<SharedProgress>,
}

#[derive(Clone, Debug)]
enum Clock {
    /// Real time since this instant.
    Wall(Instant),
    /// The number of positions visited. Each counts as a microsecond, so that both kinds of clock
    /// can be divided among the stages of a search by the same code.
    Positions(Arc<AtomicU64>),
}

/// Lets another thread follow a search, and stop it.
#[derive(Debug, Default)]
struct SharedProgress {
    cancelled: AtomicBool,
    /// The time from which the search counts as cancelled.
    cancels_at: Option<Instant>,
    proven: AtomicU32,
}

impl Limit {
    /// Creates a limit that lets a search run until every score is proven. Above 5×5 such a search
    /// may never finish.
    pub fn none() -> Limit {
        Limit { clock: Clock::Wall(Instant::now()), deadline: None, progress: Arc::default() }
    }

    /// Creates a limit that stops a search after about this long. Whatever is not proven by then is
    /// estimated.
    pub fn time(allowed: Duration) -> Limit {
        Limit { deadline: Some(allowed), ..Limit::none() }
    }

    /// Creates a limit that stops a search after about this many positions. Whatever is not proven
    /// by then is estimated.
    ///
    /// The search runs on one thread and ignores the time, so it gives the same answer on every
    /// run, however busy the machine is. As under any limit, a check for quick wins may visit a few
    /// thousand positions more.
    ///
    /// ```
    /// use tictactoe::{Limit, Record, solve};
    ///
    /// let record: Record = "8x8 28 29".parse()?;
    /// let search = || solve(record.position(), &Limit::positions(5_000));
    /// assert_eq!(search(), search());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(allowed: u64) -> Limit {
        Limit {
            clock: Clock::Positions(Arc::default()),
            deadline: Some(Duration::from_micros(allowed)),
            progress: Arc::default(),
        }
    }

    /// Returns the time that is left, if there is a deadline.
    pub(crate) fn remaining(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_sub(self.elapsed()))
    }

    /// Returns a limit for one stage of a search, which gets `fraction` of the remaining time. No
    /// more than `tuning::MOST_RESERVED` is kept back for later stages, so with a long limit this
    /// stage gets more.
    pub(crate) fn share(&self, fraction: f64) -> Limit {
        let reserved =
            self.remaining().unwrap_or_default().mul_f64(1.0 - fraction).min(tuning::MOST_RESERVED);
        Limit { deadline: self.deadline.map(|end| end.saturating_sub(reserved)), ..self.clone() }
    }

    /// Returns a limit for a stage that need not finish. The stage gets `fraction` of what is left,
    /// or `fraction` of `tuning::MOVE_TIME` if that is less.
    pub(crate) fn capped_share(&self, fraction: f64) -> Limit {
        let allowed =
            self.remaining().unwrap_or(tuning::MOVE_TIME).min(tuning::MOVE_TIME).mul_f64(fraction);
        Limit { deadline: Some(self.elapsed() + allowed), ..self.clone() }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.progress.cancelled.load(Ordering::Relaxed)
            || self.progress.cancels_at.is_some_and(|time| Instant::now() >= time)
    }

    pub(crate) fn is_reached(&self) -> bool {
        self.is_cancelled() || self.remaining() == Some(Duration::ZERO)
    }

    /// Returns the number of positions visited so far, for a limit that counts positions.
    pub(crate) fn visited(&self) -> u64 {
        self.elapsed().as_micros() as u64
    }

    pub(super) fn counts_positions(&self) -> bool {
        matches!(self.clock, Clock::Positions(_))
    }

    pub(super) fn count_visited(&self, positions: u64) {
        if let Clock::Positions(visited) = &self.clock {
            visited.fetch_add(positions, Ordering::Relaxed);
        }
    }

    pub(super) fn count_proven(&self, cells: u32) {
        self.progress.proven.fetch_add(cells, Ordering::Relaxed);
    }

    fn elapsed(&self) -> Duration {
        match &self.clock {
            Clock::Wall(start) => start.elapsed(),
            Clock::Positions(visited) => Duration::from_micros(visited.load(Ordering::Relaxed)),
        }
    }

    /// Returns the limit for a computer's move. Boards that are solved quickly get no limit, so
    /// that play on them is exact even on a busy machine.
    pub(crate) fn for_play(position: &Position) -> Limit {
        let is_quick = match position.trap() {
            Trap::Hidden => position.rules().size() <= tuning::SOLVED_SIZE_WITH_TRAP,
            _ => position.rules().is_solved_in_full(),
        };
        if is_quick { Limit::none() } else { Limit::time(tuning::MOVE_TIME) }
    }

    /// Returns a limit for one of the coach's searches, which is cancelled along with `self`.
    ///
    /// The new limit counts positions, so that the coach says the same on any machine. If `self`
    /// counts positions too, the new limit allows no more than `self` was given. On a small board
    /// the search runs to its end.
    pub(crate) fn for_coach(&self, position: &Position, positions: u64) -> Limit {
        let is_small = position.rules().is_solved_in_full();
        let own = self.deadline.filter(|_| self.counts_positions());
        let positions = own.map_or(positions, |own| positions.min(own.as_micros() as u64));
        let limit = if is_small { Limit::none() } else { Limit::positions(positions) };
        Limit { progress: Arc::clone(&self.progress), ..limit }
    }

    /// Creates a limit that cancels itself after this long. Unlike a deadline, that also stops the
    /// searches that count positions, which [`Limit::for_coach`] derives from it.
    pub(crate) fn cancelled_after(time: Duration) -> Limit {
        let cancels_at = Instant::now().checked_add(time);
        Limit {
            progress: Arc::new(SharedProgress { cancels_at, ..Default::default() }),
            ..Limit::none()
        }
    }

    pub(crate) fn cancel(&self) {
        self.progress.cancelled.store(true, Ordering::Relaxed);
    }

    /// Returns the number of cells whose score has been proven so far.
    pub(crate) fn proven(&self) -> u32 {
        self.progress.proven.load(Ordering::Relaxed)
    }
}
