//! Decides what line mode asks for, or waits for, in each view of the controller.

use crate::ai::player::OPPONENTS;
use crate::app::controller::{
    Controller, DeliveryStep, Intent, LessonView, PuzzleView, TurnsView, View,
};
use crate::app::friend::{Rematch, Session, Status};
use crate::app::series::NextInput;
use crate::ui::wording::{Voice, friend, game, puzzle};

pub(super) enum Prompt {
    /// The questions before a game.
    Setup,
    /// A request for a move, with an optional sentence to print first.
    Move(Option<String>),
    /// A question, and the intents for yes and for no.
    YesOrNo(&'static str, Box<[Intent; 2]>),
    PlayAgain,
    /// The pause between two computers' moves, in which commands can be typed.
    Watching,
    /// A wait for the remote opponent to do something.
    Friend {
        is_tossing: bool,
    },
    /// The game is over and the friend has gone, so only commands are left.
    FriendGone,
    Closed,
}

impl Prompt {
    /// Returns the prompt for the controller's view, or `None` while the controller is working. No
    /// line is read during that time.
    pub(super) fn of(controller: &Controller) -> Option<Prompt> {
        let friend = controller.friend();
        let replies = Box::new([true, false].map(Intent::YesOrNo));
        Some(match controller.view() {
            View::Menu => Prompt::Setup,
            View::Turns(TurnsView { series, suggestion, .. }) => match series.next_input() {
                _ if suggestion.is_on() => return None,
                NextInput::Choice(mark) => Prompt::Move(
                    (series.settings().seats.people() == 2).then(|| game::whose_turn(mark)),
                ),
                NextInput::Message => Prompt::Friend { is_tossing: false },
                NextInput::Toss(_) => Prompt::Friend {
                    is_tossing: friend.map(Session::status) == Some(&Status::Live),
                },
                _ if series.is_watched() && controller.deadline().is_some() => Prompt::Watching,
                _ => return None,
            },
            View::Over(_) => match friend {
                Some(session) if session.is_disconnected() => Prompt::FriendGone,
                Some(session) if session.rematch() == Rematch::Asked => {
                    Prompt::Friend { is_tossing: false }
                }
                _ => Prompt::PlayAgain,
            },
            View::Leaving(..) => Prompt::YesOrNo(game::LEAVE, replies),
            View::Delivering(_, DeliveryStep::OfferingToWait) => {
                Prompt::YesOrNo(friend::OFFER_TO_WAIT, replies)
            }
            View::Lobby(..) | View::Delivering(_, DeliveryStep::Waiting) => {
                Prompt::Friend { is_tossing: false }
            }
            View::Puzzle(PuzzleView { attempt, takes_move: true, .. }) => {
                Prompt::Move(Some(puzzle::prompt(attempt)))
            }
            View::Lesson(LessonView { empty_searches: None, .. }) => {
                Prompt::YesOrNo(puzzle::ANOTHER, Box::new([Intent::NextPuzzle, Intent::QUIT]))
            }
            View::Closed(_) => Prompt::Closed,
            _ => return None,
        })
    }
}

/// Returns the question about the opponent, followed by its numbered options.
pub(super) fn opponents(voice: Voice) -> Vec<String> {
    let adjacent = voice.quoted("adjacent");
    let question =
        format!("Would you like to play against a human or an {adjacent} computer player?");
    let options = OPPONENTS.iter().zip(1..).map(|(opponent, number)| {
        let kind = if opponent.is_computer() { " Computer Player" } else { "" };
        format!("{number}. {}{kind}", opponent.name)
    });
    [question].into_iter().chain(options).collect()
}
