//! `tictactoe match` plays many games between two computers, and counts the results.

use std::time::Duration;

use color_eyre::eyre::Result;
use serde::Serialize;

use super::flags::MatchFlags;
use super::output::{bad_usage, print};
use super::play::seed_or_random;
use crate::ai::Limit;
use crate::ai::engine::EngineCache;
use crate::app::series::{NextInput, Series};
use crate::game::board::Mark;
use crate::ui::plain::ProgressLine;
use crate::ui::wording::{Voice, seats};

/// The JSON that is printed. Scripts rely on these names.
#[derive(Serialize)]
struct MatchJson {
    x: String,
    o: String,
    games: u64,
    x_wins: u64,
    o_wins: u64,
    draws: u64,
}

pub(super) fn run(flags: &MatchFlags) -> Result<()> {
    let seed = seed_or_random(flags.seed)?;
    let mut series = Series::new(flags.presets().map_err(bad_usage)?.or_defaults(), seed);
    play(&mut series, flags.games, flags.time_limit)?;
    print(if flags.json { json(&series)? } else { text(&series) } + "\n")
}

/// Plays the games. If `time` is `None`, each move gets the same limit as in an ordinary game.
fn play(series: &mut Series, games: u64, time: Option<Duration>) -> Result<()> {
    let settings = series.settings();
    let mut progress = ProgressLine::new();
    let mut cache = EngineCache::default();
    series.start(settings);
    while series.tally().games() < games {
        if let NextInput::Search(request) = series.next_input() {
            let limit = time.map_or_else(|| Limit::for_play(&request.position), Limit::time);
            series.apply(request.answer(&limit, &mut cache))?;
        } else {
            series.start(settings);
        }
        progress.show(|| format!("Played {} of {games} games", series.tally().games()));
    }
    Ok(())
}

fn json(series: &Series) -> serde_json::Result<String> {
    let seats = series.settings().seats;
    let tally = series.tally();
    serde_json::to_string(&MatchJson {
        x: seats.x.to_string(),
        o: seats.o.to_string(),
        games: tally.games(),
        x_wins: tally.wins.x,
        o_wins: tally.wins.o,
        draws: tally.draws,
    })
}

fn text(series: &Series) -> String {
    let tally = series.tally();
    let games = series.tally().games();
    let wins = |mark: Mark| {
        format!("{} wins", seats::side(series.settings().seats, mark, Voice::default()))
    };
    let width = games.to_string().len().max("games".len());
    let row = |(name, count): (String, u64)| {
        let share = 100.0 * count as f64 / games as f64;
        let (low, high) = interval(count, games);
        format!("{name:<21}{count:>width$}  {share:>6.2}%  {low:.2}% to {high:.2}%")
    };
    let rows = [
        (wins(Mark::X), tally.wins.x),
        ("Draws".into(), tally.draws),
        (wins(Mark::O), tally.wins.o),
    ];
    format!("{:<21}{:>width$}    share  95% interval\n{}", "", "games", rows.map(row).join("\n"))
}

/// Returns the 95% Wilson score interval, in per cent. Unlike the normal approximation, it holds
/// for shares near 0 and 100.
fn interval(count: u64, games: u64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let count = count as f64;
    let games = games as f64;
    let spread = Z * (count * (games - count) / games + Z * Z / 4.0).sqrt();
    let end =
        |sign: f64| (100.0 * (count + Z * Z / 2.0 + sign * spread) / (games + Z * Z)).max(0.0);
    (end(-1.0), end(1.0))
}
