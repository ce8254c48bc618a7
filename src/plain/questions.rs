//! Asks, until an answer is understood. Commands work at every prompt.

use super::answer::{self, Parsed};
use super::command::Command;
use super::{Dialogue, Stop};
use crate::player::{OPPONENTS, Opponent};
use crate::wording;

const SELECTION: &str = "What is your selection?";

impl Dialogue {
    pub(super) fn ask_opponent(&mut self) -> Result<Opponent, Stop> {
        self.console
            .say("Would you like to play against a human or an \"adjacent\" computer player?")?;
        for (opponent, number) in OPPONENTS.iter().zip(1..) {
            let kind = if opponent.is_computer() { " Computer Player" } else { "" };
            self.console.say(format!("{number}. {}{kind}", opponent.name))?;
        }
        self.ask(SELECTION, answer::opponent)
    }

    pub(super) fn ask_trap(&mut self) -> Result<bool, Stop> {
        self.console.say_all([wording::INCLUDE_A_TRAP, "1. Yes", "2. No"])?;
        self.ask(SELECTION, answer::listed_yes_or_no)
    }

    /// Asks until `parse` understands the answer.
    pub(super) fn ask<T>(
        &mut self,
        question: &str,
        parse: fn(&str) -> Parsed<T>,
    ) -> Result<T, Stop> {
        loop {
            if let Some(answer) = self.ask_once(question, parse)? {
                return Ok(answer);
            }
        }
    }

    pub(super) fn ask_once<T>(
        &mut self,
        question: &str,
        parse: fn(&str) -> Parsed<T>,
    ) -> Result<Option<T>, Stop> {
        let parsed: Option<Parsed<T>> = self.prompt(question)?.map(|text| parse(&text?));
        parsed.transpose().or_else(|cause| Ok(self.console.say(cause).map(|()| None)?))
    }

    /// Reads one line. `None` means that it was empty, or a command that has been carried out.
    pub(super) fn prompt(&mut self, question: &str) -> Result<Option<Parsed<String>>, Stop> {
        match self.console.ask(question)? {
            Ok(line) => self.obey(answer::clean(&line)),
            Err(news) => self.hear(news).map(|()| None),
        }
    }

    /// Carries out a command, or else gives back a line that is not empty.
    pub(super) fn obey(&mut self, text: Parsed<String>) -> Result<Option<Parsed<String>>, Stop> {
        match text.as_deref().ok().and_then(Command::named) {
            Some(command) => {
                self.carry_out(command).and_then(|()| Ok(self.pass_on().map(|()| None)?))
            }
            None => Ok(Some(text).filter(|text| text.as_deref() != Ok(""))),
        }
    }
}
