//! What the game says, in the sentences that both front ends share.

mod advice;
mod board;

pub(crate) use advice::{UNPROVEN, best, list, meaning, signed, suggestion, verdict, worth};
pub(crate) use board::{grid, position_in_words};

use crate::board::{Cell, Mark, Move, Numbering, Outcome, Rules};
use crate::referee::UndoError;
use crate::series::{Chooser, Event};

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

pub(crate) fn greeting(trap: bool) -> &'static str {
    if trap { "Great! A trap has been hidden on the board." } else { "Great! Let's begin!" }
}

/// Said after the greeting, except on the board that everybody knows.
pub(crate) fn goal(rules: Rules) -> Option<String> {
    (rules != Rules::default()).then(|| format!("Get {} to win.", line(rules)))
}

pub(crate) fn whose_turn(mark: Mark) -> String {
    format!("It's {mark}'s turn.")
}

/// A person's own mark needs no announcement.
pub(crate) fn event(event: Event, numbering: Numbering) -> Option<String> {
    let (mark, spot) = (event.mark, numbering.spot(event.played.cell()));
    Some(match (event.by, event.played) {
        (Chooser::Person, Move::Marked(_)) => return None,
        (Chooser::Person, Move::Sprang(_)) => {
            format!("Oh no! You set off the trap! {mark} loses their turn.")
        }
        (Chooser::Computer { .. }, Move::Sprang(_)) => {
            format!("Oh no! The computer set off the trap in spot {spot}! {mark} loses their turn.")
        }
        (Chooser::Computer { randomly }, Move::Marked(_)) => {
            format!("The computer moved {}in spot {spot}.", if randomly { "randomly " } else { "" })
        }
    })
}

pub(crate) fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => format!("Player {mark} wins!"),
        Outcome::Draw => "It's a draw...".into(),
    }
}

pub(crate) fn trap_revealed(trap: Cell, numbering: Numbering) -> String {
    format!("The trap was in spot {}.", numbering.spot(trap))
}

pub(crate) fn invalid_move(cause: &str) -> String {
    format!("That is not a valid move! {cause}")
}

pub(crate) fn taken(cell: Cell, numbering: Numbering) -> String {
    format!("Spot {} is already taken.", numbering.spot(cell))
}

pub(crate) fn no_such_spot(typed: impl std::fmt::Display, numbering: Numbering) -> String {
    format!("There is no spot {typed}: they run from 1 to {}.", numbering.last_spot())
}

pub(crate) fn undo(undone: Result<Cell, UndoError>, numbering: Numbering) -> String {
    match undone {
        Ok(cell) => format!("Took back the move in spot {}.", numbering.spot(cell)),
        Err(UndoError::NoMove) => "You have no move to take back.".into(),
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
