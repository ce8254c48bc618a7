//! The review of a game, which judges one move at a time.

use std::collections::HashMap;

use super::verdict::{Grade, Judgement, judge};
use crate::ai::engine::{self, EngineCache};
use crate::ai::score::{DRAW, LOSS};
use crate::ai::{Analysis, Limit};
use crate::game::board::{Cell, Mark, Move, Outcome, Position};
use crate::game::record::Record;

/// The number of positions that may be searched for each move. It is low because a game has many
/// moves to judge, and early moves are seldom proven however long the search runs.
pub(crate) const REVIEW_POSITIONS: u64 = 300_000;
/// The search for the move that decided the game gives up after this many moves whose positions are
/// not fully proven.
const MOST_UNPROVEN_MOVES: usize = 4;

#[derive(Debug)]
pub(crate) struct Review {
    record: Record,
    /// The judgements so far, by position and move. A trap can be sprung any number of times, so a
    /// repeated move is judged only once.
    judged: HashMap<(Position, Move), Judgement>,
    /// The grade of each move. This field and the next two are derived from `judged`, and are
    /// cached because every frame reads them.
    grades: Vec<Option<Grade>>,
    turning_point: Option<TurningPoint>,
    wanted: Option<usize>,
}

/// The search that one move of a review needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReviewSearch {
    pub(crate) index: usize,
    pub(crate) position: Position,
    chosen: Cell,
    /// The score of `chosen`, if it follows from the analysis of the next move.
    known: Option<i32>,
}

/// The point at which a game was decided. A move is given by its index in the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurningPoint {
    Mistake(usize, Grade),
    BadLuck(usize),
    /// The game is proven lost after this move, but nothing is proven about the position before it.
    AtTheLatest(usize),
    /// No move changed the result.
    Nowhere,
    Unknown,
}

impl ReviewSearch {
    pub(crate) fn answer(self, limit: &Limit, cache: &mut EngineCache) -> Analysis {
        let mut known = Analysis::blank(self.position);
        if let Some(score) = self.known {
            known = known.with_scores(self.chosen.into(), score);
        }
        let counted = &limit.for_coach(&self.position, REVIEW_POSITIONS);
        let engine = cache.fresh(self.position.rules());
        engine::with_length(engine.judge_move(known, self.chosen, counted), limit)
    }
}

impl Review {
    pub(crate) fn new(record: Record) -> Review {
        let mut review = Review {
            record,
            judged: HashMap::new(),
            grades: Vec::new(),
            turning_point: None,
            wanted: None,
        };
        review.update_summary();
        review
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judged.get(self.record.history().get(index)?)
    }

    /// Returns the search for the next move to judge. Moves are judged backward from the end as far
    /// as the move that decided the game, and then forward from the start.
    pub(crate) fn wanted(&self) -> Option<ReviewSearch> {
        let index = self.wanted?;
        let &(position, played) = self.record.history().get(index)?;
        let next = self.judgement(index + 1).map(|next| &next.before);
        let follows = position.placements() == 1;
        let known = next
            .filter(|next| follows && next.is_best_score_proven())
            .and_then(|next| Some(-next.top()?));
        Some(ReviewSearch { index, position, chosen: played.cell(), known })
    }

    /// Judges the move that [`Review::wanted`] named, using the result of that search.
    pub(crate) fn add_verdict(&mut self, analysis: Analysis) {
        if let Some(index) = self.wanted {
            let choice @ (_, played) = self.record.history()[index];
            self.judged.insert(choice, judge(analysis, played));
            self.update_summary();
        }
    }

    fn update_summary(&mut self) {
        let history = self.record.history().iter();
        self.grades = history.map(|choice| self.judged.get(choice)?.grade()).collect();
        let turning_point = self.find_turning_point();
        let is_unjudged = |&index: &usize| self.judgement(index).is_none();
        self.wanted =
            turning_point.err().or_else(|| (0..self.record.history().len()).find(is_unjudged));
        self.turning_point = turning_point.ok();
    }

