//! The thresholds that shape a search as a whole, and the share of a limit that each stage gets. A
//! constant that concerns just one technique is in that technique's file.
//!
//! A share is a fraction of what is left when the stage starts.

use std::time::Duration;

use crate::board::Rules;

pub(crate) struct Tuning {
    /// The time for a computer's move.
    pub(crate) move_time: Duration,
    /// The positions for a suggestion on a large board.
    #[cfg(feature = "program")]
    pub(crate) suggestion_positions: u64,
    /// The same for each move of a review. There are many to judge, and the early ones are seldom
    /// proven however long they get.
    #[cfg(feature = "program")]
    pub(crate) review_positions: u64,
    /// The same for the length of a win, once one is proven.
    #[cfg(feature = "program")]
    pub(crate) length_positions: u64,
    /// The same for the best move at each step of a forced sequence.
    #[cfg(feature = "program")]
    pub(crate) step_positions: u64,
    /// The same for a win without which the sequence cannot go on.
    #[cfg(feature = "program")]
    pub(crate) sequence_positions: u64,
    /// The most that a share holds back for the later stages of a search.
    pub(crate) most_reserved: Duration,
    /// The largest board that is solved in full within a move's time.
    pub(crate) solved_size: u8,
    /// The same while a trap is hidden.
    #[cfg(feature = "program")]
    pub(crate) solved_size_with_trap: u8,
    /// Up to this many open cells, a search is over before a thread could start.
    pub(crate) single_thread_cells: u32,
    /// Up to this many open cells, a full search is too quick to need a threat-space search.
    pub(crate) full_search_cells: u32,
    /// With shorter lines than this, even an empty board can hold a forced win.
    pub(crate) long_line: u8,
    /// The positions that a search for a quick win may visit, which take a few milliseconds.
    pub(crate) quick_win_positions: u64,
    /// After this many positions, a threat-space method yields most of its time to the full search.
    pub(crate) threat_space_positions: u64,
    /// How many times over each position beyond that is counted.
    pub(crate) overdue_cost: u64,
    /// How many times over the work of a method with low priority is counted.
    pub(crate) low_priority_cost: u64,
    /// The most that a table takes in play. The estimate's table never takes more.
    pub(crate) table_bytes: usize,
    /// The most that each of the solver's three tables takes in a long search of a large board.
    pub(crate) long_search_table_bytes: usize,
    /// From this limit on, a search counts as long.
    pub(crate) long_search: Duration,
    /// Up to this many open cells, the proofs usually finish.
    pub(crate) few_cells: u32,
    /// With a trap hidden among more cells than this, a score is seldom proven in a second.
    pub(crate) hard_odds_cells: u32,
    /// The search for one move that cannot lose, which comes before all else.
    pub(crate) safe_move_share: f64,
    /// The same in a calm position, where that proof is at its hardest and little else can be proven.
    pub(crate) calm_safe_move_share: f64,
    /// The first proofs.
    pub(crate) proof_share: f64,
    /// The same with few cells open.
    pub(crate) few_cells_proof_share: f64,
    /// The same for hard odds.
    pub(crate) hard_odds_proof_share: f64,
    /// More proofs of hard odds, once some have succeeded.
    pub(crate) hard_odds_retry_share: f64,
    /// In a review, the proof of the move that was played.
    #[cfg(feature = "program")]
    pub(crate) played_move_share: f64,
    /// The estimate, when the proofs have not settled the position.
    pub(crate) estimate_share: f64,
    /// The attempt to prove the estimate's choice safe, when only other moves are.
    pub(crate) safe_choice_share: f64,
    /// The attempt to prove or refute the estimate's choice.
    pub(crate) check_choice_share: f64,
    /// Each of the two stages of a tie-break on a large board.
    pub(crate) tie_break_share: f64,
    /// The second of those stages, where scores were asked for. They should not wait for it.
    pub(crate) scored_tie_break_share: f64,
    /// Under a hidden trap, the proofs of the same position without one.
    pub(crate) trapless_proof_share: f64,
    /// The tie-break that follows those proofs.
    pub(crate) trapless_tie_break_share: f64,
    /// The first search for the true length of a win.
    pub(crate) exact_length_share: f64,
    /// The search for ever shorter wins, when that has not finished.
    pub(crate) shortening_share: f64,
    /// Under a hidden trap, the search for wins that rest on few cells.
    pub(crate) likely_win_share: f64,
}

pub(crate) const TUNING: Tuning = Tuning {
    move_time: Duration::from_millis(900),
    #[cfg(feature = "program")]
    suggestion_positions: 900_000,
    #[cfg(feature = "program")]
    review_positions: 300_000,
    #[cfg(feature = "program")]
    length_positions: 900_000,
    #[cfg(feature = "program")]
    step_positions: 50_000,
    #[cfg(feature = "program")]
    sequence_positions: 5_000_000,
    most_reserved: Duration::from_secs(1),
    solved_size: 5,
    #[cfg(feature = "program")]
    solved_size_with_trap: 4,
    single_thread_cells: 12,
    full_search_cells: 25,
    long_line: 5,
    quick_win_positions: 5200,
    threat_space_positions: 300_000,
    overdue_cost: 128,
    low_priority_cost: 8,
    table_bytes: 10 << 20,
    long_search_table_bytes: 320 << 20,
    long_search: Duration::from_secs(2),
    few_cells: 25,
    hard_odds_cells: 30,
    safe_move_share: 0.4,
    calm_safe_move_share: 0.95,
    proof_share: 0.5,
    few_cells_proof_share: 0.8,
    hard_odds_proof_share: 0.1,
    hard_odds_retry_share: 0.7,
    #[cfg(feature = "program")]
    played_move_share: 0.4,
    estimate_share: 0.5,
    safe_choice_share: 0.6,
    check_choice_share: 0.9,
    tie_break_share: 0.5,
    scored_tie_break_share: 0.03,
    trapless_proof_share: 0.5,
    trapless_tie_break_share: 0.7,
    exact_length_share: 0.1,
    shortening_share: 0.7,
    likely_win_share: 0.2,
};

impl Rules {
    /// Whether every move on this board is scored within a move's time, when no trap is hidden.
    pub(crate) fn is_solved_in_full(self) -> bool {
        self.size() <= TUNING.solved_size
    }
}
