//! The commands that can be typed at any prompt.

use super::answer;
use super::lines::Line;
use crate::app::controller::{Controller, Intent, Refusal, View};
use crate::ui::wording::{Voice, board, game, puzzle, seats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TypedCommand {
    Ask(Intent),
    Say(Reminder),
}

/// A command that line mode answers by itself, without sending an intent to the controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reminder {
    Board,
    Last,
    Help,
}

/// Each command, with the words that invoke it and its description. The help shows the first word.
const COMMANDS: [(TypedCommand, &[&str], &str); 11] = {
    use TypedCommand::{Ask, Say};
    [
        (Say(Reminder::Board), &["board"], "read the position out in words"),
        (Say(Reminder::Last), &["last"], "repeat the last move"),
        (Ask(Intent::Suggest), &["hint", "s"], "suggest a move, and say why"),
        (
            Ask(Intent::Why(None)),
            &["why", "why?", "w"],
            "show the forced win; after a game, add a move's number",
        ),
        (Ask(Intent::GiveUp), &["skip", "g"], "give up and see the answer, which is a miss"),
        (Ask(Intent::Undo), &["undo", "u"], "take back your last move"),
        (Ask(Intent::Review), &["review", "r"], "find the mistakes of a finished game"),
        (
            Ask(Intent::Retry(0)),
            &["retry"],
            "with a move's number, play on from there for practice",
        ),
        (Ask(Intent::Restart), &["restart"], "start this game again"),
        (Say(Reminder::Help), &["help", "?"], "show this"),
        (Ask(Intent::QUIT), &["quit", "q"], "leave the game"),
    ]
};

impl TypedCommand {
    pub(super) fn of(line: &Line) -> Option<TypedCommand> {
        let word = answer::clean(line).ok()?;
        // Text that is not a move's number becomes an index out of range, which is then refused.
        let index = |number: &str| number.trim().parse().unwrap_or(0_usize).wrapping_sub(1);
        if let Some(number) = word.strip_prefix("retry") {
            return Some(TypedCommand::Ask(Intent::Retry(index(number))));
        }
        let listed = COMMANDS.into_iter().find(|(_, words, _)| words.contains(&word.as_str()));
        let numbered =
            || Some(TypedCommand::Ask(Intent::WhyMove(index(word.strip_prefix("why")?))));
        listed.map(|(command, ..)| command).or_else(numbered)
    }
}

/// Adapts a command to the view. In a puzzle `hint` asks for the puzzle's hint, and after a review
/// `why` with no number explains `key_move`, the review's most instructive move.
pub(super) fn resolve(intent: Intent, view: View, key_move: Option<usize>) -> Intent {
    match (intent, view, key_move) {
        (Intent::Suggest, View::Puzzle(_) | View::Lesson(_), _) => Intent::Hint,
        (Intent::Why(None), _, Some(index)) => Intent::WhyMove(index),
        (intent, ..) => intent,
    }
}

impl Reminder {
    pub(super) fn lines(self, controller: &Controller, voice: Voice) -> Vec<String> {
        vec![match (self, controller.view().game()) {
            (Reminder::Help, _) => return help(controller),
            (Reminder::Board, Some(game)) => {
                // In a puzzle, this also says where a sprung trap is. In a game the player has to
                // remember the spot.
                let trap = game.puzzle.and(game.record.position().trap().sprung());
                let trap = trap.map(|cell| puzzle::trap_is_in(cell, voice));
                return [board::in_words(game.record.position(), voice)]
                    .into_iter()
                    .chain(trap)
                    .collect();
            }
            (Reminder::Last, Some(game)) => seats::last_move(game, voice),
            (_, None) => game::refusal(Refusal::NoGame, voice),
        }]
    }
}

fn help(controller: &Controller) -> Vec<String> {
    let offered = COMMANDS.into_iter().filter(|(command, ..)| match command {
        TypedCommand::Ask(intent) => controller.offers(intent),
        TypedCommand::Say(_) => true,
    });
    let mut lines = vec![
        game::how_to_play(controller.rules()).join(" "),
        "To move, type the number of an empty spot. You can also type:".into(),
    ];
    lines.extend(offered.map(|(_, words, does)| format!("{}: {does}", words[0])));
    lines
}
