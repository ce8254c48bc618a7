//! Finds a puzzle that the player has not seen: among all positions of 3×3, or in games between
//! computers.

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

/// The positions that one search may take in all, and that any one candidate may take.
const EFFORT: u64 = 900_000;
const CANDIDATE_EFFORT: u64 = 60_000;
/// What a move of the game is charged, so that the search ends where candidates cost nothing.
const MOVE_EFFORT: u64 = 150;
/// Until this much is spent, the search goes on for a puzzle of the preferred sort.
const PREFERENCE_EFFORT: u64 = 250_000;
/// How often the best-looking move is accepted as the answer, so that a player cannot rule it out.
const OBVIOUS_PERCENT: u8 = 25;
/// With lines longer than three, these first moves make no puzzle: too few positions arise in them.
const OPENING_MOVES: usize = 4;
/// Under `--kind odds`, how often a trap is preferred that overturns the best move.
const OVERTURNED_PERCENT: u8 = 30;
/// After this many searches that found nothing new, a puzzle may come again.
const SEARCHES_BEFORE_REPEAT: u64 = 8;

/// All that decides which puzzle is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleSpec {
    pub(crate) goal: Goal,
    pub(crate) rules: Rules,
    /// For a defence: the moves in which the other side must be threatening to win.
    pub(crate) threat: Option<u8>,
    /// Whether to look first for a puzzle with a sprung trap.
    pub(crate) wants_trap: bool,
    pub(crate) source: PuzzleSource,
    pub(crate) seed: u64,
    /// How many searches for this puzzle have come to nothing.
    pub(crate) empty_searches: u64,
    pub(crate) history: History,
    pub(crate) rare: Option<RareKind>,
}

/// A rare sort of puzzle, which is set in place of the usual one if there is a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RareKind {
    /// A blunder in one of these games.
    Blunder(Arc<[OwnGame]>),
    /// Odds that overturn the best move. They are too rare on other boards, so only 3×3 is searched.
    OverturnedOdds,
}

/// The lowest is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Preferred,
    New,
    /// A new defence whose threat is deeper or shallower than the level asks.
    OtherDepth,
    /// With its place among those that were seen, from the oldest.
    Seen(usize),
}

/// One search, with the best puzzle so far.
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
    /// For the next puzzle, in a window that holds boards up to the size `largest`.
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

    /// `None` if the effort runs out first, or `outer` is cancelled. If it finds no new puzzle, it
    /// gives the one that was seen longest ago.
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

    /// A trap leaves 3×3 no room for a win in three.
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

    /// Whether to set what the search has found, or to search again for something new.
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

    /// A short win needs players who overlook one. The other goals need a close game, except where
    /// lines are so long that careful players block them all. Few positions have one defence against a
    /// threat of a given depth, so that search takes players who do not think.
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
    /// The order is random, so each puzzle is met turned or mirrored at random, and as early as any.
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
        // The empty board is no puzzle.
        records.swap_remove(0);
        while !records.is_empty() && self.rank() != Some(Rank::Preferred) {
            let record = records.swap_remove(self.dice.below(records.len()));
            self.consider(&record);
        }
    }

    fn play_games(&mut self, outer: &Limit) {
        let rules = self.spec.rules;
        // A position of a large board takes about twice as long.
        let effort = if rules.size() > 6 { EFFORT / 2 } else { EFFORT };
        let opening = if rules.line() == Rules::default().line() { 0 } else { OPENING_MOVES };
        let mut record = self.spec.opening();
        while !outer.is_reached() {
            match self.rank() {
                Some(Rank::Preferred) => return,
                Some(Rank::New) if self.spent >= PREFERENCE_EFFORT => return,
                _ if self.spent >= effort => return,
                _ => self.spent += MOVE_EFFORT,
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
            (!needs_overturned || validator.is_overturned(solutions))
                && (!self.has_trap || validator.trap_effect(goal, solutions).is_some())
        };
        let has_depth = threat.is_none_or(|moves| validator.has_threat_in(moves));
        // 3×3 has so few defences that one of another depth is better than a repeat.
        let is_candidate = self.spec.is_exhaustive() || has_depth;
        // Few positions hold a defence of a given depth, so that search skips those that are slow to prove.
        let is_rare = threat.is_some() && !self.spec.is_exhaustive();
        let most_unrefuted = if is_rare { MOST_SOLUTIONS } else { u32::MAX };
        let solutions = is_candidate.then(|| validator.solutions(goal, most_unrefuted));
        let solutions = solutions.flatten().filter(is_fit);
        self.spent += limit.visited();
        let Some(solutions) = solutions else { return };
        let puzzle = Puzzle { record: record.clone(), goal, solutions, source };
        let is_preferred = match self.prefers_overturned {
            true => validator.is_overturned(solutions),
            // The trap is distraction enough.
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
