//! Finds a puzzle: in a game that Rival plays against itself, or in one of the player's own.

use std::sync::Arc;

use super::validate::{Blunder, Goal, Puzzle, Validator};
use crate::board::{Mark, Move, Rules};
use crate::player::{Level, rival};
use crate::record::Record;
use crate::referee::Dice;
use crate::solver::{Limit, Solver};

/// The positions that one puzzle may take in all, and that any one candidate may take.
const EFFORT: u64 = 900_000;
const CANDIDATE_EFFORT: u64 = 60_000;
/// What a move of the game is charged, so that the search ends where candidates cost nothing.
const MOVE_EFFORT: u64 = 150;
/// The same for the search of the player's own games, which has many more candidates.
const OWN_CANDIDATE_EFFORT: u64 = 20_000;
/// Until this much is spent, the search goes on for a puzzle whose answer is not obvious.
const PREFERENCE_EFFORT: u64 = 250_000;
/// How often the best-looking move is accepted as the answer, so that a player cannot rule it out.
const OBVIOUS_PERCENT: u8 = 25;
/// With lines longer than three, these first moves make no puzzle: too few positions arise in them.
const OPENING_MOVES: usize = 4;
/// How often a trap is sought that overturns the best move. On 3×3 only one position has that.
const OVERTURNED_PERCENT: u8 = 30;
const TABLE_BYTES: usize = 4 << 20;

/// All that decides which puzzle is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spec {
    pub(crate) goal: Goal,
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    /// Games to look for a blunder in first.
    pub(crate) own: Vec<OwnGame>,
}

/// One of the player's own games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnGame {
    pub(crate) id: u64,
    pub(crate) you: Mark,
    pub(crate) record: Arc<Record>,
    /// The indexes of the blunders in it that they have since solved.
    pub(crate) solved: Vec<usize>,
}

impl Spec {
    /// `None` if the effort runs out first, or `outer` is cancelled.
    pub(crate) fn generate(&self, outer: &Limit) -> Option<Puzzle> {
        let dice = &mut Dice::new(self.seed);
        self.find_in_own_games(dice, outer).or_else(|| self.find_in_self_play(dice, outer))
    }

    fn find_in_self_play(&self, dice: &mut Dice, outer: &Limit) -> Option<Puzzle> {
        let solver = &Solver::new(self.rules, TABLE_BYTES);
        let start = Record::opening(self.rules, Mark::X, self.goal == Goal::Odds);
        let mut record = start.clone();
        let mut fallback = None;
        // A position of a large board takes about twice as long.
        let effort = if self.rules.size() > 6 { EFFORT / 2 } else { EFFORT };
        let wants_overturned = self.goal == Goal::Odds && dice.chance(OVERTURNED_PERCENT);
        let opening = if self.rules.line() == Rules::default().line() { 0 } else { OPENING_MOVES };
        let mut spent = 0;
        while spent < effort
            && !outer.is_reached()
            && (fallback.is_none() || spent < PREFERENCE_EFFORT)
        {
            let cell = rival(record.position(), self.level()).pick(dice)?;
            record.push(Move::Marked(cell)).ok()?;
            let position = record.position();
            spent += MOVE_EFFORT;
            if position.outcome().is_some() {
                record = start.clone();
                continue;
            } else if record.moves().len() <= opening {
                continue;
            }
            let limit = &Limit::positions(CANDIDATE_EFFORT);
            let validator = Validator { solver, position, limit };
            let solutions = validator.solutions(self.goal);
            spent += limit.visited();
            if let Some(solutions) = solutions {
                let puzzle =
                    Puzzle { record: record.clone(), goal: self.goal, solutions, blunder: None };
                let is_preferred = if wants_overturned {
                    validator.is_overturned(solutions)
                } else {
                    !validator.is_obvious(solutions) || dice.chance(OBVIOUS_PERCENT)
                };
                if is_preferred {
                    return Some(puzzle);
                }
                fallback.get_or_insert(puzzle);
            }
        }
        fallback
    }

    /// A short win needs players who overlook one. The other goals need a close game, except where
    /// lines are so long that careful players block them all.
    fn level(&self) -> Level {
        match self.goal {
            _ if self.rules.is_drawish() => Level::LOWEST,
            Goal::Win(..=3) | Goal::Odds => Level::CARELESS,
            Goal::Win(_) | Goal::Defend => Level::default(),
        }
    }

    /// The games are searched from a random one on, so that a missed blunder does not come straight back.
    fn find_in_own_games(&self, dice: &mut Dice, outer: &Limit) -> Option<Puzzle> {
        let (earlier, later) = self.own.split_at(dice.below(self.own.len()));
        let mut spent = 0;
        for game in later.iter().chain(earlier) {
            let solver = &Solver::new(game.record.rules(), TABLE_BYTES);
            // The last moves are the quickest to prove.
            for (index, (position, played)) in game.record.history().iter().enumerate().rev() {
                if spent >= EFFORT / 2 || outer.is_reached() {
                    return None;
                } else if position.mover() != game.you || game.solved.contains(&index) {
                    continue;
                }
                let limit = &Limit::positions(OWN_CANDIDATE_EFFORT);
                let found = Validator { solver, position, limit }.better_than(played.cell());
                spent += limit.visited() + MOVE_EFFORT;
                if let Some((goal, solutions)) = found {
                    let mut record = (*game.record).clone();
                    record.truncate(index);
                    return Some(Puzzle {
                        record,
                        goal,
                        solutions,
                        blunder: Some(Blunder { game_id: game.id, played: played.cell() }),
                    });
                }
            }
        }
        None
    }
}
