//! Plays Expert of the last commit against Expert of an earlier revision, on 8×8. Each opening in
//! `openings.txt` is played from both sides.
//!
//! Run `cargo bench --bench duel -- REVISION trap|no-trap MILLISECONDS [OPENINGS]` in a git clone.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use color_eyre::eyre::{OptionExt, Result, ensure};
use tictactoe::{Cell, Dice, Game, Mark, Move, Outcome, Record};

const OPENINGS: &str = include_str!("../openings.txt");
const SEAT: &str = include_str!("seat.rs");
const SEAT_MAIN: &str = "//! Expert.\nfn main() { tictactoe::duel_seat::serve(); }\n";
/// A 95% confidence interval reaches this many standard errors to each side.
const STANDARD_ERRORS: f64 = 1.96;

struct Duel {
    ours: PathBuf,
    theirs: PathBuf,
    trap: bool,
    milliseconds: u64,
}

/// A child process that plays one revision's Expert for one game.
struct Seat(Child);

#[derive(Default)]
struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
    /// Our share of the points in each opening.
    shares: Vec<f64>,
}

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let arg = |index: usize, usual: &'static str| args.get(index).map_or(usual, String::as_str);
    let trap = arg(1, "no-trap");
    ensure!(["trap", "no-trap"].contains(&trap), "expected trap or no-trap, not {trap:?}");
    let count = args.get(3).map_or(Ok(usize::MAX), |count| count.parse())?;
    let duel = Duel {
        trap: trap == "trap",
        milliseconds: arg(2, "100").parse()?,
        theirs: build(arg(0, "5d50825"))?,
        ours: build("HEAD")?,
    };
    let mut tally = Tally::default();
    for (opening, seed) in OPENINGS.lines().take(count).zip(0..) {
        let opening = opening.parse()?;
        let mut points = 0.0;
        for ours in [Mark::X, Mark::O] {
            points += tally.count(duel.play(&opening, seed, ours)?, ours);
        }
        tally.shares.push(points / 2.0);
        tally.print();
    }
    Ok(())
}

/// Runs a command, and returns what it printed.
fn run(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// Builds `seat.rs` in a clone of a revision, and returns the program's path.
fn build(revision: &str) -> Result<PathBuf> {
    let project = env!("CARGO_MANIFEST_DIR");
    let commit = run(Command::new("git").args(["-C", project, "rev-parse", "--verify", revision]))?;
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("duel").join(&commit);
    if !folder.exists() {
        run(Command::new("git").args(["clone", "--quiet", project]).arg(&folder))?;
    }
    let source = folder.join("src");
    // Writing the same files again would make Cargo build them again.
    if !fs::read_to_string(source.join("duel_seat.rs")).is_ok_and(|seat| seat == SEAT) {
        run(Command::new("git")
            .args(["checkout", "--quiet", "--force", &commit])
            .current_dir(&folder))?;
        let library = fs::read_to_string(source.join("lib.rs"))?;
        fs::write(source.join("lib.rs"), library + "pub mod duel_seat;\n")?;
        fs::write(source.join("duel_seat.rs"), SEAT)?;
        fs::create_dir_all(source.join("bin"))?;
        fs::write(source.join("bin/seat.rs"), SEAT_MAIN)?;
    }
    run(Command::new("cargo")
        .args("build --quiet --release --no-default-features --bin seat".split(' '))
        .args(["--target-dir", "target"])
        .current_dir(&folder))?;
    Ok(folder.join("target/release/seat"))
}

impl Duel {
    fn play(&self, opening: &Record, seed: u64, ours: Mark) -> Result<Outcome> {
        let mut game = self.start(opening, seed)?;
        let mut our_seat = Seat::start(&self.ours, self.milliseconds)?;
        let mut their_seat = Seat::start(&self.theirs, self.milliseconds)?;
        while let Some(mover) = game.position().to_move() {
            let seat = if mover == ours { &mut our_seat } else { &mut their_seat };
            game.play(seat.choose(&game)?)?;
        }
        game.position().outcome().ok_or_eyre("no outcome")
    }

    /// Returns the game after the opening. The seed places the trap, which is placed again if the
    /// opening springs it.
    fn start(&self, opening: &Record, seed: u64) -> Result<Game> {
        let rules = opening.position().rules();
        let mut dice = Dice::new(seed);
        loop {
            let mut game = if self.trap {
                Game::with_trap(rules, Mark::X, &mut dice)
            } else {
                Game::new(rules, Mark::X)
            };
            for step in opening.moves() {
                if let Move::Marked(cell) = step {
                    game.play(cell)?;
                }
            }
            if game.record().moves().eq(opening.moves()) {
                return Ok(game);
            }
        }
    }
}

impl Seat {
    fn start(program: &Path, milliseconds: u64) -> Result<Seat> {
        let mut command = Command::new(program);
        command.arg(milliseconds.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped());
        Ok(Seat(command.spawn()?))
    }

    fn choose(&mut self, game: &Game) -> Result<Cell> {
        writeln!(self.0.stdin.as_mut().ok_or_eyre("no input")?, "{}", game.record())?;
        let answers = BufReader::new(self.0.stdout.as_mut().ok_or_eyre("no output")?);
        let spot = answers.lines().next().ok_or_eyre("no answer")??.parse()?;
        game.position().rules().cell(spot).ok_or_eyre("no such spot")
    }
}

/// Waiting closes the program's input, which ends it.
impl Drop for Seat {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

impl Tally {
    /// Counts a game, and returns our points for it.
    fn count(&mut self, outcome: Outcome, ours: Mark) -> f64 {
        let (games, points) = match outcome {
            Outcome::Win(mark) if mark == ours => (&mut self.won, 1.0),
            Outcome::Win(_) => (&mut self.lost, 0.0),
            _ => (&mut self.drawn, 0.5),
        };
        *games += 1;
        points
    }

    /// Prints the tally. An opening's two games are not independent, so the confidence interval
    /// takes them as one sample.
    fn print(&self) {
        let Tally { won, drawn, lost, shares } = self;
        let count = shares.len() as f64;
        let mean = shares.iter().sum::<f64>() / count;
        print!("won {won}, drew {drawn}, lost {lost}: {:.1}% of the points", 100.0 * mean);
        if shares.len() > 1 {
            let squares: f64 = shares.iter().map(|share| (share - mean).powi(2)).sum();
            let margin = STANDARD_ERRORS * (squares / (count - 1.0) / count).sqrt();
            print!(" ± {:.1} at 95% confidence", 100.0 * margin);
        }
        println!();
    }
}
