//! Tests the parsing of protocol lines, and that a host releases its port.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::connect;
use super::message::{Greeting, ping};
use crate::app::friend::tests::Side;
use crate::app::friend::{Contact, Message, News};
use crate::app::series::First;
use crate::game::board::Mark;

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_parses_is_written_back_the_same_and_no_line_upsets_a_session(
        lines in prop::collection::vec(prop_oneof![
            "(move [0-9]{1,3}( [0-9a-fA-F]{63,65})?|(toss|reveal) [0-9a-f]{64}|again|bye (quit|closed|x)|ping -?[0-9]{1,21})\r?\n".prop_map(String::into_bytes),
            "(rules [2-9] [2-6] (no-)?trap (x|o|alternate)|tictactoe [0-2] (welcome [0-9]|refuse busy|join \\PC{1,6} [0-9a-f]{32} 0))".prop_map(String::into_bytes),
            prop::collection::vec(any::<u8>(), 0..40),
        ], 1..6),
        ours in prop::sample::select(vec![Mark::X, Mark::O]),
    ) {
        let mut side = Side::new(ours, First::O, 0);
        for line in lines {
            let (message, greeting) = (Message::parse(&line), Greeting::parse(&line));
            prop_assert!(u8::from(message.is_some()) + u8::from(greeting.is_some()) + u8::from(ping(&line).is_some()) <= 1);
            prop_assert_eq!(message.and_then(|message| Message::parse(message.to_string().as_bytes())), message);
            prop_assert_eq!(greeting.as_ref().and_then(|greeting| Greeting::parse(greeting.to_string().as_bytes())), greeting);
            side.on_news(message.map_or(News::Garbled, News::Said));
            prop_assert!(crate::ui::wording::friend::status(side.0.status(), Default::default()).bytes().all(|byte| (b' '..=b'~').contains(&byte)));
        }
    }
}

#[test]
fn a_host_that_is_closed_gives_its_port_back() {
    let (sender, news) = std::sync::mpsc::channel();
    let host = Contact::Host { address: Some("127.0.0.1".into()), port: Some(0) };
    let link = connect(host, move |news| drop(sender.send(news))).unwrap();
    let Ok(News::Listening(invitation)) = news.recv() else { panic!("no invitation") };
    let Ok(Contact::Guest { address, .. }) = Contact::from_invitation(&invitation.command) else {
        panic!()
    };
    link.close(std::time::Duration::ZERO);
    let is_free = |_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        std::net::TcpListener::bind(&address).is_ok()
    };
    assert!((0..3000).any(is_free));
}
