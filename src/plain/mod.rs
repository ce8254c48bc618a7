//! Line mode: the game as questions and answers, for pipes, scripts and screen readers.

mod answer;
mod command;
mod lines;

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Write};

use self::answer::Parsed;
use self::command::Command;
use self::lines::Lines;
use crate::player::{OPPONENTS, Opponent};
use crate::series::{Event, Presets, Series, Settings, Turn};
use crate::solver::Limit;
use crate::wording;

const SELECTION: &str = "What is your selection?";

/// Plays on standard input and output, until the player leaves or the input ends.
pub(crate) fn run(presets: Presets, series: Series) -> io::Result<()> {
    let mut dialogue = Dialogue {
        echo: !io::stdin().is_terminal(),
        input: Lines::new(io::stdin().lock()),
        output: io::stdout().lock(),
        series,
        started: false,
    };
    match dialogue.play_games(presets) {
        Ok(()) | Err(Stop::Quit) => writeln!(dialogue.output, "{}", wording::GOODBYE),
        Err(Stop::Failed(error)) => Err(error),
    }
}

struct Dialogue<R, W> {
    input: Lines<R>,
    output: W,
    /// A terminal shows what is typed. A pipe does not, so the dialogue does.
    echo: bool,
    series: Series,
    started: bool,
}

/// Why the dialogue ends early, from whichever prompt it is at.
enum Stop {
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Failed(error)
    }
}

impl<R: BufRead, W: Write> Dialogue<R, W> {
    fn play_games(&mut self, presets: Presets) -> Result<(), Stop> {
        self.say("Welcome to Tic-Tac-Toe!")?;
        loop {
            let opponent = presets.opponent.map_or_else(|| self.ask_opponent(), Ok)?;
            let trap = presets.trap.map_or_else(|| self.ask_trap(), Ok)?;
            self.play_game(Settings { opponent, trap, ..presets.or_defaults() })?;
            if !self.ask(wording::PLAY_AGAIN, answer::yes_or_no)? {
                return Ok(());
            }
        }
    }

    fn ask_opponent(&mut self) -> Result<Opponent, Stop> {
        self.say("Would you like to play against a human or an \"adjacent\" computer player?")?;
        for (opponent, number) in OPPONENTS.iter().zip(1..) {
            let kind = if opponent.is_computer() { " Computer Player" } else { "" };
            self.say(format!("{number}. {}{kind}", opponent.name))?;
        }
        self.ask(SELECTION, answer::opponent)
    }

    fn ask_trap(&mut self) -> Result<bool, Stop> {
        self.say("Would you like to include a trap cell in your game?\n1. Yes\n2. No")?;
        self.ask(SELECTION, answer::listed_yes_or_no)
    }

    fn play_game(&mut self, settings: Settings) -> Result<(), Stop> {
        self.series.start(settings);
        self.started = true;
        self.say(wording::greeting(settings.trap))?;
        wording::goal(settings.rules).map_or(Ok(()), |goal| self.say(goal))?;
        self.say(command::board(&self.series))?;
        let outcome = loop {
            let event = match self.series.turn() {
                Turn::Over(outcome) => break outcome,
                Turn::Person(mark) => {
                    if !settings.opponent.is_computer() {
                        self.say(wording::whose_turn(mark))?;
                    }
                    self.ask_move()?
                }
                Turn::Computer => {
                    let position = self.series.position();
                    let shortlist =
                        settings.opponent.shortlist(position, &Limit::for_play(position));
                    shortlist.and_then(|shortlist| self.series.reply(shortlist))
                }
            };
            if let Some(event) = event {
                if let Some(sentence) = wording::event(event, settings.numbering()) {
                    self.say(sentence)?;
                }
                self.say(command::board(&self.series))?;
            }
        };
        self.say(wording::outcome(outcome))?;
        if let Some(trap) = self.series.game().revealed_trap() {
            self.say(wording::trap_revealed(trap, settings.numbering()))?;
        }
        Ok(())
    }

    /// Asks once. `None` means that no move was made.
    fn ask_move(&mut self) -> Result<Option<Event>, Stop> {
        let Some(text) = self.prompt(wording::YOUR_MOVE)? else { return Ok(None) };
        let numbering = self.series.settings().numbering();
        let event = text
            .and_then(|text| answer::spot(&text, numbering))
            .and_then(|cell| self.series.play(cell).map_err(|_| wording::taken(cell, numbering)));
        if let Err(cause) = &event {
            self.say(wording::invalid_move(cause))?;
        }
        Ok(event.ok())
    }

    /// Asks until `parse` understands the answer.
    fn ask<T>(&mut self, question: &str, parse: fn(&str) -> Parsed<T>) -> Result<T, Stop> {
        loop {
            match self.prompt(question)?.map(|text| parse(&text?)) {
                Some(Ok(answer)) => return Ok(answer),
                Some(Err(cause)) => self.say(cause)?,
                None => {}
            }
        }
    }

    /// Reads one line. `None` means that it was empty, or a command that has been carried out.
    fn prompt(&mut self, question: &str) -> Result<Option<Parsed<String>>, Stop> {
        write!(self.output, "{question} ")?;
        self.output.flush()?;
        let Some(line) = self.input.read()? else {
            self.say("")?;
            return Err(Stop::Quit);
        };
        if self.echo {
            self.say(answer::echo(&line))?;
        }
        let text = answer::clean(&line);
        let Some(command) = text.as_deref().ok().and_then(Command::named) else {
            return Ok(Some(text).filter(|text| text.as_deref() != Ok("")));
        };
        let reply = command.carry_out(&mut self.series, self.started).ok_or(Stop::Quit)?;
        self.say(reply)?;
        Ok(None)
    }

    fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }
}
