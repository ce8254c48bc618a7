//! Who is who, and what each of them did.

use crate::board::{Mark, Move, Outcome};
use crate::series::{Event, Seat, Seats, Series, Settings, Tally};

/// Two people are known only by their marks.
pub(crate) fn name(seats: Seats, mark: Mark) -> Option<&'static str> {
    match seats[mark] {
        Seat::Person => seats.you().map(|_| "You"),
        Seat::Computer(player) => Some(player.name),
        Seat::Friend => Some("Friend"),
    }
}

/// A side with its name, as in "Expert (X)".
pub(crate) fn side(seats: Seats, mark: Mark) -> String {
    name(seats, mark).map_or_else(|| mark.to_string(), |name| format!("{name} ({mark})"))
}

/// A person's own mark needs no announcement.
pub(crate) fn event(event: Event, settings: Settings) -> Option<String> {
    let (mark, spot): (Mark, u8) = (event.mark, settings.numbering().spot(event.played.cell()));
    let loses: String = format!("{mark} loses their turn.");
    let who: String = match (settings.seats[mark], event.played) {
        (Seat::Person, Move::Marked(_)) => return None,
        (Seat::Person, Move::Sprang(_)) => {
            return Some(format!("Oh no! You set off the trap! {loses}"));
        }
        (Seat::Friend, _) => "Your friend".into(),
        (Seat::Computer(_), _) if settings.seats.people() == 0 => side(settings.seats, mark),
        (Seat::Computer(_), _) => "The computer".into(),
    };
    Some(match event.played {
        Move::Sprang(_) => format!("Oh no! {who} set off the trap in spot {spot}! {loses}"),
        Move::Marked(_) if event.randomly => format!("{who} moved randomly in spot {spot}."),
        Move::Marked(_) => format!("{who} moved in spot {spot}."),
    })
}

/// How the game ended and where its trap was. Nothing while it goes on.
pub(crate) fn result(series: &Series) -> Vec<String> {
    let settings: Settings = series.settings();
    let outcome = series.position().outcome().map(|outcome| match outcome {
        Outcome::Win(mark) if settings.seats.people() == 0 => {
            format!("{} That is {}.", super::outcome(outcome), side(settings.seats, mark))
        }
        _ => super::outcome(outcome),
    });
    let trap = series.revealed_trap().map(|trap| settings.numbering().spot(trap));
    outcome.into_iter().chain(trap.map(|spot| format!("The trap was in spot {spot}."))).collect()
}

pub(crate) fn tally(series: &Series) -> String {
    let Tally { wins, draws } = series.tally();
    let [x, o] = [Mark::X, Mark::O].map(|mark| side(series.settings().seats, mark));
    format!("Games won: {x} {}, {o} {}. Draws: {draws}.", wins.x, wins.o)
}
