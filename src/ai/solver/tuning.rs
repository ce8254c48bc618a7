//! The thresholds that shape a search as a whole, and the share of a limit that each stage gets. A
//! constant that concerns just one technique is in that technique's file.
//!
//! A share is a fraction of what is left when the stage starts.

use std::time::Duration;

use crate::game::board::Rules;

/// The time for a computer's move.
pub(crate) const MOVE_TIME: Duration = Duration::from_millis(900);
/// The most time that one stage of a search leaves for the later stages.
pub(crate) const MOST_RESERVED: Duration = Duration::from_secs(1);
/// The size of the largest board that is solved in full within a move's time.
pub(crate) const SOLVED_SIZE: u8 = 5;
/// The size of the largest board that is solved in full within a move's time while a trap is
/// hidden.
pub(crate) const SOLVED_SIZE_WITH_TRAP: u8 = 4;
/// Up to this many open cells, a search is over before a thread could start.
pub(crate) const SINGLE_THREAD_CELLS: u32 = 12;
/// Up to this many open cells, a full search is too quick to need a threat-space search.
pub(crate) const FULL_SEARCH_CELLS: u32 = 25;
/// The winning line length from which a forced win is unlikely early in the game. With shorter
/// lines, the first player can have a forced win even on an empty board.
pub(crate) const LONG_LINE: u8 = 5;
/// The number of positions that a search for a quick win may visit. They take a few milliseconds.
pub(crate) const EASY_WIN_POSITIONS: u64 = 5200;

/// Once the threat-space search for wins, or for losses, has had this much work, it gives up most
/// of its time to the full search. It is more positions than a move's time allows, so that the
/// search keeps its share for a whole move.
pub(crate) const THREAT_SPACE_WORK: u64 = 1_200_000;
/// Work beyond `THREAT_SPACE_WORK` counts this many times more. The scheduler runs the search with
/// the least work, so a search that is overdue runs less often.
pub(crate) const OVERDUE_COST: u64 = 128;
/// The work of a low-priority search is multiplied by this factor, so that the scheduler, which
/// picks the search with the least work, picks it less often.
pub(crate) const LOW_PRIORITY_COST: u64 = 8;

/// The maximum size of each transposition table during play. The heuristic search's table keeps
/// this size even in a long search.
pub(crate) const TABLE_BYTES: usize = 10 << 20;
/// The maximum size of each of the solver's tables in an engine for many short searches.
pub(crate) const SMALL_TABLE_BYTES: usize = 4 << 20;
/// The maximum size of each of the solver's three tables in a long search of a large board.
pub(crate) const LONG_SEARCH_TABLE_BYTES: usize = 320 << 20;
/// A search with at least this much time gets the larger tables of `LONG_SEARCH_TABLE_BYTES`, if
/// the board is large.
pub(crate) const LONG_SEARCH: Duration = Duration::from_secs(2);
/// Up to this many open cells, the proofs usually finish.
pub(crate) const FEW_CELLS: u32 = 25;
/// With a trap hidden among more cells than this, a score is seldom proven in a second.
pub(crate) const HARD_ODDS_CELLS: u32 = 36;

/// The share of the limit for finding one move that cannot lose, which is the first stage.
pub(crate) const SAFE_MOVE_SHARE: f64 = 0.4;
/// The share of the limit for finding one move that cannot lose, when five or more in a row are
/// needed and no completable line has two marks yet. That proof is then at its hardest.
pub(crate) const CALM_SAFE_MOVE_SHARE: f64 = 0.95;
/// The share of the limit for the first attempt to prove the scores.
pub(crate) const PROOF_SHARE: f64 = 0.5;
/// The share of the limit for that attempt once a move is known to be safe. Only a win can do
/// better then, and a poor estimate costs no game.
pub(crate) const WIN_SEARCH_SHARE: f64 = 0.8;
/// The share of the limit for proofs that usually finish: with at most `FEW_CELLS` cells open, or
/// with a trap hidden among at most `HARD_ODDS_CELLS`.
pub(crate) const LIKELY_PROOF_SHARE: f64 = 0.8;
/// The share of the limit for proving scores when a trap is hidden among more than
/// `HARD_ODDS_CELLS` cells.
pub(crate) const HARD_ODDS_PROOF_SHARE: f64 = 0.1;
/// The share of the limit for a second attempt at the scores, when a trap is hidden among many
/// cells and the first attempt proved some.
pub(crate) const HARD_ODDS_RETRY_SHARE: f64 = 0.7;
/// The share of the limit that a review spends on proving the score of the move that was played.
pub(crate) const PLAYED_MOVE_SHARE: f64 = 0.4;
/// The share of the limit for estimating the best move when the proofs have not found it.
pub(crate) const ESTIMATE_SHARE: f64 = 0.5;
/// The share of the limit for proving that the heuristic search's move does not lose, when that is
/// known only of other moves.
pub(crate) const SAFE_CHOICE_SHARE: f64 = 0.6;
/// The share of the limit for proving the score of the move that the heuristic search picked.
pub(crate) const CHECK_CHOICE_SHARE: f64 = 0.9;
/// The share of the limit for each of the two stages of choosing among equally scored moves on a
/// large board: first an exact search, then the heuristic search.
pub(crate) const TIE_BREAK_SHARE: f64 = 0.5;
/// The share of the limit for the heuristic search that chooses among equally scored moves, when
/// the caller asked for every score. It is small so that the scores are not delayed.
pub(crate) const SCORED_TIE_BREAK_SHARE: f64 = 0.03;
/// The share of the limit for the first search for the exact length of a win.
pub(crate) const EXACT_LENGTH_SHARE: f64 = 0.1;
/// The share of the limit for finding ever shorter wins, when the exact length was not found.
pub(crate) const SHORTENING_SHARE: f64 = 0.7;
/// The share of the limit, under a hidden trap, for finding wins that need few cells.
pub(crate) const LIKELY_WIN_SHARE: f64 = 0.2;

impl Rules {
    /// Tells whether every move on this board is scored within a move's time, when no trap is
    /// hidden.
    pub(crate) fn is_solved_in_full(self) -> bool {
        self.size() <= SOLVED_SIZE
    }
}
