//! Tests two windows that save to one folder, by comparing the files with an in-memory model.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;

use super::{Driver, Runtime, Saver, WakeReason};
use crate::app::controller::{
    Controller, Destination, Event, FrontEnd, FrontEndOptions, Intent, View,
};
use crate::app::profile::{Change, GameLine, Journal, Saved};
use crate::app::series::{NextInput, PartialSettings, Series, Settings};
use crate::game::board::{Mark, Outcome};
use crate::io::store::{CheckScope, Store, StoreError};
use crate::{Limit, Opponent};

#[derive(Clone, Copy, Debug)]
enum PlayerAction {
    /// Play the move with this index, or the best move for `None`. In the menu, resume the game
    /// with this index.
    Play(Option<usize>),
    Start,
    Suggest,
    Why,
    Undo,
    Leave,
    /// Delete the listed game with this index.
    Delete(usize),
}

/// A game's id, and its moves so far.
type Line = (u64, String);

#[derive(Debug, Default)]
struct Model {
    level: usize,
    draws: usize,
    /// The wins, draws and losses, first of unaided games and then of aided games.
    results: [[u32; 3]; 2],
    aided: BTreeSet<u64>,
    counted: BTreeSet<u64>,
    unfinished: BTreeSet<Line>,
    finished: BTreeSet<Line>,
    /// The number of times that an already counted game ended again. `aided_elsewhere` counts the
    /// games that were aided only in the other window.
    second_endings: usize,
    aided_elsewhere: usize,
}

impl Model {
    fn finish(&mut self, line: Line, series: &Series) {
        let id = line.0;
        self.finished.insert(line);
        if !self.counted.insert(id) {
            self.second_endings += 1;
            return;
        }
        let is_aided = self.aided.contains(&id);
        self.aided_elsewhere += usize::from(is_aided && !series.is_aided());
        let played = series.settings().seats.level().unwrap().number();
        let result = match series.position().outcome().unwrap() {
            Outcome::Win(Mark::X) => 0,
            Outcome::Draw => 1,
            Outcome::Win(Mark::O) => 2,
        };
        self.results[usize::from(is_aided)][result] += 1;
        if result == 2 {
            self.draws = 0;
            self.level -= usize::from(played <= self.level && self.level > 1);
        } else if played >= self.level {
            self.draws = if result == 1 && !is_aided { self.draws + 1 } else { 0 };
            if !is_aided && (result == 0 || self.draws == 3) {
                self.draws = 0;
                self.level = 10.min(self.level + 1);
            }
        }
    }

    fn assert_matches(&self, saved: &Saved) {
        let games = &saved.games;
        for (lines, expected) in
            [(&games.unfinished, &self.unfinished), (&games.finished, &self.finished)]
        {
            let mut lines: Vec<_> = lines.iter().map(line).collect();
            lines.sort();
            assert_eq!(lines, expected.iter().cloned().collect::<Vec<_>>());
        }
        let mut results = [[0; 3]; 2];
        for (matchup, it) in &saved.results {
            results[usize::from(matchup.aided)] = [it.wins, it.draws, it.losses];
        }
        assert_eq!((results, saved.level(settings()).number()), (self.results, self.level));
    }
}

fn line(line: &GameLine) -> Line {
    (line.id().unwrap(), line.game().unwrap().record.to_string())
}

fn settings() -> Settings {
    PartialSettings { opponent: Opponent::named("rival"), ..PartialSettings::default() }
        .or_defaults()
}

struct Window {
    runtime: Runtime<()>,
    store: Store,
    /// The id and the moves of the game in play, as they were last saved.
    saved_as: Option<Line>,
}

impl Window {
    fn open(folder: &Path, seed: u64) -> Window {
        let mut store = Store::at(Some(folder.into()));
        let journal = Journal::new(store.load_state().unwrap());
        let options = FrontEndOptions { front_end: FrontEnd::FullScreen, is_animated: false };
        let entropy = ChaCha20Rng::seed_from_u64(seed);
        let series = Series::new(settings(), seed);
        let controller = Controller::new(series, journal, options, entropy, Instant::now());
        Window { runtime: Runtime::new(controller, store.clone()), store, saved_as: None }
    }

    fn series(&self) -> &Series {
        self.runtime.controller().series()
    }

    /// Sends an intent, waits for every search and write to end, and keeps the model in step.
    fn ask(&mut self, intent: Intent, model: &mut Model) {
        let mut events = self.runtime.request(intent).unwrap();
        loop {
            for event in events {
                self.follow(&event, model);
            }
            self.runtime.saver.flush(Duration::from_secs(60));
            match self.runtime.wait(Some(Instant::now())).unwrap() {
                WakeReason::Events(next) => events = next,
                _ => return,
            }
        }
    }

    fn follow(&mut self, event: &Event, model: &mut Model) {
        let Some(id) = self.runtime.controller().journal().game_id() else { return };
        if matches!(event, Event::Advised | Event::Explained | Event::Undone(_)) {
            model.aided.insert(id);
        }
        if matches!(event, Event::Moved(_) | Event::Undone(_)) {
            let now = (id, self.series().record().to_string());
            if let Some(was) = self.saved_as.take() {
                model.unfinished.remove(&was);
            }
            if self.series().is_over() {
                model.finish(now, self.series());
            } else if self.series().record().moves().len() > 0 {
                model.unfinished.insert(now.clone());
                self.saved_as = Some(now);
            }
        }
    }

