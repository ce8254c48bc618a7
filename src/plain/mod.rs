//! Line mode: the game as questions and answers, for pipes, scripts and screen readers.

mod answer;
mod coaching;
mod command;
mod console;
mod lines;
mod progress;

use std::io;

use self::answer::Parsed;
use self::command::Command;
use self::console::{Console, Stop};
pub(crate) use self::progress::Progress;
use crate::engine::Memory;
use crate::player::{OPPONENTS, Opponent};
use crate::record::Record;
use crate::series::{Answer, Need, Presets, Series, Settings, WATCHING_PACE};
use crate::solver::Limit;
use crate::store::{Journal, Launch, Store};
use crate::wording;

const SELECTION: &str = "What is your selection?";

/// Plays on standard input and output, until the player leaves or the input ends.
pub(crate) fn run(launch: Launch, store: Store, spoken: bool) -> io::Result<()> {
    let Launch { presets, series, journal, animate, resume, notices } = launch;
    let console: Console = Console::new(spoken);
    let (paced, memory): (bool, Memory) = (animate && console.is_live(), Memory::default());
    let mut dialogue =
        Dialogue { console, series, journal, store, presets, memory, started: false, paced };
    dialogue.console.say(wording::WELCOME)?;
    dialogue.console.say_all(notices)?;
    if resume {
        dialogue.resume()?;
    }
    match dialogue.converse() {
        Stop::Quit => dialogue.console.say(wording::GOODBYE),
        Stop::Failed(error) => Err(error),
    }
}

/// Prints the review of a game.
pub(crate) fn review(record: &Record, spoken: bool) -> io::Result<()> {
    let numbering = crate::board::Numbering::new(record.rules(), false);
    coaching::review(&mut Console::new(spoken), record, numbering, &mut Memory::default())
}

struct Dialogue {
    console: Console,
    series: Series,
    journal: Journal,
    store: Store,
    presets: Presets,
    memory: Memory,
    started: bool,
    /// Whether somebody is there to watch two computers.
    paced: bool,
}

impl Dialogue {
    fn converse(&mut self) -> Stop {
        let mut step: Result<(), Stop> = Ok(());
        loop {
            step = match step {
                Ok(()) if self.started => self.meet_need(),
                Ok(()) => self.start(),
                Err(stop) => return stop,
            };
        }
    }

    /// Gives the series what it needs next, unless a command or a mistake comes instead.
    fn meet_need(&mut self) -> Result<(), Stop> {
        let settings: Settings = self.series.settings();
        let answer: Parsed<Answer> = match self.series.need() {
            Need::Choice(mark) => {
                if settings.seats.people() == 2 || self.console.spoken {
                    self.console.say(wording::whose_turn(mark))?;
                }
                let Some(text) = self.prompt(wording::YOUR_MOVE)? else { return Ok(()) };
                text.and_then(|text| wording::typed::spot(&text, settings.numbering()))
                    .map(Answer::Choice)
            }
            Need::Search(request) => {
                if self.paced
                    && settings.seats.people() == 0
                    && let Some(line) = self.console.line_within(WATCHING_PACE)?
                {
                    return self.obey(answer::clean(&line)).map(drop);
                }
                Ok(request.answer(&Limit::for_play(&request.position), &mut self.memory))
            }
            Need::Nothing(_) => {
                return match self.ask_once(wording::PLAY_AGAIN, answer::yes_or_no)? {
                    Some(true) => self.start(),
                    Some(false) => Err(Stop::Quit),
                    None => Ok(()),
                };
            }
        };
        let refused = |refusal| wording::refusal(refusal, settings.numbering());
        let applied = answer.and_then(|answer| self.series.apply(answer).map_err(refused));
        self.save()?;
        match applied {
            Ok(event) => {
                let spot: u8 = settings.numbering().spot(event.played.cell());
                let own =
                    || self.console.spoken.then(|| format!("{} moved in spot {spot}.", event.mark));
                self.console.say_all(wording::event(event, settings).or_else(own))?
            }
            Err(cause) => return Ok(self.console.say(wording::invalid_move(&cause))?),
        }
        self.show_board()?;
        self.console.say_all(wording::result(&self.series))?;
        let is_tallied: bool = settings.seats.people() == 0 || self.console.spoken;
        if is_tallied && self.series.position().outcome().is_some() {
            self.console.say(wording::tally(&self.series))?;
        }
        Ok(())
    }

