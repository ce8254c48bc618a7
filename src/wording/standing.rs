//! Who you play, and how you stand with them.

use std::cmp::Ordering;

use super::advice::in_words;
use super::seats;
use crate::board::Mark;
use crate::player::Opponent;
use crate::series::{Seat, Seats, Series};
use crate::store::{Journal, Matchup, Results};

pub(crate) const FRIEND: &str = "Plays on another machine.";
pub(crate) const TWO_PEOPLE: &str = "Two people share the keyboard.";

/// As in "X is Rival at level 4."
pub(crate) fn player(seats: Seats, mark: Mark) -> String {
    let name = seats::plain_name(seats, mark).unwrap_or_default();
    match seats[mark] {
        Seat::Computer(Opponent { level: Some(level), .. }) => {
            format!("{mark} is {name} at level {level}.")
        }
        _ => format!("{mark} is {name}."),
    }
}

/// Your record against a computer. Where none is kept, it says who leads the tally.
pub(crate) fn record_or_lead(series: &Series, journal: &Journal) -> String {
    let results = |aided| {
        let matchup = Matchup::of(series.settings(), aided).filter(|_| journal.is_saving())?;
        Some(journal.saved().results.get(&matchup).copied().unwrap_or_default())
    };
    results(false)
        .zip(results(true))
        .map_or_else(|| lead(series), |(own, aided)| record(own, aided))
}

fn record(unaided: Results, aided: Results) -> String {
    let all @ Results { wins, draws, losses, .. } = unaided + aided;
    if all == Results::default() {
        return "You have no record against it with these rules yet.".into();
    }
    let help = match aided.games() {
        0 => String::new(),
        1 => " One game was aided.".into(),
        games => format!(" {games} games were aided."),
    };
    format!("You have won {wins}, drawn {draws} and lost {losses} with these rules.{help}")
}

fn lead(series: &Series) -> String {
    let wins = series.tally().wins;
    let leader = match wins.x.cmp(&wins.o) {
        Ordering::Greater => Mark::X,
        Ordering::Less => Mark::O,
        Ordering::Equal => return "Neither side leads.".into(),
    };
    let who = match series.settings().seats.you() {
        Some(you) if you == leader => "You lead".into(),
        Some(_) => "You trail".into(),
        None => format!("{leader} leads"),
    };
    match wins.x.abs_diff(wins.o) {
        1 => format!("{who} by one game."),
        games => format!("{who} by {} games.", in_words(games as usize)),
    }
}
