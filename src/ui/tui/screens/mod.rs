//! The screens. Each is a file or a folder, and one arm of [`Screens::build`].

mod game;
mod help;
mod leaving;
mod lesson;
mod lobby;
mod message;
mod over;
mod picker;
mod puzzle;
mod review;
mod screen;
mod tabs;
mod too_small;
mod why;

use ratatui::layout::Size;

use self::game::GameScreen;
use self::help::Help;
use self::leaving::LeavingScreen;
use self::lesson::LessonScreen;
use self::lobby::LobbyScreen;
use self::message::MessageScreen;
use self::over::OverScreen;
use self::picker::SpotPicker;
use self::puzzle::PuzzleScreen;
use self::review::ReviewScreen;
pub(super) use self::screen::{Context, Decoration, Screen};
use self::tabs::{FriendForm, FriendTab, GamesForm, GamesTab, PlayForm, PlayTab, PuzzlesTab};
use self::too_small::TooSmall;
pub(super) use self::too_small::{SMALLEST_WINDOW, largest_board, needs};
use self::why::WhyScreen;
use super::keys::Tab;
use crate::app::controller::{Controller, Event, View};
use crate::app::series::PartialSettings;
use crate::ui::wording::Voice;

/// What the screens remember from one key to the next. Each screen borrows only its own fields.
#[derive(Default)]
pub(super) struct Screens {
    play: PlayForm,
    friend: FriendForm,
    games: GamesForm,
    picker: SpotPicker,
    /// Whether the result of the game has been on screen.
    is_result_shown: bool,
    /// The index of the move that the player has stepped to in the review.
    review_step: Option<usize>,
    /// The index of the step that the player has reached in a forced sequence.
    why_step: Option<usize>,
    /// How many sentences of the lesson the player has scrolled past.
    lesson_scroll: usize,
}

impl Screens {
    /// The Play tab opens with the settings in `menu`. `remembered` has the saved settings, so that
    /// only changes are saved again.
    pub(super) fn new(menu: PartialSettings, remembered: PartialSettings) -> Screens {
        Screens { play: PlayForm::new(menu, remembered), ..Screens::default() }
    }

    /// Clears what a screen remembers, if the event opens that screen.
    pub(super) fn reset_for(&mut self, event: &Event) {
        match event {
            Event::Started | Event::PuzzleSet => {
                // The menu keeps its choices, but not the row in focus or a typed invitation.
                self.play.focus_first_row();
                self.friend.close_field();
                self.picker = SpotPicker::default();
            }
            Event::Ended => self.is_result_shown = false,
            Event::Reviewing => self.review_step = None,
            Event::PuzzleEnded => self.lesson_scroll = 0,
            Event::Explained => self.why_step = None,
            _ => {}
        }
    }

    /// Builds the screen on top: the help or the notice of a small window if either is open, and
    /// otherwise the screen of the controller's view.
    pub(super) fn top<'a>(
        &'a mut self,
        controller: &'a Controller,
        context: &Context,
        window: Size,
    ) -> Box<dyn Screen + 'a> {
        let view = controller.view();
        let rules = view.game().map(|game| game.record.rules()).or(self.play.menu.rules);
        let rules = rules.unwrap_or_default();
        let screen = self.build(controller, context.tab);
        match (view, TooSmall::of(window, controller), context.help_scroll) {
            (View::Closed(_), ..) | (_, None, None) => screen,
            (_, Some(too_small), _) => Box::new(too_small),
            (.., Some(scroll)) => Box::new(Help::new(&*screen, controller, rules, window, scroll)),
        }
    }

    /// Builds the screen of the controller's view.
    pub(super) fn build<'a>(
        &'a mut self,
        controller: &'a Controller,
        tab: Tab,
    ) -> Box<dyn Screen + 'a> {
        let Screens { picker, is_result_shown: is_shown, review_step, why_step, .. } = self;
        let voice = Voice::written(controller.numbering());
        let journal = controller.journal();
        let saved = journal.saved();
        let friend = controller.friend();
        let moment = controller.trap_moment();
        match controller.view() {
            View::Menu => match tab {
                Tab::Play => Box::new(PlayTab { form: &mut self.play, saved }),
                Tab::Puzzles => Box::new(PuzzlesTab { progress: saved.puzzles.progress }),
                Tab::Friend => Box::new(FriendTab { form: &mut self.friend, menu: self.play.menu }),
                Tab::Games => Box::new(GamesTab { form: &mut self.games, journal }),
            },
            View::Lobby(session, broken_off) => {
                Box::new(LobbyScreen { session, broken_off, journal })
            }
            View::Turns(turns) => Box::new(GameScreen { turns, moment, journal, picker, voice }),
            View::Leaving(series, to) => Box::new(LeavingScreen::asking(series, journal, to)),
            View::Delivering(series, step) => {
                Box::new(LeavingScreen::delivering(series, journal, step))
            }
            View::Over(series) => {
                Box::new(OverScreen { series, moment, journal, friend, is_shown, voice })
            }
            View::Review(review, seats) => {
                Box::new(ReviewScreen { review, seats, stepped_to: review_step, voice })
            }
            View::Why(why, game) => Box::new(WhyScreen { why, game, stepped_to: why_step, voice }),
            View::MakingPuzzle { empty_searches } => {
                Box::new(MessageScreen::MakingPuzzle { empty_searches })
            }
            View::Puzzle(puzzle) => Box::new(PuzzleScreen { puzzle, saved, picker, voice }),
            View::Lesson(view) => {
                Box::new(LessonScreen { view, scroll: &mut self.lesson_scroll, voice })
            }
            View::Closed(_) => Box::new(MessageScreen::Goodbye),
        }
    }
}
