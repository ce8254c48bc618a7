//! Start-up, key-to-screen time, idle wake-ups and memory, beside the game `tactic`. Linux only.
//!
//! Run it with `cargo install tactic` and then `cargo bench --bench responsiveness`.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use color_eyre::eyre::{OptionExt, Result, WrapErr, eyre};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const GAMES: [&str; 2] = [env!("CARGO_BIN_EXE_tictactoe"), "tactic"];
const LAUNCHES: usize = 41;
const ARROWS: [&[u8]; 4] = [b"\x1b[C", b"\x1b[D", b"\x1b[C", b"\x1b[D"];
/// Setting up the terminal takes fewer bytes than this, and any frame takes more.
const FRAME_BYTES: usize = 100;
const SETTLED: Duration = Duration::from_millis(30);
const PATIENCE: Duration = Duration::from_secs(2);

struct Window {
    /// Each piece of output, and when it came.
    output: Receiver<(Instant, Vec<u8>)>,
    keyboard: Box<dyn Write + Send>,
}

#[derive(Default)]
struct Figures {
    starts: Vec<Duration>,
    keys: Vec<Duration>,
    idle_wake_ups: u64,
    peak_kib: u64,
}

fn main() -> Result<()> {
    let mut figures: [Figures; 2] = Default::default();
    // Taking turns spreads any drift in the machine's speed over both.
    for launch in 0..LAUNCHES {
        for (game, figures) in GAMES.iter().zip(&mut figures) {
            measure(game, launch == 0, figures)
                .wrap_err_with(|| format!("cannot measure {game}"))?;
        }
    }
    let [ours, theirs] = figures.map(|Figures { starts, keys, idle_wake_ups, peak_kib }| {
        [median_ms(starts), median_ms(keys), peak_kib as f64 / 1024.0, idle_wake_ups as f64]
    });
    println!("{:<20}{:>8}{:>8}{:>8}", "", "ours", "tactic", "ratio");
    let names = ["first frame, ms", "key to screen, ms", "peak memory, MiB", "idle wake-ups"];
    for (name, (ours, theirs)) in names.iter().zip(ours.into_iter().zip(theirs)) {
        let ratio = if theirs > 0.0 { format!("{:.2}×", ours / theirs) } else { String::new() };
        println!("{name:<20}{ours:>8.2}{theirs:>8.2}{ratio:>8}");
    }
    Ok(())
}

/// Launches a game at 80×24, starts it with Enter and moves its cursor.
fn measure(game: &str, with_idling: bool, figures: &mut Figures) -> Result<()> {
    let failed = |error| eyre!("{error}");
    let pty = native_pty_system().openpty(PtySize::default()).map_err(failed)?;
    let screen = pty.master.try_clone_reader().map_err(failed)?;
    let mut window = Window::new(screen, pty.master.take_writer().map_err(failed)?);
    let mut command = CommandBuilder::new(game);
    command.env("TERM", "xterm-256color");

    let launched = Instant::now();
    let mut child = pty.slave.spawn_command(command).map_err(failed)?;
    figures.starts.push(window.arrival(FRAME_BYTES)? - launched);
    window.settle();
    window.keyboard.write_all(b"\r")?;
    for arrow in ARROWS {
        window.settle();
        let pressed = Instant::now();
        window.keyboard.write_all(arrow)?;
        figures.keys.push(window.arrival(1)? - pressed);
    }
    if with_idling {
        let process = format!("/proc/{}", child.process_id().ok_or_eyre("no process")?);
        window.settle();
        let before = wake_ups(&process)?;
        thread::sleep(PATIENCE);
        figures.idle_wake_ups = wake_ups(&process)? - before;
        figures.peak_kib = status_figure(process.as_ref(), "VmHWM:")?;
    }
    child.kill()?;
    child.wait()?;
    Ok(())
}

impl Window {
    fn new(mut screen: impl Read + Send + 'static, keyboard: Box<dyn Write + Send>) -> Window {
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = screen.read(&mut chunk)
                && sender.send((Instant::now(), chunk[..length].to_vec())).is_ok()
            {}
        });
        Window { output, keyboard }
    }

    /// The time and length of the next piece of output. A request for the cursor's place is answered.
    fn read(&mut self, wait: Duration) -> Result<(Instant, usize)> {
        let (time, chunk) = self.output.recv_timeout(wait)?;
        if chunk.windows(4).any(|bytes| bytes == b"\x1b[6n") {
            self.keyboard.write_all(b"\x1b[1;1R")?;
        }
        Ok((time, chunk.len()))
    }

    fn settle(&mut self) {
        while self.read(SETTLED).is_ok() {}
    }

    /// When this many more bytes had come.
    fn arrival(&mut self, bytes: usize) -> Result<Instant> {
        let (time, length) = self.read(PATIENCE)?;
        if length >= bytes { Ok(time) } else { self.arrival(bytes - length) }
    }
}

fn wake_ups(process: &str) -> Result<u64> {
    let threads = fs::read_dir(format!("{process}/task"))?;
    threads.map(|thread| status_figure(&thread?.path(), "\nvoluntary_ctxt_switches:")).sum()
}

fn status_figure(process: &Path, name: &str) -> Result<u64> {
    let status = fs::read_to_string(process.join("status"))?;
    let figure = status.split_once(name).and_then(|(_, rest)| rest.split_whitespace().next());
    Ok(figure.ok_or_eyre("no such figure")?.parse()?)
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}
