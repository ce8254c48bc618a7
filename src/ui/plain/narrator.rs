//! Prints what has happened, and dismisses a suggestion, a sequence or a review once it is printed.

use std::io;

use super::coaching::ReviewPart;
use super::console::Console;
use super::events;
use super::progress::ProgressLine;
use crate::app::coach::Review;
use crate::app::controller::{Controller, Event, Intent, View};
use crate::app::friend::Status;
use crate::app::series::Seats;
use crate::ui::wording::Voice;

/// The largest board size on which a review is too quick to need a progress line.
const QUICK_SIZE: u8 = 4;

pub(super) struct Narrator {
    is_spoken: bool,
    /// The next part of the latest review to print.
    review_part: ReviewPart,
    /// The index of the move that is explained if `why` is typed with no number after a review.
    key_move: Option<usize>,
    progress: ProgressLine,
}

impl Narrator {
    pub(super) fn new(is_spoken: bool) -> Narrator {
        Narrator {
            is_spoken,
            review_part: ReviewPart::Done,
            key_move: None,
            progress: ProgressLine::new(),
        }
    }

    pub(super) fn voice(&self, controller: &Controller) -> Voice {
        Voice { numbering: controller.numbering(), is_spoken: self.is_spoken }
    }

    pub(super) fn key_move(&self) -> Option<usize> {
        self.key_move
    }

    /// Prints an event, and returns the intent that must be sent next, if there is any.
    pub(super) fn tell(
        &mut self,
        event: &Event,
        controller: &Controller,
        console: &mut Console,
    ) -> io::Result<Option<Intent>> {
        // The saved files can be reloaded at any moment, and that must not interrupt a prompt.
        if *event == Event::Refreshed {
            return Ok(None);
        }
        let voice = self.voice(controller);
        console.end_prompt()?;
        console.say_all(events::lines(event, controller, voice))?;
        match (event, controller.view()) {
            (Event::Attention, _) => console.ring()?,
            (Event::FriendStatus(Status::Disconnected(_)), _)
                if console.is_attended() && controller.series().is_over() =>
            {
                console.say("Type review or quit.")?
            }
            (Event::Started, _) => self.key_move = None,
            (Event::Advised, view) => {
                return Ok(view.advice().map(|it| Intent::Split(it.analysis.named())));
            }
            (Event::Split | Event::Explained, _) => return Ok(Some(Intent::Dismiss)),
            (Event::Reviewing | Event::Judged, View::Review(review, seats)) => {
                if *event == Event::Reviewing {
                    self.review_part = ReviewPart::Summary;
                }
                return self.read_review(review, seats, voice, console);
            }
            _ => {}
        }
        Ok(None)
    }

    fn read_review(
        &mut self,
        review: &Review,
        seats: Seats,
        voice: Voice,
        console: &mut Console,
    ) -> io::Result<Option<Intent>> {
        self.progress.clear();
        while let Some(lines) = self.review_part.take(review, seats, voice) {
            console.say_all(lines)?;
        }
        if self.review_part == ReviewPart::Done {
            let your_first = usize::from(seats.you().is_some() && review.mover(1) == seats.you());
            self.key_move = Some(review.key_move(seats.you()).unwrap_or(your_first));
            return Ok(Some(Intent::Dismiss));
        }
        // A screen reader gets no progress line, because it would read out every update.
        if review.record().rules().size() > QUICK_SIZE && !voice.is_spoken {
            let moves = review.record().moves().len();
            let judged = (0..moves).filter(|&index| review.judgement(index).is_some()).count();
            self.progress.show_now(&format!("Judged {judged} of {moves} moves"));
        }
        Ok(None)
    }
}
