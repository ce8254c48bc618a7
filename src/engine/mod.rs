//! Playing well: the best move in the time given, with a proof or without one.
//!
//! Expert, the suggestions and `solve` all come through [`Engine::analyse`].

mod estimate;
mod finesse;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::estimate::Guess;
use crate::board::{Cell, Cells, Position, Rules, Trap};
use crate::solver::{Analysis, Goal, Limit, Solver, Table};

/// The most that each of the four tables takes in play, and in a search of many seconds.
const IN_PLAY: usize = 10 << 20;
const AT_LENGTH: usize = 320 << 20;
/// With a trap hidden among more cells than this, a score is seldom proven in a second.
const HOPELESS_ODDS: u32 = 30;

/// Scores every move of a position. A finished game has no moves.
///
/// If the limit comes first, some scores are missing and the best move is an estimate.
pub fn solve(position: &Position, limit: &Limit) -> Analysis {
    let is_brief: bool = limit.remaining().is_some_and(|time| time < Duration::from_secs(2));
    let bytes: usize = if is_brief || position.rules().size() <= 5 { IN_PLAY } else { AT_LENGTH };
    Engine::new(position.rules(), bytes).analyse(position, Goal::EveryScore, limit)
}

fn is_hopeless(position: &Position) -> bool {
    position.trap() == Trap::Hidden && position.empty().len() > HOPELESS_ODDS
}

/// Keeps an engine, and so its tables, for as long as the board stays the same.
#[derive(Default)]
pub(crate) struct Memory(Option<Engine>);

impl Memory {
    pub(crate) fn engine(&mut self, rules: Rules) -> &Engine {
        self.0.take_if(|engine| engine.rules != rules);
        self.0.get_or_insert_with(|| Engine::new(rules, IN_PLAY))
    }
}

pub(crate) struct Engine {
    rules: Rules,
    pub(crate) solver: Solver,
    guesses: Table<Guess>,
}

impl Engine {
    fn new(rules: Rules, bytes_a_table: usize) -> Engine {
        Engine { rules, solver: Solver::new(rules, bytes_a_table), guesses: Table::new(IN_PLAY) }
    }

    /// The scores that can be proven, and the cells to play.
    pub(crate) fn analyse(&self, position: &Position, goal: Goal, limit: &Limit) -> Analysis {
        self.complete(Analysis::blank(*position), goal, limit)
    }

    /// The same for a review, which needs the score of the chosen cell above all.
    pub(crate) fn examine(&self, known: Analysis, chosen: Cell, limit: &Limit) -> Analysis {
        if self.rules.size() <= 5 {
            return self.complete(known, Goal::EveryScore, limit);
        }
        let limit: &Limit =
            &if is_hopeless(known.position()) { limit.brief(0.1) } else { limit.clone() };
        let known: Analysis =
            self.solver.prove(&known, chosen.into(), Goal::EveryScore, &limit.share(0.4));
        self.complete(known, Goal::AnyWin, limit)
    }

    fn complete(&self, known: Analysis, goal: Goal, limit: &Limit) -> Analysis {
        let position: &Position = known.position();
        let is_hidden: bool = position.trap() == Trap::Hidden;
        let share: f64 = match position.playable().len() {
            ..=25 => 0.8,
            _ if is_hopeless(position) => 0.1,
            _ => 0.5,
        };
        let cells: Cells =
            if goal == Goal::AnyWin && known.is_sure() { Cells::NONE } else { position.empty() };
        let mut proven: Analysis = self.solver.prove(&known, cells, goal, &limit.share(share));
        if is_hopeless(position) && proven.unproven() != known.unproven() {
            // A very short or very long line can make even these odds easy.
            proven = self.solver.prove(&proven, cells, goal, &limit.share(0.7));
        }
        if position.outcome().is_some() {
            proven
        } else if !is_hidden {
            self.advise(proven, limit)
        } else {
            let cells: Cells = proven.contenders();
            let advised: Cells = match position.urgent(cells) {
                Some(urgent) => urgent,
                None if proven.is_sure() => cells,
                None => self.play_the_odds(position, cells, limit),
            };
            proven.advising(advised, None)
        }
    }

    /// With no trap hidden. The estimate's choice is put to the test, and replaced if it loses.
    fn advise(&self, mut proven: Analysis, limit: &Limit) -> Analysis {
        let position: Position = *proven.position();
        if !proven.is_sure() {
            proven = proven.with_scores(self.short_wins(&position).unwrap_or_default(), 1);
        }
        while !proven.is_sure() {
            let cells: Cells = proven.contenders();
            let choice: Cells = position
                .urgent(cells)
                .unwrap_or_else(|| self.estimate(&position, cells, &limit.share(0.5)));
            proven = self.solver.prove(&proven, choice, Goal::Safety, &limit.share(0.9));
            if !proven.is_sure() && ((choice & proven.contenders()) == choice) {
                return proven.advising(choice, None);
            }
        }
        self.refine(proven, limit)
    }

    /// Any one cell is seldom the trap, so a move that would win or lose by force without it nearly
    /// always does. The estimate weighs what is left by how many cells a win would rest on.
    fn play_the_odds(&self, position: &Position, cells: Cells, limit: &Limit) -> Cells {
        let twin: Position = position.without_trap();
        let others: Analysis = Analysis::blank(twin).with_scores(twin.empty() - cells, -1);
        let likely: Analysis = self.solver.prove(&others, cells, Goal::AnyWin, &limit.share(0.5));
        let shortlist: Cells = match likely.top() {
            Some(top) if likely.is_sure() && top != 0 => {
                self.refine(likely, &limit.share(0.7)).advised()
            }
            _ => likely.contenders(),
        };
        let shortlist: Cells =
            Some(shortlist & cells).filter(|left| !left.is_empty()).unwrap_or(cells);
        self.estimate(position, shortlist, limit)
    }
}
