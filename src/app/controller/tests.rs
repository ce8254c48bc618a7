//! Tests whole sessions without a terminal, thread, socket or file. The tests simulate late search
//! results, a link that is slow or cut, and a disk that fails.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;

use super::{
    Controller, DeliveryStep, Destination, Effect, Event, FrontEnd, FrontEndOptions, Input, Intent,
    Job, Lane, Refusal, View,
};
use crate::app::friend::{Contact, Message, News};
use crate::app::profile::{Backlog, Journal, Saved};
use crate::app::series::{First, NextInput, PartialSettings, Series, Settings};
use crate::game::board::Cell;
use crate::{Limit, Opponent, Record};

/// One simulated program: its controller, and the results of the controller's effects.
struct Program {
    controller: Controller,
    now: Instant,
    events: Vec<Event>,
    /// Every search that was started and has not answered yet, cancelled or not.
    jobs: VecDeque<Job>,
    /// Messages on their way to the other program.
    in_transit: VecDeque<Message>,
    backlog: Backlog<()>,
    disk: Saved,
    finished: Vec<Record>,
}

impl Program {
    fn new(settings: Settings, seed: u64) -> Program {
        // Half of the seeds use line mode, since only that front end queues a move made during the
        // friend's turn.
        let front_end = if seed % 4 < 2 { FrontEnd::FullScreen } else { FrontEnd::Lines };
        let options = FrontEndOptions { front_end, is_animated: true };
        let entropy = ChaCha20Rng::seed_from_u64(seed);
        let now = Instant::now();
        let journal = Journal::new(Saved::default());
        Program {
            controller: Controller::new(
                Series::new(settings, seed),
                journal,
                options,
                entropy,
                now,
            ),
            now,
            events: Vec::new(),
            jobs: VecDeque::new(),
            in_transit: VecDeque::new(),
            backlog: Backlog::new(),
            disk: Saved::default(),
            finished: Vec::new(),
        }
    }

    fn give(&mut self, input: Input) {
        for effect in self.controller.handle(input, self.now) {
            match effect {
                Effect::Tell(event) => {
                    if event == Event::Ended {
                        self.finished.push(self.record().clone());
                    }
                    self.events.push(event);
                }
                Effect::Search(_, job) => self.jobs.extend(job),
                Effect::Save(change) => self.backlog.push(*change),
                Effect::Send(_, message) => self.in_transit.push_back(message),
                Effect::Load | Effect::Connect(_) | Effect::HangUp(_) => {}
            }
        }
    }

    fn ask(&mut self, intent: Intent) {
        self.give(Input::Intent(intent));
    }

    fn record(&self) -> &Record {
        self.controller.series().record()
    }

    fn answer_oldest_search(&mut self) {
        if let Some(Job { number, task }) = self.jobs.pop_front() {
            self.give(Input::SearchResult(
                number,
                task.run(&Limit::none(), &mut Default::default()),
            ));
        }
    }

    fn pass_time(&mut self) {
        self.now += Duration::from_secs(1);
        self.give(Input::Tick);
    }

    fn write(&mut self) {
        if let Some(batch) = self.backlog.take() {
            for change in &batch {
                self.disk.apply(change);
            }
            self.backlog.settle(batch, None);
        }
    }

    /// Simulates a failed write. A move is made during the write, and the files are read again
    /// afterward.
    fn fail_to_write(&mut self, meanwhile: Cell) {
        let batch = self.backlog.take();
        self.ask(Intent::Play(meanwhile));
        if let Some(batch) = batch {
            self.backlog.settle(batch, Some(()));
        }
        let mut saved = self.disk.clone();
        let changes = self.backlog.apply_to(&mut saved);
        self.give(Input::Loaded(saved.games.finished, changes));
    }

    fn deliver_to(&mut self, other: &mut Program) {
        if let Some(message) = self.in_transit.pop_front() {
            other.give(Input::News(News::Said(message)));
        }
    }
}

