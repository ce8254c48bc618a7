//! Tests games with a friend on the full screen.

use std::net::{TcpListener, TcpStream};

use rustix::process::Signal;

use crate::window::Window;

/// Starts a host, and returns its window and the arguments that join it.
fn host(args: &str) -> (Window, String) {
    let mut host = Window::open(&format!("host --bind 127.0.0.1 --port 0 {args}"), 80, 24);
    let text = host.wait_for("tictactoe join").text();
    let join =
        text.lines().find_map(|line| line.trim().strip_prefix("tictactoe ")).unwrap().to_owned();
    (host, join)
}

/// Plays two moves for each side, after which the host can win at spot 3. `enter` is typed after
/// each of the host's moves.
pub(crate) fn play_two_rounds(host: &mut Window, guest: &mut Window, enter: &str) {
    host.wait_for("What is your move?");
    for (ours, theirs) in [("1", "4"), ("2", "5")] {
        host.send(format!("{ours}{enter}"));
        guest.wait_for(&format!("moved in spot {ours}")).send(theirs);
        host.wait_for(&format!("moved in spot {theirs}"));
    }
}

#[test]
fn a_game_a_review_and_a_rematch_between_two_screens() {
    let (mut host, join) = host("");
    let mut guest = Window::open(&join, 80, 24);
    guest
        .wait_for("You are O: 3 by 3, 3 in a row, no trap.")
        .send("s")
        .wait_for("not offered")
        .send("4")
        .wait_for("nothing was played");
    assert!(!host.wait_for("What is your move?").text().contains("suggest"));
    play_two_rounds(&mut host, &mut guest, "");
    host.send("3").wait_for("Player X wins!").send("y").wait_for("Waiting for your friend");
    guest
        .wait_for("would like to play again")
        .send("r")
        .wait_for("Your worst move was move 2.")
        .send("try");
    host.wait_for("Great")
        .wait_for("You (X) 1")
        .send("q")
        .wait_for("Leave this game (yes/no)?")
        .send("yes\r");
    assert_eq!(host.status().exit_status(), Some(0));
    assert_eq!(guest.wait_for("Your friend has left.").send("q").status().exit_status(), Some(0));
    host.assert_restored();
}

#[test]
fn the_host_hears_of_ctrl_c_and_the_guest_can_come_back_in_line_mode() {
    let (mut host, join) = host("--trap --size 4");
    for flags in ["", "--plain"] {
        let mut guest = Window::open(&format!("{join} {flags}"), 80, 24);
        host.wait_for("What is your move?").send("7\r");
        guest.wait_for("Your friend").wait_for("in spot 7").send("\x03");
        assert_eq!(guest.status().terminating_signal(), Some(Signal::INT.as_raw()));
        host.wait_for("Your friend's program was closed.").wait_for(&join);
    }
    assert_eq!(host.send("q").status().exit_status(), Some(0));
}

#[test]
fn a_refused_connection_restores_the_terminal_and_says_so() {
    // The calling end of a connection holds a port on which nothing listens.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let caller = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let mut guest = Window::open(&format!("join {} ABCDEF", caller.local_addr().unwrap()), 80, 24);
    assert_eq!(guest.status().exit_status(), Some(1));
    guest.wait_for("refused").assert_restored();
}

#[test]
fn quitting_before_the_winning_move_has_arrived_offers_to_wait() {
    for waits in [false, true] {
        let (mut host, join) = host("");
        let mut guest = Window::open(&join, 80, 24);
        play_two_rounds(&mut host, &mut guest, "");
        assert!(guest.signal(Signal::STOP).status().stopped());
        host.send("3").wait_for("Player X wins!").send("q").wait_for("has not reached your friend");
        if waits {
            host.send("y").wait_for("Waiting for your friend");
            guest.signal(Signal::CONT).wait_for("Player X wins!");
        } else {
            host.send("no\r");
        }
        assert_eq!(host.status().exit_status(), Some(0));
        assert_eq!(host.wait_for("Goodbye!").text().contains("did not reach your friend"), !waits);
    }
}

#[test]
fn the_mouse_is_free_while_the_host_waits_and_a_pasted_invitation_joins_and_rings() {
    let has_mouse =
        |window: &Window| window.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    let (mut host, join) = host("");
    assert!(!has_mouse(&host) && !host.raw.contains(&7));
    let mut guest = Window::open("", 80, 24);
    guest
        .wait_for("Start")
        .send(format!("f\x1b[200~tictactoe {join}\n\x1b[201~\r"))
        .wait_for("You are O");
    assert!(has_mouse(host.wait_for("You are X")) && host.raw.contains(&7));
    guest.send("\x1b").wait_for("Leave this game").send("y").wait_for("[Friend]");
    host.wait_for("Your friend has left.").wait_for("You (X) 0");
}
