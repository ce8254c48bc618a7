//! Tests job control, containers and unusual terminals.

use std::io::Write;
use std::time::Duration;

use rustix::process::Signal;

use crate::window::{GAME, Window, command, set_up};
use crate::{TWO_PEOPLE, small_game};

const UNTIL_STOPPED: &str = "until [ -n \"$(jobs -s)\" ]; do /bin/sleep 0.01; done";
/// The longest gap that the game allows between two keys of one word.
const SAME_WORD: Duration = Duration::from_millis(650);

fn bash() -> Window {
    let mut shell = command("/bin/bash", "--norc --noprofile +o history");
    shell.env("PS1", "ready> ");
    shell.env("GAME", format!("{GAME} {TWO_PEOPLE}"));
    let mut window = Window::run(shell, 80, 24);
    window.wait_for("ready>");
    window
}

#[test]
fn ctrl_z_and_fg_work_under_a_script() {
    let mut window = bash();
    window.send("/bin/sh -c '$GAME; echo ended $?'\r").wait_for("Great");
    for spot in 1..=4 {
        window.send("\x1a").wait_for("Stopped").wait_for("ready>");
        window.send("printf '\\033[2J'; fg\r").wait_for("q quit");
        window.send(spot.to_string()).wait_for(&format!("It's {}'s turn.", ["X", "O"][spot % 2]));
    }
    window.send("q").wait_for("ended 0");
}

#[test]
fn fg_straight_after_ctrl_z_works_under_a_script() {
    let mut window = bash();
    window.send("/bin/sh -c '$GAME; echo ended $?'; fg; fg; fg; fg\r").wait_for("Great");
    for spot in 1..=4 {
        window.send("\x1a").wait_until("the shell", |window| !window.screen().alternate_screen());
        window
            .wait_for("q quit")
            .send(spot.to_string())
            .wait_for(&format!("It's {}'s turn.", ["X", "O"][spot % 2]));
    }
    window.send("q").wait_for("ended 0");
}

#[test]
fn bg_and_then_fg_work_under_a_script() {
    let mut window = bash();
    window.send("/bin/sh -c '$GAME; echo ended $?'\r").wait_for("Great");
    window.send("\x1a").wait_for("Stopped");
    window.send(format!("bg; {UNTIL_STOPPED}; fg\r")).wait_for("q quit");
    window.send("q").wait_for("ended 0");
}

#[test]
fn sigtstp_restores_and_sigcont_resumes() {
    let mut window = small_game();
    assert!(window.signal(Signal::TSTP).status().stopped());
    window.assert_restored().signal(Signal::CONT).wait_for("[ 5 ]");
    window.send("1").wait_for("[ X ]");
}

#[test]
fn kill_ends_a_game_in_the_background() {
    let kill = "kill %1; until [ -z \"$(jobs -p; jobs >/dev/null)\" ]; do /bin/sleep 0.01; jobs; done; echo gone $((6*7))\r";
    bash().send(format!("$GAME & {UNTIL_STOPPED}; {kill}")).wait_for("gone 42");

    let mut window = bash();
    window.send("$GAME\r").wait_for("Great").send("\x1a").wait_for("Stopped");
    window.send(format!("bg; {UNTIL_STOPPED}; {kill}")).wait_for("gone 42");
}

#[test]
#[ignore = "it needs `unshare` and user namespaces, which not every system has; .ci/run runs it"]
fn as_process_1_ctrl_c_ends_with_its_usual_status() {
    let unshare = "--user --map-root-user --pid --fork";
    for flags in ["", "--plain"] {
        let mut window = Window::run(
            command("/usr/bin/unshare", &format!("{unshare} {GAME} {TWO_PEOPLE} {flags}")),
            80,
            24,
        );
        assert_eq!(window.wait_for("Great").send("\x03").status().exit_status(), Some(130));
        window.assert_restored();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn sigterm_ends_the_game_while_the_terminal_is_not_reading() {
    let mut window = small_game();
    window.stop_reading().send("?").wait_until_blocked();
    window.send("j".repeat(600)).wait_until_blocked();
    window.resize(100, 30).wait_until_blocked();
    assert_eq!(
        window.signal(Signal::TERM).status().terminating_signal(),
        Some(Signal::TERM.as_raw())
    );
}

#[test]
fn without_an_alternate_screen_nothing_stays_behind() {
    let mut window = small_game();
    window.send("q").wait_for("Goodbye!");
    let ignored =
        String::from_utf8_lossy(&window.raw).replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let mut terminal = vt100::Parser::new(12.try_into().unwrap(), 40.try_into().unwrap(), 0);
    terminal.process(ignored.as_bytes());
    assert_eq!(terminal.screen().contents().trim(), "Goodbye!");
}

#[test]
fn ctrl_l_redraws_and_the_keypad_is_put_back_to_digits() {
    let mut window = small_game();
    let before = window.text();
    window.line().write_all(b"\x1b[2J\x1b[Hscribble\x1b[0m").unwrap();
    window.wait_for("scribble").send("\x0c").wait_for("[ 5 ]");
    assert_eq!(window.text(), before);
    assert!(window.raw.windows(2).any(|bytes| bytes == b"\x1b>"));
}

#[test]
fn no_typed_in_full_leaves_nothing_for_the_shell() {
    for pause in [0, 300].map(Duration::from_millis) {
        let mut window = set_up("to type the word in time", || {
            let mut window = small_game();
            window.send("14253").wait_for("play again");
            window.send_apart(&["n", "o", "\r"], pause, SAME_WORD).then_some(window)
        });
        assert_eq!(window.status().exit_status(), Some(0));
        window.assert_restored();
    }
}
