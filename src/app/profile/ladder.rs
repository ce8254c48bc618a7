//! The player's level against the computer player Rival on one board, and how each result changes
//! that level.

use std::cmp::Ordering;

use crate::ai::player::Level;
use crate::app::series::Settings;
use crate::game::board::Rules;

/// A board, with or without the trap. The player has a separate level for each variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Variant {
    pub(crate) rules: Rules,
    pub(crate) trap: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    pub(crate) level: Level,
    /// The number of draws in a row, without advice or undo, that count toward the next level.
    pub(crate) draws: u8,
    /// The number of draws in a row, without advice or undo, against the highest level. Games in
    /// which the player chose that level count too.
    pub(crate) top_draws: u8,
    /// Whether the player has ever drawn three times in a row against the highest level.
    pub(crate) is_held: bool,
    /// Whether the player has ever beaten the highest level. This is independent of `is_held`.
    pub(crate) is_beaten: bool,
}

/// A finished game against Rival.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RivalGame {
    pub(crate) level: Level,
    /// Whether the player chose the level.
    pub(crate) is_fixed: bool,
    pub(crate) is_aided: bool,
    /// The player's result: `Greater` for a win, `Equal` for a draw and `Less` for a loss.
    pub(crate) result: Ordering,
}

/// The effect of one game on the player's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LadderStep {
    Up(Level),
    Down(Level),
    /// The player now has this many draws in a row, which count toward promotion to this level.
    Draws(u8, Level),
    /// The player now has this many draws in a row against the highest level.
    TopDraws(u8),
    Held,
    Beaten,
    Stays(Level, StayReason),
}

/// Why a game left the level where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StayReason {
    Aided,
    Fixed,
    /// The game was played against this level, but the player's level has changed since.
    OtherLevel(Level),
    EndOfLadder,
}

impl From<Settings> for Variant {
    fn from(Settings { rules, trap, .. }: Settings) -> Variant {
        Variant { rules, trap }
    }
}

impl RivalGame {
    /// Describes a finished game. Returns `None` unless one person played Rival.
    pub(crate) fn of(settings: Settings, is_aided: bool, result: Ordering) -> Option<RivalGame> {
        let level = settings.seats.level()?;
        Some(RivalGame { level, is_fixed: settings.level.is_some(), is_aided, result })
    }
}

impl Ladder {
    pub(crate) const DRAWS_FOR_A_STEP: u8 = 3;

    pub(crate) fn count(&mut self, game: RivalGame) -> LadderStep {
        let at_top = self.count_at_top(game);
        let step = match game.is_fixed {
            true => LadderStep::Stays(self.level, StayReason::Fixed),
            false => self.climb(game),
        };
        match (at_top, step) {
            (None, _)
            | (Some(LadderStep::TopDraws(_)), LadderStep::Up(_) | LadderStep::Draws(..)) => step,
            (Some(at_top), _) => at_top,
        }
    }

    /// Updates the record against the highest level. Returns `None` unless the game was played at
    /// that level without help, and is a win or one of the draws in a row that set `is_held`.
    fn count_at_top(&mut self, game: RivalGame) -> Option<LadderStep> {
        if game.level != Level::HIGHEST {
            if game.result.is_lt() && !game.is_fixed {
                self.top_draws = 0;
            }
            return None;
        }
        let draws = std::mem::take(&mut self.top_draws) + 1;
        if game.is_aided || game.result.is_lt() {
            None
        } else if game.result.is_gt() {
            self.is_beaten = true;
            Some(LadderStep::Beaten)
        } else if self.is_held {
            None
        } else if draws == Ladder::DRAWS_FOR_A_STEP {
            self.is_held = true;
            Some(LadderStep::Held)
        } else {
            self.top_draws = draws;
            Some(LadderStep::TopDraws(draws))
        }
    }

    fn climb(&mut self, game: RivalGame) -> LadderStep {
        let level = self.level;
        let other_level = LadderStep::Stays(level, StayReason::OtherLevel(game.level));
        // A win or a draw against a lower level says nothing about the current level, so it does
        // not end a run of draws either.
        if game.level < level && game.result.is_ge() {
            return other_level;
        }
        let draws = std::mem::take(&mut self.draws) + 1;
        match (game.result, level.below(), level.above()) {
            (Ordering::Less, ..) if game.level > level => other_level,
            (Ordering::Less, None, _) => LadderStep::Stays(level, StayReason::EndOfLadder),
            (Ordering::Less, Some(below), _) => {
                self.level = below;
                LadderStep::Down(below)
            }
            _ if game.is_aided => LadderStep::Stays(level, StayReason::Aided),
            (.., None) => LadderStep::Stays(level, StayReason::EndOfLadder),
            (Ordering::Equal, _, Some(above)) if draws < Ladder::DRAWS_FOR_A_STEP => {
                self.draws = draws;
                LadderStep::Draws(draws, above)
            }
            (.., Some(above)) => {
                self.level = above;
                LadderStep::Up(above)
            }
        }
    }
}
