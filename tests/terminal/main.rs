//! Tests the real binary in a pseudo-terminal.

#![cfg(unix)]

mod endings;
mod friends;
mod games;
mod home;
mod input;
mod looks;
mod memory;
#[cfg(target_os = "linux")]
#[path = "../piped/peak_memory.rs"]
mod peak_memory;
mod progress;
mod puzzles;
mod shells;
mod thinking;
mod window;

use window::Window;

const TWO_PEOPLE: &str = "--opponent human --no-trap";

/// Starts a game between two people, in a window so small that each mark is one character.
fn small_game() -> Window {
    let mut window = Window::open(TWO_PEOPLE, 40, 12);
    window.wait_for("4  │[ 5 ]│  6");
    window
}
