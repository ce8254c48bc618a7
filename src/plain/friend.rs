//! Waiting for a friend on another machine, and when a script stops waiting.

use std::io;
use std::time::{Duration, Instant};

use super::answer;
use super::command::TypedCommand;
use super::dialogue::Dialogue;
use crate::controller::{Intent, Phase};
use crate::net::{Parting, Role, Session, Status};
use crate::series::Need;
use crate::wording::friend;

/// How long a script has for its last commands, once the friend has gone.
const LAST_COMMAND_PATIENCE: Duration = Duration::from_millis(300);

impl Dialogue {
    pub(super) fn invite(&mut self) -> io::Result<()> {
        let Some(invitation) = self.runtime.controller().friend().and_then(Session::invitation)
        else {
            return Ok(());
        };
        self.console.say_all([friend::caveat(invitation), friend::ASK_FRIEND, &invitation.command])
    }

    pub(super) fn show_status(&mut self) -> io::Result<()> {
        let voice = self.voice();
        let controller = self.runtime.controller();
        let Some(session) = controller.friend().filter(|_| controller.failure().is_none()) else {
            return self.request(Intent::Close);
        };
        self.console.say(friend::status(session.status(), voice))?;
        let Status::Parted(parting) = session.status() else { return Ok(()) };
        let is_live = self.console.is_live;
        if controller.series().position().outcome().is_some() {
            self.console.say_all(is_live.then_some("Type review or quit."))
        } else if session.role() == Role::Host && (is_live || *parting == Parting::Closed) {
            self.invite()
        } else {
            // A guest has nobody to wait for, and a script waits only if the friend was cut off.
            self.request(Intent::Close)
        }
    }

    /// Whether it is up to the friend, and not to anybody here, to do something.
    pub(super) fn awaits_friend(&self) -> bool {
        let controller = self.controller();
        controller.friend().is_some_and(|session| {
            controller.phase() == Phase::Lobby
                || session.has_parted()
                || session.we_want_again()
                || matches!(controller.series().need(), Need::Message | Need::Toss(_))
        })
    }

    /// Commands are obeyed meanwhile. Other lines are kept for their prompts.
    pub(super) fn await_friend(&mut self) -> io::Result<()> {
        let controller = self.runtime.controller();
        let is_live = self.console.is_live;
        // The game is over and the friend has gone, so only a review is left.
        let is_deserted = controller.phase() == Phase::Over
            && controller.friend().is_some_and(Session::has_parted);
        let is_tossing = controller.friend().map(Session::status) == Some(&Status::Live)
            && matches!(controller.series().need(), Need::Toss(_));
        // A script's other commands keep their place among its moves.
        let is_due = |command| {
            is_live || is_deserted || (command == TypedCommand::Ask(Intent::Quit) && !is_tossing)
        };
        let typed = &mut self.console.typed;
        let due = typed.iter().position(|line| {
            answer::clean(line).ok().as_deref().and_then(TypedCommand::named).is_some_and(is_due)
        });
        if let Some(line) = due.and_then(|index| typed.remove(index)) {
            return self.obey(&line).map(drop);
        }
        let has_no_command_left = is_deserted && !typed.is_empty();
        if has_no_command_left || (self.console.has_ended && (is_deserted || is_live)) {
            return self.request(Intent::Close);
        }
        let until = (is_deserted && !is_live).then(|| Instant::now() + LAST_COMMAND_PATIENCE);
        self.wait_for_line(until)?;
        if until.is_some_and(|until| until <= Instant::now()) && self.console.typed.is_empty() {
            self.request(Intent::Close)?;
        }
        Ok(())
    }
}
