//! Hints and reviews, as lines.

use std::io;

use super::dialogue::Dialogue;
use crate::controller::Intent;
use crate::wording::{advice, board, review, sequence};

/// Up to this size a review takes no time, and shows no progress.
const QUICK_SIZE: u8 = 4;

impl Dialogue {
    pub(super) fn show_advice(&mut self) -> io::Result<()> {
        let voice = self.voice();
        let Some(analysis) = self.controller().advice().map(|it| it.analysis.clone()) else {
            return Ok(());
        };
        let named = advice::named(&analysis);
        let marked = (named, advice::spoken_of(&analysis, named));
        // On 3×3 every spot matters. Elsewhere the rest would be noise.
        let worth =
            |cell| advice::worth(&analysis, cell).filter(|_| voice.numbering.is_one_digit());
        self.draw(board::marked_grid(analysis.position(), voice.numbering, marked, worth))?;
        self.console.say(advice::suggestion(&analysis, voice))?;
        self.console.say_all(advice::about(&analysis, named, voice))?;
        self.request(Intent::Split(named))
    }

    pub(super) fn show_splits(&mut self) -> io::Result<()> {
        let voice = self.voice();
        if let Some(advice) = self.runtime.controller().advice() {
            let named = advice::named(&advice.analysis).iter();
            let splits =
                named.filter_map(|cell| Some(advice::split(cell, advice.split(cell)?, voice)));
            let splits: Vec<_> = splits.collect();
            self.console.say_all(&splits)?;
            self.console.say_all((!splits.is_empty()).then_some(advice::TIES))?;
        }
        self.request(Intent::Dismiss)
    }

    pub(super) fn show_sequence(&mut self) -> io::Result<()> {
        let voice = self.voice();
        if let Some((query, Some(found))) = self.controller().why().cloned() {
            let label = |cell| match found.steps.iter().zip(1..).find(|(step, _)| step.cell == cell)
            {
                Some((step, number)) => format!("({number}){}", step.before.mover()),
                None => voice.spot(cell),
            };
            self.draw(board::grid(&query.position, label))?;
            self.console.say(sequence::heading(&found))?;
            for (&step, number) in found.steps.iter().zip(1..) {
                self.console.say(format!("{number}. {}", sequence::step(step, voice)))?;
            }
        }
        self.request(Intent::Dismiss)
    }

    /// Says where the game was decided, and then each verdict as soon as it is ready.
    pub(super) fn show_review(&mut self) -> io::Result<()> {
        let voice = self.voice();
        let Some(review) = self.runtime.controller().review() else { return Ok(()) };
        let moves = review.record().moves().len();
        self.progress.clear();
        if self.verdicts_said.is_none()
            && let Some(summary) = review::summary(review)
        {
            self.console.say(summary)?;
            self.verdicts_said = Some(0);
        }
        while let Some(index) = self.verdicts_said
            && let Some(judged) = review.judgement(index)
        {
            self.verdicts_said = Some(index + 1);
            if judged.has_something_to_say() {
                self.console.say(format!(
                    "Move {}: {}",
                    index + 1,
                    review::verdict(judged, voice)
                ))?;
            }
            if let Some(mistake) = judged.mistake.filter(|_| !voice.is_spoken) {
                let marked = (mistake.better.into(), mistake.cells());
                let remark = |cell| (cell == judged.played.cell()).then(|| "played".into());
                self.console.say(board::marked_grid(
                    judged.before.position(),
                    voice.numbering,
                    marked,
                    remark,
                ))?;
            }
        }
        if self.verdicts_said == Some(moves) {
            let seats = self.runtime.controller().seats_in_view();
            self.key_move = Some(review.focus(seats.you()));
            self.console.say_all(review::mistakes(review, seats, voice))?;
            self.console.say_all(seats.you().and_then(|you| review::about_you(review, you)))?;
            return self.request(Intent::Dismiss);
        }
        // A screen reader would read out every step.
        if review.record().rules().size() > QUICK_SIZE && !voice.is_spoken {
            let judged = (0..moves).filter(|&index| review.judgement(index).is_some()).count();
            self.progress.show_now(&format!("Judged {judged} of {moves} moves"));
        }
        Ok(())
    }
}
