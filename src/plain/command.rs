//! The words that can be typed at any prompt.

use crate::controller::{Controller, Intent, Subject};
use crate::wording::game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TypedCommand {
    Ask(Intent),
    Board,
    Last,
    Help,
}

/// Each command's words, the first of which the help gives, and what it does.
const COMMANDS: [(TypedCommand, &[&str], &str); 10] = [
    (TypedCommand::Board, &["board"], "read the position out in words"),
    (TypedCommand::Last, &["last"], "repeat the last move"),
    (TypedCommand::Ask(Intent::Suggest), &["hint", "s"], "suggest a move, and say why"),
    (
        TypedCommand::Ask(Intent::Why(Subject::Board(None))),
        &["why", "why?", "w"],
        "show the forced win; after a game, add a move's number",
    ),
    (TypedCommand::Ask(Intent::Undo), &["undo", "u"], "take back your last move"),
    (TypedCommand::Ask(Intent::Review), &["review", "r"], "find the mistakes of a finished game"),
    (
        TypedCommand::Ask(Intent::Retry(0)),
        &["retry"],
        "with a move's number, play on from there for practice",
    ),
    (TypedCommand::Ask(Intent::Restart), &["restart"], "start this game again"),
    (TypedCommand::Help, &["help", "?"], "show this"),
    (TypedCommand::Ask(Intent::Quit), &["quit", "q"], "leave the game"),
];

impl TypedCommand {
    pub(super) fn named(word: &str) -> Option<TypedCommand> {
        // Anything but a move's number is refused as a move that the game does not have.
        let index = |number: &str| number.trim().parse().unwrap_or(0_usize).wrapping_sub(1);
        if let Some(number) = word.strip_prefix("retry") {
            return Some(TypedCommand::Ask(Intent::Retry(index(number))));
        } else if let Some(number) =
            word.strip_prefix("why").filter(|rest| !["", "?"].contains(rest))
        {
            return Some(TypedCommand::Ask(Intent::Why(Subject::Move(index(number)))));
        }
        COMMANDS
            .into_iter()
            .find(|(_, words, _)| words.contains(&word))
            .map(|(command, ..)| command)
    }
}

pub(super) fn help(controller: &Controller) -> Vec<String> {
    let offered = COMMANDS.into_iter().filter(|(command, ..)| match command {
        TypedCommand::Ask(intent) => controller.offers(intent),
        _ => true,
    });
    let mut lines = vec![
        game::how_to_play(controller.series().settings().rules),
        "To move, type the number of an empty spot. You can also type:".into(),
    ];
    lines.extend(offered.map(|(_, words, does)| format!("{}: {does}", words[0])));
    lines
}
