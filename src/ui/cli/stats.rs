//! `tictactoe stats` prints the player's record, levels and finished games.

use color_eyre::eyre::{Result, WrapErr};
use serde::Serialize;

use super::output::{print, warn};
use crate::app::profile::{Ladder, Matchup, Results, Saved, Variant};
use crate::io::store::{CheckScope, Store};

/// The JSON that is printed. Scripts rely on these names.
#[derive(Serialize)]
struct StatsJson {
    results: Vec<ResultsRow>,
    levels: Vec<LevelRow>,
    games: Vec<String>,
}

#[derive(Serialize)]
struct ResultsRow {
    opponent: String,
    size: u8,
    line: u8,
    trap: bool,
    aided: bool,
    #[serde(flatten)]
    results: Results,
}

#[derive(Serialize)]
struct LevelRow {
    size: u8,
    line: u8,
    trap: bool,
    level: usize,
    draws: u8,
    held: bool,
    beaten: bool,
}

pub(super) fn run(lists_games: bool, as_json: bool) -> Result<()> {
    let saved = load(if lists_games || as_json { CheckScope::All } else { CheckScope::Latest })?;
    let games = saved.games.finished.iter();
    let games = games.filter_map(|line| Some(line.game().ok()?.record.to_string()));
    let results = saved.results.iter().map(|(&matchup, &results)| results_row(matchup, results));
    let results: Vec<_> = results.collect();
    let levels: Vec<_> = saved.ladders().into_iter().map(level_row).collect();
    print(match (lists_games, as_json) {
        (_, true) => {
            serde_json::to_string(&StatsJson { results, levels, games: games.collect() })? + "\n"
        }
        (true, _) => games.map(|game| game + "\n").collect(),
        _ => text(&results, &levels),
    })
}

pub(super) fn load(scope: CheckScope) -> Result<Saved> {
    let mut store = Store::usual();
    let loaded = store.load(scope);
    for notice in store.take_notices() {
        warn(&notice);
    }
    loaded.wrap_err("cannot read what was saved")
}

fn results_row(Matchup { opponent, variant, aided }: Matchup, results: Results) -> ResultsRow {
    let Variant { rules, trap } = variant;
    ResultsRow {
        opponent: opponent.to_string(),
        size: rules.size(),
        line: rules.line(),
        trap,
        aided,
        results,
    }
}

fn level_row((Variant { rules, trap }, ladder): (Variant, Ladder)) -> LevelRow {
    LevelRow {
        size: rules.size(),
        line: rules.line(),
        trap,
        level: ladder.level.number(),
        draws: if ladder.level.above().is_some() { ladder.draws } else { ladder.top_draws },
        held: ladder.is_held,
        beaten: ladder.is_beaten,
    }
}

fn text(results: &[ResultsRow], levels: &[LevelRow]) -> String {
    let mut tables: Vec<_> =
        results.chunk_by(|one, other| one.aided == other.aided).map(results_table).collect();
    if tables.is_empty() {
        tables.push("No game against a computer has been finished yet.\n".into());
    }
    if !levels.is_empty() {
        tables.push(levels_table(levels));
    }
    tables.join("\n")
}

fn results_table(rows: &[ResultsRow]) -> String {
    const HEADINGS: &str =
        "opponent     board           trap    wins  draws  losses  streak  best\n";
    let line = |&ResultsRow { ref opponent, size, line, trap, results, .. }: &ResultsRow| {
        let Results { wins, draws, losses, streak, best_streak } = results;
        let board = board(size, line, trap);
        format!("{opponent:<13}{board}{wins:>8}{draws:>7}{losses:>8}{streak:>8}{best_streak:>6}\n")
    };
    let title =
        if rows.iter().any(|row| row.aided) { "With a suggestion or an undo:\n" } else { "" };
    format!("{title}{HEADINGS}{}", rows.iter().map(line).collect::<String>())
}

fn levels_table(rows: &[LevelRow]) -> String {
    const HEADINGS: &str = "board           trap  level  draws in a row  level 10\n";
    let line = |&LevelRow { size, line, trap, level, draws, held, beaten }: &LevelRow| {
        let honours = [held.then_some("held"), beaten.then_some("beaten")];
        let honours = honours.into_iter().flatten().collect::<Vec<_>>().join(" and ");
        let row = format!("{}{level:>7}{draws:>16}  {honours}", board(size, line, trap));
        row.trim_end().to_owned() + "\n"
    };
    format!("Your level against Rival:\n{HEADINGS}{}", rows.iter().map(line).collect::<String>())
}

/// Formats the board and trap columns of a table's row.
fn board(size: u8, line: u8, trap: bool) -> String {
    format!("{size}x{size} {line}-in-a-row  {:<4}", if trap { "yes" } else { "no" })
}
