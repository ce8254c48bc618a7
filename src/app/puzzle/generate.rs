//! Finds a puzzle that the player has not seen. On 3×3 it searches all positions, and on other
//! boards it searches games played between computers.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::history::History;
use super::key::PuzzleKey;
use super::own::{self, OwnGame};
use super::progress::PuzzleFilter;
use super::trap;
use super::validate::{Goal, MOST_SOLUTIONS, Puzzle, PuzzleSource, Validator};
use crate::ai::Limit;
use crate::ai::engine::Engine;
use crate::ai::player::{Level, Shortlist, rival};
use crate::game::board::{Cells, Mark, Move, Position, Rules};
use crate::game::record::Record;
use crate::game::referee::Dice;

/// The number of positions that one search for a puzzle may visit in total.
const EFFORT: u64 = 900_000;
/// The number of positions that may be visited to prove one candidate.
const CANDIDATE_EFFORT: u64 = 60_000;
/// Each move played counts as this many visited positions, so that the budget runs out even if no
/// candidate needs a search.
const MOVE_OVERHEAD: u64 = 150;
/// The number of positions to visit in search of a [`Rank::Preferred`] puzzle, before settling for
/// one that is merely unseen.
const PREFERENCE_EFFORT: u64 = 250_000;
/// The chance, in percent, of preferring a puzzle whose answer is the best-looking move. Without
/// such puzzles, a player could always rule that move out.
const OBVIOUS_PERCENT: u8 = 25;
/// When a win needs more than three in a row, no puzzle is taken from this many opening moves of a
/// game, since openings have too few different positions.
const OPENING_MOVES: usize = 4;
/// Under `--kind odds`, the percentage of searches that prefer a puzzle in which the trap changes
/// the best move.
const OVERTURNED_PERCENT: u8 = 30;
/// After this many searches that found nothing new, a puzzle may be repeated.
const SEARCHES_BEFORE_REPEAT: u64 = 8;

/// All the inputs that determine which puzzle is generated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleSpec {
    pub(crate) goal: Goal,
    pub(crate) rules: Rules,
    /// For a defence puzzle, the required length, in moves, of the win that the other side
    /// threatens.
    pub(crate) threat: Option<u8>,
    /// Whether to look first for a puzzle with a sprung trap.
    pub(crate) wants_trap: bool,
    pub(crate) source: PuzzleSource,
    pub(crate) seed: u64,
    /// The number of searches for this puzzle that have found nothing.
    pub(crate) empty_searches: u64,
    pub(crate) history: History,
    pub(crate) rare: Option<RareKind>,
}

/// A rare kind of puzzle to try first. The usual kind is used when no unseen rare one exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RareKind {
    /// A puzzle made from the player's blunder in one of these games.
    Blunder(Arc<[OwnGame]>),
    /// A puzzle with a hidden trap, in which the trap changes the best move. These are too rare on
    /// other boards, so only 3×3 is searched.
    OverturnedOdds,
}

/// How suitable a candidate puzzle is. The variants are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Preferred,
    New,
    /// An unseen defence puzzle, in which the threatened win is longer or shorter than the player's
    /// level calls for.
    OtherDepth,
    /// A puzzle that the player has seen, with its index in the history, where 0 is the oldest.
    Seen(usize),
}

/// The state of one search for a puzzle, including the best candidate so far.
struct PuzzleSearch<'a> {
    spec: &'a PuzzleSpec,
    engine: Engine,
    dice: &'a mut Dice,
    has_trap: bool,
    seen: HashMap<PuzzleKey, usize>,
    prefers_overturned: bool,
    best: Option<(Rank, Puzzle)>,
    spent: u64,
}

impl PuzzleSpec {
    /// Returns the spec of the next puzzle, for a window that fits boards up to the size `largest`.
    pub(crate) fn new(
        filter: PuzzleFilter,
        history: History,
        largest: u8,
        seed: u64,
    ) -> PuzzleSpec {
        let History { progress, count, .. } = history;
        let (goal, rules) = filter.choose(progress, count, largest);
        let source = filter.source(progress, largest);
        let rare = filter.wants_odds(progress, count).then_some(RareKind::OverturnedOdds);
        let threat = filter.threat(progress, rules).filter(|_| goal == Goal::Defend);
        let wants_trap = filter.wants_trap(progress, count);
        PuzzleSpec {
            goal,
            rules,
            threat,
            wants_trap,
            source,
            seed,
            empty_searches: 0,
            history,
            rare,
        }
    }