    pub(crate) fn mover(&self, index: usize) -> Option<Mark> {
        Some(self.record.history().get(index)?.0.mover())
    }

    fn moves_by(&self, mark: Mark) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.record.history().len()).filter(move |&index| self.mover(index) == Some(mark))
    }

    /// Returns the number of slips and blunders that a side has made, once every move is judged.
    pub(crate) fn mistakes(&self, mark: Mark) -> Option<usize> {
        let is_mistake = |&index: &usize| self.grade(index) >= Some(Grade::Slip);
        self.wanted.is_none().then(|| self.moves_by(mark).filter(is_mistake).count())
    }

    pub(crate) fn grade(&self, index: usize) -> Option<Grade> {
        *self.grades.get(index)?
    }

    /// Returns the index of a side's worst mistake so far. A tie goes to the move that decided the
    /// game, or else to the earliest.
    pub(crate) fn worst(&self, mark: Mark) -> Option<usize> {
        let turning_point = self.turning_point.and_then(TurningPoint::index);
        let graded =
            self.moves_by(mark).rev().filter_map(|index| Some((self.grade(index)?, index)));
        graded
            .max_by_key(|&(grade, index)| (grade, turning_point == Some(index)))
            .map(|(_, index)| index)
    }

    /// Returns the index of the move to learn from: the worst move by `you`, or the move that
    /// decided the game if `you` is `None`.
    pub(crate) fn key_move(&self, you: Option<Mark>) -> Option<usize> {
        match you {
            Some(you) => self.worst(you),
            None => self.turning_point.and_then(TurningPoint::index),
        }
    }

    /// Returns the index of the next mistake after `index`, wrapping around at the end of the game.
    pub(crate) fn next_mistake(&self, index: usize) -> Option<usize> {
        (index + 1..self.record.history().len())
            .chain(0..=index)
            .find(|&index| self.grade(index).is_some())
    }

    pub(crate) fn turning_point(&self) -> Option<TurningPoint> {
        self.turning_point
    }

    /// Finds the last move that cost the loser the game, or cost either side a win. Returns `Err`
    /// with a move's index if that move has to be judged first.
    fn find_turning_point(&self) -> Result<TurningPoint, usize> {
        let outcome = self.record.position().outcome();
        let mut unproven = 0;
        let mut fallback = None;
        for index in (0..self.record.history().len()).rev() {
            let judged = self.judgement(index).ok_or(index)?;
            let before = &judged.before;
            let chosen = judged.played.cell();
            let was_lost = before.is_exact() && !before.gives_odds() && before.top() == Some(LOSS);
            if was_lost || outcome == Some(Outcome::Win(before.position().mover())) {
                continue;
            }
            let is_loser = matches!(outcome, Some(Outcome::Win(_)));
            let lost_a_lead = before.score(chosen) > Some(DRAW)
                || before.position().completing(before.position().mover()).contains(chosen);
            match judged.grade() {
                Some(Grade::Blunder) => return Ok(TurningPoint::Mistake(index, Grade::Blunder)),
                _ if judged.met_the_trap() && (is_loser || lost_a_lead) => {
                    return Ok(TurningPoint::BadLuck(index));
                }
                _ if is_loser && before.result(chosen) == Some(LOSS) => {
                    return Ok(TurningPoint::AtTheLatest(index));
                }
                Some(grade) if before.gives_odds() && is_loser => {
                    fallback = Some(TurningPoint::Mistake(index, grade))
                }
                _ => {}
            }
            unproven += usize::from(!before.is_exact());
            if unproven == MOST_UNPROVEN_MOVES {
                break;
            }
        }
        Ok(fallback.unwrap_or(if unproven == 0 {
            TurningPoint::Nowhere
        } else {
            TurningPoint::Unknown
        }))
    }
}

impl TurningPoint {
    pub(crate) fn index(self) -> Option<usize> {
        match self {
            TurningPoint::Mistake(index, _)
            | TurningPoint::BadLuck(index)
            | TurningPoint::AtTheLatest(index) => Some(index),
            TurningPoint::Nowhere | TurningPoint::Unknown => None,
        }
    }
}
