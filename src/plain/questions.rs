//! The questions, and the intents that their answers become. Commands work at every prompt.

use std::io;

use super::answer::{self, Parsed};
use super::command::{self, TypedCommand};
use super::dialogue::Dialogue;
use super::lines::Line;
use crate::board::Mark;
use crate::controller::{Event, Intent, Refusal, Subject};
use crate::player::OPPONENTS;
use crate::series::Presets;
use crate::wording::{Voice, board, game, puzzle, seats};

const SELECTION: &str = "What is your selection?";

impl Dialogue {
    /// Asks the next thing that the flags left open, or else starts the game.
    pub(super) fn set_up(&mut self) -> io::Result<()> {
        let setup = *self.setup.get_or_insert(self.presets.unwrap_or_default());
        let answered = if setup.opponent.is_none() {
            let opponent = self.ask_from_list(opponents(self.voice()), answer::opponent)?;
            opponent.map(|opponent| Presets { opponent: Some(opponent), ..setup })
        } else if setup.trap.is_none() {
            let list = [game::INCLUDE_A_TRAP, "1. Yes", "2. No"].map(String::from).into();
            let trap = self.ask_from_list(list, answer::listed_yes_or_no)?;
            trap.map(|trap| Presets { trap: Some(trap), ..setup })
        } else {
            return self.request(Intent::Start(setup.or_defaults()));
        };
        self.setup = answered.or(self.setup);
        Ok(())
    }

    /// The list is said once, however often the question has to be repeated.
    fn ask_from_list<T>(
        &mut self,
        list: Vec<String>,
        parse: fn(&str, Voice) -> Parsed<T>,
    ) -> io::Result<Option<T>> {
        if !self.has_listed {
            self.console.say_all(list)?;
        }
        self.has_listed = true;
        let answer = self.ask(SELECTION, parse)?;
        self.has_listed &= answer.is_none();
        Ok(answer)
    }

    pub(super) fn ask_for_move(&mut self, mark: Mark) -> io::Result<()> {
        let voice = self.voice();
        if self.controller().series().settings().seats.people() == 2 {
            self.console.say(game::whose_turn(mark))?;
        }
        let rules = self.controller().series().settings().rules;
        self.console.say_all(self.controller().attempt().map(|it| puzzle::task(it.goal, mark)))?;
        match self.prompt(game::YOUR_MOVE)?.map(|text| answer::spot(&text?, rules, voice)) {
            Some(Ok(cell)) => self.request(Intent::Play(cell)),
            Some(Err(cause)) => self.console.say(game::invalid_move(&cause)),
            None => Ok(()),
        }
    }

    pub(super) fn ask_to_play_again(&mut self) -> io::Result<()> {
        match self.ask(&self.voice().yes_or_no(game::PLAY_AGAIN), answer::yes_or_no)? {
            Some(true) if self.presets.is_some() => self.set_up(),
            Some(true) => self.request(Intent::PlayAgain),
            Some(false) => self.request(Intent::Quit),
            None => Ok(()),
        }
    }

    pub(super) fn ask_on_leaving(&mut self, question: &str) -> io::Result<()> {
        match self.ask(&self.voice().yes_or_no(question), answer::yes_or_no)? {
            Some(is_yes) => self.request(Intent::Reply(is_yes)),
            None => Ok(()),
        }
    }

    /// Asks once. If the answer is not understood, it says why.
    pub(super) fn ask<T>(
        &mut self,
        question: &str,
        parse: fn(&str, Voice) -> Parsed<T>,
    ) -> io::Result<Option<T>> {
        let parsed = self.prompt(question)?.map(|text| parse(&text?, self.voice()));
        parsed.transpose().or_else(|cause| self.console.say(cause).map(|()| None))
    }

    /// Reads one line. `None` means that it was empty or a command, or that an event came first.
    fn prompt(&mut self, question: &str) -> io::Result<Option<Parsed<String>>> {
        self.console.prompt(question)?;
        while self.console.is_prompting() {
            if let Some(line) = self.console.take_answer()? {
                return self.obey(&line);
            } else if self.console.has_ended {
                self.console.end_prompt()?;
                self.request(Intent::Close)?;
            } else {
                self.wait_for_line(None)?;
            }
        }
        Ok(None)
    }

    /// Carries out a command, or else gives back a line that is not empty.
    pub(super) fn obey(&mut self, line: &Line) -> io::Result<Option<Parsed<String>>> {
        let text = answer::clean(line);
        let controller = self.runtime.controller();
        match text.as_deref().ok().and_then(TypedCommand::named) {
            Some(TypedCommand::Ask(Intent::Why(Subject::Board(None))))
                if self.key_move.is_some() =>
            {
                self.request(Intent::Why(Subject::Move(self.key_move.unwrap_or_default())))?
            }
            Some(TypedCommand::Ask(intent)) => self.request(intent)?,
            Some(TypedCommand::Help) => self.console.say_all(command::help(controller))?,
            Some(TypedCommand::Board) if controller.has_game() => {
                self.console.say(board::in_words(controller.series().position(), self.voice()))?
            }
            Some(TypedCommand::Last) if controller.has_game() => {
                self.console.say(seats::last_move(controller.series(), self.voice()))?
            }
            Some(TypedCommand::Board | TypedCommand::Last) => {
                self.show(Event::Refused(Refusal::NoGame))?
            }
            None => return Ok(Some(text).filter(|text| text.as_deref() != Ok(""))),
        }
        Ok(None)
    }
}

fn opponents(voice: Voice) -> Vec<String> {
    let adjacent = voice.quoted("adjacent");
    let question =
        format!("Would you like to play against a human or an {adjacent} computer player?");
    let options = OPPONENTS.iter().zip(1..).map(|(opponent, number)| {
        let kind = if opponent.is_computer() { " Computer Player" } else { "" };
        format!("{number}. {}{kind}", opponent.name)
    });
    [question].into_iter().chain(options).collect()
}
