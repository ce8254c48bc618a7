//! The data that all states share. Every game is started here, and every move is applied, saved and
//! announced here.

use std::time::Instant;

use rand::RngExt;
use rand::rngs::ChaCha20Rng;

use super::effect::{Effect, Event};
use super::options::FrontEndOptions;
use super::refusal::Refusal;
use super::trap_moment::TrapMoment;
use super::why::Why;
use crate::app::profile::{Change, CountedAs, Journal, SavedGame};
use crate::app::series::{Announcement, Answer, Seats, Series, Settings};
use crate::game::record::Record;

pub(super) struct Shared {
    pub(super) series: Series,
    pub(super) journal: Journal,
    pub(super) options: FrontEndOptions,
    /// The size of the largest board that the window can show.
    pub(super) largest_board: u8,
    /// The random source for game ids, and for the secrets that place the trap in a network game.
    /// It does not depend on `--seed`.
    pub(super) entropy: ChaCha20Rng,
    pub(super) now: Instant,
    pub(super) trap_moment: Option<TrapMoment>,
    /// The sentence that says why saving fails, or `None` while saving works.
    pub(super) save_failure: Option<String>,
    pub(super) effects: Vec<Effect>,
}

/// How a game begins.
pub(super) enum GameStart {
    New(Settings),
    Resume(Settings, Box<SavedGame>),
    /// A practice game that starts at the move with this index.
    Retry(Record, Seats, usize),
}

impl Shared {
    pub(super) fn tell(&mut self, event: Event) {
        self.effects.push(Effect::Tell(event));
    }

    pub(super) fn save(&mut self, change: impl FnOnce(&mut Journal) -> Option<Change>) {
        if let Some(change) = change(&mut self.journal) {
            self.effects.push(Effect::Save(Box::new(change)));
        }
    }

    pub(super) fn save_game(&mut self) {
        let change = self.journal.note_game(&self.series);
        self.save(|_| change);
    }

    /// Marks the current game as aided, because advice was shown or a move was taken back.
    pub(super) fn note_aid(&mut self) {
        self.series.note_aid();
        self.save(Journal::note_aid);
    }

    /// Tells whether a sprung trap is being shown, so that a computer's move or a queued move has
    /// to wait.
    pub(super) fn is_showing_trap(&self) -> bool {
        self.trap_moment.is_some_and(TrapMoment::holds_up_game)
    }

    pub(super) fn load(&mut self) {
        if self.journal.is_saving() {
            self.effects.push(Effect::Load);
        }
    }

    pub(super) fn begin(&mut self, start: GameStart) {
        self.journal.begin_new(self.entropy.random());
        self.trap_moment = None;
        match start {
            GameStart::New(mut settings) => {
                // Scripts expect the computer player Rival to be named without a level, so Rival
                // gets no level here unless the script chose one.
                if self.options.is_attended() || settings.level.is_some() {
                    settings.seats = settings.seats.at(self.journal.saved().level(settings));
                }
                self.series.start(settings);
            }
            GameStart::Resume(settings, game) => {
                self.series.resume(
                    settings,
                    (*game.record).clone(),
                    game.counted_as == CountedAs::Aided,
                );
                if game.counted_as == CountedAs::Uncounted {
                    self.tell(Event::AlreadyCounted);
                }
                self.save(|journal| journal.begin_resumed(*game));
            }
            GameStart::Retry(record, seats, index) => self.series.retry(seats, record, index),
        }
        self.tell(Event::Started);
    }

    /// Announces the result of the search for a forced sequence, and returns that result.
    pub(super) fn announce_why(&mut self, found: Option<Why>) -> Option<Why> {
        self.tell(match found {
            Some(_) => Event::Explained,
            None => Event::Refused(Refusal::NothingIsForced),
        });
        found
    }

    /// Applies, saves and announces a move. Returns `None` if the move was refused or must wait
    /// until both programs in a network game have drawn the trap's cell.
    pub(super) fn play(&mut self, answer: Answer) -> Option<Announcement> {
        let applied = self.series.apply(answer);
        if let Err(error) = applied {
            self.tell(Event::Refused(Refusal::Move(error)));
        }
        let announcement = applied.ok()??;
        // Without animation, the display of a sprung trap has no timeout. The display then ends
        // when the move that sprang the trap drops out of `latest_moves`.
        let latest = self.series.latest_moves();
        let earlier = self.trap_moment.filter(|it| it.holds_up_game() || latest.contains(&it.fall));
        self.trap_moment = TrapMoment::after(announcement, self.options, self.now).or(earlier);
        self.save_game();
        self.tell(Event::Moved(announcement));
        if self.series.is_over() {
            self.tell(Event::Ended);
        }
        Some(announcement)
    }
}
