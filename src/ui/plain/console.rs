//! Line mode's standard input and output. Input is read on its own thread, so that the main loop
//! can wait for a typed line and for a game event at the same time.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{self, Sender};

use super::answer;
use super::lines::{Line, LineReader};
use crate::io::system::spawn;

/// How many lines a person may type ahead.
const BACKLOG: usize = 64;

/// What the reading thread sends: a line, or `None` at the end of input.
pub(super) type LineResult = io::Result<Option<Line>>;

pub(super) struct Console {
    /// The channel that asks the reading thread for one line. The first request starts the thread.
    requests: Option<Sender<()>>,
    is_reading: bool,
    /// Lines that have not been used yet.
    typed: VecDeque<Line>,
    has_ended: bool,
    /// Whether a person is typing. A terminal shows what they type; a pipe has to be echoed.
    is_attended: bool,
    /// Whether the last thing written is a prompt with nothing after it.
    is_prompting: bool,
    output: StdoutLock<'static>,
}

impl Console {
    pub(super) fn new() -> Console {
        Console {
            requests: None,
            is_reading: false,
            typed: VecDeque::new(),
            has_ended: false,
            is_attended: io::stdin().is_terminal(),
            is_prompting: false,
            output: io::stdout().lock(),
        }
    }

    /// Asks the reading thread to pass the next line to `send`, if the queue has room. A script is
    /// read at most one line ahead.
    pub(super) fn request_line(
        &mut self,
        send: impl Fn(LineResult) -> io::Result<()> + Send + 'static,
    ) -> io::Result<()> {
        let room = if self.is_attended { BACKLOG } else { 1 };
        if !self.is_reading && !self.has_ended && self.typed.len() < room {
            let requests = self.requests.take().map_or_else(|| start_reading(send), Ok)?;
            self.is_reading = self.requests.insert(requests).send(()).is_ok();
        }
        Ok(())
    }

    pub(super) fn receive(&mut self, line: Option<Line>) {
        self.is_reading = false;
        self.has_ended = line.is_none();
        self.typed.extend(line);
    }

    pub(super) fn is_attended(&self) -> bool {
        self.is_attended
    }

    pub(super) fn has_line(&self) -> bool {
        !self.typed.is_empty()
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Removes and returns the first queued line that `is_wanted` accepts, without prompting.
    pub(super) fn take_line(&mut self, is_wanted: impl Fn(&Line) -> bool) -> Option<Line> {
        self.typed.remove(self.typed.iter().position(is_wanted)?)
    }

    pub(super) fn prompt(&mut self, question: &str) -> io::Result<()> {
        write!(self.output, "{question} ")?;
        self.is_prompting = true;
        self.output.flush()
    }

    pub(super) fn is_prompting(&self) -> bool {
        self.is_prompting
    }

    /// Takes the next queued line as the answer to the prompt, and echoes it if input is piped.
    pub(super) fn take_answer(&mut self) -> io::Result<Option<Line>> {
        let Some(line) = self.typed.pop_front() else { return Ok(None) };
        self.is_prompting = false;
        if !self.is_attended {
            self.say(answer::echo(&line))?;
        }
        Ok(Some(line))
    }

    /// Ends the line of a prompt that has had no answer.
    pub(super) fn end_prompt(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_prompting) { writeln!(self.output) } else { Ok(()) }
    }

    /// Rings the bell, but only if both input and output are a terminal.
    pub(super) fn ring(&mut self) -> io::Result<()> {
        if self.is_attended && self.output.is_terminal() {
            write!(self.output, "\x07")
        } else {
            Ok(())
        }
    }

    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.end_prompt()?;
        writeln!(self.output, "{text}")
    }

    pub(super) fn say_all(&mut self, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }
}

fn start_reading(
    send: impl Fn(LineResult) -> io::Result<()> + Send + 'static,
) -> io::Result<Sender<()>> {
    let (requests, requested) = mpsc::channel();
    spawn("input", move || {
        let mut lines = LineReader::new(io::stdin().lock());
        while requested.recv().is_ok() && send(lines.read()).is_ok() {}
    })?;
    Ok(requests)
}
