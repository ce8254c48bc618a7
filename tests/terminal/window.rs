//! Runs a program in a pseudo-terminal. Every wait is for something to be seen, never for a time.

use std::fs::File;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, WaitOptions, WaitStatus, kill_process, waitpid};
use rustix::termios::tcgetattr;

pub(crate) const GAME: &str = env!("CARGO_BIN_EXE_tictactoe");
/// The timeout for every wait. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);
/// The escape code that resets the style, with which every frame ends.
const FRAME_END: &[u8] = b"\x1b[0m";

pub(crate) struct Window {
    /// Every byte that the program has written.
    pub(crate) raw: Vec<u8>,
    parser: vt100::Parser,
    glass: Option<PtyMaster>,
    /// The program's end of the terminal, which a shell would go on using.
    line: File,
    settings_before: String,
    pid: Pid,
    ended: bool,
    _home: tempfile::TempDir,
}

/// The master side of the pseudo-terminal. The window closes once all of its fields are dropped.
struct PtyMaster {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
}

/// Builds a command whose environment is that of a plain UTF-8 terminal, with nothing inherited.
pub(crate) fn command(program: &str, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args.split_whitespace());
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command.cwd(env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Repeats a set-up that a busy machine can spoil, until it works. Assertions come after it.
#[track_caller]
pub(crate) fn set_up<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(ready) = attempt() {
            return ready;
        }
        assert!(Instant::now() < deadline, "never managed {what}");
    }
}

