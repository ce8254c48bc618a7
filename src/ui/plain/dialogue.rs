//! The main loop of line mode, which asks for what the controller needs and prints what happens.
//! Commands work at every prompt.

use std::io;
use std::time::{Duration, Instant};

use super::answer::{self, Parsed};
use super::command::{self, TypedCommand};
use super::console::{Console, LineResult};
use super::lines::Line;
use super::narrator::Narrator;
use super::prompt::{self, Prompt};
use crate::app::controller::{Destination, Event, Intent, View};
use crate::app::friend::DisconnectReason;
use crate::app::series::PartialSettings;
use crate::io::runtime::{Driver, Launch, Runtime, WakeReason};
use crate::ui::wording::{Voice, game, kept};

const SELECTION: &str = "What is your selection?";
/// How long to wait for another piped command after the remote opponent has disconnected.
const LAST_COMMAND_PATIENCE: Duration = Duration::from_millis(300);

struct Dialogue {
    console: Console,
    runtime: Runtime<LineResult>,
    narrator: Narrator,
}

/// Plays on standard input and output, until the player leaves or the input ends. Returns why a
/// network game failed, if one did.
pub(crate) fn run(launch: Launch, is_spoken: bool) -> io::Result<Option<DisconnectReason>> {
    let Launch { controller, store, presets, opening, notices } = launch;
    let mut dialogue = Dialogue::new(Runtime::new(controller, store), is_spoken);
    let played = dialogue.open(opening, notices).and_then(|()| dialogue.converse(presets));
    let report = dialogue.runtime.finish();
    played?;
    dialogue.console.say_all(kept::last_lines(&report))?;
    Ok(report.failure)
}

/// Sends `intent`, which opens a review, and prints that review.
pub(crate) fn review(launch: Launch, intent: Intent, is_spoken: bool) -> io::Result<()> {
    let mut dialogue = Dialogue::new(Runtime::new(launch.controller, launch.store), is_spoken);
    dialogue.request(intent)?;
    dialogue.next_prompt().map(drop)
}

impl Dialogue {
    fn new(runtime: Runtime<LineResult>, is_spoken: bool) -> Dialogue {
        Dialogue { console: Console::new(), runtime, narrator: Narrator::new(is_spoken) }
    }

    fn voice(&self) -> Voice {
        self.narrator.voice(self.runtime.controller())
    }

    fn open(&mut self, opening: Option<Intent>, notices: Vec<String>) -> io::Result<()> {
        self.console.say(game::WELCOME)?;
        self.tell(notices.into_iter().map(Event::Notice).collect())?;
        if let Some(intent) = opening {
            return self.request(intent);
        }
        let latest = self.runtime.controller().journal().saved().games.resumable().next();
        self.console.say_all(latest.as_ref().map(kept::reminder))
    }

    fn converse(&mut self, presets: PartialSettings) -> io::Result<()> {
        // After a resumed game or with a friend, each new game reuses the last game's settings.
        let sets_up_each_game = matches!(self.runtime.controller().view(), View::Menu);
        loop {
            match self.next_prompt()? {
                Prompt::Setup => self.set_up(presets)?,
                Prompt::Move(preface) => self.ask_for_move(preface)?,
                Prompt::YesOrNo(question, answers) => {
                    let [yes, no] = *answers;
                    if let Some(is_yes) = self.ask_yes_or_no(question)? {
                        self.request(if is_yes { yes } else { no })?;
                    }
                }
                Prompt::PlayAgain => match self.ask_yes_or_no(game::PLAY_AGAIN)? {
                    Some(true) if sets_up_each_game => self.set_up(presets)?,
                    Some(true) => self.request(Intent::PlayAgain)?,
                    Some(false) => self.request(Intent::QUIT)?,
                    None => {}
                },
                Prompt::Watching => match self.console.take_line(|_| true) {
                    Some(line) => self.run_command(&line).map(drop)?,
                    None => self.wait_for_line(None)?,
                },
                Prompt::Friend { is_tossing } => self.await_friend(is_tossing)?,
                Prompt::FriendGone => self.take_last_commands()?,
                Prompt::Closed => return Ok(()),
            }
        }
    }

    /// Waits until the controller has finished working, and returns what to ask next.
    fn next_prompt(&mut self) -> io::Result<Prompt> {
        loop {
            match Prompt::of(self.runtime.controller()) {
                Some(prompt) => return Ok(prompt),
                None => self.wait(None)?,
            }
        }
    }

    /// Asks for the settings that the flags left open, and starts the game. A command such as
    /// `quit` may interrupt the questions.
    fn set_up(&mut self, mut presets: PartialSettings) -> io::Result<()> {
        if presets.opponent.is_none() {
            presets.opponent =
                self.ask_from_list(prompt::opponents(self.voice()), answer::opponent)?;
        }
        if presets.opponent.is_some() && presets.trap.is_none() {
            let list = [game::INCLUDE_A_TRAP, "1. Yes", "2. No"].map(String::from).into();
            presets.trap = self.ask_from_list(list, answer::listed_yes_or_no)?;
        }
        if presets.are_complete() {
            self.request(Intent::Start(presets.or_defaults()))
        } else {
            Ok(())
        }
    }

