//! Decides which puzzle comes next, and holds that puzzle once it is generated.

use std::sync::Arc;

use crate::app::controller::shared::Shared;
use crate::app::puzzle::{History, OwnGame, Pending, Puzzle, PuzzleFilter, PuzzleSpec, RareKind};

/// For one puzzle in this many, a blunder from the player's own games is tried first.
const OWN_EVERY: u64 = 3;

pub(super) struct PuzzleSupply {
    filter: PuzzleFilter,
    seed: u64,
    /// The number of puzzles shown to the player in this run.
    count: u64,
    /// The number of searches for the next puzzle that have found nothing.
    empty_searches: u64,
    /// The player's own games, or `None` until the finished games have been read.
    own: Option<Arc<[OwnGame]>>,
    /// The next puzzle, and the spec that it was made for.
    ready: Option<(PuzzleSpec, Puzzle)>,
}

impl PuzzleSupply {
    pub(super) fn new(filter: PuzzleFilter, seed: u64) -> PuzzleSupply {
        PuzzleSupply { filter, seed, count: 0, empty_searches: 0, own: None, ready: None }
    }

    pub(super) fn empty_searches(&self) -> u64 {
        self.empty_searches
    }

    fn follows_level(&self) -> bool {
        self.filter == PuzzleFilter::default()
    }

    /// Parses the player's games once they are loaded, so that they are not parsed on every key
    /// press.
    pub(super) fn note_games(&mut self, shared: &Shared) {
        if self.own.is_none() && shared.journal.has_all_games() {
            self.own = Some(shared.journal.saved().own_games().into());
        }
    }

    /// Returns a puzzle that was left unfinished, if the window has room for it.
    pub(super) fn pending(&self, shared: &Shared) -> Option<Pending> {
        let fits =
            |pending: &&Pending| pending.puzzle.record.rules().size() <= shared.largest_board;
        let pending = shared.journal.saved().puzzles.pending.iter().find(fits);
        pending.filter(|_| self.follows_level()).cloned()
    }

    pub(super) fn spec(&self, history: History, largest: u8) -> PuzzleSpec {
        let wants_own = history.count % OWN_EVERY == OWN_EVERY - 1 && self.follows_level();
        let fitting = |games: &Arc<[OwnGame]>| {
            games.iter().filter(|game| game.record.rules().size() <= largest).cloned().collect()
        };
        let own = self.own.as_ref().filter(|_| wants_own).map(fitting).map(RareKind::Blunder);
        let seed = self.seed.wrapping_add(self.count);
        let spec = PuzzleSpec::new(self.filter, history, largest, seed);
        let rare = own.or(spec.rare.clone()).filter(|_| self.empty_searches == 0);
        PuzzleSpec { empty_searches: self.empty_searches, rare, ..spec }
    }

    pub(super) fn ready_for(&self, spec: &PuzzleSpec) -> Option<&Puzzle> {
        self.ready.as_ref().filter(|(made_for, _)| made_for == spec).map(|(_, puzzle)| puzzle)
    }

    pub(super) fn store(&mut self, spec: PuzzleSpec, found: Option<Puzzle>) {
        let found = found.filter(|puzzle| spec.accepts(puzzle));
        self.empty_searches += u64::from(found.is_none());
        self.ready = found.map(|puzzle| (spec, puzzle));
    }

    /// Moves on to preparing the next puzzle, after a puzzle has been shown to the player.
    pub(super) fn move_on(&mut self) {
        self.count += 1;
        self.empty_searches = 0;
        self.ready = None;
    }
}
