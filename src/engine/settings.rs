//! The engine's thresholds, and the share of a limit that each stage of its search gets.
//!
//! A share is a fraction of what is left when the stage starts.

use std::time::Duration;

/// The most that a table takes in play. The estimate's table never takes more.
pub(super) const TABLE_BYTES: usize = 10 << 20;
/// The most that each of the solver's three tables takes in a long search of a large board.
pub(super) const LONG_SEARCH_TABLE_BYTES: usize = 320 << 20;
/// From this limit on, a search counts as long.
pub(super) const LONG_SEARCH: Duration = Duration::from_secs(2);

/// Up to this many open cells, the proofs usually finish.
pub(super) const FEW_CELLS: u32 = 25;
/// With a trap hidden among more cells than this, a score is seldom proven in a second.
pub(super) const HARD_ODDS_CELLS: u32 = 30;

/// The first proofs.
pub(super) const PROOF_SHARE: f64 = 0.5;
pub(super) const FEW_CELLS_PROOF_SHARE: f64 = 0.8;
pub(super) const HARD_ODDS_PROOF_SHARE: f64 = 0.1;
/// More proofs of hard odds, once some have succeeded.
pub(super) const HARD_ODDS_RETRY_SHARE: f64 = 0.7;
/// In a review, the proof of the move that was played.
pub(super) const PLAYED_MOVE_SHARE: f64 = 0.4;
/// The estimate, when the proofs have not settled the position.
pub(super) const ESTIMATE_SHARE: f64 = 0.5;
/// The attempt to prove or refute the estimate's choice.
pub(super) const SAFETY_SHARE: f64 = 0.9;
/// Each of the two stages of a tie-break on a large board.
pub(super) const TIE_BREAK_SHARE: f64 = 0.5;
/// Under a hidden trap, the proofs of the same position without one.
pub(super) const TRAPLESS_PROOF_SHARE: f64 = 0.5;
/// The tie-break that follows those proofs.
pub(super) const TRAPLESS_TIE_BREAK_SHARE: f64 = 0.7;
