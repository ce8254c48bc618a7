//! Times `tictactoe solve` beside the C baseline, and checks that their scores agree.
//!
//! Run it with `cargo bench --bench solver`. It needs a C compiler called `cc`.

use std::process::Command;
use std::time::Instant;

use color_eyre::eyre::{Result, WrapErr, ensure};
use serde_json::Value;

const BASELINE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/baseline");
/// The positions to time, as moves on 5×5 with a trap: the empty board, and a few moves in.
const POSITIONS: [&str; 7] = ["", "13", "1", "7 13", "13 7 9", "3 8 12", "1 13 7 19"];

fn main() -> Result<()> {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline.c");
    timed(Command::new("cc").args(["-O3", "-march=native", "-o", BASELINE, source]))?;

    println!("{:<12}{:>12}{:>12}{:>8}", "moves", "ours", "baseline", "ratio");
    for moves in POSITIONS {
        let mut ours = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        let (json, our_time) = timed(ours.args(["solve", "--size=5", "--trap", "--json", moves]))?;
        let mut baseline = Command::new(BASELINE);
        let (text, its_time) =
            timed(baseline.args(["5", "4", "trap"]).args(moves.split_whitespace()))?;

        let scores = text.split_whitespace().filter_map(|pair| pair.split_once(':'));
        let scores: Value = scores.map(|(spot, score)| (spot, score.parse::<i32>().ok())).collect();
        let report: Value = serde_json::from_str(&json)?;
        ensure!(report["scores"] == scores, "the scores differ after '{moves}':\n{json}{text}");

        let name = if moves.is_empty() { "none" } else { moves };
        println!("{name:<12}{our_time:>10.3} s{its_time:>10.3} s{:>7.1}×", its_time / our_time);
    }
    println!("All scores agree.");
    Ok(())
}

/// Runs a command, and returns what it printed and the seconds that it took from start to exit.
fn timed(command: &mut Command) -> Result<(String, f64)> {
    let start = Instant::now();
    let output = command.output().wrap_err_with(|| format!("cannot run {command:?}"))?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok((String::from_utf8(output.stdout)?, seconds))
}
