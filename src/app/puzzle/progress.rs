//! The player's puzzle level, and the kinds of puzzle that each level offers.

use strum::{Display, EnumString, VariantNames};

use super::validate::{Goal, LONGEST_WIN, PuzzleSource};
use crate::ai::SOLVED_SIZE;
use crate::game::board::Rules;

/// The board size and the difficulty of one level's puzzles.
#[derive(Clone, Copy)]
struct Rung {
    size: u8,
    /// The number of moves that a win takes.
    win: u8,
    /// For a defence puzzle, the length, in moves, of the win that the other side threatens.
    threat: u8,
}

const LADDER: [Rung; 12] = [
    Rung { size: 3, win: 2, threat: 2 },
    Rung { size: 3, win: 3, threat: 2 },
    Rung { size: 5, win: 2, threat: 2 },
    Rung { size: 5, win: 3, threat: 2 },
    Rung { size: 6, win: 3, threat: 3 },
    Rung { size: 8, win: 2, threat: 3 },
    Rung { size: 7, win: 3, threat: 3 },
    Rung { size: 5, win: 4, threat: 3 },
    Rung { size: 8, win: 3, threat: 4 },
    Rung { size: 6, win: 4, threat: 4 },
    Rung { size: 5, win: 5, threat: 4 },
    Rung { size: 6, win: 6, threat: 4 },
];

/// The order in which the kinds of puzzle take turns.
const KINDS: [Kind; 5] = [Kind::Win, Kind::Defend, Kind::Win, Kind::Odds, Kind::Win];
/// The first level with odds puzzles, which ask for the best move while a trap is hidden. They need
/// some knowledge of forks and defences.
const FIRST_ODDS_LEVEL: usize = 5;
/// One puzzle in this many has a sprung trap, from the second level on.
const TRAP_EVERY: u64 = 4;
/// The size of the board on which long wins are most common.
const LONG_WIN_SIZE: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Kind {
    Win,
    Defend,
    Odds,
}

/// The command-line flags that every puzzle must satisfy. The level decides whatever they leave
/// open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleFilter {
    pub(crate) kind: Option<Kind>,
    pub(crate) rules: Option<Rules>,
    pub(crate) moves: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The player's level, as an index into `LADDER`.
    rung: usize,
    /// The number of puzzles solved in a row.
    pub(crate) run: u32,
    /// Whether a puzzle of the highest level has ever been solved.
    pub(crate) is_mastered: bool,
}

impl Progress {
    pub(crate) const LEVELS: usize = LADDER.len();

    pub(crate) fn new(level: usize, run: u32) -> Option<Progress> {
        (1..=Progress::LEVELS).contains(&level).then(|| Progress {
            rung: level - 1,
            run,
            is_mastered: false,
        })
    }

    pub(crate) fn level(self) -> usize {
        self.rung + 1
    }

    /// Returns the progress after a puzzle is solved or failed. Another window may have changed the
    /// level since the puzzle was shown, so solving an easier puzzle does not raise the level, and
    /// failing a harder puzzle does not lower it.
    pub(super) fn after(self, source: PuzzleSource, is_solved: bool) -> Progress {
        let PuzzleSource::Level(level) = source else { return self };
        if is_solved {
            Progress {
                rung: (self.rung + usize::from(level >= self.level())).min(Progress::LEVELS - 1),
                run: self.run.saturating_add(1),
                is_mastered: self.is_mastered || source.is_top_level(),
            }
        } else {
            Progress {
                rung: self.rung.saturating_sub(usize::from(level <= self.level())),
                run: 0,
                ..self
            }
        }
    }
}

impl PuzzleSource {
    pub(crate) fn is_top_level(self) -> bool {
        self == PuzzleSource::Level(Progress::LEVELS)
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

impl PuzzleFilter {
    /// Returns the reason why no puzzle can pass this filter, if that is known without a search.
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
                Some(format!("odds are proven only up to --size {SOLVED_SIZE}"))
            }
            _ => None,
        }
    }

    /// Returns the source of the next puzzle. A puzzle of the highest level counts as one level
    /// lower if its board is shrunk to fit the window.
    pub(super) fn source(self, progress: Progress, largest: u8) -> PuzzleSource {
        match progress.level() {
            _ if self != PuzzleFilter::default() => PuzzleSource::Flags,
            Progress::LEVELS if LADDER[progress.rung].size > largest => {
                PuzzleSource::Level(Progress::LEVELS - 1)
            }
            level => PuzzleSource::Level(level),
        }
    }

    /// Tells whether the puzzle with this number should ask for the best odds against a hidden
    /// trap. If no unseen puzzle of that kind is found, the player gets a find-the-win puzzle
    /// instead.
    pub(super) fn wants_odds(self, progress: Progress, number: u64) -> bool {
        self == PuzzleFilter::default()
            && progress.level() >= FIRST_ODDS_LEVEL
            && KINDS[number as usize % KINDS.len()] == Kind::Odds
    }

    /// Tells whether the puzzle with this number should have a sprung trap.
    pub(super) fn wants_trap(self, progress: Progress, number: u64) -> bool {
        self == PuzzleFilter::default()
            && progress.rung > 0
            && number % TRAP_EVERY == TRAP_EVERY / 2
    }

    /// Returns the length, in moves, of the win that the player must stop in a defence puzzle at
    /// this level. Returns `None`, meaning any length, if command-line flags choose the puzzle.
    pub(super) fn threat(self, progress: Progress, rules: Rules) -> Option<u8> {
        (self == PuzzleFilter::default()).then(|| LADDER[progress.rung].threat.min(rules.size()))
    }

    /// Returns the goal and the board of the puzzle with this number. The size is at most
    /// `largest`, unless the flags choose the board or ask for a win that needs a larger board.
    pub(super) fn choose(self, progress: Progress, number: u64, largest: u8) -> (Goal, Rules) {
        let Rung { size, win, .. } = LADDER[progress.rung];
        let (size, length) = within(largest, size, win);
        let is_mixed = self.moves.is_none() && self.rules.is_none() && progress.rung > 0;
        let defends = is_mixed && KINDS[number as usize % KINDS.len()] == Kind::Defend;
        let kind = self.kind.unwrap_or(if defends { Kind::Defend } else { Kind::Win });
        let (goal, size) = match (kind, self.moves) {
            (Kind::Win, Some(moves)) => {
                (Goal::Win(moves), if moves <= 3 { size } else { LONG_WIN_SIZE })
            }
            // A board chosen on the command line may be too small or too large for the longer wins.
            (Kind::Win, None) if self.rules.is_some() => (Goal::Win(length.min(3)), size),
            (Kind::Win, None) => (Goal::Win(length), size),
            (Kind::Defend, _) => (Goal::Defend, size.min(SOLVED_SIZE)),
            (Kind::Odds, _) => (Goal::Odds, size.min(SOLVED_SIZE)),
        };
        (goal, self.rules.or(Rules::of_size(size).ok()).unwrap_or_default())
    }
}

/// Reduces a board size and a win's length to fit a board of at most `largest`. 4×4 is skipped,
/// since it has hardly any wins. A win takes at most three moves on 3×3, and five on 5×5.
fn within(largest: u8, size: u8, length: u8) -> (u8, u8) {
    let size = if largest < 5 { 3 } else { size.min(largest) };
    (size, length.min(size))
}