    /// Generates a puzzle. If no unseen puzzle is found, returns the candidate that was seen
    /// longest ago. Returns `None` if the search budget runs out, or `outer` is cancelled, before
    /// any puzzle is found.
    pub(crate) fn generate(&self, outer: &Limit) -> Option<Puzzle> {
        let mut dice = Dice::new(self.seed ^ self.empty_searches.rotate_right(u32::BITS));
        let is_new = |puzzle: &Puzzle| !self.history.seen.contains(&puzzle.key());
        let rare = match &self.rare {
            Some(RareKind::Blunder(games)) => {
                own::find_blunder(games, &self.history, &mut dice, outer)
            }
            Some(RareKind::OverturnedOdds) => {
                let odds = PuzzleSpec {
                    goal: Goal::Odds,
                    rules: Rules::default(),
                    threat: None,
                    ..self.clone()
                };
                odds.search(false, &mut dice, outer).filter(is_new)
            }
            None => None,
        };
        let tries_trap = rare.is_none() && self.wants_trap && self.empty_searches == 0;
        let trapped = tries_trap.then(|| self.for_trap().search(true, &mut dice, outer)).flatten();
        rare.or(trapped.filter(is_new)).or_else(|| self.search(false, &mut dice, outer))
    }

    /// Returns this spec adjusted for a sprung trap. On 3×3 the trap leaves no room for a win in
    /// three moves, so the goal becomes a win in two.
    fn for_trap(&self) -> PuzzleSpec {
        let is_too_long = self.is_exhaustive() && self.goal == Goal::Win(3);
        PuzzleSpec { goal: if is_too_long { Goal::Win(2) } else { self.goal }, ..self.clone() }
    }

    fn search(&self, has_trap: bool, dice: &mut Dice, outer: &Limit) -> Option<Puzzle> {
        let mut search = PuzzleSearch {
            spec: self,
            engine: Engine::with_small_tables(self.rules),
            prefers_overturned: self.goal == Goal::Odds && dice.chance(OVERTURNED_PERCENT),
            dice,
            has_trap,
            seen: self.history.seen.iter().copied().zip(0..).collect(),
            best: None,
            spent: 0,
        };
        if self.is_exhaustive() {
            search.try_every_position()
        } else {
            search.play_games(outer)
        }
        search.best.map(|(_, puzzle)| puzzle)
    }

    /// Tells whether `puzzle` should be used. If not, the caller searches again for an unseen
    /// puzzle.
    pub(crate) fn accepts(&self, puzzle: &Puzzle) -> bool {
        matches!(puzzle.source, PuzzleSource::OwnGame(_))
            || self.is_exhaustive()
            || self.empty_searches >= SEARCHES_BEFORE_REPEAT
            || !self.history.seen.contains(&puzzle.key())
    }

    fn is_exhaustive(&self) -> bool {
        self.rules == Rules::default()
    }

    fn opening(&self) -> Record {
        Record::opening(self.rules, Mark::X, self.goal == Goal::Odds)
    }

    /// Returns the candidate moves for the computers whose games are searched. Short wins arise
    /// only between careless players. The other goals need a close game, except where lines are so
    /// long that careful players block them all. Positions with a single defence against a win of a
    /// given length are rare, so fast, nearly random players are used to find them.
    fn player(&self, position: &Position) -> Shortlist {
        if self.threat.is_some() {
            let cells = position.playable();
            return Shortlist::guessed(position.wins_or_blocks(cells).unwrap_or(cells));
        }
        let level = match self.goal {
            _ if self.rules.is_drawish() => Level::LOWEST,
            Goal::Win(..=3) | Goal::Odds => Level::CARELESS,
            Goal::Win(_) | Goal::Defend => Level::default(),
        };
        rival(position, level)
    }
}

