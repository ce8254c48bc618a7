//! Rival, a computer player that makes the mistakes of a person.
//!
//! It always takes a win and blocks a loss in one. Otherwise it looks a few moves ahead, except
//! when it has a lapse and plays a move that merely looks natural. It ignores a hidden trap.

use super::level::Level;
use super::shortlist::{Lapse, Shortlist};
use crate::ai::solver::{Budget, Limit, Solver, with_root};
use crate::game::board::{Cells, Position};

struct Skill {
    /// It sees its own wins, and the other side's, up to this many moves long.
    depth: u8,
    /// The percentage of its moves that it makes without looking ahead.
    lapses: u8,
    /// In a lapse it takes any move with at least this percentage of the heaviest move's weight.
    min_weight_percent: u32,
}

/// From level 1 up. `docs/performance.md` has the matches that these were set by.
const SKILLS: [Skill; 10] = [
    Skill { depth: 2, lapses: 92, min_weight_percent: 0 },
    Skill { depth: 2, lapses: 80, min_weight_percent: 0 },
    Skill { depth: 3, lapses: 69, min_weight_percent: 0 },
    Skill { depth: 3, lapses: 58, min_weight_percent: 0 },
    Skill { depth: 4, lapses: 48, min_weight_percent: 0 },
    Skill { depth: 4, lapses: 38, min_weight_percent: 5 },
    Skill { depth: 4, lapses: 29, min_weight_percent: 10 },
    Skill { depth: 4, lapses: 20, min_weight_percent: 20 },
    Skill { depth: 5, lapses: 11, min_weight_percent: 35 },
    Skill { depth: 7, lapses: 2, min_weight_percent: 50 },
];
/// The same percentage when it chooses among the moves that it has searched.
const CAREFUL_MIN_WEIGHT_PERCENT: u32 = 95;
/// The positions that it may visit for one move.
const EFFORT: u64 = 3000;
const TABLE_BYTES: usize = 1 << 20;

pub(crate) fn rival(position: &Position, level: Level) -> Shortlist {
    let cells = position.playable();
    if let Some(forced) = position.wins_or_blocks(cells) {
        return Shortlist::reasoned(forced);
    }
    let skill = &SKILLS[level.number() - 1];
    // Tables from an earlier search would stretch the effort, and a seed would no longer repeat.
    let solver = &Solver::new(position.rules(), TABLE_BYTES);
    let sound = look_ahead(solver, position, skill.depth);
    // On a large board its first mark gets more thought, or most games would be lost at once.
    let is_opening = position.marks(position.mover()).is_empty() && position.rules().size() > 3;
    let lapse = Lapse {
        cells: natural(solver, position, cells, skill.min_weight_percent),
        percent: if is_opening { skill.lapses / 3 } else { skill.lapses },
    };
    Shortlist {
        lapse: Some(lapse),
        ..Shortlist::reasoned(natural(solver, position, sound, CAREFUL_MIN_WEIGHT_PERCENT))
    }
}

/// The quickest wins within `depth` moves, or else the moves that hold out longest, by iterative deepening.
fn look_ahead(solver: &Solver, position: &Position, depth: u8) -> Cells {
    let limit = &Limit::positions(EFFORT);
    let mut cells = position.playable();
    for moves in 2..=depth {
        match solver.winning(position, cells, moves, limit) {
            Ok(wins) if wins.is_empty() => {}
            Ok(wins) => return wins,
            Err(_) => break,
        }
        match solver.losing(position, cells, Budget::Moves(moves.into()), limit) {
            Ok(lost) if lost != cells => cells = cells - lost,
            _ => break,
        }
    }
    cells
}

/// Those of `cells` that lie on the most promising lines of both sides.
fn natural(solver: &Solver, position: &Position, cells: Cells, min_weight_percent: u32) -> Cells {
    let moves = with_root!(solver, position, |root| root.ordered(cells));
    let top = cells.iter().map(|cell| moves.weight(cell).into()).max().unwrap_or(0);
    cells
        .iter()
        .filter(|&cell| 100 * u32::from(moves.weight(cell)) >= min_weight_percent * top)
        .collect()
}