fn cell(spot: u8) -> Cell {
    Cell::from_index(spot - 1)
}

fn settings(player: &str, opponent: &str, trap: bool) -> Settings {
    let [player, opponent] = [player, opponent].map(Opponent::named);
    let first = Some(First::Alternate);
    PartialSettings { player, opponent, trap: Some(trap), first, ..PartialSettings::default() }
        .or_defaults()
}

/// Returns a host and a guest who are connected.
fn friends(settings: Settings, seed: u64) -> [Program; 2] {
    let host = Contact::Host { address: None, port: None };
    let guest = Contact::Guest { address: String::new(), code: String::new() };
    let guests_settings = PartialSettings::default().or_defaults();
    [(host, settings, seed), (guest, guests_settings, !seed)].map(|(contact, settings, seed)| {
        let mut program = Program::new(settings, seed);
        program.ask(Intent::Meet(contact, settings, Destination::Shell));
        program.give(Input::News(News::Joined(1)));
        program
    })
}

#[derive(Clone, Debug)]
enum Step {
    Ask(Intent),
    Deliver,
    CutOrMend,
    Answer,
    Time,
    Write,
    FailedWrite(Cell),
}

fn happening() -> impl Strategy<Value = Step> {
    let others = vec![
        Intent::Undo,
        Intent::Suggest,
        Intent::Review,
        Intent::Retry(1),
        Intent::Restart,
        Intent::Dismiss,
        Intent::Dismiss,
        Intent::Hurry,
    ];
    prop_oneof![
        8 => (1..=9_u8).prop_map(|spot| Step::Ask(Intent::Play(cell(spot)))),
        2 => Just(Step::Ask(Intent::PlayAgain)),
        2 => prop::sample::select(others).prop_map(Step::Ask),
        10 => Just(Step::Deliver),
        1 => Just(Step::CutOrMend),
        3 => Just(Step::Answer),
        2 => Just(Step::Time),
        1 => Just(Step::Write),
        1 => (1..=9_u8).prop_map(|spot| Step::FailedWrite(cell(spot))),
    ]
}

