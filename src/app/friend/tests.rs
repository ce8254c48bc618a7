//! Tests, without sockets, how two programs draw the trap's cell and check each other's messages.

use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;

use super::message::{Bye, Message};
use super::status::Violation;
use super::{Contact, DisconnectReason, News, Reaction, Role, Session, Status};
use crate::app::series::{Answer, First, NextInput, PartialSettings, Seat, Series};
use crate::game::board::{Cell, Mark, MoveError, Trap};
use crate::game::referee::toss::{self, Token};

/// One player's session, series and unsent messages.
pub(crate) struct Side(pub(crate) Session, Series, Vec<Message>);

fn cell(spot: u8) -> Cell {
    Cell::from_index(spot - 1)
}

impl Side {
    /// Creates a host whose guest has joined, or a guest who has not received the rules yet.
    pub(crate) fn new(ours: Mark, first: First, seed: u64) -> Side {
        let mut settings =
            PartialSettings { trap: Some(true), first: Some(first), ..PartialSettings::default() }
                .or_defaults();
        (settings.seats[ours], settings.seats[ours.other()]) = (Seat::Person, Seat::Friend);
        let role = if ours == Mark::X { Role::Host } else { Role::Guest };
        let session = Session::new(role, ChaCha20Rng::seed_from_u64(seed));
        let mut side = Side(session, Series::new(settings, 0), Vec::new());
        side.on_news(News::Joined(1));
        side
    }

    pub(crate) fn on_news(&mut self, news: News) {
        for step in self.0.on_news(news, &self.1) {
            match step {
                Reaction::Send(message) => self.2.push(message),
                Reaction::Begin(settings) => self.1.start(settings),
                Reaction::Apply(answer) => drop(self.1.apply(answer).unwrap()),
                _ => {}
            }
        }
    }

    fn reply_to(&mut self, message: Message) -> Vec<Message> {
        self.on_news(News::Said(message));
        self.said()
    }

    fn choose(&mut self, cell: Cell) {
        self.1.apply(Answer::Choice(cell)).unwrap();
        self.2.extend(self.0.announce_own_move(&self.1));
    }

    fn said(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.2)
    }

    fn committed(&self, spot: u8, secret: &Token) -> Message {
        Message::Move {
            spot,
            commitment: Some(toss::commitment(self.1.record(), cell(spot), secret)),
        }
    }

    fn lowest(&self) -> Cell {
        self.1.position().playable().first().unwrap()
    }
}

/// Asserts that the traps are uniformly distributed, by a chi-squared test that fair dice pass 999
/// times in 1,000.
fn assert_even(traps: impl Iterator<Item = Cell>) {
    let mut counts = [0.0_f64; 9];
    for trap in traps {
        counts[trap.index()] += 1.0;
    }
    let expected = counts.iter().sum::<f64>() / 9.0;
    assert!(
        counts.iter().map(|n| (n - expected).powi(2) / expected).sum::<f64>() < 26.12,
        "{counts:?}"
    );
}

#[test]
fn both_sides_see_the_same_game_and_the_trap_is_uniform() {
    assert_even((0..4500).map(|seed| {
        let mut sides = [Side::new(Mark::X, First::X, seed), Side::new(Mark::O, First::X, !seed)];
        let mut post = Vec::new();
        for turn in (0..2).cycle() {
            let side = &mut sides[turn];
            post = post.into_iter().flat_map(|message| side.reply_to(message)).collect();
            if let NextInput::Choice(_) = side.1.next_input() {
                side.choose(side.lowest());
            }
            post.extend(side.said());
            if post.is_empty() && side.1.position().outcome().is_some() {
                break;
            }
        }
        assert_eq!(sides[0].1.record(), sides[1].1.record());
        assert_eq!(sides[0].1.revealed_trap(), sides[1].1.revealed_trap());
        sides[0].1.revealed_trap().unwrap()
    }));
}

