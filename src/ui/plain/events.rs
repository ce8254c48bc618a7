//! Turns each of the controller's events into lines of text.

use super::{coaching, puzzles};
use crate::app::controller::{Controller, Event, View};
use crate::app::friend::Session;
use crate::app::series::NextInput;
use crate::ui::wording::typed::printable;
use crate::ui::wording::{Voice, board, friend, game, kept, ladder, puzzle, seats};

pub(super) fn lines(event: &Event, controller: &Controller, voice: Voice) -> Vec<String> {
    let series = controller.series();
    let seats = series.settings().seats;
    let saved = controller.journal().saved();
    let waiting = (series.next_input() == NextInput::Message).then(|| friend::waiting(voice));
    let before_board = |said: Vec<_>| {
        said.into_iter()
            .chain(board::numbered_grid(series.position(), voice))
            .chain(waiting)
            .collect()
    };
    match (event, controller.view()) {
        (Event::Refused(refusal), _) => vec![game::refusal(*refusal, voice)],
        (Event::Notice(notice) | Event::CannotSave(notice), _) => vec![printable(notice)],
        (Event::StillLooking, _) => vec![voice.trailing(puzzle::STILL_LOOKING)],
        (_, View::Puzzle(view)) => puzzles::event_lines(event, view, saved, voice),
        (Event::PuzzleEnded, View::Lesson(view)) => puzzles::ending(view, voice),
        (Event::Started, _) => {
            let terms = seats.friend().map(|_| friend::terms(series));
            before_board(terms.into_iter().chain(game::greeting(series, voice)).collect())
        }
        (Event::Moved(announcement), _) => {
            before_board(seats::announcement(*announcement, seats, voice).into_iter().collect())
        }
        (Event::Undone(cell), _) => before_board(vec![game::undone(*cell, voice)]),
        (Event::Ended, _) => {
            let is_tallied = series.is_watched() || voice.is_spoken || seats.friend().is_some();
            let tally = is_tallied.then(|| seats::tally(series, voice));
            let journal = controller.journal();
            let change = ladder::standing_change(series, journal).map(ladder::describe);
            let next_step = change.as_ref().and_then(|_| ladder::next_step(series, journal));
            let remarks = [change, next_step, tally].into_iter().flatten();
            game::result(series, voice).into_iter().chain(remarks).collect()
        }
        (Event::Advised, view) => {
            view.advice().map_or(vec![], |it| coaching::suggestion(it, voice))
        }
        (Event::Split, view) => view.advice().map_or(vec![], |it| coaching::splits(it, voice)),
        (Event::Explained, View::Why(why, _)) => coaching::forced_sequence(why, voice),
        (Event::Invited, _) => match controller.friend().and_then(Session::invitation) {
            Some(it) => {
                [friend::caveat(it), friend::ASK_FRIEND, &it.command].map(String::from).into()
            }
            None => Vec::new(),
        },
        (Event::FriendStatus(status), _) => vec![friend::status(status, voice)],
        (Event::AlreadyCounted, _) => vec![kept::ALREADY_COUNTED.into()],
        (Event::Rejoined, _) => vec![friend::REJOINED.into()],
        (Event::RematchOffered, _) => vec![friend::WANTS_AGAIN.into()],
        (Event::AwaitingFriend, _) => vec![friend::waiting(voice)],
        (Event::Undelivered, _) => vec![friend::UNDELIVERED.into()],
        _ => Vec::new(),
    }
}
