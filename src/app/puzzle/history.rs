//! The saved history of the player's puzzles, and the changes that can be made to it.

use std::collections::BTreeSet;

use super::key::PuzzleKey;
use super::progress::Progress;
use super::validate::{Puzzle, PuzzleSource};

/// How many puzzles are remembered so as not to repeat them. The 3×3 board has far fewer puzzles
/// than this.
const MOST_SEEN: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    pub(crate) progress: Progress,
    /// The number of puzzles shown so far, except those chosen by command-line flags. It decides
    /// which kind of puzzle is next.
    pub(crate) count: u64,
    /// The puzzles that the player has seen, from oldest to newest.
    pub(crate) seen: Vec<PuzzleKey>,
    /// Puzzles that were shown to the player, and not yet solved or given up. There are several
    /// only if two windows were open, or if a pending puzzle was too large for the window.
    pub(crate) pending: Vec<Pending>,
    /// The positions of the player's own blunders that the player has since solved as puzzles.
    pub(crate) settled: BTreeSet<PuzzleKey>,
    /// Solved blunders as file format 2 stored them: a game's id, and the index of the move.
    pub(crate) settled_moves: BTreeSet<(u64, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pending {
    pub(crate) puzzle: Puzzle,
    pub(crate) is_missed: bool,
}

/// A change to the history. A result affects the player's progress only while its puzzle is in the
/// `pending` list, so a puzzle that is open in two windows counts once.
#[derive(Clone, Debug)]
pub(crate) enum PuzzleChange {
    Set(Puzzle),
    Missed(PuzzleKey),
    /// The puzzle has ended. It counts as solved, unless `Missed` was recorded for it earlier.
    Ended(PuzzleKey),
}

impl History {
    pub(crate) fn apply(&mut self, change: &PuzzleChange) {
        match *change {
            PuzzleChange::Set(ref puzzle) => self.set(puzzle),
            PuzzleChange::Missed(key) => {
                let pending = self.pending.iter_mut().find(|it| it.puzzle.key() == key);
                if let Some(Pending { puzzle, is_missed: is_missed @ false }) = pending {
                    *is_missed = true;
                    self.progress = self.progress.after(puzzle.source, false);
                }
            }
            PuzzleChange::Ended(key) => {
                let ended = self.pending.extract_if(.., |it| it.puzzle.key() == key);
                for Pending { puzzle, .. } in ended.filter(|it| !it.is_missed) {
                    self.progress = self.progress.after(puzzle.source, true);
                    if let PuzzleSource::OwnGame(_) = puzzle.source {
                        self.settled.insert(key);
                    }
                }
            }
        }
    }

    pub(crate) fn pending(&self, key: PuzzleKey) -> Option<&Pending> {
        self.pending.iter().find(|it| it.puzzle.key() == key)
    }

    fn set(&mut self, puzzle: &Puzzle) {
        let key = puzzle.key();
        self.seen.retain(|&seen| seen != key);
        self.seen.push(key);
        self.seen.drain(..self.seen.len().saturating_sub(MOST_SEEN));
        if puzzle.is_kept() && self.pending(key).is_none() {
            self.count = self.count.saturating_add(1);
            self.pending.push(Pending { puzzle: puzzle.clone(), is_missed: false });
        }
    }
}