#[test]
fn the_trap_is_uniform_against_a_peer_that_always_sends_the_same_secret() {
    assert_even((0..4500).map(|seed| {
        let mut host = Side::new(Mark::X, First::X, seed);
        while host.1.position().outcome().is_none() {
            match host.1.next_input() {
                NextInput::Choice(_) => host.choose(host.lowest()),
                NextInput::Toss(_) => drop(host.reply_to(Message::Toss([0; 32]))),
                _ if host.1.position().trap() != Trap::Hidden => drop(
                    host.reply_to(Message::Move { spot: host.lowest().spot(), commitment: None }),
                ),
                _ => drop(
                    [host.committed(host.lowest().spot(), &[0; 32]), Message::Reveal([0; 32])]
                        .map(|message| host.reply_to(message)),
                ),
            }
            assert_eq!(host.0.status(), &Status::Live);
        }
        host.1.revealed_trap().unwrap()
    }));
}

#[test]
fn no_secret_is_shown_before_the_other_side_is_bound() {
    let mut host = Side::new(Mark::X, First::X, 1);
    host.said();
    host.choose(cell(5));
    let (committed, before) = (host.said(), host.1.record().clone());
    let [Message::Reveal(secret)] = host.reply_to(Message::Toss([1; 32]))[..] else {
        panic!("no reveal")
    };
    assert_eq!(
        committed,
        [Message::Move { spot: 5, commitment: Some(toss::commitment(&before, cell(5), &secret)) }]
    );
}

#[test]
fn each_way_of_cheating_ends_the_game_and_is_named() {
    let start = Side::new(Mark::X, First::O, 0);
    let (secret, honest) = ([7; 32], start.committed(5, &[7; 32]));
    let Message::Move { commitment, .. } = honest else { unreachable!() };
    let rules = Message::Rules { rules: crate::Rules::default(), trap: false, first: First::X };
    for (news, fault) in [
        (vec![honest, Message::Reveal([8; 32])], Violation::FalseReveal),
        (
            vec![Message::Move { spot: 4, commitment }, Message::Reveal(secret)],
            Violation::FalseReveal,
        ),
        (vec![honest, start.committed(4, &secret)], Violation::SecondToss),
        (vec![honest, honest], Violation::SecondToss),
        (vec![Message::Toss(secret)], Violation::SecondToss),
        (vec![Message::Move { spot: 5, commitment: None }], Violation::Commitment),
        (
            vec![Message::Move { spot: 10, commitment }],
            Violation::IllegalMove(10, MoveError::OffBoard),
        ),
        (vec![honest, Message::Reveal(secret), honest], Violation::OutOfTurn),
        (vec![Message::Reveal(secret)], Violation::OutOfTurn),
        (vec![Message::Again], Violation::OutOfTurn),
        (vec![rules], Violation::OutOfTurn),
    ] {
        for reconnects in [false, true] {
            let (mut host, mut last) = (Side::new(Mark::X, First::O, 0), Vec::new());
            for &message in &news {
                for news in [News::Lost, News::Restored].into_iter().filter(|_| reconnects) {
                    host.on_news(news);
                }
                last = host.reply_to(message);
            }
            assert_eq!(
                (host.0.status(), last.last()),
                (
                    &Status::Disconnected(DisconnectReason::Fault(fault)),
                    Some(&Message::Bye(Bye::Fault))
                )
            );
            assert_eq!(host.1.tally().games(), 0);
        }
    }
}

#[test]
fn an_invitation_is_read_however_much_of_it_was_copied() {
    let guest = Contact::Guest { address: "[::1]:7373".into(), code: "K7QM4X".into() };
    for text in [
        "[::1]:7373 K7QM4X",
        " tictactoe join '[::1]:7373'\nK7QM4X ",
        "Type: `tictactoe JOIN [::1]:7373 K7QM4X`",
    ] {
        assert_eq!(Contact::from_invitation(text).as_ref(), Ok(&guest), "{text}");
    }
    for text in ["", "K7QM4X", "tictactoe join [::1]:7373", "a b c", "[::1]:7373 K7-QM"] {
        assert!(Contact::from_invitation(text).is_err(), "{text}");
    }
}
