//! Rival, a computer player that makes the mistakes of a person.
//!
//! Rival always takes an immediate win and blocks an immediate loss. Otherwise it looks a few moves
//! ahead, except in a lapse, when it plays a move that merely looks natural. It ignores a hidden
//! trap.

use super::level::Level;
use super::shortlist::{Lapse, Shortlist};
use crate::ai::solver::{Budget, Limit, Solver, with_root};
use crate::game::board::{Cells, Position};

struct Skill {
    /// The length, in moves, of the longest win that Rival sees for either side.
    depth: u8,
    /// The percentage of moves that Rival makes without looking ahead.
    lapses: u8,
    /// When Rival does not look ahead, it picks among the moves whose move-ordering weight is at
    /// least this percentage of the highest weight.
    min_weight_percent: u32,
}

/// Rival's skill at each level, from level 1 up. `docs/performance.md` lists the matches that were
/// used to tune these values.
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
/// Of the moves that pass its look-ahead, Rival picks among those whose move-ordering weight is at
/// least this percentage of the highest weight.
const CAREFUL_MIN_WEIGHT_PERCENT: u32 = 95;
/// The number of positions that Rival may visit for one move.
const EFFORT: u64 = 3000;
const TABLE_BYTES: usize = 1 << 20;

pub(crate) fn rival(position: &Position, level: Level) -> Shortlist {
    let cells = position.playable();
    if let Some(forced) = position.wins_or_blocks(cells) {
        return Shortlist::reasoned(forced);
    }
    let skill = &SKILLS[level.number() - 1];
    // Each move gets a new solver. With tables left from earlier moves the search would see
    // further, and the same seed would no longer give the same game.
    let solver = &Solver::new(position.rules(), TABLE_BYTES);
    let sound = look_ahead(solver, position, skill.depth);
    // On boards above 3×3, Rival is less often careless with its first mark, since a bad first move
    // would lose most games at once.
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

/// Returns the quickest wins within `depth` moves, or else the moves that hold out longest. It uses
/// iterative deepening.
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

/// Returns the moves among `cells` that lie on the most promising lines of both sides.
fn natural(solver: &Solver, position: &Position, cells: Cells, min_weight_percent: u32) -> Cells {
    let moves = with_root!(solver, position, |root| root.ordered(cells));
    let top = cells.iter().map(|cell| moves.weight(cell).into()).max().unwrap_or(0);
    cells
        .iter()
        .filter(|&cell| 100 * u32::from(moves.weight(cell)) >= min_weight_percent * top)
        .collect()
}
