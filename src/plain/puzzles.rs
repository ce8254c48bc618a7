//! Puzzles, as lines.

use std::io;

use super::answer;
use super::dialogue::Dialogue;
use crate::controller::{Event, Intent};
use crate::wording::{board, puzzle};

impl Dialogue {
    pub(super) fn introduce_puzzle(&mut self) -> io::Result<()> {
        let voice = self.voice();
        let controller = self.runtime.controller();
        let position = controller.series().position();
        self.console.say_all(puzzle::introduction(controller, voice))?;
        self.console.say_all(voice.is_spoken.then(|| board::in_words(position, voice)))
    }

    pub(super) fn show_puzzle_event(&mut self, event: &Event) -> io::Result<()> {
        let voice = self.voice();
        let controller = self.runtime.controller();
        let Some(attempt) = controller.attempt() else { return Ok(()) };
        self.console.say_all(match *event {
            Event::Wrong(cell, verdict) => Some(puzzle::wrong(attempt, cell, verdict, voice)),
            Event::Hinted => attempt.hint.map(|hint| puzzle::hint(hint, voice)),
            _ => Some(format!(
                "{} {}",
                puzzle::solved(attempt),
                puzzle::standing(controller.journal().saved().puzzles)
            )),
        })
    }

    pub(super) fn ask_for_another_puzzle(&mut self) -> io::Result<()> {
        match self.ask(&self.voice().yes_or_no(puzzle::ANOTHER), answer::yes_or_no)? {
            Some(true) => self.request(Intent::PlayAgain),
            Some(false) => self.request(Intent::Quit),
            None => Ok(()),
        }
    }
}
