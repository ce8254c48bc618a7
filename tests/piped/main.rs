//! Tests line mode and the commands, by running the binary on pipes.

mod answers;
mod dialogues;
mod flags;
mod learning;
mod matches;
#[cfg(target_os = "linux")]
mod peak_memory;
mod puzzles;
mod seeds;
mod solve;
mod spoken;

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

fn spawn(args: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .args(args.split(' ').filter(|arg| !arg.is_empty()))
        .env_remove("HOME")
        .env_remove("XDG_STATE_HOME")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(args: &str, input: &[u8]) -> Output {
    let mut child = spawn(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

/// Runs the game and returns its output. The run must succeed and print no control codes.
fn transcript(args: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(args, input.as_ref());
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    text
}

/// Returns the transcript of a run whose input is the words of `answers`, one on each line.
fn play(args: &str, answers: &str) -> String {
    transcript(args, answers.replace(' ', "\n") + "\n")
}

/// Returns the error message for a command line that must be refused with exit code 2.
fn refusal(args: &str) -> String {
    let output = run(args, b"");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args}");
    String::from_utf8(output.stderr).unwrap()
}

fn lines_with<'a>(text: &'a str, part: &str) -> Vec<&'a str> {
    text.lines().filter(|line| line.contains(part)).collect()
}
