//! Which intents are open, and what each of them does.

use super::departure::Destination;
use super::effect::{Effect, Event};
use super::intent::{Intent, Refusal, Subject};
use super::state::{Controller, Phase, Suggestion};
use crate::net::Session;
use crate::series::{Need, Seats};

/// Only a trap that is sprung again and again can make a game longer than this.
const MOST_REVIEWED_MOVES: usize = 50_000;

impl Controller {
    /// Whether the intent would do something now.
    pub(crate) fn is_open(&self, intent: &Intent) -> bool {
        self.check(intent).is_ok()
    }

    /// Whether the intent has a place in this kind of game at all, if not now then later.
    pub(crate) fn offers(&self, intent: &Intent) -> bool {
        let is_aid = matches!(
            intent,
            Intent::Undo
                | Intent::Suggest
                | Intent::Why(Subject::Board(_))
                | Intent::Retry(_)
                | Intent::Restart
        );
        let has_friend = self.friend.is_some()
            || (self.review.is_some() && self.reviewed_seats.friend().is_some());
        let needs_game =
            matches!(intent, Intent::Undo | Intent::Review | Intent::Retry(_) | Intent::Restart);
        !(is_aid && has_friend || needs_game && self.puzzles.is_some())
    }

    /// Why the intent would be refused, if it would.
    pub(crate) fn check(&self, intent: &Intent) -> Result<(), Refusal> {
        let require = |is_met: bool, refusal| if is_met { Ok(()) } else { Err(refusal) };
        let is_reviewable = |moves| {
            require(moves <= MOST_REVIEWED_MOVES, Refusal::TooLongToReview(MOST_REVIEWED_MOVES))
        };
        let phase = self.phase();
        let is_over = self.record_in_view().position().outcome().is_some();
        let moves = self.record_in_view().moves().len();
        match intent {
            _ if phase == Phase::Closed => Err(Refusal::NotNow),
            Intent::RememberMenu(_)
            | Intent::Dismiss
            | Intent::Hurry
            | Intent::Leave
            | Intent::Quit
            | Intent::Close => Ok(()),
            Intent::Load => require(self.journal.is_kept(), Refusal::NotNow),
            Intent::ReviewKept(game) => is_reviewable(game.record.moves().len()),
            Intent::Start(_) | Intent::ResumeKept(_) | Intent::Meet(..) | Intent::Puzzles(..) => {
                require(self.friend.is_none() && self.puzzles.is_none(), Refusal::NotNow)
            }
            Intent::Resume => {
                require(self.friend.is_none() && self.puzzles.is_none(), Refusal::NotNow)?;
                require(self.journal.is_kept(), Refusal::NothingIsKept)?;
                require(!self.journal.saved().unfinished.is_empty(), Refusal::NothingToResume)
            }
            Intent::Reply(_) => require(phase == Phase::Leaving, Refusal::NotNow),
            _ if self.rules_in_view().is_none() => Err(Refusal::NoGame),
            _ if !self.offers(intent) && self.puzzles.is_some() => Err(Refusal::InPuzzle),
            Intent::PlayAgain if self.puzzles.is_some() => {
                require(phase == Phase::BetweenPuzzles && !self.awaits_puzzle(), Refusal::NotNow)
            }
            Intent::Suggest | Intent::Why(_)
                if self.puzzles.is_some()
                    && !(phase == Phase::Playing
                        && matches!(self.series.need(), Need::Choice(_))) =>
            {
                Err(Refusal::NotNow)
            }
            _ if !self.offers(intent) => Err(Refusal::WithFriend),
            Intent::Play(_) => require(phase == Phase::Playing, Refusal::NotNow),
            Intent::Undo if !self.queued.is_empty() => Ok(()),
            Intent::Undo => self.series.can_undo().map_err(Refusal::Undo),
            Intent::Suggest => require(!is_over, Refusal::SuggestionAfterTheEnd),
            Intent::Why(subject) => self.query(*subject).map(drop),
            Intent::Split(_) => require(self.advice().is_some(), Refusal::NotNow),
            Intent::Review => {
                require(is_over, Refusal::ReviewBeforeTheEnd).and(is_reviewable(moves))
            }
            Intent::Retry(index) => {
                require(is_over || phase == Phase::Review, Refusal::RetryBeforeTheEnd)?;
                require(*index < moves, Refusal::NoSuchMove(moves))
            }
            Intent::Restart => Ok(()),
            Intent::PlayAgain => {
                let is_settled = |friend: &Session| friend.has_parted() || friend.we_want_again();
                require(is_over && !self.friend().is_some_and(is_settled), Refusal::NotNow)
            }
        }
    }

    pub(super) fn obey(&mut self, intent: Intent) {
        match self.check(&intent) {
            Ok(()) => self.perform(intent),
            Err(Refusal::NotNow) => {}
            Err(refusal) => self.tell(Event::Refused(refusal)),
        }
    }

    fn perform(&mut self, intent: Intent) {
        match intent {
            Intent::RememberMenu(menu) => {
                let change = self.journal.note_menu(menu);
                self.save(change);
            }
            Intent::Start(settings) => self.start(settings),
            Intent::Resume => {
                if let Some(game) = self.journal.saved().unfinished.last().cloned() {
                    self.resume(game);
                }
            }
            Intent::ResumeKept(game) => self.resume(game),
            Intent::Load => self.effects.push(Effect::Load),
            Intent::Meet(contact, settings, fallback) => self.meet(contact, settings, fallback),
            Intent::Puzzles(filter, first, fallback) => {
                self.fallback = fallback;
                self.begin_puzzles(filter, first.map(|first| *first));
            }
            Intent::Play(cell) => self.choose(cell),
            Intent::Undo => self.undo(),
            Intent::Suggest if self.puzzles.is_some() => self.give_hint(),
            Intent::Suggest => self.suggest(),
            Intent::Why(subject) => self.explain(subject),
            Intent::Split(cells) => self.split(cells),
            Intent::Review => {
                self.open_review(self.series.record().clone(), self.series.settings().seats)
            }
            Intent::ReviewKept(game) => {
                self.open_review((*game.record).clone(), game.seats.unwrap_or(Seats::TWO_PEOPLE))
            }
            Intent::Retry(index) => self.retry(index),
            Intent::Dismiss if self.why.is_some() => self.why = None,
            Intent::Dismiss => {
                self.review = None;
                self.suggestion = Suggestion::Off;
            }
            Intent::PlayAgain if self.puzzles.is_some() => self.ask_for_next_puzzle(),
            Intent::PlayAgain if self.friend.is_some() => self.ask_for_rematch(),
            Intent::PlayAgain => self.start(self.series.settings()),
            Intent::Restart => {
                let change = self.journal.drop_game();
                self.save(change);
                self.start(self.series.settings());
            }
            Intent::Hurry => self.pause_ends = None,
            Intent::Leave => self.leave(Destination::Menu),
            Intent::Quit => self.leave(Destination::Shell),
            Intent::Reply(is_yes) => self.reply_on_leaving(is_yes),
            Intent::Close => self.depart(Destination::Shell),
        }
    }
}
