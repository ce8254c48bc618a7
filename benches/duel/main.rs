//! Plays Expert against Expert of an earlier revision, from random openings, each from both sides.
//!
//! `cargo bench --bench duel -- REVISION SIZE trap|no-trap MILLISECONDS [OPENINGS]`, in a git clone.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result, ensure};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tictactoe::{Cell, Dice, Game, Limit, Mark, Opponent, Outcome, Rules};

const WIN: i32 = 1;
const DRAW: i32 = 0;
const LOSS: i32 = -1;

struct Duel {
    rules: Rules,
    trap: bool,
    milliseconds: u64,
    questions: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
}

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let arg = |index: usize, usual: &'static str| args.get(index).map_or(usual, String::as_str);
    let mut seat = Command::new(build(arg(0, "ac19f3e"))?)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut duel = Duel {
        rules: Rules::of_size(arg(1, "8").parse()?)?,
        trap: arg(2, "no-trap") == "trap",
        milliseconds: arg(3, "100").parse()?,
        questions: seat.stdin.take().ok_or_eyre("no input")?,
        answers: BufReader::new(seat.stdout.take().ok_or_eyre("no output")?).lines(),
    };
    // Both count from bad to good: lost, drawn, won; and behind, level, ahead.
    let mut games = [0; 3];
    let mut openings = [0; 3];
    for seed in 0..arg(4, "100").parse()? {
        let results = [duel.play(seed, Mark::X)?, duel.play(seed, Mark::O)?];
        for result in results {
            games[(result - LOSS) as usize] += 1;
        }
        openings[((results[0] + results[1]).signum() - LOSS) as usize] += 1;
        let [lost, drawn, won] = games;
        let [behind, level, ahead] = openings;
        println!(
            "won {won}, drew {drawn}, lost {lost}; ahead in {ahead}, level in {level}, behind in {behind}"
        );
    }
    Ok(())
}

fn build(revision: &str) -> Result<PathBuf> {
    let folder: PathBuf = [env!("CARGO_TARGET_TMPDIR"), "duel", revision].iter().collect();
    let run = |command: &mut Command| -> Result<()> {
        ensure!(command.status()?.success(), "{command:?} failed");
        Ok(())
    };
    if !folder.exists() {
        run(Command::new("git")
            .args(["clone", "--quiet", env!("CARGO_MANIFEST_DIR")])
            .arg(&folder))?;
        run(Command::new("git").args(["checkout", "--quiet", revision]).current_dir(&folder))?;
        std::fs::create_dir_all(folder.join("examples"))?;
        std::fs::write(folder.join("examples/seat.rs"), include_str!("seat.rs"))?;
    }
    run(Command::new("cargo")
        .args("build --quiet --release --example seat --target-dir target".split(' '))
        .current_dir(&folder))?;
    Ok(folder.join("target/release/examples/seat"))
}

impl Duel {
    /// Plays one game and returns our result. The seed gives the trap, and two to four moves off
    /// the border.
    fn play(&mut self, seed: u64, ours: Mark) -> Result<i32> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut dice = Dice::new(!seed);
        let size = self.rules.size();
        let mut game = if self.trap {
            Game::with_trap(self.rules, Mark::X, &mut dice)
        } else {
            Game::new(self.rules, Mark::X)
        };
        let length: usize = random.random_range(2..=4_u8).into();
        while game.record().moves().len() < length {
            let [row, column] = [(); 2].map(|()| random.random_range(1..size - 1));
            // A cell that is taken is drawn again.
            let _ = game.play(self.rules.cell(row * size + column + 1).ok_or_eyre("no such spot")?);
        }
        let expert = Opponent::named("expert").ok_or_eyre("no Expert")?;
        while let Some(mover) = game.position().to_move() {
            let limit = Limit::time(Duration::from_millis(self.milliseconds));
            let cell = if mover == ours {
                expert.choose(game.position(), &limit, &mut dice)
            } else {
                self.ask(&game)?
            };
            game.play(cell.ok_or_eyre("no move")?)?;
        }
        Ok(match game.position().outcome() {
            Some(Outcome::Win(mark)) if mark == ours => WIN,
            Some(Outcome::Win(_)) => LOSS,
            _ => DRAW,
        })
    }

    fn ask(&mut self, game: &Game) -> Result<Option<Cell>> {
        let text = game.record().to_string();
        let moves = text.split_once("-first").ok_or_eyre("no moves")?.1;
        let trap = if self.trap { "trap" } else { "no-trap" };
        writeln!(self.questions, "{} {} {trap}{moves}", self.milliseconds, self.rules.size())?;
        Ok(self.rules.cell(self.answers.next().ok_or_eyre("no answer")??.parse()?))
    }
}
