//! The tabs of the menu, and the keys that lead from one to another.

mod field;
mod friend;
mod games;
mod keys;
mod play;
mod puzzles;

use self::friend::{FriendForm, FriendTab};
use self::games::{GamesForm, GamesTab};
use self::play::{PlayForm, PlayTab};
use self::puzzles::PuzzlesTab;
use super::screen::Screen;
use crate::board::Rules;
use crate::series::Presets;
use crate::store::Journal;
use crate::tui::keys::Tab;

/// What the tabs remember, also while a game is played.
pub(super) struct TabForms {
    play: PlayForm,
    friend: FriendForm,
    games: GamesForm,
}

impl TabForms {
    pub(super) fn new(menu: Presets, remembered: Presets) -> TabForms {
        TabForms {
            play: PlayForm::new(menu, remembered),
            friend: FriendForm::default(),
            games: GamesForm::default(),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.play.menu().rules.unwrap_or_default()
    }

    /// Keeps the choices, but not the row in focus or a typed invitation.
    pub(super) fn reset(&mut self) {
        self.play.focus_first_row();
        self.friend.close_field();
    }

    pub(super) fn build<'a>(&'a mut self, tab: Tab, journal: &'a Journal) -> Box<dyn Screen + 'a> {
        match tab {
            Tab::Play => Box::new(PlayTab { form: &mut self.play, saved: journal.saved() }),
            Tab::Puzzles => Box::new(PuzzlesTab { progress: journal.saved().puzzles.progress }),
            Tab::Friend => Box::new(FriendTab { form: &mut self.friend, menu: self.play.menu() }),
            Tab::Games => Box::new(GamesTab { journal, form: &mut self.games }),
        }
    }
}