/// Forwards output in pieces that stop at the end of a frame, so that a wait sees every frame.
fn forward(mut from: impl Read, to: Sender<Vec<u8>>) {
    let mut chunk = [0; 1 << 14];
    while let Ok(length @ 1..) = from.read(&mut chunk) {
        let mut rest = &chunk[..length];
        while !rest.is_empty() {
            let end = rest.windows(FRAME_END.len()).position(|bytes| bytes == FRAME_END);
            let (piece, after) = rest.split_at(end.map_or(rest.len(), |at| at + FRAME_END.len()));
            if to.send(piece.to_vec()).is_err() {
                return;
            }
            rest = after;
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Window {
    pub(crate) fn open(args: &str, columns: u16, rows: u16) -> Window {
        Window::run(command(GAME, args), columns, rows)
    }

    /// Runs a command in a new window. It gets an empty home folder, unless it sets `HOME` itself.
    pub(crate) fn run(mut command: CommandBuilder, columns: u16, rows: u16) -> Window {
        let home = tempfile::tempdir().unwrap();
        if command.get_env("HOME").is_none() {
            command.env("HOME", home.path());
        }
        let pty = native_pty_system().openpty(size(columns, rows)).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let line = rustix::fs::open(pty.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
        let settings_before = format!("{:?}", tcgetattr(&line).unwrap());
        let pid = pty.slave.spawn_command(command).unwrap().process_id().unwrap();

        let from = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        let reader = thread::spawn(move || forward(from, sender));
        let keyboard = pty.master.take_writer().unwrap();
        Window {
            raw: Vec::new(),
            parser: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
            glass: Some(PtyMaster { master: pty.master, keyboard, output, reader }),
            line: line.into(),
            settings_before,
            pid: Pid::from_raw(pid as i32).unwrap(),
            ended: false,
            _home: home,
        }
    }

    pub(crate) fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Window {
        self.glass.as_mut().unwrap().keyboard.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Sends each piece `pause` after the program has read the one before. Returns false if the
    /// program may have seen a gap of `limit` between two of them.
    pub(crate) fn send_apart(&mut self, pieces: &[&str], pause: Duration, limit: Duration) -> bool {
        let mut previous: Option<Instant> = None;
        for piece in pieces {
            if previous.is_some() {
                thread::sleep(pause);
            }
            let sent = Instant::now();
            let is_late = || previous.is_some_and(|previous| previous.elapsed() >= limit);
            self.send(piece)
                .wait_until("the keys read", |window| !window.has_unread_input() || is_late());
            if is_late() {
                return false;
            }
            previous = Some(sent);
        }
        true
    }

    /// Tells whether the program has input left to read. Unlike `FIONREAD`, `poll` first delivers
    /// any input that the kernel still has in transit.
    fn has_unread_input(&self) -> bool {
        let mut line = [PollFd::new(&self.line, PollFlags::IN)];
        rustix::io::retry_on_intr(|| poll(&mut line, Some(&Timespec::default()))).unwrap() > 0
    }

    /// Waits until the program has done all that it can with what was sent: every thread sleeps.
    #[cfg(target_os = "linux")]
    pub(crate) fn wait_until_blocked(&mut self) -> &mut Window {
        // This call makes the kernel deliver the input, which wakes the thread that reads it.
        self.has_unread_input();
        self.wait_until("every thread asleep", |window| {
            std::fs::read_dir(format!("/proc/{}/task", window.pid)).unwrap().all(|thread| {
                std::fs::read_to_string(thread.unwrap().path().join("status"))
                    .is_ok_and(|status| status.contains("State:\tS"))
            })
        })
    }

    /// Clicks the first place where `text` is, from the top.
    pub(crate) fn click(&mut self, text: &str) -> &mut Window {
        let (x, y) = self.wait_for(text).find(text);
        self.click_at(x, y)
    }

    pub(crate) fn click_at(&mut self, x: u16, y: u16) -> &mut Window {
        self.send(format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    pub(crate) fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let before = &screen[..screen.find(text).expect(text)];
        let column = before.rsplit('\n').next().unwrap().chars().count();
        (column as u16, before.matches('\n').count() as u16)
    }

    /// Resizes the window. The emulated screen that tests read stays between 80×24 and 300×100.
    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Window {
        let (height, width) = (rows.clamp(24, 100), columns.clamp(80, 300));
        self.parser.set_size(height.try_into().unwrap(), width.try_into().unwrap());
        self.glass.as_ref().unwrap().master.resize(size(columns, rows)).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Window {
        kill_process(self.pid, signal).unwrap();
        self
    }

    pub(crate) fn hang_up(&mut self) -> &mut Window {
        if let Some(PtyMaster { output, reader, .. }) = self.glass.take() {
            // The reading thread holds the window open until it finds that nobody listens.
            drop(output);
            let _ = rustix::termios::tcflow(&self.line, rustix::termios::Action::OOn);
            let _ = self.line.write_all(b" ");
            reader.join().unwrap();
        }
        self
    }

    /// Makes every later write to the terminal block, as after Ctrl-S.
    #[cfg(target_os = "linux")]
    pub(crate) fn stop_reading(&mut self) -> &mut Window {
        rustix::termios::tcflow(&self.line, rustix::termios::Action::OOff).unwrap();
        self
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn has_changed_settings(&self) -> bool {
        format!("{:?}", tcgetattr(&self.line).unwrap()) != self.settings_before
    }

    pub(crate) fn line(&mut self) -> &mut File {
        &mut self.line
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub(crate) fn frames(&self) -> usize {
        self.raw.windows(FRAME_END.len()).filter(|&bytes| bytes == FRAME_END).count()
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn peak_kib(&self) -> u32 {
        crate::peak_memory::peak_kib(self.pid)
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, seen: impl Fn(&Window) -> bool) -> &mut Window {
        let deadline = Instant::now() + PATIENCE;
        while !seen(self) {
            assert!(Instant::now() < deadline, "never saw {what:?} in\n{}", self.text());
            self.read();
        }
        self
    }

    /// Takes the next piece of output, if one is on its way.
    pub(crate) fn read(&mut self) {
        let output = &self.glass.as_ref().unwrap().output;
        if let Ok(chunk) = output.recv_timeout(Duration::from_millis(10)) {
            self.parser.process(&chunk);
            self.raw.extend(chunk);
        }
    }

    /// Waits for text, and for the rest of the frame that it is in.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> &mut Window {
        self.wait_until(text, |window| {
            let whole = !window.screen().alternate_screen() || window.raw.ends_with(FRAME_END);
            whole && window.text().contains(text)
        })
    }

    /// Waits for the program to end or to be stopped.
    #[track_caller]
    pub(crate) fn status(&mut self) -> WaitStatus {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let options = WaitOptions::NOHANG | WaitOptions::UNTRACED;
            if let Some((_, status)) = waitpid(Some(self.pid), options).unwrap() {
                self.ended = !status.stopped();
                return status;
            }
            assert!(Instant::now() < deadline, "still running:\n{}", self.text());
            thread::sleep(Duration::from_millis(2));
        }
    }

    #[track_caller]
    pub(crate) fn assert_restored(&mut self) -> &mut Window {
        self.wait_until("the modes restored", |window| {
            let screen = window.screen();
            !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && screen.mouse_protocol_encoding() == vt100::MouseProtocolEncoding::Default
        });
        assert_eq!(format!("{:?}", tcgetattr(&self.line).unwrap()), self.settings_before);
        assert_eq!(rustix::io::ioctl_fionread(&self.line), Ok(0), "input was left for the shell");
        self
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if !self.ended {
            self.signal(Signal::KILL).status();
        }
        self.hang_up();
    }
}