    fn save(&mut self) -> io::Result<()> {
        self.journal.note(&self.series);
        self.store.save(self.journal.take_changes());
        self.console.say_all(self.store.notices())
    }

    /// The games after it are of its kind.
    fn resume(&mut self) -> io::Result<()> {
        if let Err(why) = self.journal.resume(&mut self.series, self.presets.keypad) {
            return self.console.say(why);
        }
        self.presets = self.series.settings().presets();
        self.greet()
    }

    /// Asks whatever the flags left open, and starts a game.
    fn start(&mut self) -> Result<(), Stop> {
        let opponent: Opponent = self.presets.opponent.map_or_else(|| self.ask_opponent(), Ok)?;
        let trap: bool = self.presets.trap.map_or_else(|| self.ask_trap(), Ok)?;
        self.series.start(Settings { trap, ..self.presets.or_defaults().against(opponent) });
        Ok(self.greet()?)
    }

    fn greet(&mut self) -> io::Result<()> {
        self.started = true;
        self.console.say_all(wording::greeting(&self.series))?;
        self.show_board()
    }

    fn show_board(&mut self) -> io::Result<()> {
        let numbering = self.series.settings().numbering();
        let grid =
            || wording::grid(self.series.position(), |cell| numbering.spot(cell).to_string());
        self.console.draw(grid)
    }

    fn ask_opponent(&mut self) -> Result<Opponent, Stop> {
        self.console
            .say("Would you like to play against a human or an \"adjacent\" computer player?")?;
        for (opponent, number) in OPPONENTS.iter().zip(1..) {
            let kind = if opponent.is_computer() { " Computer Player" } else { "" };
            self.console.say(format!("{number}. {}{kind}", opponent.name))?;
        }
        self.ask(SELECTION, answer::opponent)
    }

    fn ask_trap(&mut self) -> Result<bool, Stop> {
        self.console.say_all([wording::INCLUDE_A_TRAP, "1. Yes", "2. No"])?;
        self.ask(SELECTION, answer::listed_yes_or_no)
    }

    /// Asks until `parse` understands the answer.
    fn ask<T>(&mut self, question: &str, parse: fn(&str) -> Parsed<T>) -> Result<T, Stop> {
        loop {
            if let Some(answer) = self.ask_once(question, parse)? {
                return Ok(answer);
            }
        }
    }

    fn ask_once<T>(
        &mut self,
        question: &str,
        parse: fn(&str) -> Parsed<T>,
    ) -> Result<Option<T>, Stop> {
        let parsed: Option<Parsed<T>> = self.prompt(question)?.map(|text| parse(&text?));
        parsed.transpose().or_else(|cause| Ok(self.console.say(cause).map(|()| None)?))
    }

    /// Reads one line. `None` means that it was empty, or a command that has been carried out.
    fn prompt(&mut self, question: &str) -> Result<Option<Parsed<String>>, Stop> {
        let line = self.console.ask(question)?;
        self.obey(answer::clean(&line))
    }

    /// Carries out a command, or else gives back a line that is not empty.
    fn obey(&mut self, text: Parsed<String>) -> Result<Option<Parsed<String>>, Stop> {
        match text.as_deref().ok().and_then(Command::named) {
            Some(command) => {
                self.carry_out(command).and_then(|()| Ok(self.save().map(|()| None)?))
            }
            None => Ok(Some(text).filter(|text| text.as_deref() != Ok(""))),
        }
    }
}
