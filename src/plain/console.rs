//! Standard input and output. Input is read on a thread, so that a wait can end for either a line
//! or news of a friend.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::Duration;

use super::answer;
use super::lines::{Line, Lines};
use crate::net::News;
use crate::system::{encoding, spawn};

/// How much may wait, of news and of lines. A flood is then held back.
const BACKLOG: usize = 64;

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

enum Arrival {
    /// `None` at the end of input.
    Line(io::Result<Option<Line>>),
    News(News),
}

pub(super) struct Console {
    arrivals: (SyncSender<Arrival>, Receiver<Arrival>),
    /// Asks the reading thread for one line. The first request starts it.
    requests: Option<Sender<()>>,
    is_reading: bool,
    /// Lines that came before they were asked for.
    pub(super) typed: VecDeque<Line>,
    pub(super) has_ended: bool,
    output: StdoutLock<'static>,
    /// A terminal shows what is typed. A pipe does not, so the dialogue does.
    echo: bool,
    /// Whether a screen reader is listening.
    pub(super) spoken: bool,
}

impl Console {
    pub(super) fn new(spoken: bool) -> Console {
        Console {
            arrivals: mpsc::sync_channel(BACKLOG),
            requests: None,
            is_reading: false,
            typed: VecDeque::new(),
            has_ended: false,
            output: io::stdout().lock(),
            echo: !io::stdin().is_terminal(),
            spoken,
        }
    }

    /// Whether a person is typing.
    pub(super) fn is_live(&self) -> bool {
        !self.echo
    }

    pub(super) fn letterbox(&self) -> impl Fn(News) + Send + Sync + use<> {
        let sender: SyncSender<Arrival> = self.arrivals.0.clone();
        move |news| drop(sender.send(Arrival::News(news)))
    }

    /// Waits for a line, which is added to the typed ones, or for news. A script is read no further
    /// than its next line.
    pub(super) fn wait(&mut self, patience: Duration) -> io::Result<Option<News>> {
        let room: usize = if self.is_live() { BACKLOG } else { 1 };
        if !self.is_reading && !self.has_ended && self.typed.len() < room {
            let requests: Sender<()> =
                self.requests.take().map_or_else(|| start_reading(self.arrivals.0.clone()), Ok)?;
            self.is_reading = self.requests.insert(requests).send(()).is_ok();
        }
        match self.arrivals.1.recv_timeout(patience) {
            Ok(Arrival::News(news)) => return Ok(Some(news)),
            Ok(Arrival::Line(line)) => {
                let line: Option<Line> = line?;
                (self.is_reading, self.has_ended) = (false, line.is_none());
                self.typed.extend(line);
            }
            Err(_) => {}
        }
        Ok(None)
    }

    /// The answer, or else the news that came first.
    pub(super) fn ask(&mut self, question: &str) -> Result<Result<Line, News>, Stop> {
        write!(self.output, "{} ", self.voiced(question))?;
        self.output.flush()?;
        loop {
            if let Some(line) = self.typed.pop_front() {
                self.say_all(self.echo.then(|| answer::echo(&line)))?;
                return Ok(Ok(line));
            } else if self.has_ended {
                self.say("")?;
                return Err(Stop::Quit);
            } else if let Some(news) = self.wait(Duration::MAX)? {
                self.say("")?;
                return Ok(Err(news));
            }
        }
    }

    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{}", self.voiced(text))
    }

    pub(super) fn say_all(&mut self, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// A grid, which a screen reader is spared.
    pub(super) fn draw(&mut self, grid: impl FnOnce() -> String) -> io::Result<()> {
        self.say_all((!self.spoken).then(grid))
    }

    fn voiced(&self, text: impl Display) -> String {
        if self.spoken {
            crate::wording::spoken::without_symbols(&text.to_string())
        } else {
            text.to_string()
        }
    }
}

fn start_reading(arrivals: SyncSender<Arrival>) -> io::Result<Sender<()>> {
    let (requests, requested) = mpsc::channel::<()>();
    spawn("input", move || match encoding::as_utf8(io::stdin().lock()) {
        Ok(input) => {
            let mut lines = Lines::new(input);
            requested.iter().for_each(|()| drop(arrivals.send(Arrival::Line(lines.read()))));
        }
        Err(error) => drop(arrivals.send(Arrival::Line(Err(error)))),
    })?;
    Ok(requests)
}
