//! The part of the dialogue that has a friend on another machine.

use std::io;
use std::time::Duration;

use super::command::Command;
use super::{Dialogue, Stop, answer};
use crate::net::{Contact, Heard, Link, News, Parting, Session, Status};
use crate::series::{Ending, Need};
use crate::wording::{self, friend};

/// A script may end the moment that its last move is made, which has to arrive even across a cut.
const LAST_MOVE_PATIENCE: Duration = Duration::from_secs(10);
/// How long a script has for its last commands, once the friend has gone.
const LAST_WORD_PATIENCE: Duration = Duration::from_millis(300);

pub(super) struct Friend {
    pub(super) session: Session,
    link: Link,
    /// Whether the question about leaving is open.
    is_leaving: bool,
}

impl Dialogue {
    pub(super) fn call(&mut self, session: Session, contact: Contact) -> io::Result<()> {
        #[cfg(unix)]
        crate::system::signals::die_after_last_duties()?;
        let link: Link = contact.start(self.console.letterbox())?;
        self.friend = Some(Friend { session, link, is_leaving: false });
        self.invite()
    }

    fn invite(&mut self) -> io::Result<()> {
        match self.friend.as_ref().and_then(|friend| friend.session.invitation.as_deref()) {
            Some(command) => {
                self.console.say_all([friend::NOT_ENCRYPTED, friend::ASK_FRIEND, command])
            }
            None => self.console.say(friend::CONNECTING),
        }
    }

    pub(super) fn send(&mut self) {
        if let Some(Friend { session, link, .. }) = &mut self.friend {
            link.send(session.outgoing(&self.series));
        }
    }

    /// Says goodbye to the friend, and returns what went wrong with them, if anything did.
    pub(super) fn hang_up(&mut self) -> Option<Parting> {
        let Friend { session, link, .. } = self.friend.take()?;
        let is_done: bool = !self.console.is_live() && self.series.position().outcome().is_some();
        link.close(if is_done && session.status().failure().is_none() {
            LAST_MOVE_PATIENCE
        } else {
            session.status().patience()
        });
        session.status().failure().cloned()
    }

    fn status(&self) -> Option<&Status> {
        self.friend.as_ref().map(|friend| friend.session.status())
    }

    /// Whether it is up to the friend, and not to anybody here, to do something.
    pub(super) fn awaits_friend(&self) -> bool {
        let Some(Friend { session, .. }) = &self.friend else { return false };
        match (session.status(), self.series.need()) {
            (Status::Waiting | Status::Parted(_), _) | (_, Need::Message | Need::Toss(_)) => true,
            _ => session.wants_again().0,
        }
    }

    pub(super) fn await_friend(&mut self) -> Result<(), Stop> {
        let (is_live, is_over): (bool, bool) =
            (self.console.is_live(), self.series.position().outcome().is_some());
        let has_parted: bool = matches!(self.status(), Some(Status::Parted(_)));
        let is_mid_toss: bool =
            self.status() == Some(&Status::Live) && matches!(self.series.need(), Need::Toss(_));
        // A script's other commands keep their place among its moves.
        let is_due = |command: Command| {
            is_live || has_parted && is_over || command == Command::Quit && !is_mid_toss
        };
        let command = |line| {
            answer::clean(line)
                .ok()
                .as_deref()
                .and_then(Command::named)
                .filter(|&command| is_due(command))
        };
        if let Some((index, command)) = self
            .console
            .typed
            .iter()
            .enumerate()
            .find_map(|(index, line)| Some((index, command(line)?)))
        {
            self.console.typed.remove(index);
            return self.carry_out(command);
        }
        let is_finished: bool = has_parted && is_over;
        if (is_finished || is_live) && self.console.has_ended
            || is_finished && !self.console.typed.is_empty()
        {
            return Err(Stop::Quit);
        }
        let is_brief: bool = is_finished && !is_live;
        match self.console.wait(if is_brief { LAST_WORD_PATIENCE } else { Duration::MAX })? {
            Some(news) => self.hear(news),
            None if is_brief && self.console.typed.is_empty() => Err(Stop::Quit),
            None => Ok(()),
        }
    }

    pub(super) fn hear(&mut self, news: News) -> Result<(), Stop> {
        let heard: Option<Heard> =
            self.friend.as_mut().and_then(|friend| friend.session.hear(news, &mut self.series));
        self.tell(heard)
    }

    pub(super) fn ask_for_rematch(&mut self) -> Result<(), Stop> {
        let heard: Option<Heard> =
            self.friend.as_mut().and_then(|friend| friend.session.play_again(&mut self.series));
        self.console.say_all(heard.is_none().then_some(friend::WAITING))?;
        self.tell(heard)
    }

    fn tell(&mut self, heard: Option<Heard>) -> Result<(), Stop> {
        self.pass_on()?;
        match heard {
            Some(Heard::Started { abandoned }) => {
                self.console.say_all(abandoned.then_some(friend::ABANDONED))?;
                self.console.say(friend::terms(&self.series))?;
                self.greet()?;
            }
            Some(Heard::Moved(event)) => self.announce(event)?,
            Some(Heard::WantsAgain) => self.console.say(friend::WANTS_AGAIN)?,
            Some(Heard::Status) => return self.tell_status(),
            None => {}
        }
        Ok(())
    }

    fn tell_status(&mut self) -> Result<(), Stop> {
        let Some(Friend { session, .. }) = &self.friend else { return Ok(()) };
        if session.status().failure().is_some() {
            return Err(Stop::Quit);
        }
        self.console.say(wording::friend::status(session))?;
        let Status::Parted(parting) = session.status() else { return Ok(()) };
        // A script ends with a friend who meant to go.
        let may_return: bool =
            session.invitation.is_some() && (*parting == Parting::Closed || self.console.is_live());
        match self.series.need() {
            Need::Nothing(Ending::Played(_)) => Ok(self
                .console
                .say_all(self.console.is_live().then_some("Type review or quit."))?),
            _ if may_return => Ok(self.invite()?),
            _ => Err(Stop::Quit),
        }
    }

    /// Asks first, if a friend would be left in the middle of a game.
    pub(super) fn quit(&mut self) -> Result<(), Stop> {
        let is_under_way: bool =
            self.status() == Some(&Status::Live) && self.series.position().outcome().is_none();
        let Some(friend) = self.friend.as_mut().filter(|friend| is_under_way && !friend.is_leaving)
        else {
            return Err(Stop::Quit);
        };
        friend.is_leaving = true;
        let leaves: bool = self.ask(friend::LEAVE, answer::yes_or_no)?;
        self.friend.iter_mut().for_each(|friend| friend.is_leaving = false);
        if leaves { Err(Stop::Quit) } else { Ok(()) }
    }
}
