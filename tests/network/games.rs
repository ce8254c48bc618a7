//! Tests games between two programs, on good and bad connections.

use std::net::TcpListener;
use std::sync::atomic::Ordering;

use sha2::{Digest, Sha256};

use crate::program::{Peer, Program};
use crate::proxy::Proxy;

fn pair(args: &str) -> (Program, Program) {
    let (host, address, code) = Program::host(args);
    (host, Program::start(&format!("join {address} {}", code.to_lowercase())))
}

#[test]
fn a_game_a_review_and_a_rematch_but_no_aid() {
    let (mut host, mut guest) = pair("--first alternate");
    host.send("hint undo restart 1 2 3 review retry yes 4 5 no");
    guest.send("1 4 5 yes 1 2 3 no");
    let ((host_code, host), (guest_code, guest)) = (host.end(), guest.end());
    assert_eq!((host_code, guest_code), (Some(0), Some(0)), "{host}{guest}");
    assert!(
        guest.contains("You are O: 3 by 3, 3 in a row, no trap. X starts.\n")
            && guest.contains("Spot 1 is already taken")
    );
    assert_eq!(host.matches("not offered in a game with a friend").count(), 4);
    assert!(
        host.contains("Your friend moved in spot 4.") && host.contains("O's blunder at move 2")
    );
    assert!(
        host.contains("Games won: You (X) 1, Friend (O) 1.")
            && guest.contains("Games won: Friend (X) 1, You (O) 1.")
    );
}

#[test]
fn the_help_offers_no_aid() {
    let (mut host, _guest) = pair("");
    let help = host.wait_for("You are X").send("help").wait_for("quit: leave").text();
    assert!(help.contains("review:"), "{help}");
    assert!(
        ["hint:", "why:", "undo:", "retry:", "restart:"].iter().all(|aid| !help.contains(aid)),
        "{help}"
    );
}

#[test]
fn names_and_ipv6_work() {
    let (mut host, address, code) = Program::host("");
    let _guest =
        Program::start(&format!("join {} {code}", address.replace("127.0.0.1", "localhost")));
    host.wait_for("You are X");
    if TcpListener::bind("[::1]:0").is_ok() {
        pair("--bind ::1").1.wait_for("You are O");
    }
}

#[test]
fn a_game_with_a_trap_is_whole_across_cuts_at_any_byte() {
    let (mut host, address, code) = Program::host("--trap --size 4");
    let proxy = Proxy::to(&address, |number| 30 + number * 37 % 190);
    let mut guest = Program::start(&format!("join {} {code}", proxy.address));
    let spots: Vec<_> = (1..=16).map(|spot| spot.to_string()).collect();
    let script = format!("{0} {0} no", spots.join(" "));
    host.send(&script);
    guest.send(&script);
    let boards = |(code, text): (Option<i32>, String)| {
        assert!(
            code == Some(0)
                && text.contains("The link is back.")
                && text.contains("The trap was in"),
            "{text}"
        );
        text.lines()
            .filter(|line| line.contains('|') || line.starts_with("The trap was"))
            .collect::<String>()
    };
    assert_eq!(boards(host.end()), boards(guest.end()));
}

#[test]
fn a_silent_link_is_shown_and_mends_itself_but_a_slow_friend_is_left_alone() {
    let (mut patient, mut thinker) = pair("");
    patient.send("5");
    let (mut host, address, code) = Program::host("");
    let proxy = Proxy::to(&address, |_| usize::MAX);
    let mut guest = Program::start(&format!("join {} {code}", proxy.address));
    guest.wait_for("You are O");
    proxy.silent.store(true, Ordering::Relaxed);
    host.send("1").wait_for("The link is lost.");
    proxy.silent.store(false, Ordering::Relaxed);
    guest.wait_for("The link is lost.").wait_for("The link is back.").wait_for("moved in spot 1");
    thinker.send("1");
    assert!(!patient.wait_for("moved in spot 1").text().contains("link"));
}

