//! The sentences about the player's results and saved games.

use super::game::GOODBYE;
use super::seats;
use super::typed::printable;
use crate::app::profile::{Results, SavedGame};
use crate::game::board::{Mark, Outcome};
use crate::io::runtime::ExitReport;

pub(crate) const KEPT_IN_MENU: &str = "Your game is kept. Press c to continue it.";
/// A question for [`Voice::yes_or_no`](super::Voice::yes_or_no).
pub(crate) const DELETE: &str = "Delete this game";
pub(crate) const NONE_YET: &str =
    "No games yet. Start one on the Play tab, and it will be listed here.";
pub(crate) const NONE_KEPT: &str = "No games are kept with --seed or --no-save.";
pub(crate) const ALREADY_COUNTED: &str =
    "Another window has finished this game, so it will not count again.";
pub(crate) const NOW_AIDED: &str = "A review is advice, so this game now counts as aided.";
const HOW_TO_RESUME: &str = "To continue it, run: tictactoe --resume";

/// Returns the lines that are printed when the program ends.
pub(crate) fn last_lines(report: &ExitReport) -> Vec<String> {
    let mut lines: Vec<_> = report.notices.iter().map(|notice| printable(notice)).collect();
    if report.keeps_game {
        lines.push(format!("Your game is kept. {HOW_TO_RESUME}"));
    }
    if report.failure.is_none() {
        lines.push(GOODBYE.into());
    }
    lines
}

pub(crate) fn reminder(game: &SavedGame) -> String {
    let size = game.record.rules().size();
    format!("You have an unfinished game on {size} by {size}, {}. {HOW_TO_RESUME}", players(game))
}

pub(crate) fn results(Results { wins, draws, losses, .. }: Results) -> String {
    format!("Won {wins}, drew {draws}, lost {losses}.")
}

pub(crate) fn briefly(Results { wins, draws, losses, .. }: Results) -> String {
    format!("{wins}W {draws}D {losses}L")
}

pub(crate) fn streak(Results { streak, best_streak, .. }: Results) -> Option<String> {
    match (streak, best_streak) {
        (_, 0) => None,
        (0, best) => Some(format!("Best streak {best}.")),
        (streak, best) => Some(format!("Streak {streak}, best {best}.")),
    }
}

/// Names the players, as in "against Rival". Returns an empty string for a game saved in version 1
/// of the file format, which does not record the players.
pub(crate) fn players(game: &SavedGame) -> String {
    let Some(seats) = game.seats else { return String::new() };
    let name = |mark| seats::name(seats, mark);
    match (seats.you(), name(Mark::X).zip(name(Mark::O))) {
        (Some(you), _) => format!("against {}", name(you.other()).unwrap_or_default()),
        (None, Some((x, o))) => format!("{x} v {o}"),
        (None, None) => "two people".into(),
    }
}

/// Says in a word or two how a game ended, or which move comes next.
pub(crate) fn result_or_move(game: &SavedGame) -> String {
    match (game.record.position().outcome(), game.seats.and_then(|seats| seats.you())) {
        (None, _) => format!("Move {}", game.record.moves().len() + 1),
        (Some(Outcome::Draw), _) => "Draw".into(),
        (Some(Outcome::Win(mark)), Some(you)) => if mark == you { "Won" } else { "Lost" }.into(),
        (Some(Outcome::Win(mark)), None) => format!("{mark} won"),
    }
}

/// Identifies a game, as in "the game of 25 December, against Rival 4, on 3 by 3".
pub(crate) fn which(game: &SavedGame) -> String {
    let kind = if game.is_finished() { "the game" } else { "the unfinished game" };
    let date = game.date.map(|date| date.format(" of %-d %B").to_string()).unwrap_or_default();
    let players = game.seats.map(|_| format!(", {},", players(game))).unwrap_or_default();
    let size = game.record.rules().size();
    let trap = if game.record.has_trap() { " with a trap" } else { "" };
    format!(
        "{kind}{date}{players} on {size} by {size}{trap}, up to move {}",
        game.record.moves().len()
    )
}
