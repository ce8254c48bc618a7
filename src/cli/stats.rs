//! `tictactoe stats` and `review`: the player's record, and the latest games.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};

use color_eyre::eyre::{OptionExt, Result, WrapErr};
use serde::Serialize;

use super::output::{bad_usage, print};
use super::play::launch;
use crate::controller::Intent;
use crate::plain;
use crate::record::Record;
use crate::store::{Pairing, Results, Saved, Store};
use crate::wording::typed::printable;
use crate::wording::{Voice, game, kept};

const MOST_INPUT_BYTES: u64 = 1 << 20;

/// The JSON that is printed. Scripts rely on these names.
#[derive(Serialize)]
struct StatsJson {
    results: Vec<ResultsRow>,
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

pub(super) fn run(lists_games: bool, as_json: bool) -> Result<()> {
    let saved = load()?;
    let games = saved.finished.iter().map(|game| game.record.to_string());
    print(match (lists_games, as_json) {
        (_, true) => {
            serde_json::to_string(&StatsJson {
                results: rows(&saved.results),
                games: games.collect(),
            })? + "\n"
        }
        (true, _) => games.map(|game| game + "\n").collect(),
        _ => text(&saved.results),
    })
}

pub(super) fn review(game: &[String], is_spoken: bool) -> Result<()> {
    let game = match game {
        [] => {
            let mut saved = load()?;
            let latest = saved.finished.pop().or(saved.unfinished.pop());
            latest
                .ok_or_eyre("there is no finished game yet; give one as stats --games lists it, or - to read one")?
        }
        [dash] if dash == "-" => {
            let mut bytes = Vec::new();
            io::stdin()
                .take(MOST_INPUT_BYTES + 1)
                .read_to_end(&mut bytes)
                .wrap_err("cannot read the game")?;
            if bytes.len() as u64 > MOST_INPUT_BYTES {
                return Err(bad_usage("that game is over 1 MiB").into());
            }
            encoding_rs::UTF_8.decode(&bytes).0.parse::<Record>().map_err(bad_usage)?.into()
        }
        words => words.join(" ").parse::<Record>().map_err(bad_usage)?.into(),
    };
    if game.record.history().is_empty() {
        return Err(bad_usage("that game has no move to review").into());
    }
    let heading = format!("Reviewing {}.\n", kept::which(&game));
    let launch = launch(Default::default(), None, Default::default(), false)?;
    let intent = Intent::ReviewKept(game);
    launch
        .controller
        .check(&intent)
        .map_err(|refusal| bad_usage(game::refusal(refusal, Voice::default())))?;
    print(heading)?;
    plain::review(launch, intent, is_spoken).wrap_err("cannot write the output")
}

fn load() -> Result<Saved> {
    let mut store = Store::usual();
    let loaded = store.load();
    for notice in store.take_notices() {
        let _ = writeln!(io::stderr(), "{}", printable(&notice));
    }
    loaded.wrap_err("cannot read what was saved")
}

fn rows(results: &BTreeMap<Pairing, Results>) -> Vec<ResultsRow> {
    let row =
        |(&Pairing { opponent, rules, trap, aided }, &results): (&Pairing, &Results)| ResultsRow {
            opponent: opponent.to_string(),
            size: rules.size(),
            line: rules.line(),
            trap,
            aided,
            results,
        };
    results.iter().map(row).collect()
}

fn text(results: &BTreeMap<Pairing, Results>) -> String {
    const HEADINGS: &str =
        "opponent     board           trap    wins  draws  losses  streak  best\n";
    let line = |ResultsRow { opponent, size, line, trap, results, .. }: &ResultsRow| {
        let Results { wins, draws, losses, streak, best_streak } = results;
        let trap = if *trap { "yes" } else { "no" };
        format!(
            "{opponent:<13}{size}x{size} {line}-in-a-row  {trap:<4}{wins:>8}{draws:>7}{losses:>8}{streak:>8}{best_streak:>6}\n"
        )
    };
    let table = |rows: &[ResultsRow]| {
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
