//! Formats suggestions, forced sequences and reviews for line mode.

use crate::app::coach::Review;
use crate::app::controller::{Advice, Why};
use crate::app::series::Seats;
use crate::ui::wording::{Voice, advice, board, odds, review, sequence};

pub(super) fn suggestion(Advice { analysis, .. }: &Advice, voice: Voice) -> Vec<String> {
    let named = analysis.named();
    let mut lines = Vec::new();
    if !voice.is_spoken {
        let marked = (named, advice::mentioned(analysis, named));
        // Scores are shown only on 3×3, where every spot matters. On larger boards they are noise.
        let worth = |cell| advice::worth(analysis, cell).filter(|_| voice.numbering.is_one_digit());
        lines.push(board::marked_grid(analysis.position(), voice.numbering, marked, worth));
    }
    lines.push(advice::suggestion(analysis, voice));
    lines.extend(advice::about(analysis, named, voice));
    lines
}

pub(super) fn splits(advice: &Advice, voice: Voice) -> Vec<String> {
    let named = advice.analysis.named().iter();
    let splits: Vec<_> = named.filter_map(|cell| Some((cell, advice.split(cell)?))).collect();
    let mut lines = odds::counted(&splits, voice);
    if !lines.is_empty() {
        lines.push(advice::WITH_BEST_PLAY.into());
    }
    lines
}

pub(super) fn forced_sequence(why: &Why, voice: Voice) -> Vec<String> {
    let Some(found) = &why.sequence else { return Vec::new() };
    let steps = || found.steps.iter().zip(1..);
    let label = |cell| match steps().find(|(step, _)| step.cell == cell) {
        Some((step, number)) if step.after().mark_at(cell).is_none() => format!("({number})trap"),
        Some((step, number)) => format!("({number}){}", step.before.mover()),
        None => voice.spot(cell),
    };
    let grid = (!voice.is_spoken).then(|| board::grid(&why.query.position, label));
    let steps = steps().map(|(&step, number)| format!("{number}. {}", sequence::step(step, voice)));
    grid.into_iter().chain([sequence::heading(found)]).chain(steps).collect()
}

/// The next part of a review to print. The summary comes first, and then each verdict in turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReviewPart {
    Summary,
    /// The verdict on the move with this index.
    Verdict(usize),
    Done,
}

impl ReviewPart {
    /// Returns the lines of this part and advances to the next part, or returns `None` if the part
    /// is not ready.
    pub(super) fn take(
        &mut self,
        review: &Review,
        seats: Seats,
        voice: Voice,
    ) -> Option<Vec<String>> {
        let (lines, next) = match *self {
            ReviewPart::Summary => (vec![review::summary(review)?], ReviewPart::Verdict(0)),
            ReviewPart::Verdict(index) if index < review.record().moves().len() => {
                (verdict(review, index, voice)?, ReviewPart::Verdict(index + 1))
            }
            ReviewPart::Verdict(_) => {
                let about_you = seats.you().and_then(|you| review::about_you(review, you));
                (
                    review::mistakes(review, seats, voice).into_iter().chain(about_you).collect(),
                    ReviewPart::Done,
                )
            }
            ReviewPart::Done => return None,
        };
        *self = next;
        Some(lines)
    }
}

fn verdict(review: &Review, index: usize, voice: Voice) -> Option<Vec<String>> {
    let judged = review.judgement(index)?;
    let mut lines = Vec::new();
    if judged.has_something_to_say() {
        lines.push(format!("Move {}: {}", index + 1, review::verdict(judged, voice)));
    }
    if let Some(mistake) = judged.mistake.filter(|_| !voice.is_spoken) {
        let marked = (mistake.better.into(), mistake.cells());
        let remark = |cell| (cell == judged.played.cell()).then(|| "played".into());
        lines.push(board::marked_grid(judged.before.position(), voice.numbering, marked, remark));
    }
    Some(lines)
}
