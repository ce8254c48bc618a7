//! The side column's sentences about the opponent.

use crate::ai::player::{ChosenBy, Opponent};
use crate::app::profile::{Journal, Matchup, Results};
use crate::app::series::{Seat, Seats, Series};
use crate::game::board::{Direction, Mark};

/// Introduces the list of steps that the Adjacent opponent tries, which [`adjacent_step`] names.
pub(crate) fn adjacent_rule(seats: Seats) -> String {
    let whose = if seats.you().is_some() { "your" } else { "the" };
    format!("It looks next to {whose} last move, in this order:")
}

pub(crate) fn adjacent_step(step: ChosenBy) -> &'static str {
    match step {
        ChosenBy::Neighbour(Direction::Right) => "right",
        ChosenBy::Neighbour(Direction::Left) => "left",
        ChosenBy::Neighbour(Direction::Up) => "above",
        ChosenBy::Neighbour(Direction::Down) => "below",
        ChosenBy::Chance | ChosenBy::Judgement => "random",
    }
}

/// Returns a sentence such as "X plays at level 4.", or `None` unless Rival plays `mark`.
pub(crate) fn level_of(seats: Seats, mark: Mark) -> Option<String> {
    let Seat::Computer(Opponent { level: Some(level), .. }) = seats[mark] else { return None };
    Some(format!("{mark} plays at level {level}."))
}

/// States the player's record against the current computer opponent, if a record is kept.
pub(crate) fn record(series: &Series, journal: &Journal) -> Option<String> {
    let results = |aided| {
        let matchup = Matchup::of(series.settings(), aided).filter(|_| journal.is_saving())?;
        Some(journal.saved().results.get(&matchup).copied().unwrap_or_default())
    };
    let aided = results(true)?;
    let all @ Results { wins, draws, losses, .. } = results(false)? + aided;
    let help = match aided.games() {
        0 => String::new(),
        1 => " One game was aided.".into(),
        games => format!(" {games} games were aided."),
    };
    (all.games() > 0).then(|| {
        format!("You have won {wins}, drawn {draws} and lost {losses} with these rules.{help}")
    })
}
