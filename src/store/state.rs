//! The settings, the results and the unfinished game. They share a file, so that one write both
//! counts a game and ends it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::results::{Pairing, Results};
use super::text::Document;
use crate::board::Rules;
use crate::player::Opponent;
use crate::record::Record;
use crate::series::{First, Presets, Seats, Settings};

const AIDED: [&str; 2] = ["unaided", "aided"];
const TRAP: [&str; 2] = ["no-trap", "trap"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct State {
    /// The menu's rows.
    pub(crate) menu: Presets,
    pub(crate) results: BTreeMap<Pairing, Results>,
    pub(crate) unfinished: Option<Unfinished>,
}

/// It is made of a `Record`, so it has no place for an unsprung trap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub(crate) players: [Opponent; 2],
    pub(crate) first: First,
    pub(crate) aided: bool,
    pub(crate) record: Record,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Menu(Presets),
    Progress(Unfinished),
    /// Drops the unfinished game if it is this one, and not that of another window.
    Drop(Unfinished),
    Finish(Record, Option<(Pairing, Ordering)>),
}

impl Change {
    pub(super) fn finished_game(&self) -> Option<&Record> {
        if let Change::Finish(record, _) = self { Some(record) } else { None }
    }
}

impl Unfinished {
    /// Keypad numbers are this launch's choice.
    pub(crate) fn settings(&self, keypad: bool) -> Settings {
        let [x, o] = self.players;
        let rules = self.record.rules();
        let seats = Seats { x: x.into(), o: o.into() };
        Settings { seats, trap: self.record.has_trap(), first: self.first, rules, keypad }
    }
}

impl State {
    pub(crate) fn results(&self, wanted: Pairing) -> Option<Results> {
        self.results.get(&wanted).copied()
    }

    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Menu(menu) => self.menu = *menu,
            Change::Progress(game) => self.unfinished = Some(game.clone()),
            Change::Drop(game) => drop(self.unfinished.take_if(|saved| saved == game)),
            Change::Finish(_, Some((pairing, result))) => {
                self.results.entry(*pairing).or_default().count(*result)
            }
            Change::Finish(_, None) => {}
        }
    }
}

fn flag(names: [&str; 2], word: &str) -> Option<bool> {
    names.iter().position(|&name| name == word).map(|index| index == 1)
}

fn rules(size: &str, line: &str) -> Option<Rules> {
    Rules::new(Rules::size_in(size)?, Rules::line_in(line)?).ok()
}

fn name(opponent: Opponent) -> String {
    opponent.name.to_lowercase()
}

impl Document for State {
    const KIND: &str = "state";

    fn read_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["opponent", name] => self.menu.opponent = Some(Opponent::named(name)?),
            ["trap", answer] => self.menu.trap = Some(flag(["no", "yes"], answer)?),
            ["first", name] => self.menu.first = Some(name.parse().ok()?),
            ["board", size, line] => self.menu.rules = Some(rules(size, line)?),
            [
                "results",
                name,
                size,
                line,
                trap,
                aided,
                "wins",
                wins,
                "draws",
                draws,
                "losses",
                losses,
                "streak",
                streak,
                "best",
                best,
            ] => {
                let opponent = Opponent::named(name).filter(|opponent| opponent.is_computer())?;
                let pairing = Pairing {
                    opponent,
                    rules: rules(size, line)?,
                    trap: flag(TRAP, trap)?,
                    aided: flag(AIDED, aided)?,
                };
                let [wins, draws, losses, streak, best] =
                    [wins, draws, losses, streak, best].map(|count| count.parse().ok());
                let results = Results {
                    wins: wins?,
                    draws: draws?,
                    losses: losses?,
                    streak: streak?,
                    best_streak: best?,
                };
                (results.is_possible() && self.results(pairing).is_none())
                    .then(|| self.results.insert(pairing, results))?;
            }
            ["unfinished", x, o, first, aided, ref record @ ..] if self.unfinished.is_none() => {
                let record: Record = record.join(" ").parse().ok()?;
                record.position().to_move().and(record.moves().next())?;
                let players = [Opponent::named(x)?, Opponent::named(o)?];
                self.unfinished = Some(Unfinished {
                    players,
                    first: first.parse().ok()?,
                    aided: flag(AIDED, aided)?,
                    record,
                });
            }
            _ => return None,
        }
        Some(())
    }

    fn lines(&self) -> Vec<String> {
        let menu = [
            self.menu.opponent.map(|opponent| format!("opponent {}", name(opponent))),
            self.menu.trap.map(|trap| format!("trap {}", if trap { "yes" } else { "no" })),
            self.menu.first.map(|first| format!("first {first}")),
            self.menu.rules.map(|rules| format!("board {rules}")),
        ];
        let results = self.results.iter().map(
            |(pairing, Results { wins, draws, losses, streak, best_streak })| {
                let trap = TRAP[usize::from(pairing.trap)];
                let aided = AIDED[usize::from(pairing.aided)];
                let counts = format!(
                    "wins {wins} draws {draws} losses {losses} streak {streak} best {best_streak}"
                );
                format!(
                    "results {} {} {trap} {aided} {counts}",
                    name(pairing.opponent),
                    pairing.rules
                )
            },
        );
        let unfinished =
            self.unfinished.iter().map(|Unfinished { players, first, aided, record }| {
                format!(
                    "unfinished {} {} {} {record}",
                    players.map(name).join(" "),
                    first,
                    AIDED[usize::from(*aided)]
                )
            });
        menu.into_iter().flatten().chain(results).chain(unfinished).collect()
    }
}