#[test]
fn two_friends_agree_on_every_game_however_late_the_messages_and_whatever_the_disk() {
    let config = ProptestConfig {
        cases: 450,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let evening = prop::collection::vec((any::<bool>(), happening()), 0..600);
    let player = prop::sample::select(vec!["human", "human", "random"]);
    let games = std::cell::Cell::new(0);
    let evenings = (any::<u64>(), player, any::<bool>(), evening);
    let result = proptest::test_runner::TestRunner::new(config).run(
        &evenings,
        |(seed, player, trap, evening)| {
            let [mut host, mut guest] = friends(settings(player, "human", trap), seed);
            let mut is_cut = false;
            for (is_host, happening) in evening {
                let (one, other) =
                    if is_host { (&mut host, &mut guest) } else { (&mut guest, &mut host) };
                match happening {
                    Step::Ask(intent) => one.ask(intent),
                    Step::Deliver if is_cut => {}
                    Step::Deliver => one.deliver_to(other),
                    Step::CutOrMend => {
                        is_cut = !is_cut;
                        for program in [&mut *one, other] {
                            program.give(Input::News(if is_cut {
                                News::Lost
                            } else {
                                News::Restored
                            }));
                        }
                    }
                    Step::Answer => one.answer_oldest_search(),
                    Step::Time => one.pass_time(),
                    Step::FailedWrite(meanwhile) => one.fail_to_write(meanwhile),
                    Step::Write => one.write(),
                }
                prop_assert_eq!(one.controller.failure(), None);
                prop_assert!(
                    !one.controller.series().is_aided() && !one.controller.series().is_practice()
                );
                prop_assert!(
                    one.controller.jobs.iter().flatten().all(|job| one.jobs.contains(job))
                );
            }
            while !host.in_transit.is_empty() || !guest.in_transit.is_empty() {
                host.deliver_to(&mut guest);
                guest.deliver_to(&mut host);
            }
            prop_assert_eq!((host.record(), &host.finished), (guest.record(), &guest.finished));
            prop_assert_eq!(host.controller.series().tally(), guest.controller.series().tally());
            prop_assert_eq!(host.controller.series().tally().games(), host.finished.len() as u64);
            games.set(games.get() + host.finished.len());
            for mut program in [host, guest] {
                program.write();
                let is_seated = program.controller.series().settings().seats.people() > 0;
                prop_assert_eq!(
                    program.disk.games.finished.len(),
                    if is_seated { program.finished.len() } else { 0 }
                );
                prop_assert_eq!(&program.disk, program.controller.journal().saved());
            }
            Ok(())
        },
    );
    result.unwrap();
    assert!(games.get() > 300, "only {} games were finished", games.get());
}

#[test]
fn with_a_friend_no_aid_is_offered_and_each_is_refused() {
    let [mut host, _] = friends(settings("human", "human", false), 0);
    host.ask(Intent::Play(cell(1)));
    for intent in [Intent::Suggest, Intent::Undo, Intent::Restart, Intent::Retry(0)] {
        assert!(!host.controller.offers(&intent) && host.controller.check(&intent).is_err());
        host.ask(intent);
        assert_eq!(host.events.pop(), Some(Event::Refused(Refusal::WithFriend)));
    }
}

#[test]
fn a_game_that_the_friend_breaks_off_counts_for_nobody() {
    let [mut host, _] = friends(settings("human", "human", false), 0);
    host.ask(Intent::Play(cell(1)));
    host.give(Input::News(News::Garbled));
    assert!(matches!(host.controller.view(), View::Lobby(_, Some(_))));
    assert_eq!(host.controller.series().tally().games(), 0);
    assert!(host.controller.failure().is_some() && !host.backlog.has_had_changes());
}

#[test]
fn an_answer_for_the_same_position_at_an_earlier_time_is_stale() {
    let settings = settings("human", "adjacent", false);
    let mut program = Program::new(settings, 0);
    for intent in
        [Intent::Start(settings), Intent::Play(cell(1)), Intent::Undo, Intent::Play(cell(1))]
    {
        program.ask(intent);
    }
    assert_eq!(program.jobs[0].task, program.jobs[1].task);
    program.pass_time();
    program.answer_oldest_search();
    assert!(matches!(program.controller.series().next_input(), NextInput::Search(_)));
    program.answer_oldest_search();
    assert_eq!(program.record().moves().len(), 2);
}

/// Returns a host who has just won, and whose guest has confirmed `confirmed` messages.
fn host_after_winning(confirmed: usize) -> Program {
    let [mut host, mut guest] = friends(settings("human", "human", false), 0);
    host.deliver_to(&mut guest);
    for (ours, theirs) in [(1, 4), (2, 5)] {
        host.ask(Intent::Play(cell(ours)));
        host.deliver_to(&mut guest);
        guest.ask(Intent::Play(cell(theirs)));
        guest.deliver_to(&mut host);
    }
    host.ask(Intent::Play(cell(3)));
    host.give(Input::News(News::Confirmed(confirmed)));
    host
}

#[test]
fn quitting_before_the_last_move_has_arrived_offers_to_wait_for_it() {
    // The host has sent the rules and three moves.
    const SENT: usize = 4;
    let step = |host: &Program| match host.controller.view() {
        View::Delivering(_, step) => Some(step),
        _ => None,
    };
    let mut host = host_after_winning(SENT);
    host.ask(Intent::QUIT);
    assert!(matches!(host.controller.view(), View::Closed(None)));

    for waits in [false, true] {
        let mut host = host_after_winning(SENT - 1);
        host.ask(Intent::QUIT);
        host.pass_time();
        assert_eq!(step(&host), Some(DeliveryStep::OfferingToWait));
        host.ask(Intent::YesOrNo(waits));
        host.pass_time();
        assert_eq!(step(&host), waits.then_some(DeliveryStep::Waiting));
        host.give(Input::News(News::Confirmed(SENT)));
        assert!(matches!(host.controller.view(), View::Closed(None)));
    }
}

#[test]
fn only_a_game_that_a_person_has_moved_in_is_kept_and_only_restart_drops_one() {
    let mut program = Program::new(settings("human", "human", false), 0);
    let mut kept_after = |player, opponent, intents: &[Intent]| {
        program.ask(Intent::LeaveAtOnce(Destination::Menu));
        if intents.first() != Some(&Intent::resume_latest()) {
            program.ask(Intent::Start(settings(player, opponent, false)));
        }
        for intent in intents {
            program.ask(intent.clone());
            program.answer_oldest_search();
            program.pass_time();
        }
        program.write();
        program
            .disk
            .games
            .unfinished
            .iter()
            .map(|line| line.game().unwrap().record.moves().len())
            .collect::<Vec<_>>()
    };
    let play =
        |spots: &[u8]| spots.iter().map(|&spot| Intent::Play(cell(spot))).collect::<Vec<_>>();
    assert_eq!(kept_after("human", "human", &play(&[1, 2, 3])), [3]);
    assert_eq!(kept_after("random", "human", &[Intent::Hurry]), [3]);
    assert_eq!(kept_after("random", "random", &[Intent::Hurry, Intent::Hurry]), [3]);
    assert_eq!(kept_after("human", "human", &play(&[1, 4, 2, 5, 3])), [3]);
    assert_eq!(kept_after("human", "human", &play(&[1])), [3, 1]);
    assert_eq!(
        kept_after("human", "human", &[Intent::resume_latest(), Intent::Play(cell(2))]),
        [3, 2]
    );
    assert_eq!(kept_after("human", "human", &[Intent::resume_latest(), Intent::Restart]), [3]);
    assert_eq!(kept_after("human", "human", &[Intent::Play(cell(1)), Intent::Undo]), [3]);
    for games in 2..30 {
        let kept = kept_after("human", "human", &play(&[1]));
        assert_eq!((kept[0], kept.len()), (3, games));
    }
}

#[test]
fn the_bell_rings_when_the_friend_joins_and_when_they_answer_after_a_long_wait() {
    let rings =
        |program: &mut Program| program.events.drain(..).any(|event| event == Event::Attention);
    let [mut host, mut guest] = friends(settings("human", "human", false), 0);
    host.deliver_to(&mut guest);
    assert_eq!([rings(&mut host), rings(&mut guest)], [true, false]);
    for (ours, theirs, seconds) in [(1, 4, 9), (2, 5, 10)] {
        host.ask(Intent::Play(cell(ours)));
        host.deliver_to(&mut guest);
        guest.ask(Intent::Play(cell(theirs)));
        host.now += Duration::from_secs(seconds);
        guest.deliver_to(&mut host);
        assert_eq!(rings(&mut host), seconds >= 10);
    }
    host.ask(Intent::Play(cell(3)));
    host.deliver_to(&mut guest);
    guest.ask(Intent::PlayAgain);
    host.now += Duration::from_secs(10);
    guest.deliver_to(&mut host);
    assert!(rings(&mut host));
}

#[test]
fn the_next_puzzle_is_still_being_made_after_a_move_has_been_checked() {
    let mut program = Program::new(settings("human", "human", false), 0);
    program.ask(Intent::Puzzles(Default::default(), None));
    program.answer_oldest_search();
    let View::Puzzle(puzzle) = program.controller.view() else { panic!("no puzzle was set") };
    let answer = puzzle.attempt.puzzle.solutions.first().unwrap();
    let making = program.jobs.pop_front();
    assert!(making.is_some());

    program.ask(Intent::Play(answer));
    program.answer_oldest_search();
    assert!(program.events.contains(&Event::PuzzleMoved(answer)));
    assert_eq!(program.controller.jobs[Lane::Background as usize], making);
}
