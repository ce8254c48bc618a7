//! Suggestions and reviews, and the one search that is running for them or for a computer.

use std::collections::BTreeMap;

use super::effect::{Effect, Event};
use super::intent::{Refusal, Subject};
use super::state::{Advice, Controller, Phase, Suggestion};
use super::task::{Job, SearchResult, Task};
use crate::board::{Cells, Trap};
use crate::coach::{Query, Review};
use crate::record::Record;
use crate::series::{Need, Seats};

impl Controller {
    pub(super) fn suggest(&mut self) {
        self.suggestion = Suggestion::Wanted;
        self.note_aid();
    }

    /// What there is to explain about a subject.
    pub(super) fn query(&self, subject: Subject) -> Result<Query, Refusal> {
        let record = self.record_in_view();
        let is_past = self.review.is_some() || record.position().outcome().is_some();
        let query = match subject {
            Subject::Board(cell) if !is_past => Query {
                position: *record.position(),
                cell: cell.or(self.attempt().and_then(|it| it.wrong)),
            },
            Subject::Move(_) if !is_past => return Err(Refusal::ReviewBeforeTheEnd),
            Subject::Move(index) if index < record.moves().len() => {
                let (position, played) = record.history()[index];
                Query { position, cell: Some(played.cell()) }
            }
            _ => return Err(Refusal::NoMoveToExplain(record.moves().len())),
        };
        if query.position.trap() == Trap::Hidden { Err(Refusal::TrapIsHidden) } else { Ok(query) }
    }

    pub(super) fn explain(&mut self, subject: Subject) {
        if let Subject::Board(_) = subject {
            self.note_aid();
            self.miss_puzzle();
        }
        self.why = self.query(subject).ok().map(|query| (query, None));
    }

    fn note_aid(&mut self) {
        if !self.series.is_aided() {
            self.series.note_suggestion();
            self.save_game();
        }
    }

    pub(super) fn split(&mut self, cells: Cells) {
        if let Suggestion::Ready(advice) = &mut self.suggestion {
            advice.wanted_splits = cells;
        }
        self.tell_if_split();
    }

    fn tell_if_split(&mut self) {
        if self.advice().and_then(Advice::task).is_none() {
            self.tell(Event::Split);
        }
    }

    pub(super) fn open_review(&mut self, record: Record, seats: Seats) {
        self.reviewed_seats = seats;
        self.review = Some(Review::new(record));
        self.tell(Event::Reviewing);
    }

    /// Takes what the running search found.
    pub(super) fn learn(&mut self, result: SearchResult) {
        match result {
            SearchResult::Reply(answer) => self.reply = Some(answer),
            SearchResult::Suggestion(analysis) => {
                let advice =
                    Advice { analysis, splits: BTreeMap::new(), wanted_splits: Cells::NONE };
                self.suggestion = Suggestion::Ready(advice);
                self.tell(Event::Advised);
            }
            SearchResult::Split(cell, split) => {
                if let Suggestion::Ready(advice) = &mut self.suggestion {
                    advice.splits.insert(cell, split);
                }
                self.tell_if_split();
            }
            SearchResult::Sequence(sequence) => {
                self.why = self
                    .why
                    .take()
                    .filter(|_| sequence.is_some())
                    .map(|(query, _)| (query, sequence));
                self.tell(match self.why {
                    Some(_) => Event::Explained,
                    None => Event::Refused(Refusal::NothingIsForced),
                });
            }
            SearchResult::Puzzle(puzzle) => self.take_puzzle(puzzle),
            SearchResult::MoveVerdict(verdict) => self.take_outlook(verdict),
            SearchResult::Verdict(analysis) => {
                if let Some(review) = &mut self.review {
                    review.add_verdict(analysis);
                }
                self.tell(Event::Judged);
            }
        }
    }

    /// Keeps the search that is running the same as the one that is wanted.
    pub(super) fn update_search(&mut self) {
        let wanted = self.wanted_task();
        if self.job.as_ref().map(|job| &job.task) != wanted.as_ref() {
            self.jobs_started += 1;
            self.job = wanted.map(|task| Job { number: self.jobs_started, task });
            self.effects.push(Effect::Search(self.job.clone()));
        }
    }

    fn wanted_task(&self) -> Option<Task> {
        match (self.phase(), self.series.need()) {
            (Phase::Why, _) => match self.why {
                Some((query, None)) => Some(Task::Explain(query)),
                _ => None,
            },
            _ if self.puzzles.is_some() => self.puzzle_task(),
            (Phase::Review, _) => self.review()?.wanted().map(Task::Review),
            (Phase::Playing, Need::Search(request)) if !self.is_held() => {
                self.reply.is_none().then_some(Task::Reply(request))
            }
            (Phase::Playing, _) => match &self.suggestion {
                Suggestion::Off => None,
                Suggestion::Wanted => Some(Task::Suggest(*self.series.position())),
                Suggestion::Ready(advice) => advice.task(),
            },
            _ => None,
        }
    }
}

impl Advice {
    /// The next split to search for. Only odds can be split.
    fn task(&self) -> Option<Task> {
        let analysis = Some(&self.analysis).filter(|analysis| analysis.gives_odds())?;
        let mut missing = self.wanted_splits.iter().filter(|cell| !self.splits.contains_key(cell));
        missing
            .find_map(|cell| Some(Task::Split(*analysis.position(), cell, analysis.score(cell)?)))
    }
}