impl PuzzleSearch<'_> {
    /// Considers every position in random order, so that each puzzle gets a random rotation or
    /// reflection and an equal chance of coming first.
    fn try_every_position(&mut self) {
        let mut records = vec![self.spec.opening()];
        let mut met = HashSet::new();
        let mut next = 0;
        while let Some(record) = records.get(next).cloned() {
            let mut cells = record.position().playable();
            while let Some(cell) = self.dice.pick(cells) {
                cells = cells - cell.into();
                let mut child = record.clone();
                let goes_on =
                    child.push(Move::Marked(cell)).is_ok() && child.position().outcome().is_none();
                if goes_on && met.insert(PuzzleKey::of(child.position())) {
                    records.push(child);
                }
            }
            next += 1;
        }
        // The empty board is not a puzzle.
        records.swap_remove(0);
        while !records.is_empty() && self.rank() != Some(Rank::Preferred) {
            let record = records.swap_remove(self.dice.below(records.len()));
            self.consider(&record);
        }
    }

    fn play_games(&mut self, outer: &Limit) {
        let rules = self.spec.rules;
        // A position on a large board takes about twice as long to search.
        let effort = if rules.size() > 6 { EFFORT / 2 } else { EFFORT };
        let opening = if rules.line() == Rules::default().line() { 0 } else { OPENING_MOVES };
        let mut record = self.spec.opening();
        while !outer.is_reached() {
            match self.rank() {
                Some(Rank::Preferred) => return,
                Some(Rank::New) if self.spent >= PREFERENCE_EFFORT => return,
                _ if self.spent >= effort => return,
                _ => self.spent += MOVE_OVERHEAD,
            }
            let cell = self.spec.player(record.position()).pick(self.dice);
            let is_played = cell.is_some_and(|cell| record.push(Move::Marked(cell)).is_ok());
            if !is_played || record.position().outcome().is_some() {
                record = self.spec.opening();
            } else if record.moves().len() > opening {
                self.consider(&record);
            }
        }
    }

    fn rank(&self) -> Option<Rank> {
        self.best.as_ref().map(|&(rank, _)| rank)
    }

    fn consider(&mut self, record: &Record) {
        if !self.has_trap {
            return self.keep_if_better(record);
        }
        let position = record.position();
        let places = if self.spec.is_exhaustive() {
            position.empty()
        } else {
            trap::likely_places(position)
        };
        for trapped in places.iter().filter_map(|cell| trap::with_sprung_trap(record, cell)) {
            self.keep_if_better(&trapped);
        }
    }

    /// Keeps the position if it makes a better puzzle than the best so far.
    fn keep_if_better(&mut self, record: &Record) {
        let PuzzleSpec { goal, source, threat, .. } = *self.spec;
        let limit = &Limit::positions(CANDIDATE_EFFORT);
        let validator = Validator { engine: &self.engine, position: record.position(), limit };
        let needs_overturned = goal == Goal::Odds && source != PuzzleSource::Flags;
        let is_fit = |&solutions: &Cells| {
            (!needs_overturned || validator.trap_changes_best_move(solutions))
                && (!self.has_trap || validator.trap_effect(goal, solutions).is_some())
        };
        let has_depth = threat.is_none_or(|moves| validator.has_threat_in(moves));
        // 3×3 has so few defence puzzles that a threat of the wrong length is accepted, rather than
        // repeating a puzzle.
        let is_candidate = self.spec.is_exhaustive() || has_depth;
        // Defence puzzles with a threat of a given length are rare, so many positions must be
        // tried, and those that are slow to prove are skipped.
        let is_rare = threat.is_some() && !self.spec.is_exhaustive();
        let most_unrefuted = if is_rare { MOST_SOLUTIONS } else { u32::MAX };
        let solutions = is_candidate.then(|| validator.solutions(goal, most_unrefuted));
        let solutions = solutions.flatten().filter(is_fit);
        self.spent += limit.visited();
        let Some(solutions) = solutions else { return };
        let puzzle = Puzzle { record: record.clone(), goal, solutions, source };
        let is_preferred = match self.prefers_overturned {
            true => validator.trap_changes_best_move(solutions),
            // With a sprung trap as a distraction, even an obvious answer makes a good puzzle.
            false if self.has_trap => true,
            false => !validator.is_obvious(solutions) || self.dice.chance(OBVIOUS_PERCENT),
        };
        let rank = match self.seen.get(&puzzle.key()) {
            Some(&place) => Rank::Seen(place),
            None if !has_depth => Rank::OtherDepth,
            None if is_preferred || needs_overturned => Rank::Preferred,
            None => Rank::New,
        };
        if self.rank().is_none_or(|best| rank < best) {
            self.best = Some((rank, puzzle));
        }
    }
}
