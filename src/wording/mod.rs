//! What the game says, in the sentences that both front ends share.

pub(crate) mod advice;
mod board;
pub(crate) mod friend;
mod review;
mod seats;
pub(crate) mod spoken;
pub(crate) mod typed;

pub(crate) use board::{grid, marked_grid, position_in_words};
pub(crate) use review::{summary, verdict};
pub(crate) use seats::{event, name, result, side, tally};

use crate::board::{Cell, Mark, MoveError, Numbering, Outcome, Rules, Trap};
use crate::referee::UndoError;
use crate::series::{Origin, Refusal, Series, Settings};

pub(crate) const WELCOME: &str = "Welcome to Tic-Tac-Toe!";
pub(crate) const INCLUDE_A_TRAP: &str = "Would you like to include a trap cell in your game?";
pub(crate) const YOUR_MOVE: &str = "What is your move?";
pub(crate) const PLAY_AGAIN: &str = "Would you like to play again (yes/no)?";
pub(crate) const GOODBYE: &str = "Goodbye!";

pub(crate) fn line(rules: Rules) -> String {
    format!("{} in a row", rules.line())
}

pub(crate) fn how_to_play(rules: Rules) -> String {
    format!(
        "Get {} to win: across, down or diagonally. A trap is one secret spot that takes \
         no mark and costs a turn, every time. Fill the rest for a draw.",
        line(rules)
    )
}

/// With the goal, except on the board that everybody knows.
pub(crate) fn greeting(series: &Series) -> Vec<String> {
    let afresh: &str = if series.position().trap() == Trap::Hidden {
        " The trap has been hidden afresh."
    } else {
        ""
    };
    match series.origin() {
        Origin::Practice(moves) => {
            return vec![format!("Practice from move {}. It does not count.{afresh}", moves + 1)];
        }
        Origin::Resumed(moves) => {
            return vec![format!("Welcome back! This is move {}.{afresh}", moves + 1)];
        }
        Origin::Start => {}
    }
    let Settings { trap, rules, .. } = series.settings();
    let hello =
        if trap { "Great! A trap has been hidden on the board." } else { "Great! Let's begin!" };
    let goal = (rules != Rules::default()).then(|| format!("Get {} to win.", line(rules)));
    [hello.into()].into_iter().chain(goal).collect()
}

pub(crate) fn whose_turn(mark: Mark) -> String {
    format!("It's {mark}'s turn.")
}

pub(crate) fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => format!("Player {mark} wins!"),
        Outcome::Draw => "It's a draw...".into(),
    }
}

pub(crate) fn invalid_move(cause: &str) -> String {
    format!("That is not a valid move! {cause}")
}

pub(crate) fn refusal(refusal: Refusal, numbering: Numbering) -> String {
    match refusal {
        Refusal::Illegal(cell, MoveError::Taken) => {
            format!("Spot {} is already taken.", numbering.spot(cell))
        }
        _ => sentence(&refusal.to_string()),
    }
}

/// An error's words, with a capital and a full stop.
pub(crate) fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{capital}{}.", letters.as_str())
}

pub(crate) fn undo(undone: Result<Cell, UndoError>, numbering: Numbering) -> String {
    match undone {
        Ok(cell) => format!("Took back the move in spot {}.", numbering.spot(cell)),
        Err(UndoError::NoMove) => "You have no move to take back.".into(),
        Err(UndoError::Sent) => friend::NO_HELP.into(),
        Err(UndoError::GameOver) => "A finished game stays finished.".into(),
        Err(UndoError::TrapWasHidden) => {
            "No undo: that move was made while the trap was hidden.".into()
        }
    }
}

/// Text that a user typed, without anything that could steer a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !c.is_control() && !reorders(c)).collect()
}
