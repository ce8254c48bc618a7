//! The player's record against one computer.

use std::cmp::Ordering;

use super::ladder::Variant;
use crate::ai::player::Opponent;
use crate::app::series::Settings;

/// An opponent, a board with or without the trap, and whether the player had help. Games with the
/// same matchup are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Matchup {
    pub(crate) variant: Variant,
    /// The opponent without a level, so that the results against all of Rival's levels add up.
    pub(crate) opponent: Opponent,
    /// Whether the games had advice or an undo.
    pub(crate) aided: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Results {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    /// The number of wins in a row, ending with the latest game.
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
}

/// Sorts unaided games first, and then by opponent, board and trap.
impl Ord for Matchup {
    fn cmp(&self, other: &Matchup) -> Ordering {
        let key = |it: &Matchup| (it.aided, it.opponent.name, it.variant);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Matchup {
    fn partial_cmp(&self, other: &Matchup) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Matchup {
    /// Returns the matchup for these settings, or `None` unless one person plays one computer.
    pub(crate) fn of(settings: Settings, aided: bool) -> Option<Matchup> {
        let opponent = settings.seats.your_opponent()?.without_level();
        Some(Matchup { opponent, variant: settings.into(), aided })
    }
}

impl Results {
    /// Counts one game, in which `Greater` is a win for the player and `Less` is a loss.
    pub(super) fn count(&mut self, result: Ordering) {
        let count = match result {
            Ordering::Greater => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Less => &mut self.losses,
        };
        *count = count.saturating_add(1);
        self.streak = if result.is_gt() { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub(crate) fn games(self) -> u64 {
        [self.wins, self.draws, self.losses].map(u64::from).iter().sum()
    }

    pub(crate) fn is_possible(self) -> bool {
        self.streak <= self.best_streak && self.best_streak <= self.wins
    }
}

/// Adds up the results of two matchups. Streaks cannot be added, so they are zero in the sum.
impl std::ops::Add for Results {
    type Output = Results;

    fn add(self, other: Results) -> Results {
        Results {
            wins: self.wins.saturating_add(other.wins),
            draws: self.draws.saturating_add(other.draws),
            losses: self.losses.saturating_add(other.losses),
            ..Results::default()
        }
    }
}
