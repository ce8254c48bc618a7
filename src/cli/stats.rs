//! `tictactoe stats`: the player's record, and the latest games.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::record::Record;
use crate::store::{Pairing, Results};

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

pub(super) fn json(
    results: &BTreeMap<Pairing, Results>,
    games: &[Record],
) -> serde_json::Result<String> {
    let report: Report =
        Report { results: rows(results), games: games.iter().map(Record::to_string).collect() };
    Ok(serde_json::to_string(&report)? + "\n")
}

pub(super) fn text(results: &BTreeMap<Pairing, Results>) -> String {
    const HEADINGS: &str =
        "opponent     board           trap    wins  draws  losses  streak  best\n";
    let line = |Row { opponent, size, line, trap, results, .. }: &Row| {
        let (Results { wins, draws, losses, streak, best_streak }, trap) =
            (results, if *trap { "yes" } else { "no" });
        format!(
            "{opponent:<13}{size}x{size} {line}-in-a-row  {trap:<4}{wins:>8}{draws:>7}{losses:>8}{streak:>8}{best_streak:>6}\n"
        )
    };
    let table = |rows: &[Row]| {
        let title: &str =
            if rows.iter().any(|row| row.aided) { "With a suggestion or an undo:\n" } else { "" };
        format!("{title}{HEADINGS}{}", rows.iter().map(line).collect::<String>())
    };
    let tables: Vec<String> =
        rows(results).chunk_by(|one, other| one.aided == other.aided).map(table).collect();
    if tables.is_empty() {
        "No game against a computer has been finished yet.\n".into()
    } else {
        tables.join("\n")
    }
}
