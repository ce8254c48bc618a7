//! Line mode: the game as questions and answers, for pipes, scripts and screen readers.

mod answer;
mod coaching;
mod command;
mod console;
mod friend;
mod lines;
mod progress;
mod questions;

use std::io;

use self::answer::Parsed;
use self::console::{Console, Stop};
use self::friend::Friend;
pub(crate) use self::progress::Progress;
use crate::engine::Memory;
use crate::net::{Contact, Parting, Session};
use crate::player::Opponent;
use crate::record::Record;
use crate::series::{Answer, Event, Need, Presets, Series, Settings, WATCHING_PACE};
use crate::solver::Limit;
use crate::store::{Journal, Launch, Store};
use crate::wording;

/// Plays on standard input and output, until the player leaves or the input ends. Returns what went
/// wrong with a friend, if anything did.
pub(crate) fn run(
    launch: Launch,
    store: Store,
    spoken: bool,
    friend: Option<(Session, Contact)>,
) -> io::Result<Option<Parting>> {
    let Launch { presets, series, journal, animate, resume, notices } = launch;
    let console: Console = Console::new(spoken);
    let (paced, memory): (bool, Memory) = (animate && console.is_live(), Memory::default());
    let mut dialogue = Dialogue {
        console,
        series,
        journal,
        store,
        presets,
        memory,
        friend: None,
        started: false,
        paced,
    };
    dialogue.console.say(wording::WELCOME)?;
    dialogue.console.say_all(notices)?;
    if resume {
        dialogue.resume()?;
    }
    if let Some((session, contact)) = friend {
        dialogue.call(session, contact)?;
    }
    match (dialogue.converse(), dialogue.hang_up()) {
        (Stop::Failed(error), _) => Err(error),
        (Stop::Quit, None) => dialogue.console.say(wording::GOODBYE).map(|()| None),
        (Stop::Quit, trouble) => Ok(trouble),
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
    friend: Option<Friend>,
    started: bool,
    /// Whether somebody is there to watch two computers.
    paced: bool,
}

impl Dialogue {
    fn converse(&mut self) -> Stop {
        let mut step: Result<(), Stop> = Ok(());
        loop {
            step = match step {
                Ok(()) if self.awaits_friend() => self.await_friend(),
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
                if self.paced && settings.seats.people() == 0 {
                    if let Some(news) = self.console.wait(WATCHING_PACE)? {
                        return self.hear(news);
                    } else if let Some(line) = self.console.typed.pop_front() {
                        return self.obey(answer::clean(&line)).map(drop);
                    }
                }
                Ok(request.answer(&Limit::for_play(&request.position), &mut self.memory))
            }
            Need::Message | Need::Toss(_) => return self.await_friend(),
            Need::Nothing(_) => {
                return match self.ask_once(wording::PLAY_AGAIN, answer::yes_or_no)? {
                    Some(true) if self.friend.is_some() => self.ask_for_rematch(),
                    Some(true) => self.start(),
                    Some(false) => Err(Stop::Quit),
                    None => Ok(()),
                };
            }
        };
        let refused = |refusal| wording::refusal(refusal, settings.numbering());
        let applied = answer.and_then(|answer| self.series.apply(answer).map_err(refused));
        self.pass_on()?;
        Ok(match applied {
            Ok(event) => event.map_or(Ok(()), |event| self.announce(event)),
            Err(cause) => self.console.say(wording::invalid_move(&cause)),
        }?)
    }

    fn announce(&mut self, event: Event) -> io::Result<()> {
        let settings: Settings = self.series.settings();
        let spot: u8 = settings.numbering().spot(event.played.cell());
        let own = || self.console.spoken.then(|| format!("{} moved in spot {spot}.", event.mark));
        self.console.say_all(wording::event(event, settings).or_else(own))?;
        self.show_board()?;
        self.console.say_all(wording::result(&self.series))?;
        let is_tallied: bool =
            settings.seats.people() == 0 || self.console.spoken || self.friend.is_some();
        if is_tallied && self.series.position().outcome().is_some() {
            self.console.say(wording::tally(&self.series))?;
        }
        self.say_who_is_awaited()
    }

    fn say_who_is_awaited(&mut self) -> io::Result<()> {
        self.console
            .say_all((self.series.need() == Need::Message).then_some(wording::friend::WAITING))
    }

    /// Tells the friend and the store what has changed.
    fn pass_on(&mut self) -> io::Result<()> {
        self.send();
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
        self.show_board()?;
        self.say_who_is_awaited()
    }

    fn show_board(&mut self) -> io::Result<()> {
        let numbering = self.series.settings().numbering();
        let grid =
            || wording::grid(self.series.position(), |cell| numbering.spot(cell).to_string());
        self.console.draw(grid)
    }
}
