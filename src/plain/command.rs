//! The words that can be typed at any prompt.

use super::{Dialogue, Stop, coaching};
use crate::series::Series;
use crate::wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Board,
    Hint,
    Undo,
    Review,
    /// With the number of a move, if one was given.
    Retry(Option<usize>),
    Restart,
    Help,
    Quit,
}

/// Each command's words, the first of which the help gives, and what it does.
const COMMANDS: [(Command, &[&str], &str); 8] = [
    (Command::Board, &["board"], "read the position out in words"),
    (Command::Hint, &["hint", "s"], "suggest a move, and say why"),
    (Command::Undo, &["undo", "u"], "take back your last move"),
    (Command::Review, &["review", "r"], "find the mistakes of a finished game"),
    (Command::Retry(None), &["retry"], "with a move's number, play on from there for practice"),
    (Command::Restart, &["restart"], "start this game again"),
    (Command::Help, &["help", "?"], "show this"),
    (Command::Quit, &["quit", "q"], "leave the game"),
];

impl Command {
    pub(super) fn named(word: &str) -> Option<Command> {
        if let Some(number) = word.strip_prefix("retry") {
            return Some(Command::Retry(number.trim().parse().ok()));
        }
        COMMANDS.iter().find(|(_, words, _)| words.contains(&word)).map(|&(command, ..)| command)
    }
}

impl Dialogue {
    pub(super) fn carry_out(&mut self, command: Command) -> Result<(), Stop> {
        let series: &mut Series = &mut self.series;
        let over = series.position().outcome().is_some();
        let numbering = series.settings().numbering();
        let reply: String = match command {
            Command::Quit => return self.quit(),
            Command::Help => help(series),
            _ if !self.started => "No game has started yet.".into(),
            Command::Hint | Command::Retry(_) | Command::Restart if !series.allows_aid() => {
                wording::friend::NO_HELP.into()
            }
            Command::Restart => {
                series.start(series.settings());
                return Ok(self.greet()?);
            }
            Command::Board if self.console.spoken => {
                wording::spoken::position(series.position(), numbering)
            }
            Command::Board => wording::position_in_words(series.position(), numbering),
            Command::Hint if over => "The game is over. Type review to go through it.".into(),
            Command::Hint => {
                series.note_suggestion();
                return Ok(coaching::hint(
                    &mut self.console,
                    series.position(),
                    numbering,
                    &mut self.memory,
                )?);
            }
            Command::Review if over => {
                return Ok(coaching::review(
                    &mut self.console,
                    series.record(),
                    numbering,
                    &mut self.memory,
                )?);
            }
            Command::Review => "A game can be reviewed once it is over.".into(),
            Command::Retry(_) if !over => "A move can be tried again once the game is over.".into(),
            Command::Retry(Some(number @ 1..)) if series.retry(number - 1) => {
                return Ok(self.greet()?);
            }
            Command::Retry(_) => format!(
                "Type retry and a move's number, from 1 to {}.",
                series.record().moves().len()
            ),
            Command::Undo => {
                let undone = series.undo();
                self.console.say(wording::undo(undone, numbering))?;
                return Ok(undone.map_or(Ok(()), |_| self.show_board())?);
            }
        };
        Ok(self.console.say(reply)?)
    }
}

fn help(series: &Series) -> String {
    let rules = wording::how_to_play(series.settings().rules);
    let commands = COMMANDS.map(|(_, words, does)| format!("{}: {does}", words[0])).join("\n");
    format!("{rules}\nTo move, type the number of an empty spot. You can also type:\n{commands}")
}
