//! All the saved data, and the changes that can be made to it. A change describes an event and
//! never the resulting state, since another window may have saved something meanwhile.

use std::collections::BTreeMap;

use super::game::{CountedAs, SavedGame};
use super::games::Games;
use super::ladder::{Ladder, LadderStep, RivalGame, Variant};
use super::line::{GameLine, List};
use super::results::{Matchup, Results};
use crate::ai::player::Level;
use crate::app::puzzle::{History, OwnGame, PuzzleChange};
use crate::app::series::{MenuChoice, PartialSettings, Settings};

/// How many of the latest finished games are searched for blunders.
const OWN_GAMES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Saved {
    /// The remembered choice for each row of the menu.
    pub(crate) menu: PartialSettings,
    pub(crate) results: BTreeMap<Matchup, Results>,
    pub(crate) ladders: BTreeMap<Variant, Ladder>,
    pub(crate) puzzles: History,
    pub(crate) games: Games,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Menu(MenuChoice),
    Puzzle(PuzzleChange),
    /// Replaces `was`, the game as this window last saved it, with `now`. If another window has
    /// also continued from `was`, that window's version is kept too.
    Game {
        was: Option<SavedGame>,
        now: Option<SavedGame>,
    },
    /// Advice was shown, or a move taken back, in the game with this id.
    Aid(u64),
    Delete(GameLine),
}

/// The effect of a finished game on the player's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StandingChange {
    Ladder(LadderStep),
    /// The game did not count, because another window had finished it first.
    Uncounted,
}

impl Change {
    pub(crate) fn alters_finished_games(&self) -> bool {
        match self {
            Change::Game { now, .. } => now.as_ref().is_some_and(SavedGame::is_finished),
            Change::Delete(line) => line.list() == List::Finished,
            Change::Menu(_) | Change::Puzzle(_) | Change::Aid(_) => false,
        }
    }
}

impl StandingChange {
    pub(crate) fn is_triumph(self) -> bool {
        matches!(self, StandingChange::Ladder(LadderStep::Held | LadderStep::Beaten))
    }
}

impl Saved {
    pub(crate) fn apply(&mut self, change: &Change) -> Option<StandingChange> {
        match *change {
            Change::Menu(choice) => self.menu = self.menu.with(choice),
            Change::Puzzle(ref change) => self.puzzles.apply(change),
            Change::Game { ref was, ref now } => return self.play_on(was.as_ref(), now.as_ref()),
            Change::Aid(id) => self
                .games
                .set_counted_as(Some(id), self.games.counted_as(Some(id)).max(CountedAs::Aided)),
            Change::Delete(ref line) => self.games.delete(line),
        }
        None
    }

    pub(crate) fn ladder(&self, variant: Variant) -> Ladder {
        self.ladders.get(&variant).copied().unwrap_or_default()
    }

    /// Returns the player's level and progress on each board, with or without the trap, on which
    /// they have played the computer player Rival.
    pub(crate) fn ladders(&self) -> BTreeMap<Variant, Ladder> {
        let played = self.results.keys().filter(|matchup| matchup.opponent.has_levels());
        let variants = played.map(|matchup| matchup.variant).chain(self.ladders.keys().copied());
        variants.map(|variant| (variant, self.ladder(variant))).collect()
    }

    /// Returns the level at which Rival plays the next game with these settings.
    pub(crate) fn level(&self, settings: Settings) -> Level {
        let followed = settings.seats.you().map(|_| self.ladder(settings.into()).level);
        settings.level.or(followed).unwrap_or_default()
    }

    /// Returns the latest finished games in which exactly one person played, to search for
    /// blunders.
    pub(crate) fn own_games(&self) -> Vec<OwnGame> {
        let played = |line: &GameLine| {
            let game = line.game().ok()?;
            Some(OwnGame { id: game.id?, you: game.seats?.you()?, record: game.record })
        };
        self.games.finished.iter().rev().take(OWN_GAMES).filter_map(played).collect()
    }

    fn play_on(
        &mut self,
        was: Option<&SavedGame>,
        now: Option<&SavedGame>,
    ) -> Option<StandingChange> {
        let game = now.or(was)?;
        let counted_as = game.counted_as.max(self.games.counted_as(game.id));
        self.games.replace(was, now.cloned(), counted_as);
        self.count(now?, counted_as)
    }

    /// Updates the results and the player's level, if the game is finished and was between one
    /// person and one computer.
    fn count(&mut self, game: &SavedGame, counted_as: CountedAs) -> Option<StandingChange> {
        let settings = game.settings(false)?;
        let result = settings.seats.your_result(game.record.position().outcome()?);
        let matchup = Matchup::of(settings, counted_as == CountedAs::Aided)?;
        if counted_as == CountedAs::Uncounted {
            return Some(StandingChange::Uncounted);
        }
        self.results.entry(matchup).or_default().count(result);
        let rival_game = RivalGame::of(settings, matchup.aided, result)?;
        Some(StandingChange::Ladder(
            self.ladders.entry(matchup.variant).or_default().count(rival_game),
        ))
    }
}