    /// Prints the list once, and repeats the question until it gets a valid answer. Returns `None`
    /// if a command has ended the setup.
    fn ask_from_list<T>(
        &mut self,
        list: Vec<String>,
        parse: fn(&str, Voice) -> Parsed<T>,
    ) -> io::Result<Option<T>> {
        self.console.say_all(list)?;
        // `restart` begins a game, which ends the setup. The view is checked first, because two
        // computers would finish their game before the next prompt.
        while !matches!(self.runtime.controller().view(), View::Turns(_))
            && let Prompt::Setup | Prompt::PlayAgain = self.next_prompt()?
        {
            if let Some(answer) = self.ask(SELECTION, parse)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    fn ask_for_move(&mut self, preface: Option<String>) -> io::Result<()> {
        self.console.say_all(preface)?;
        match self.read_answer(game::YOUR_MOVE)?.map(|text| answer::spot(&text?, self.voice())) {
            Some(Ok(cell)) => self.request(Intent::Play(cell)),
            Some(Err(cause)) => self.console.say(game::invalid_move(&cause)),
            None => Ok(()),
        }
    }

    fn ask_yes_or_no(&mut self, question: &str) -> io::Result<Option<bool>> {
        self.ask(&self.voice().yes_or_no(question), answer::yes_or_no)
    }

    /// Asks a question once. If the answer is not understood, prints why and returns `None`.
    fn ask<T>(
        &mut self,
        question: &str,
        parse: fn(&str, Voice) -> Parsed<T>,
    ) -> io::Result<Option<T>> {
        let parsed = self.read_answer(question)?.map(|text| parse(&text?, self.voice()));
        parsed.transpose().or_else(|cause| self.console.say(cause).map(|()| None))
    }

    /// Prompts for one line. Returns `None` if the line was empty or a command, or if an event came
    /// before the line.
    fn read_answer(&mut self, question: &str) -> io::Result<Option<Parsed<String>>> {
        self.console.prompt(question)?;
        while self.console.is_prompting() {
            if let Some(line) = self.console.take_answer()? {
                return self.run_command(&line);
            } else if self.console.has_ended() {
                self.end_of_input()?;
            } else {
                self.wait_for_line(None)?;
            }
        }
        Ok(None)
    }

    /// Waits for the remote opponent, and meanwhile runs the commands that a person types. Piped
    /// commands, apart from `quit`, wait until the moves before them have been played. Other lines
    /// are kept for later prompts.
    fn await_friend(&mut self, is_tossing: bool) -> io::Result<()> {
        let is_attended = self.console.is_attended();
        let is_due =
            |command| is_attended || (command == TypedCommand::Ask(Intent::QUIT) && !is_tossing);
        match self.console.take_line(|line| TypedCommand::of(line).is_some_and(is_due)) {
            Some(line) => self.run_command(&line).map(drop),
            None if is_attended && self.console.has_ended() => self.end_of_input(),
            None => self.wait_for_line(None),
        }
    }

    /// Runs a command after the remote opponent has disconnected. No question is left to answer, so
    /// any other line counts as the end of input, and so does a pipe that stays silent.
    fn take_last_commands(&mut self) -> io::Result<()> {
        if let Some(line) = self.console.take_line(|line| TypedCommand::of(line).is_some()) {
            return self.run_command(&line).map(drop);
        } else if self.console.has_line() || self.console.has_ended() {
            return self.end_of_input();
        }
        let until = (!self.console.is_attended()).then(|| Instant::now() + LAST_COMMAND_PATIENCE);
        self.wait_for_line(until)?;
        let is_silent =
            until.is_some_and(|until| until <= Instant::now()) && !self.console.has_line();
        if is_silent { self.end_of_input() } else { Ok(()) }
    }

    /// Runs the line if it is a command. Otherwise returns the cleaned line, unless it is empty.
    fn run_command(&mut self, line: &Line) -> io::Result<Option<Parsed<String>>> {
        let controller = self.runtime.controller();
        match TypedCommand::of(line) {
            None => return Ok(Some(answer::clean(line)).filter(|text| text.as_deref() != Ok(""))),
            Some(TypedCommand::Say(topic)) => {
                self.console.say_all(topic.lines(controller, self.voice()))?
            }
            Some(TypedCommand::Ask(intent)) => {
                self.request(command::resolve(intent, controller.view(), self.narrator.key_move()))?
            }
        }
        Ok(None)
    }

    fn end_of_input(&mut self) -> io::Result<()> {
        self.console.end_prompt()?;
        self.request(Intent::LeaveAtOnce(Destination::Shell))
    }

    fn request(&mut self, intent: Intent) -> io::Result<()> {
        let events = self.runtime.request(intent)?;
        self.tell(events)
    }

    fn wait_for_line(&mut self, until: Option<Instant>) -> io::Result<()> {
        self.console.request_line(self.runtime.sender())?;
        self.wait(until)
    }

    /// Waits for either events, which it prints, or a line, which it queues.
    fn wait(&mut self, until: Option<Instant>) -> io::Result<()> {
        match self.runtime.wait(until)? {
            WakeReason::Events(events) => self.tell(events)?,
            WakeReason::Input(line) => self.console.receive(line?),
            WakeReason::Timeout => {}
        }
        Ok(())
    }

    fn tell(&mut self, events: Vec<Event>) -> io::Result<()> {
        for event in events {
            if let Some(intent) =
                self.narrator.tell(&event, self.runtime.controller(), &mut self.console)?
            {
                self.request(intent)?;
            }
        }
        Ok(())
    }
}
