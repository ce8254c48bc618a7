//! Analyses a position in order to suggest a move to the player.

use crate::ai::engine::{self, EngineCache};
use crate::ai::{Analysis, Limit};
use crate::game::board::Position;

/// The number of positions that may be searched for a suggestion on a large board.
pub(crate) const SUGGESTION_POSITIONS: u64 = 900_000;

/// Analyses a position for a suggestion. The result depends only on the position, and not on the
/// machine or on earlier searches.
pub(crate) fn suggestion(position: &Position, limit: &Limit, cache: &mut EngineCache) -> Analysis {
    engine::with_length(analysis(position, limit, cache), limit)
}

/// Analyses a position as [`suggestion()`] does, but does not measure the length of a win.
pub(super) fn analysis(position: &Position, limit: &Limit, cache: &mut EngineCache) -> Analysis {
    let limit = &limit.for_coach(position, SUGGESTION_POSITIONS);
    cache.fresh(position.rules()).suggest(position, limit)
}
