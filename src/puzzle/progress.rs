//! The player's level in puzzles, and what is set at each.

use strum::{Display, EnumString, VariantNames};

use super::validate::{Goal, LONGEST_WIN};
use crate::board::Rules;
use crate::solver::TUNING;

/// For each level, the board's size and the length of a win.
const LADDER: [(u8, u8); 12] = [
    (3, 2),
    (3, 3),
    (5, 2),
    (5, 3),
    (6, 3),
    (8, 2),
    (7, 3),
    (5, 4),
    (8, 3),
    (6, 4),
    (5, 5),
    (6, 6),
];

/// The kinds take turns in this order.
const KINDS: [Kind; 5] = [Kind::Win, Kind::Defend, Kind::Win, Kind::Odds, Kind::Win];
/// The board on which long wins are commonest.
const LONG_WIN_SIZE: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Kind {
    Win,
    Defend,
    Odds,
}

/// What the flags ask of every puzzle. The level decides the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub(crate) kind: Option<Kind>,
    pub(crate) rules: Option<Rules>,
    pub(crate) moves: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// An index into the ladder.
    rung: usize,
    /// Puzzles solved in a row.
    pub(crate) run: u32,
}

impl Progress {
    pub(crate) const LEVELS: usize = LADDER.len();

    pub(crate) fn new(level: usize, run: u32) -> Option<Progress> {
        (1..=Progress::LEVELS).contains(&level).then(|| Progress { rung: level - 1, run })
    }

    pub(crate) fn level(self) -> usize {
        self.rung + 1
    }

    /// After a puzzle of this level. Another window may have moved the player's level meanwhile, and
    /// then solving an easier one does not raise it, nor missing a harder one lower it.
    pub(crate) fn after(self, level: usize, is_solved: bool) -> Progress {
        if is_solved {
            let rung = self.rung + usize::from(level >= self.level());
            Progress { rung: rung.min(Progress::LEVELS - 1), run: self.run.saturating_add(1) }
        } else {
            Progress { rung: self.rung.saturating_sub(usize::from(level <= self.level())), run: 0 }
        }
    }
}

impl Goal {
    pub(crate) fn kind(self) -> Kind {
        match self {
            Goal::Win(_) => Kind::Win,
            Goal::Defend => Kind::Defend,
            Goal::Odds => Kind::Odds,
        }
    }
}

impl Filter {
    /// Why no puzzle can pass this filter, if that is known without a search.
    pub(crate) fn objection(self) -> Option<String> {
        let size = self.rules.map(Rules::size);
        match (self.kind, self.moves) {
            (Some(Kind::Defend | Kind::Odds), Some(_)) => Some("--moves is only for a win".into()),
            (_, Some(moves)) if !(2..=LONGEST_WIN).contains(&moves) => {
                Some(format!("a win takes from 2 to {LONGEST_WIN} moves"))
            }
            (_, Some(moves)) if size.is_some_and(|size| 2 * moves > size * size) => {
                Some(format!("that board has no room for a win in {moves}"))
            }
            (Some(Kind::Odds), _) if self.rules.is_some_and(|rules| !rules.is_solved_in_full()) => {
                Some(format!("odds are proven only up to --size {}", TUNING.solved_size))
            }
            _ => None,
        }
    }

    /// The goal and the board of the puzzle with this number, counted from 0 in each launch.
    pub(crate) fn choose(self, progress: Progress, number: u64) -> (Goal, Rules) {
        let (size, length) = LADDER[progress.rung];

        let is_mixed = self.moves.is_none() && self.rules.is_none() && progress.rung > 0;
        let kind = self.kind.unwrap_or(if is_mixed {
            KINDS[number as usize % KINDS.len()]
        } else {
            Kind::Win
        });
        let (goal, size) = match (kind, self.moves) {
            (Kind::Win, Some(moves)) => {
                (Goal::Win(moves), if moves <= 3 { size } else { LONG_WIN_SIZE })
            }
            // A board that the flags chose may be too small or too large for the longer wins.
            (Kind::Win, None) if self.rules.is_some() => (Goal::Win(length.min(3)), size),
            (Kind::Win, None) => (Goal::Win(length), size),
            (Kind::Defend, _) => (Goal::Defend, size.min(TUNING.solved_size)),
            (Kind::Odds, _) => (Goal::Odds, size.min(TUNING.solved_size)),
        };
        (goal, self.rules.or(Rules::of_size(size).ok()).unwrap_or_default())
    }
}
