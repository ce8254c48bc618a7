//! A review of a game, which fills in one move at a time.

use std::collections::HashMap;

use super::verdict::{Grade, Judgement, judge};
use crate::ai::engine::{self, EngineCache};
use crate::ai::score::{DRAW, LOSS};
use crate::ai::{Analysis, Limit};
use crate::game::board::{Cell, Mark, Move, Outcome, Position};
use crate::game::record::Record;

/// The positions that may be searched for each move. There are many to judge, and the early ones are
/// seldom proven however long they get.
pub(crate) const REVIEW_POSITIONS: u64 = 300_000;
/// The search for the turning point gives up after this many moves whose positions are not fully
/// proven.
const MOST_UNPROVEN_MOVES: usize = 4;

#[derive(Debug)]
pub(crate) struct Review {
    record: Record,
    /// A trap can be sprung without end, so one choice in one position is judged only once.
    judged: HashMap<(Position, Move), Judgement>,
    /// These follow from the verdicts, and are kept because every frame asks for them.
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

/// Where a game was decided. Moves are indexes into its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurningPoint {
    Mistake(usize, Grade),
    BadLuck(usize),
    /// It is proven lost after this move, and nothing is proven of the position before it.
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

    /// The next move to judge: back from the end as far as the turning point, and then in order.
    pub(crate) fn wanted(&self) -> Option<ReviewSearch> {
        let index = self.wanted?;
        let &(position, played) = self.record.history().get(index)?;
        let next = self.judgement(index + 1).map(|next| &next.before);
        let follows = position.placements() == 1;
        let known =
            next.filter(|next| follows && next.is_sure()).and_then(|next| Some(-next.top()?));
        Some(ReviewSearch { index, position, chosen: played.cell(), known })
    }

    /// Judges the move that [`Review::wanted`] named, from its analysis.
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

    /// How many slips and blunders a side has made, once every move is judged.
    pub(crate) fn mistakes(&self, mark: Mark) -> Option<usize> {
        let is_mistake = |&index: &usize| self.grade(index) >= Some(Grade::Slip);
        self.wanted.is_none().then(|| self.moves_by(mark).filter(is_mistake).count())
    }

    pub(crate) fn grade(&self, index: usize) -> Option<Grade> {
        *self.grades.get(index)?
    }

    /// A side's gravest mistake so far: among equals the one that decided the game, or the first.
    pub(crate) fn worst(&self, mark: Mark) -> Option<usize> {
        let turning_point = self.turning_point.and_then(TurningPoint::index);
        let graded =
            self.moves_by(mark).rev().filter_map(|index| Some((self.grade(index)?, index)));
        graded
            .max_by_key(|&(grade, index)| (grade, turning_point == Some(index)))
            .map(|(_, index)| index)
    }

    /// The move to learn from, if any: your worst, or between two people the turning point.
    pub(crate) fn key_move(&self, you: Option<Mark>) -> Option<usize> {
        match you {
            Some(you) => self.worst(you),
            None => self.turning_point.and_then(TurningPoint::index),
        }
    }

    /// The next move after this one that has a grade. The search wraps round at the end.
    pub(crate) fn next_mistake(&self, index: usize) -> Option<usize> {
        (index + 1..self.record.history().len())
            .chain(0..=index)
            .find(|&index| self.grade(index).is_some())
    }

    pub(crate) fn turning_point(&self) -> Option<TurningPoint> {
        self.turning_point
    }

    /// The last move that cost the loser the game, or either side a win. The error is the index of
    /// a move that has to be judged before that is known.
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
