//! Selects the unfinished game that the command-line flags ask to resume.

use super::seat::{Seat, Seats};
use super::settings::{First, Settings};
use crate::ai::player::{Level, Opponent};

/// The settings that a game must have. A field is `None` if no flag sets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameFilter {
    pub(crate) player: Option<Opponent>,
    pub(crate) opponent: Option<Opponent>,
    pub(crate) level: Option<Level>,
    pub(crate) trap: Option<bool>,
    pub(crate) first: Option<First>,
    pub(crate) size: Option<u8>,
    pub(crate) line: Option<u8>,
}

impl GameFilter {
    pub(crate) fn admits(self, settings: Settings) -> bool {
        let Settings { seats, trap, first, rules, .. } = settings;
        self.admits_seats(seats)
            && self.level.is_none_or(|level| seats.level() == Some(level))
            && self.trap.is_none_or(|wanted| wanted == trap)
            && self.first.is_none_or(|wanted| wanted == first)
            && self.size.is_none_or(|size| size == rules.size())
            && self.line.is_none_or(|line| line == rules.line())
    }

    /// Tells whether the players of X and O match `--player` and `--opponent`. Without `--player`,
    /// the opponent may hold either mark, since the menu lets the player choose O.
    fn admits_seats(self, seats: Seats) -> bool {
        let are = |x, o| seats.has_same_players(Seats { x, o });
        match (self.player.map(Seat::from), self.opponent.map(Seat::from)) {
            (Some(x), o) => are(x, o.unwrap_or(seats.o)),
            (None, Some(other)) => are(Seat::Person, other) || are(other, Seat::Person),
            (None, None) => true,
        }
    }
}
