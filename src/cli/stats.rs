//! `tictactoe stats` and `review`: the player's record, and the latest games.

use std::collections::BTreeMap;
use std::io::{self, Write};

use color_eyre::eyre::{OptionExt, Result, WrapErr};
use serde::Serialize;

use super::output::{bad_usage, print};
use super::play::launch;
use crate::plain;
use crate::record::Record;
use crate::store::{Pairing, Results, Store};
use crate::wording::typed::printable;

/// The JSON that is printed. Scripts rely on these names.
#[derive(Serialize)]
struct Report {
    results: Vec<Row>,
    games: Vec<String>,
}

#[derive(Serialize)]
struct Row {
    opponent: String,
    size: u8,
    line: u8,
    trap: bool,
    aided: bool,
    #[serde(flatten)]
    results: Results,
}

pub(super) fn run(lists_games: bool, as_json: bool) -> Result<()> {
    print(match (lists_games, as_json) {
        (_, true) => stored(|store| json(&store.state().results, &store.games()))?,
        (true, _) => stored(Store::games).iter().map(|game| format!("{game}\n")).collect(),
        _ => text(&stored(Store::state).results),
    })
}

pub(super) fn review(game: &[String], is_spoken: bool) -> Result<()> {
    let record: Record = match game {
        [] => stored(Store::games)
            .pop()
            .ok_or_eyre("there is no finished game yet; give one as stats --games lists it")?,
        words => words.join(" ").parse().map_err(bad_usage)?,
    };
    if record.position().outcome().is_none() {
        return Err(bad_usage("that game is not finished; solve scores such a position").into());
    }
    let launch = launch(Default::default(), None, Default::default(), false)?;
    plain::review(launch, record, is_spoken).wrap_err("cannot write the output")
}

/// Reads from the store, and reports any trouble with it.
fn stored<T>(read: impl FnOnce(&mut Store) -> T) -> T {
    let mut store = Store::usual();
    let found = read(&mut store);
    for notice in store.notices() {
        let _ = writeln!(io::stderr(), "{}", printable(&notice));
    }
    found
}

fn rows(results: &BTreeMap<Pairing, Results>) -> Vec<Row> {
    let row = |(&Pairing { opponent, rules, trap, aided }, &results): (&Pairing, &Results)| Row {
        opponent: opponent.name.to_lowercase(),
        size: rules.size(),
        line: rules.line(),
        trap,
        aided,
        results,
    };
    results.iter().map(row).collect()
}

fn json(results: &BTreeMap<Pairing, Results>, games: &[Record]) -> serde_json::Result<String> {
    let report =
        Report { results: rows(results), games: games.iter().map(Record::to_string).collect() };
    Ok(serde_json::to_string(&report)? + "\n")
}

fn text(results: &BTreeMap<Pairing, Results>) -> String {
    const HEADINGS: &str =
        "opponent     board           trap    wins  draws  losses  streak  best\n";
    let line = |Row { opponent, size, line, trap, results, .. }: &Row| {
        let Results { wins, draws, losses, streak, best_streak } = results;
        let trap = if *trap { "yes" } else { "no" };
        format!(
            "{opponent:<13}{size}x{size} {line}-in-a-row  {trap:<4}{wins:>8}{draws:>7}{losses:>8}{streak:>8}{best_streak:>6}\n"
        )
    };
    let table = |rows: &[Row]| {
        let title =
            if rows.iter().any(|row| row.aided) { "With a suggestion or an undo:\n" } else { "" };
        format!("{title}{HEADINGS}{}", rows.iter().map(line).collect::<String>())
    };
    let tables: Vec<_> =
        rows(results).chunk_by(|one, other| one.aided == other.aided).map(table).collect();
    if tables.is_empty() {
        "No game against a computer has been finished yet.\n".into()
    } else {
        tables.join("\n")
    }
}
