//! Names the players and announces their moves.

use super::voice::Voice;
use crate::ai::player::{ChosenBy, Opponent};
use crate::app::controller::GameInView;
use crate::app::series::{Announcement, Seat, Seats, Series, Tally};
use crate::game::board::{Mark, Move};

/// Returns a player's name without Rival's level. Returns `None` if two people share the keyboard,
/// since they are known only by their marks.
pub(crate) fn plain_name(seats: Seats, mark: Mark) -> Option<&'static str> {
    match seats[mark] {
        Seat::Person => seats.you().map(|_| "You"),
        Seat::Computer(player) => Some(player.name),
        Seat::Friend => Some("Friend"),
    }
}

/// Returns a player's name with Rival's level, as in "Rival 4".
pub(crate) fn name(seats: Seats, mark: Mark) -> Option<String> {
    match seats[mark] {
        Seat::Computer(Opponent { name, level: Some(level), .. }) => {
            Some(format!("{name} {level}"))
        }
        _ => plain_name(seats, mark).map(String::from),
    }
}

/// Returns a player's name and mark, as in "Rival 4 (X)".
pub(crate) fn side(seats: Seats, mark: Mark, voice: Voice) -> String {
    with_mark(name(seats, mark).as_deref(), mark, voice)
}

/// Returns a player's name and mark without Rival's level, which would be confusing before a count.
pub(crate) fn plain_side(seats: Seats, mark: Mark, voice: Voice) -> String {
    with_mark(plain_name(seats, mark), mark, voice)
}

fn with_mark(name: Option<&str>, mark: Mark, voice: Voice) -> String {
    match name {
        Some(name) if voice.is_spoken => format!("{name} as {mark}"),
        Some(name) => format!("{name} ({mark})"),
        None => mark.to_string(),
    }
}

/// Announces a move. A mark placed at this keyboard is announced only to a screen reader.
pub(crate) fn announcement(
    announcement: Announcement,
    seats: Seats,
    voice: Voice,
) -> Option<String> {
    let Announcement { mark, played, chosen_by } = announcement;
    let spot = voice.spot(played.cell());
    let loses = format!("{mark} loses their turn.");
    let who = match (seats[mark], played) {
        (Seat::Person, Move::Marked(_)) => voice.is_spoken.then(|| mark.to_string())?,
        (Seat::Person, Move::Sprang(_)) => {
            return Some(format!("Oh no! You set off the trap! {loses}"));
        }
        (Seat::Friend, _) => "Your friend".into(),
        (Seat::Computer(_), _) if seats.people() == 0 => side(seats, mark, voice),
        (Seat::Computer(_), _) => "The computer".into(),
    };
    Some(match played {
        Move::Sprang(_) => format!("Oh no! {who} set off the trap in spot {spot}! {loses}"),
        Move::Marked(_) if chosen_by == ChosenBy::Chance => {
            format!("{who} moved randomly in spot {spot}.")
        }
        Move::Marked(_) => format!("{who} moved in spot {spot}."),
    })
}

/// Describes the latest move, whoever made it.
pub(crate) fn last_move(game: GameInView, voice: Voice) -> String {
    // In a puzzle, the moves that led to its starting position are not reported.
    let is_made = game.puzzle.is_none_or(|puzzle| puzzle.attempt.played().next().is_some());
    let Some(&(before, played)) = game.record.history().last().filter(|_| is_made) else {
        return "No move has been made yet.".into();
    };
    let who = side(game.seats, before.mover(), voice);
    match played {
        Move::Marked(cell) => format!("{who} moved in spot {}.", voice.spot(cell)),
        Move::Sprang(cell) => format!("{who} set off the trap in spot {}.", voice.spot(cell)),
    }
}

pub(crate) fn tally(series: &Series, voice: Voice) -> String {
    let Tally { wins, draws } = series.tally();
    let [x, o] = [Mark::X, Mark::O].map(|mark| plain_side(series.settings().seats, mark, voice));
    format!("Games won: {x} {}, {o} {}. Draws: {draws}.", wins.x, wins.o)
}
