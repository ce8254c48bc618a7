//! The strategies of the computer players that have no levels.

use super::shortlist::Shortlist;
use crate::ai::engine::EngineCache;
use crate::ai::solver::Limit;
use crate::game::board::{Direction, Position};

/// The order in which the Adjacent player tries the neighbours of the last chosen cell.
pub(crate) const ADJACENT_ORDER: [Direction; 4] =
    [Direction::Right, Direction::Left, Direction::Up, Direction::Down];

pub(super) fn adjacent(position: &Position, limit: &Limit, cache: &mut EngineCache) -> Shortlist {
    let empty_neighbour = |direction| {
        let cell = position.rules().neighbour(position.last_choice()?, direction)?;
        position.empty().contains(cell).then(|| Shortlist::neighbour(cell, direction))
    };
    ADJACENT_ORDER
        .into_iter()
        .find_map(empty_neighbour)
        .unwrap_or_else(|| random(position, limit, cache))
}

pub(super) fn random(position: &Position, _: &Limit, _: &mut EngineCache) -> Shortlist {
    Shortlist::guessed(position.empty())
}

pub(super) fn opportunist(position: &Position, _: &Limit, _: &mut EngineCache) -> Shortlist {
    let cells = position.playable();
    position.wins_or_blocks(cells).map_or(Shortlist::guessed(cells), Shortlist::reasoned)
}

pub(super) fn expert(position: &Position, limit: &Limit, cache: &mut EngineCache) -> Shortlist {
    Shortlist::reasoned(cache.engine(position.rules()).moves_to_play(position, limit))
}
