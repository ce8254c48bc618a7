//! The words that can be typed at any prompt.

use super::{Dialogue, Stop};
use crate::engine::Memory;
use crate::series::Series;
use crate::solver::{Goal, Limit};
use crate::wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Board,
    Hint,
    Undo,
    Review,
    Restart,
    Help,
    Quit,
}

/// Each command's words, the first of which the help gives, and what it does.
const COMMANDS: [(Command, &[&str], &str); 7] = [
    (Command::Board, &["board"], "read the position out in words"),
    (Command::Hint, &["hint", "s"], "show what each spot is worth"),
    (Command::Undo, &["undo", "u"], "take back your last move"),
    (Command::Review, &["review", "r"], "judge each move of a finished game"),
    (Command::Restart, &["restart"], "start this game again"),
    (Command::Help, &["help", "?"], "show this"),
    (Command::Quit, &["quit", "q"], "leave the game"),
];

impl Command {
    pub(super) fn named(word: &str) -> Option<Command> {
        COMMANDS.iter().find(|(_, words, _)| words.contains(&word)).map(|&(command, ..)| command)
    }
}

impl Dialogue {
    pub(super) fn carry_out(&mut self, command: Command) -> Result<(), Stop> {
        let series: &mut Series = &mut self.series;
        let over = series.position().outcome().is_some();
        let numbering = series.settings().numbering();
        let reply: String = match command {
            Command::Quit => return Err(Stop::Quit),
            Command::Help => help(series),
            _ if !self.started => "No game has started yet.".into(),
            Command::Restart => {
                series.start(series.settings());
                return Ok(self.greet()?);
            }
            Command::Board if self.console.spoken => {
                wording::spoken::position(series.position(), numbering)
            }
            Command::Board => wording::position_in_words(series.position(), numbering),
            Command::Hint if over => "The game is over. Type review to go through it.".into(),
            Command::Hint => hint(series, &mut self.memory, self.console.spoken),
            Command::Review if over => review(series, &mut self.memory),
            Command::Review => "A game can be reviewed once it is over.".into(),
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

fn hint(series: &Series, memory: &mut Memory, spoken: bool) -> String {
    let analysis = memory.engine(series.settings().rules).analyse(
        series.position(),
        Goal::EveryScore,
        &Limit::for_play(series.position()),
    );
    let numbering = series.settings().numbering();
    if spoken {
        return wording::suggestion(&analysis, numbering).join("\n");
    }
    let worths = wording::grid(series.position(), |cell| {
        format!("{}:{}", numbering.spot(cell), wording::worth(&analysis, cell))
    });
    format!("{worths}\n{}", wording::suggestion(&analysis, numbering).join("\n"))
}

fn review(series: &Series, memory: &mut Memory) -> String {
    let numbering = series.settings().numbering();
    let lines = series.record().history().iter().zip(1..).map(|((before, played), number)| {
        let analysis = memory.engine(before.rules()).analyse(
            before,
            Goal::EveryScore,
            &Limit::for_review(before),
        );
        format!("Move {number}: {}", wording::verdict(&analysis, *played, numbering))
    });
    lines.collect::<Vec<_>>().join("\n")
}
