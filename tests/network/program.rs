//! Test helpers that run the game on open pipes, and speak the protocol on a bare connection.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The timeout for every wait. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Program {
    pub(crate) child: Child,
    /// All that the program has written to standard output and standard error.
    output: Arc<Mutex<String>>,
    reader: Option<JoinHandle<()>>,
    /// The number of bytes of output that `wait_for` has already passed.
    seen: usize,
}

impl Program {
    pub(crate) fn start(args: &str) -> Program {
        let (mut from, into) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        command.args(args.split_whitespace()).env_remove("HOME").env_remove("XDG_STATE_HOME");
        let child = command
            .stdin(Stdio::piped())
            .stdout(into.try_clone().unwrap())
            .stderr(into)
            .spawn()
            .unwrap();
        let output = Arc::new(Mutex::new(String::new()));
        let (written, mut chunk) = (Arc::clone(&output), [0; 4096]);
        let reader = thread::spawn(move || {
            while let Ok(length @ 1..) = from.read(&mut chunk) {
                written.lock().unwrap().push_str(&String::from_utf8_lossy(&chunk[..length]));
            }
        });
        Program { child, output, reader: Some(reader), seen: 0 }
    }

    /// Starts a host, and returns it with its address and its code.
    pub(crate) fn host(args: &str) -> (Program, String, String) {
        let bind = if args.contains("--bind") { "" } else { "--bind 127.0.0.1" };
        let mut host = Program::start(&format!("host --port 0 {bind} {args}"));
        let text = host.wait_for("\ntictactoe join ").wait_for("\n").text();
        let words: Vec<_> = text.lines().last().unwrap().split(' ').map(String::from).collect();
        (host, words[2].clone(), words[3].clone())
    }

    pub(crate) fn text(&self) -> String {
        self.output.lock().unwrap().clone()
    }

    /// Types each word as a line.
    pub(crate) fn send(&mut self, words: &str) -> &mut Program {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all((words.replace(' ', "\n") + "\n").as_bytes())
            .unwrap();
        self
    }

    /// Waits for `text` to appear after the previous match.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> &mut Program {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(at) = self.text()[self.seen..].find(text) {
                self.seen += at + text.len();
                return self;
            }
            assert!(Instant::now() < deadline, "never saw {text:?} in\n{}", self.text());
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Waits for the program to end, and returns its exit code and all of its output.
    #[track_caller]
    pub(crate) fn end(&mut self) -> (Option<i32>, String) {
        let deadline = Instant::now() + PATIENCE;
        while self.child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "still running:\n{}", self.text());
            thread::sleep(Duration::from_millis(2));
        }
        self.reader.take().map(JoinHandle::join);
        (self.child.wait().unwrap().code(), self.text())
    }

    #[track_caller]
    pub(crate) fn fails_with(&mut self, cause: &str) {
        let (code, text) = self.end();
        assert!(
            code == Some(1) && text.contains(cause) && !text.contains('\x1b'),
            "{code:?}\n{text}"
        );
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

pub(crate) struct Peer(pub(crate) BufReader<TcpStream>);

impl Peer {
    pub(crate) fn call(address: &str, first_line: &str) -> Peer {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut peer = Peer(BufReader::new(stream));
        peer.0.get_mut().write_all(first_line.as_bytes()).unwrap();
        peer
    }

    pub(crate) fn join(address: &str, code: &str, received: usize) -> Peer {
        Peer::call(address, &format!("tictactoe 1 join {code} {} {received}\n", "ab".repeat(16)))
    }

    pub(crate) fn say(&mut self, line: &str) -> &mut Peer {
        self.0.get_mut().write_all(format!("{line}\n").as_bytes()).unwrap();
        self
    }

    /// Returns the next line that is not a ping, or an empty string once the connection is closed.
    pub(crate) fn hear(&mut self) -> String {
        let mut lines = self.0.by_ref().lines().map_while(Result::ok);
        lines.find(|line| !line.starts_with("ping")).unwrap_or_default()
    }
}
