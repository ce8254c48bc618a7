//! The thresholds that shape a search as a whole, and the share of a limit that each stage gets. A
//! constant that concerns just one technique is in that technique's file.
//!
//! A share is a fraction of what is left when the stage starts.

use std::time::Duration;

use crate::game::board::Rules;

/// The time for a computer's move.
pub(crate) const MOVE_TIME: Duration = Duration::from_millis(900);
/// The most that a share holds back for the later stages of a search.
pub(crate) const MOST_RESERVED: Duration = Duration::from_secs(1);
/// The largest board that is solved in full within a move's time.
pub(crate) const SOLVED_SIZE: u8 = 5;
/// The same while a trap is hidden.
pub(crate) const SOLVED_SIZE_WITH_TRAP: u8 = 4;
/// Up to this many open cells, a search is over before a thread could start.
pub(crate) const SINGLE_THREAD_CELLS: u32 = 12;
/// Up to this many open cells, a full search is too quick to need a threat-space search.
pub(crate) const FULL_SEARCH_CELLS: u32 = 25;
/// With shorter lines than this, even an empty board can hold a forced win.
pub(crate) const LONG_LINE: u8 = 5;
/// The positions that a search for a quick win may visit, which take a few milliseconds.
pub(crate) const QUICK_WIN_POSITIONS: u64 = 5200;

/// After this many positions, a threat-space method yields most of its time to the full search.
pub(crate) const THREAT_SPACE_POSITIONS: u64 = 300_000;
/// How many times over each position beyond that is counted.
pub(crate) const OVERDUE_COST: u64 = 128;
/// How many times over the work of a method with low priority is counted.
pub(crate) const LOW_PRIORITY_COST: u64 = 8;

/// The most that a table takes in play. The estimate's table never takes more.
pub(crate) const TABLE_BYTES: usize = 10 << 20;
/// The most that each table takes in an engine for many short searches.
pub(crate) const SMALL_TABLE_BYTES: usize = 4 << 20;
/// The most that each of the solver's three tables takes in a long search of a large board.
pub(crate) const LONG_SEARCH_TABLE_BYTES: usize = 320 << 20;
/// From this limit on, a search counts as long.
pub(crate) const LONG_SEARCH: Duration = Duration::from_secs(2);
/// Up to this many open cells, the proofs usually finish.
pub(crate) const FEW_CELLS: u32 = 25;
/// With a trap hidden among more cells than this, a score is seldom proven in a second.
pub(crate) const HARD_ODDS_CELLS: u32 = 30;

/// The search for one move that cannot lose, which comes before all else.
pub(crate) const SAFE_MOVE_SHARE: f64 = 0.4;
/// The same in a calm position, where that proof is at its hardest and little else can be proven.
pub(crate) const CALM_SAFE_MOVE_SHARE: f64 = 0.95;
/// The first proofs.
pub(crate) const PROOF_SHARE: f64 = 0.5;
/// The same with few cells open.
pub(crate) const FEW_CELLS_PROOF_SHARE: f64 = 0.8;
/// The same for hard odds.
pub(crate) const HARD_ODDS_PROOF_SHARE: f64 = 0.1;
/// More proofs of hard odds, once some have succeeded.
pub(crate) const HARD_ODDS_RETRY_SHARE: f64 = 0.7;
/// In a review, the proof of the move that was played.
pub(crate) const PLAYED_MOVE_SHARE: f64 = 0.4;
/// The estimate, when the proofs have not settled the position.
pub(crate) const ESTIMATE_SHARE: f64 = 0.5;
/// The attempt to prove the estimate's choice safe, when only other moves are.
pub(crate) const SAFE_CHOICE_SHARE: f64 = 0.6;
/// The attempt to prove or refute the estimate's choice.
pub(crate) const CHECK_CHOICE_SHARE: f64 = 0.9;
/// Each of the two stages of a tie-break on a large board.
pub(crate) const TIE_BREAK_SHARE: f64 = 0.5;
/// The second of those stages, where scores were asked for. They should not wait for it.
pub(crate) const SCORED_TIE_BREAK_SHARE: f64 = 0.03;
/// Under a hidden trap, the proofs of the same position without one.
pub(crate) const TRAPLESS_PROOF_SHARE: f64 = 0.5;
/// The tie-break that follows those proofs.
pub(crate) const TRAPLESS_TIE_BREAK_SHARE: f64 = 0.7;
/// The first search for the true length of a win.
pub(crate) const EXACT_LENGTH_SHARE: f64 = 0.1;
/// The search for ever shorter wins, when that has not finished.
pub(crate) const SHORTENING_SHARE: f64 = 0.7;
/// Under a hidden trap, the search for wins that rest on few cells.
pub(crate) const LIKELY_WIN_SHARE: f64 = 0.2;

impl Rules {
    /// Whether every move on this board is scored within a move's time, when no trap is hidden.
    pub(crate) fn is_solved_in_full(self) -> bool {
        self.size() <= SOLVED_SIZE
    }
}
