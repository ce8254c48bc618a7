//! Tests callers who are not the friend, hosts that are not there, and friends who misbehave.

use std::io::Write;
use std::net::{TcpListener, TcpStream};

use crate::program::{Peer, Program};

#[test]
fn no_stranger_disturbs_the_host_or_a_game() {
    let (mut host, address, code) = Program::host("");
    let strangers = || {
        let openings = [
            "GET / HTTP/1.1\r\nHost: x\r\n\r\n",
            "\x16\x03\x01\x1b[2J\n",
            &"A".repeat(9000),
            "tictactoe 1 join",
        ];
        let mut callers = Vec::from(openings.map(|opening| Peer::call(&address, opening)));
        drop(Peer::call(&address, ""));
        callers.extend((0..50).map(|_| Peer::call(&address, "")));
        callers.extend((0..20).map(|guess| Peer::join(&address, &format!("WRONG{guess}"), 0)));
        callers
    };
    let mut before = strangers();
    let mut guest = Program::start(&format!("join {address} {code}"));
    host.send("1").wait_for("Waiting for your friend...");
    let _during = strangers();
    Program::start(&format!("join {address} {code}")).fails_with("already playing somebody else");
    Program::start(&format!("join {address} WRONG")).fails_with("the code is wrong");
    assert_eq!(Peer::call(&address, "tictactoe 2 hello\n").hear(), "tictactoe 1 refuse version");
    assert_eq!([before[0].hear(), before[60].hear()], ["", "tictactoe 1 refuse code"]);
    guest.send("4 5");
    assert!(!host.send("2 3").wait_for("X wins!").text().contains("link"));
}

#[test]
fn a_failure_to_connect_names_its_cause() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    Program::start(&format!("host --bind 127.0.0.1 --port {}", address.port()))
        .fails_with("in use");
    for (answer, cause) in [
        ("tictactoe 7 refuse\n", "protocol version 7"),
        ("\x1b]0;x\x07 ready\n", "not a tictactoe host"),
    ] {
        let mut guest = Program::start(&format!("join {address} ABCDEF"));
        let (mut stream, _) = taken.accept().unwrap();
        stream.write_all(answer.as_bytes()).unwrap();
        guest.fails_with(cause);
    }
    // The calling end of a connection holds a port on which nothing listens.
    let caller = TcpStream::connect(address).unwrap();
    Program::start(&format!("join {} ABCDEF", caller.local_addr().unwrap())).fails_with("refused");
    Program::start("join localhost:port ABCDEF").fails_with("not an address and a port");
    // A name with an empty label is refused by the resolver without asking any server.
    Program::start("join no..name:1 ABCDEF").fails_with("the name is unknown");
}

#[test]
fn a_wrong_message_ends_the_game_and_none_of_it_is_shown() {
    for (line, cause) in [
        ("\x1b[2Jmove 1", "no message"),
        (&"9".repeat(300), "too long"),
        ("move 77", "illegal move, spot 77"),
        ("again", "out of turn"),
    ] {
        let (mut host, address, code) = Program::host("--first o");
        let mut peer = Peer::join(&address, &code, 0);
        assert!(peer.hear().contains("welcome") && peer.hear().contains("rules"));
        assert_eq!(peer.say(line).hear(), "bye fault");
        host.fails_with(cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_stays_flat_under_a_flood() {
    let (mut host, address, code) = Program::host("--first o");
    let mut peer = Peer::join(&address, &code, 0);
    // Until the peer is welcomed, the flood could push it out of the host's queue of callers.
    assert!(!peer.hear().is_empty());
    let before = crate::peak_memory::peak_kib(host.child.id());
    let pings = ["ping 0"; 10_000].join("\n");
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for _ in 0..300 {
                Peer::call(&address, &"x".repeat(1000));
            }
        });
        for _ in 0..50 {
            peer.say(&pings);
        }
    });
    peer.say("move 5");
    host.wait_for("moved in spot 5");
    let peak = crate::peak_memory::peak_kib(host.child.id());
    assert!(peak < before + 6 * 1024, "from {before} KiB to {peak} KiB");
}
