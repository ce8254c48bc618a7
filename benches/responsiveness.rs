//! Start-up, key-to-screen time, idle wake-ups and memory: with nothing saved, with 101,000 saved
//! games, and beside the game `tactic`. Linux only.
//!
//! Run it with `cargo install tactic` and then `cargo bench --bench responsiveness`.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use color_eyre::eyre::{OptionExt, Result, WrapErr, eyre};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

const OURS: &str = env!("CARGO_BIN_EXE_tictactoe");
/// The programs to measure, each with whether it starts with the full record or with nothing saved.
const GAMES: [(&str, bool); 3] = [(OURS, false), (OURS, true), ("tactic", false)];
const UNFINISHED: u64 = 1_000;
const FINISHED: u64 = 100_000;
const LAUNCHES: usize = 41;
const ARROWS: [&[u8]; 4] = [b"\x1b[C", b"\x1b[D", b"\x1b[C", b"\x1b[D"];
/// Setting up the terminal takes fewer bytes than this, and any frame takes more.
const FRAME_BYTES: usize = 100;
const LARGEST_FRAME: PtySize = PtySize { rows: 70, cols: 220, pixel_width: 0, pixel_height: 0 };
const SETTLED: Duration = Duration::from_millis(30);
const TIMEOUT: Duration = Duration::from_secs(2);

const IDLE_TIME: Duration = Duration::from_secs(2);

struct Window {
    child: Box<dyn Child + Send + Sync>,
    launched: Instant,
    /// Each piece of output, and when it came.
    output: Receiver<(Instant, Vec<u8>)>,
    keyboard: Box<dyn Write + Send>,
}

#[derive(Default)]
struct Figures {
    starts: Vec<Duration>,
    keys: Vec<Duration>,
    large_keys: Vec<Duration>,
    moves: Vec<Duration>,
    listings: Vec<Duration>,
    idle_wake_ups: u64,
    peak_kib: u64,
}

fn main() -> Result<()> {
    let mut figures: [Figures; 3] = Default::default();
    let record = FullRecord::new();
    // Taking turns spreads any drift in the machine's speed over all the programs.
    for launch in 0..LAUNCHES {
        for (&(game, is_full), figures) in GAMES.iter().zip(&mut figures) {
            let home = tempfile::tempdir()?;
            if is_full {
                record.copy_to(&home.path().join("tictactoe"))?;
            }
            measure(game, home.path(), launch == 0, figures)
                .and_then(|()| measure_large_window(game, home.path(), figures))
                .wrap_err_with(|| format!("cannot measure {game:?}"))?;
        }
    }
    let [bare, full, theirs] = figures.map(
        |Figures { starts, keys, large_keys, moves, listings, idle_wake_ups, peak_kib }| {
            [
                median_ms(starts),
                median_ms(keys),
                median_ms(large_keys),
                median_ms(moves),
                median_ms(listings),
                peak_kib as f64 / 1024.0,
                idle_wake_ups as f64,
            ]
        },
    );
    println!(
        "{:<20}{:>10}{:>13}{:>8}{:>14}{:>13}",
        "", "no games", "full record", "tactic", "full / none", "full / its"
    );
    let names = [
        "first frame, ms",
        "key to screen, ms",
        "the same at 220×70",
        "move to screen, ms",
        "Games tab, ms",
        "peak memory, MiB",
        "idle wake-ups",
    ];
    for (row, name) in names.iter().enumerate() {
        let bare = bare[row];
        let full = full[row];
        let theirs = theirs[row];
        let ratio =
            |other: f64| if other > 0.0 { format!("{:.2}×", full / other) } else { String::new() };
        println!(
            "{name:<20}{bare:>10.2}{full:>13.2}{theirs:>8.2}{:>14}{:>13}",
            ratio(bare),
            ratio(theirs)
        );
    }
    Ok(())
}

/// Launches a game at 80×24, starts it with Enter, moves its cursor and plays a move. In our game it
/// then opens the Games tab, and waits for the finished games.
fn measure(game: &str, home: &Path, with_idling: bool, figures: &mut Figures) -> Result<()> {
    let mut window = Window::launch(CommandBuilder::new(game), home, PtySize::default())?;
    figures.starts.push(window.arrival(FRAME_BYTES)? - window.launched);
    figures.keys.extend(window.start_and_move_cursor()?);
    window.settle();
    let pressed = Instant::now();
    window.keyboard.write_all(b"\r")?;
    figures.moves.push(window.arrival(1)? - pressed);
    if with_idling {
        thread::sleep(IDLE_TIME);
        let process = format!("/proc/{}", window.child.process_id().ok_or_eyre("no process")?);
        window.settle();
        let before = wake_ups(&process)?;
        thread::sleep(IDLE_TIME);
        figures.idle_wake_ups = wake_ups(&process)? - before;
        figures.peak_kib = status_figure(process.as_ref(), "VmHWM:")?;
    }
    if game == OURS && home.join("tictactoe/games.txt").exists() {
        window.keyboard.write_all(b"\x1b")?;
        window.shown("Start")?;
        window.settle();
        // Shift-Tab goes to the last tab. Its title counts the games once they have all been read.
        let pressed = Instant::now();
        window.keyboard.write_all(b"\x1b[Z")?;
        figures.listings.push(window.shown(&(UNFINISHED + FINISHED + 1).to_string())? - pressed);
    }
    window.close()
}