    fn perform(&mut self, deed: PlayerAction, model: &mut Model) {
        let is_playing = matches!(self.runtime.controller().view(), View::Turns(_));
        let intent = match deed {
            PlayerAction::Play(choice) if is_playing => {
                assert_eq!(self.series().next_input(), NextInput::Choice(Mark::X));
                let analysis = crate::solve(self.series().position(), &Limit::none());
                let scores = analysis.scores();
                let best = scores.iter().max_by_key(|&&(_, score)| score).unwrap();
                Intent::Play(choice.map_or(best, |index| &scores[index % scores.len()]).0)
            }
            PlayerAction::Suggest => Intent::Suggest,
            PlayerAction::Why => Intent::Why(None),
            PlayerAction::Undo => Intent::Undo,
            _ => return self.use_menu(deed, model),
        };
        self.ask(intent, model);
        self.ask(Intent::Dismiss, model);
    }

    fn use_menu(&mut self, deed: PlayerAction, model: &mut Model) {
        if !matches!(self.runtime.controller().view(), View::Menu) {
            self.ask(Intent::LeaveAtOnce(Destination::Menu), model);
        }
        let games = self.store.load(CheckScope::All).unwrap().games;
        let pick =
            |lines: &[GameLine], index: usize| lines.iter().rev().cycle().nth(index).cloned();
        match deed {
            PlayerAction::Delete(index) => {
                if let Some(picked) = pick(&[games.finished, games.unfinished].concat(), index) {
                    model.unfinished.remove(&line(&picked));
                    model.finished.remove(&line(&picked));
                    self.ask(Intent::Delete(picked), model);
                }
            }
            PlayerAction::Play(index) if !games.unfinished.is_empty() => {
                let picked = pick(&games.unfinished, index.unwrap_or(0)).unwrap();
                self.ask(Intent::ResumeKept(picked.game().unwrap()), model);
                self.saved_as = Some(line(&picked));
            }
            PlayerAction::Play(_) | PlayerAction::Start => {
                self.ask(Intent::Start(settings()), model);
                assert_eq!(self.series().settings().seats.level().unwrap().number(), model.level);
                self.saved_as = None;
            }
            _ => {}
        }
    }
}

#[test]
fn two_windows_lose_and_miscount_nothing_whatever_they_do_in_whatever_order() {
    let deed = prop_oneof![
        14 => Just(PlayerAction::Play(None)),
        10 => (0..9_usize).prop_map(|index| PlayerAction::Play(Some(index))),
        1 => prop::sample::select(vec![PlayerAction::Start, PlayerAction::Leave]),
        2 => prop::sample::select(vec![PlayerAction::Suggest, PlayerAction::Why, PlayerAction::Undo]),
        1 => (0..4_usize).prop_map(PlayerAction::Delete),
    ];
    let evenings = (any::<u64>(), prop::collection::vec((0..2_usize, deed), 40..100));
    let config = ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 5,
        ..ProptestConfig::default()
    };
    let seen = std::cell::Cell::new([0; 3]);
    let result = TestRunner::new(config).run(&evenings, |(seed, evening)| {
        let folder = tempfile::tempdir().unwrap();
        let mut windows = [seed, !seed].map(|seed| Window::open(folder.path(), seed));
        let mut model = Model { level: 5, ..Model::default() };
        for (window, deed) in evening {
            windows[window].perform(deed, &mut model);
            model.assert_matches(&windows[window].store.load(CheckScope::All).unwrap());
        }
        let [moved, second, aided] = seen.get();
        let has_moved = usize::from(model.level != 5);
        seen.set([moved + has_moved, second + model.second_endings, aided + model.aided_elsewhere]);
        Ok(())
    });
    result.unwrap();
    assert!(seen.get().iter().all(|&times| times >= 3), "too tame: {:?}", seen.get());
}

#[test]
fn a_write_that_is_overdue_is_a_failure_until_it_is_done() {
    let folder = tempfile::tempdir().unwrap();
    let (go, held) = std::sync::mpsc::channel::<()>();
    let (reached, has_reached) = std::sync::mpsc::channel();
    // The saver's thread blocks in this callback after its first write, as it would on a slow disk.
    let stuck = move || {
        let _ = reached.send(());
        let _ = held.recv();
    };
    let mut saver = Saver::new(Store::at(Some(folder.path().into())), drop, stuck);
    saver.write(Change::Aid(1)).unwrap();
    has_reached.recv().unwrap();
    let start = Instant::now();
    saver.write(Change::Aid(2)).unwrap();
    let due = saver.deadline().unwrap();
    assert_eq!([start, due].map(|now| saver.failure(now)), [None, Some(StoreError::Slow)]);
    drop(go);
    saver.flush(Duration::from_secs(60));
    assert_eq!((saver.failure(due), saver.deadline()), (None, None));
}
