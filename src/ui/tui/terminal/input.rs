//! Reads the keyboard and the mouse, and reassembles escape sequences that arrive in pieces.

use std::io;
use std::time::Duration;

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{
    self, Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use tui_input::InputRequest;

use super::event::TerminalEvent;
use crate::ui::tui::keys::{self, Action, Scroll};

/// The shortest wait that can tell whether more input came with a key. With a wait of zero,
/// crossterm answers no without looking.
const AT_ONCE: Duration = Duration::from_micros(30);
/// The silence that ends a burst of input.
const BURST_GAP: Duration = Duration::from_millis(5);
/// How long the rest of an escape sequence may take on a slow link.
const SEQUENCE_GAP: Duration = Duration::from_millis(100);

/// Passes the terminal's input to `send`, until reading fails or nobody is listening.
pub(super) fn forward(send: impl Fn(TerminalEvent) -> io::Result<()>) {
    if let Err(error) = (Reader { held: None }).read_bursts(&send) {
        let _ = send(TerminalEvent::Failed(error));
    }
}

struct Reader {
    /// An event that was read while looking ahead.
    held: Option<Event>,
}

impl Reader {
    fn read_bursts(&mut self, send: impl Fn(TerminalEvent) -> io::Result<()>) -> io::Result<()> {
        loop {
            let mut next = Some(event::read()?);
            let mut gap = AT_ONCE;
            while let Some(event) = next {
                if let Some(message) = self.translate(event)? {
                    send(message)?;
                }
                // After a single key the screen is redrawn at once. A second key suggests a burst,
                // so it is worth waiting for more.
                next = self.next(gap)?;
                gap = BURST_GAP;
            }
            send(TerminalEvent::Quiet)?;
        }
    }

    fn next(&mut self, wait: Duration) -> io::Result<Option<Event>> {
        match self.held.take() {
            None if event::poll(wait)? => event::read().map(Some),
            held => Ok(held),
        }
    }

    /// Returns the next event's character, if it comes soon and is `wanted`. Any other event is
    /// held for the next read.
    fn next_char(&mut self, wanted: impl Fn(char) -> bool) -> io::Result<Option<char>> {
        match self.next(SEQUENCE_GAP)? {
            Some(Event::Key(KeyEvent { code: Char(c), .. })) if wanted(c) => Ok(Some(c)),
            other => {
                self.held = other;
                Ok(None)
            }
        }
    }

    fn translate(&mut self, event: Event) -> io::Result<Option<TerminalEvent>> {
        let wheel = |scroll| TerminalEvent::Action(Action::Scroll(scroll));
        Ok(Some(match event {
            Event::Paste(text) => TerminalEvent::Action(Action::Paste(text)),
            Event::Key(key) => return self.translate_key(key),
            Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }) => {
                match kind {
                    MouseEventKind::Down(MouseButton::Left) => {
                        TerminalEvent::Click((column, row).into())
                    }
                    MouseEventKind::ScrollUp => wheel(Scroll::Back),
                    MouseEventKind::ScrollDown => wheel(Scroll::Forward),
                    _ => return Ok(None),
                }
            }
            // On Unix the signal thread reports resizes, even while this thread is stuck in an
            // unfinished escape sequence.
            Event::Resize(..) if cfg!(windows) => TerminalEvent::Redraw,
            _ => return Ok(None),
        }))
    }

    fn translate_key(&mut self, key: KeyEvent) -> io::Result<Option<TerminalEvent>> {
        let edit = |request| TerminalEvent::Action(Action::Edit(request));
        Ok(Some(match keys::with_control(key) {
            // In raw mode Windows sends no console event for Ctrl-C.
            #[cfg(windows)]
            Some('c') => crate::io::system::end_interrupted(super::takeover::leave_for_good),
            #[cfg(not(windows))]
            Some('c') => TerminalEvent::Interrupt,
            Some('l') => TerminalEvent::Redraw,
            #[cfg(unix)]
            Some('z') => {
                super::signals::suspend();
                return Ok(None);
            }
            // These keys edit a text field as they edit a shell's command line.
            Some('a') => edit(InputRequest::GoToStart),
            Some('e') => edit(InputRequest::GoToEnd),
            Some('u') => edit(InputRequest::DeleteFromStart),
            Some('w') => edit(InputRequest::DeletePrevWord),
            _ => return Ok(self.mended(key)?.map(TerminalEvent::Key)),
        }))
    }

    fn mended(&mut self, key: KeyEvent) -> io::Result<Option<KeyCode>> {
        let key = keys::pressed(key, cfg!(windows));
        match key {
            // Windows reports keys, not bytes, so no sequence can arrive in pieces.
            _ if cfg!(windows) => Ok(key),
            Some(KeyCode::Esc) if self.next_char(|c| c == '[' || c == 'O')?.is_some() => {
                self.rest_of_sequence()
            }
            // After a broken byte crossterm drops the next ESC, and the digits of a mouse report
            // would be played as moves.
            Some(Char('[')) => self.rest_of_sequence(),
            _ => Ok(key),
        }
    }

    /// Reads the rest of an escape sequence whose start arrived separately. Returns the key if it
    /// is a navigation key or Delete, and drops any other sequence.
    fn rest_of_sequence(&mut self) -> io::Result<Option<KeyCode>> {
        const LONGEST: usize = 32;
        let mut body = String::new();
        while body.len() < LONGEST
            && !body.ends_with(|c| ('@'..='~').contains(&c))
            && let Some(c) = self.next_char(|_| true)?
        {
            body.push(c);
        }
        if body == "200~" {
            // This sequence starts a paste. Crossterm hides the paste's end marker, so input is
            // dropped until there is a silence.
            while self.next(SEQUENCE_GAP)?.is_some() {}
        }
        Ok(match body.as_str() {
            "A" => Some(KeyCode::Up),
            "B" => Some(KeyCode::Down),
            "C" => Some(KeyCode::Right),
            "D" => Some(KeyCode::Left),
            "H" | "1~" | "7~" => Some(KeyCode::Home),
            "F" | "4~" | "8~" => Some(KeyCode::End),
            "3~" => Some(KeyCode::Delete),
            "5~" => Some(KeyCode::PageUp),
            "6~" => Some(KeyCode::PageDown),
            _ => None,
        })
    }
}