/// Times the arrow keys in the largest frame. Our game draws its largest board there.
fn measure_large_window(game: &str, home: &Path, figures: &mut Figures) -> Result<()> {
    let mut command = CommandBuilder::new(game);
    if game == OURS {
        command.args(["--size", "8"]);
    }
    let mut window = Window::launch(command, home, LARGEST_FRAME)?;
    window.arrival(FRAME_BYTES)?;
    figures.large_keys.extend(window.start_and_move_cursor()?);
    window.close()
}

/// Saved files with a result for every computer, board and trap, and games of the greatest length.
struct FullRecord {
    state: String,
    games: String,
}

impl FullRecord {
    fn new() -> FullRecord {
        let mut state: String = "tictactoe state 3\n".into();
        for name in ["adjacent", "random", "opportunist", "expert", "rival"] {
            for (size, line) in (3..=8).flat_map(|size| (3..=size).map(move |line| (size, line))) {
                for kind in ["trap aided", "trap unaided", "no-trap aided", "no-trap unaided"] {
                    state += &format!(
                        "results {name} {size}x{size} {line}-in-a-row {kind} wins 9 draws 9 losses 9 streak 1 best 2\n"
                    );
                }
            }
        }
        // The state file keeps such a line for each of the latest finished games.
        state.extend((0..1000).map(|id| format!("dropped {:016x} uncounted\n", u64::MAX - id)));
        state.extend((0..UNFINISHED).map(|id| format!("unfinished {}", game_line(id, 63))));
        let mut games: String = "tictactoe games 3\n".into();
        games.extend((0..FINISHED).map(|id| game_line(UNFINISHED + id, 64)));
        FullRecord { state, games }
    }

    /// The files are synced, so that writing them back does not slow what is measured.
    fn copy_to(&self, folder: &Path) -> Result<()> {
        fs::create_dir(folder)?;
        for (name, text) in [("state.txt", &self.state), ("games.txt", &self.games)] {
            let mut file = fs::File::create(folder.join(name))?;
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
        }
        Ok(())
    }
}

/// Returns the saved line of a game on 8×8. Swapping neighbours in every other pair of rows
/// leaves no line of eight.
fn game_line(id: u64, moves: u8) -> String {
    let moves: String =
        (0..moves).map(|index| format!(" {}", (index ^ (index / 16 % 2)) + 1)).collect();
    format!(
        "human rival:5 x unaided id={id:016x} date=2026-12-29 8x8 8-in-a-row no-trap x-first{moves}\n"
    )
}

impl Window {
    fn launch(mut command: CommandBuilder, home: &Path, size: PtySize) -> Result<Window> {
        let failed = |error| eyre!("{error}");
        let pty = native_pty_system().openpty(size).map_err(failed)?;
        let mut screen = pty.master.try_clone_reader().map_err(failed)?;
        let keyboard = pty.master.take_writer().map_err(failed)?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = screen.read(&mut chunk)
                && sender.send((Instant::now(), chunk[..length].to_vec())).is_ok()
            {}
        });
        command.env("HOME", home);
        command.env("XDG_STATE_HOME", home);
        command.env("TERM", "xterm-256color");
        let launched = Instant::now();
        let child = pty.slave.spawn_command(command).map_err(failed)?;
        Ok(Window { child, launched, output, keyboard })
    }

    fn close(mut self) -> Result<()> {
        self.child.kill()?;
        self.child.wait()?;
        Ok(())
    }

    /// Starts a game with Enter, and returns how long each arrow key took to reach the screen.
    fn start_and_move_cursor(&mut self) -> Result<Vec<Duration>> {
        self.settle();
        self.keyboard.write_all(b"\r")?;
        let press = |arrow| {
            self.settle();
            let pressed = Instant::now();
            self.keyboard.write_all(arrow)?;
            Ok(self.arrival(1)? - pressed)
        };
        ARROWS.into_iter().map(press).collect()
    }

    /// Returns the time and the length of the next piece of output. If that asks for the cursor's
    /// place, it gets an answer.
    fn read(&mut self, wait: Duration) -> Result<(Instant, usize)> {
        let (time, chunk) = self.output.recv_timeout(wait)?;
        if chunk.windows(4).any(|bytes| bytes == b"\x1b[6n") {
            self.keyboard.write_all(b"\x1b[1;1R")?;
        }
        Ok((time, chunk.len()))
    }

    /// Waits for this text, and returns when it came.
    fn shown(&mut self, text: &str) -> Result<Instant> {
        let (time, chunk) = self.output.recv_timeout(TIMEOUT)?;
        if String::from_utf8_lossy(&chunk).contains(text) { Ok(time) } else { self.shown(text) }
    }

    fn settle(&mut self) {
        while self.read(SETTLED).is_ok() {}
    }

    /// Waits for this many more bytes, and returns when the last of them came.
    fn arrival(&mut self, bytes: usize) -> Result<Instant> {
        let (time, length) = self.read(TIMEOUT)?;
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
    times.get(times.len() / 2).map_or(0.0, |time| time.as_secs_f64() * 1e3)
}
