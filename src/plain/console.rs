//! Standard input and output. Input is read on a thread, so that a wait can be ended by it.

use std::fmt::Display;
use std::io::{self, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use super::answer;
use super::lines::{Line, Lines};
use crate::system::encoding;

/// How many lines may be read before they are asked for.
const READ_AHEAD: usize = 64;

/// Why the dialogue ends, from whichever prompt it is at.
pub(super) enum Stop {
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Failed(error)
    }
}

pub(super) struct Console {
    /// Closed at the end of input.
    input: Receiver<io::Result<Line>>,
    /// The other end, until a thread is started to read into it.
    reader: Option<SyncSender<io::Result<Line>>>,
    output: StdoutLock<'static>,
    /// A terminal shows what is typed. A pipe does not, so the dialogue does.
    echo: bool,
    /// Whether a screen reader is listening.
    pub(super) spoken: bool,
}

impl Console {
    pub(super) fn new(spoken: bool) -> Console {
        let (sender, input) = mpsc::sync_channel(READ_AHEAD);
        Console {
            input,
            reader: Some(sender),
            output: io::stdout().lock(),
            echo: !io::stdin().is_terminal(),
            spoken,
        }
    }

    /// Nothing is read until something is asked.
    fn listen(&mut self) -> io::Result<()> {
        let Some(sender) = self.reader.take() else { return Ok(()) };
        let read = move || {
            let mut lines = match encoding::as_utf8(io::stdin().lock()) {
                Ok(input) => Lines::new(input),
                Err(error) => return drop(sender.send(Err(error))),
            };
            while let Some(line) = lines.read().transpose()
                && sender.send(line).is_ok()
            {}
        };
        thread::Builder::new().name("input".into()).spawn(read).map(drop)
    }

    /// Whether a person is at both ends.
    pub(super) fn is_live(&self) -> bool {
        !self.echo && self.output.is_terminal()
    }

    pub(super) fn ask(&mut self, question: &str) -> Result<Line, Stop> {
        write!(self.output, "{} ", self.voiced(question))?;
        self.output.flush()?;
        self.listen()?;
        let Ok(line) = self.input.recv() else {
            self.say("")?;
            return Err(Stop::Quit);
        };
        let line: Line = line?;
        self.say_all(self.echo.then(|| answer::echo(&line)))?;
        Ok(line)
    }

    /// A line that is typed unasked.
    pub(super) fn line_within(&mut self, wait: Duration) -> io::Result<Option<Line>> {
        self.listen()?;
        self.input.recv_timeout(wait).ok().transpose()
    }

    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{}", self.voiced(text))
    }

    fn voiced(&self, text: impl Display) -> String {
        if self.spoken {
            crate::wording::spoken::without_symbols(&text.to_string())
        } else {
            text.to_string()
        }
    }

    /// A grid, which a screen reader is spared.
    pub(super) fn draw(&mut self, grid: impl FnOnce() -> String) -> io::Result<()> {
        self.say_all((!self.spoken).then(grid))
    }

    pub(super) fn say_all(&mut self, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }
}