#[test]
fn leaving_asks_first_and_the_other_side_is_told() {
    let (mut host, mut guest) = pair("");
    guest
        .wait_for("Waiting for your friend")
        .send("q")
        .wait_for("Leave this game (yes/no)?")
        .send("no");
    host.send("1");
    guest.wait_for("moved in spot 1").send("quit yes");
    assert_eq!((guest.end().0, host.wait_for("Your friend has left.").end().0), (Some(0), Some(0)));
}

#[test]
fn quit_acts_at_once_while_waiting_connecting_or_stalled() {
    let mute = TcpListener::bind("127.0.0.1:0").unwrap();
    let connecting = Program::start(&format!("join {} ABCDEF", mute.local_addr().unwrap()));
    let (mut stalled, guest) = pair("");
    stalled.wait_for("You are X");
    drop(guest);
    stalled.wait_for("The link is lost.");
    for mut program in [Program::host("").0, connecting, stalled] {
        let (code, text) = program.send("q").end();
        assert!(code == Some(0) && !text.contains("Leave this"), "{text}");
    }
}

#[test]
fn a_guest_who_restarts_joins_again_for_a_new_game() {
    let (mut host, address, code) = Program::host("");
    let mut guest = Program::start(&format!("join {address} {code}"));
    host.send("1");
    guest.wait_for("moved in spot 1");
    drop(guest);
    host.wait_for("The link is lost.");
    let mut guest = Program::start(&format!("join {address} {code}"));
    host.wait_for("has joined again").send("1 2 3");
    guest.send("4 5").wait_for("Games won: Friend (X) 1, You (O) 0.");
}

/// This client is written from `docs/protocol.md`, and shares no code with the game.
#[test]
fn a_toss_is_as_the_manual_says_and_reconnecting_brings_no_second_one() {
    let (secret, hash) = ("07".repeat(32), |text: String| Sha256::digest(text).to_vec());
    let committed = |spot| {
        format!(
            "move {spot} {}",
            hex::encode(hash(format!("commit 3x3 3-in-a-row trap o-first {spot} {secret}")))
        )
    };
    let mut seen = [false; 2];
    while seen != [true; 2] {
        let (mut host, address, code) = Program::host("--trap --first o");
        let mut peer = Peer::join(&address, &code, 0);
        assert_eq!([peer.hear(), peer.hear()], ["tictactoe 1 welcome 0", "rules 3 3 trap o"]);
        let toss = peer.say(&committed(5)).hear();
        let mut peer = Peer::join(&address, &code, 1);
        assert_eq!([peer.hear(), peer.hear()], ["tictactoe 1 welcome 1", &toss]);
        let drawn = u128::from_be_bytes(
            hash(format!("toss {secret} {}", &toss[5..]))[..16].try_into().unwrap(),
        ) % 9
            + 1;
        peer.say(&format!("reveal {secret}"));
        host.wait_for(if drawn == 5 { "set off the trap in spot 5" } else { "moved in spot 5" });
        seen[usize::from(drawn == 5)] = true;
    }
    for (cheat, cause) in [
        (committed(4), "second toss"),
        (format!("reveal {}", "08".repeat(32)), "does not match its commitment"),
    ] {
        let (mut host, address, code) = Program::host("--trap --first o");
        let mut peer = Peer::join(&address, &code, 0);
        assert!(
            peer.say(&committed(5)).hear().contains("welcome")
                && peer.hear().contains("rules")
                && peer.hear().contains("toss")
        );
        Peer::join(&address, &code, 2).say(&cheat).hear();
        host.fails_with(cause);
    }
}

#[test]
fn keypad_numbers_apply_only_if_the_host_has_picked_3_by_3() {
    for (size, spot) in [(3, 7), (4, 1)] {
        let (mut host, address, code) = Program::host(&format!("--size {size}"));
        host.send("1");
        Program::start(&format!("join {address} {code} --keypad"))
            .wait_for(&format!("moved in spot {spot}."));
    }
}
