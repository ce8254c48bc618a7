//! Tests of what holds on every screen.

use std::collections::BTreeSet;

use crossterm::event::KeyCode;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::tabs::{friend_plays, hosting, remembering};
use super::{Table, coach_text, side_text};
use crate::app::controller::Input;
use crate::app::friend::News;
use crate::app::series::PartialSettings;
use crate::ui::tui::keys::{Action, Tab};
use crate::ui::tui::screens::Decoration;
use crate::ui::tui::view::Look;

fn after(keys: &str) -> Table {
    let mut table = remembering(PartialSettings::default(), 0);
    table.press(keys);
    table
}

fn then(mut table: Table, go_on: impl Fn(&mut Table) -> &mut Table) -> Table {
    go_on(&mut table);
    table
}

pub(super) fn solve(table: &mut Table) -> &mut Table {
    while table.view() == "Puzzle" {
        table.press(&table.solution());
    }
    table
}

fn win_against_friend(table: &mut Table) -> &mut Table {
    friend_plays(friend_plays(table.press("1"), 4).press("2"), 5).press("3")
}

/// Some text that a screen shows, and a function that opens that screen.
type Route = (&'static str, fn() -> Table);

const SCREENS: [Route; 18] = [
    ("[Play]", || after("")),
    ("[Puzzles]", || after("p")),
    ("[Friend]", || after("f")),
    ("No games yet", || after("g")),
    ("›Move 3", || after("\n147\x1b\n5\x1bg")),
    ("What is your move?", || after("\n1")),
    ("Best: spot", || after("\n1s")),
    ("Leave this game", || then(hosting(), |table| table.press("\x1b"))),
    ("play again", || after("\n147")),
    ("Move 5 of 5", || after("\n147r")),
    ("What follows", || after("1\n142w")),
    ("Making a puzzle", || then(after("p"), |table| table.type_ahead("\n"))),
    ("to play and win", || after("p\n")),
    ("Solved!", || then(after("p\n"), solve)),
    ("Connecting", || then(after("f"), |table| table.paste("192.0.2.7:1 ABC").press("\n"))),
    ("The game is off", || {
        then(hosting(), |table| table.press("1").give(Input::News(News::Garbled)))
    }),
    ("Waiting for your friend", || then(hosting(), |table| table.press("1"))),
    ("has not reached", || then(hosting(), |table| win_against_friend(table).press("\x1b"))),
];

#[test]
fn every_view_and_every_tab_is_among_the_screens() {
    let reached = SCREENS.map(|(text, reach)| {
        let mut table = reach();
        table.shows(text);
        format!("{} {:?}", table.view(), table.decoration())
    });
    // The count is ten views (all but the menu and the goodbye), a second form of the lobby, and
    // the menu's four tabs.
    assert_eq!(reached.into_iter().collect::<BTreeSet<_>>().len(), 10 + 1 + 4);
}

#[test]
fn no_sentence_stands_twice_on_a_screen() {
    let with_trap: [Route; 3] = [
        ("A trap has been hidden", || after("21\n")),
        ("The trap was", || after("11\n123456789")),
        ("Help, such as", || after("61\n")),
    ];
    for (text, reach) in SCREENS.into_iter().chain(with_trap) {
        for (width, height) in [(40, 12), (80, 24), (160, 50)] {
            let screen = reach().shows(text).screen(width, height);
            let parts =
                screen.split(['\n', '│']).flat_map(|row| row.split_inclusive(['.', '!', '?']));
            let mut sentences: Vec<_> = parts
                .map(str::trim)
                .filter(|it| it.ends_with('.') && it.split(' ').count() > 2)
                .collect();
            sentences.sort_unstable();
            assert!(sentences.windows(2).all(|pair| pair[0] != pair[1]), "{screen}");
        }
    }
}

#[test]
fn every_screen_shows_a_failure_to_save_until_it_is_over_and_the_help_has_its_cause() {
    const FAILURE: &str =
        "Cannot save: Is a directory (os error 21), at /home/player/.local/state/tictactoe/lock.";
    let words = |screen: String| screen.split_whitespace().collect::<String>();
    for (_, reach) in SCREENS {
        let mut table = reach();
        let before = table.screen(80, 24);
        table.give(Input::SaveFailure(Some(FAILURE.into())));
        for (width, height) in [(40, 12), (40, 16), (60, 20), (80, 24), (160, 50)] {
            assert_whole(&mut table, width, height);
            let screen = table.screen(width, height);
            let has_cause = words(screen.clone()).contains(&words(FAILURE.into()));
            let has_room = height > 12 || table.decoration() == Decoration::Border;
            assert_eq!((has_cause, screen.contains("Not saved")), (has_room, !has_room));
        }
        assert!(table.screen(30, 8).contains("Not saved"));
        table.buffer(40, 12);
        let help = table.type_ahead("?").key(KeyCode::End).screen(40, 12);
        assert!(words(help).contains(&words(FAILURE.into())));
        table.type_ahead("\x1b").give(Input::SaveFailure(None));
        assert_eq!(table.screen(80, 24), before);
    }
}

#[test]
fn help_and_quit_work_everywhere() {
    for (text, reach) in SCREENS {
        let mut table = reach();
        let before = table.screen(80, 24);
        table.type_ahead("?").shows("Get 3 in a row").type_ahead("9\n\x1b");
        assert_eq!(table.screen(80, 24), before);
        for keys in ["q", "?q"] {
            let mut table = reach();
            // Leaving a friend in the middle of a game has to be confirmed with a yes.
            let has_friend = table.controller().friend().is_some() && table.view() == "Turns";
            assert_eq!(table.type_ahead(keys).has_quit(), !has_friend, "{text}");
            assert!(table.press("y").has_quit(), "{text}");
        }
    }
}

#[test]
fn every_screen_draws_at_any_size_and_is_whole_where_it_fits() {
    let widths = prop_oneof![0..=45_u16, 40..=180_u16];
    let heights = prop_oneof![0..=14_u16, 12..=64_u16];
    let windows = (widths, heights, any::<[bool; 3]>());
    for (seed, (_, reach)) in (1..).zip(SCREENS) {
        let config = ProptestConfig {
            cases: 40,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let drawn =
            TestRunner::new(config).run(&windows, |(width, height, [colour, unicode, helps])| {
                let mut table = reach();
                table.type_ahead(if helps { "?" } else { "" });
                table.app.look = Look { colour, unicode, is_animated: true };
                let screen = table.screen(width, height);
                prop_assert!(unicode || screen.is_ascii(), "{screen}");
                let cells = table.buffer(width, height).content;
                prop_assert!(colour || cells.iter().all(|cell| cell.fg == Color::Reset));
                let is_cramped = table.decoration() == Decoration::Bare;
                prop_assert_eq!(is_cramped, width < 40 || height < 12);
                if !is_cramped {
                    assert_whole(&mut table, width, height);
                }
                Ok(())
            });
        drawn.unwrap();
    }
}

/// Checks that a window of this size shows the sentences that a roomy window does, and has all of
/// its click targets.
pub(super) fn assert_whole(table: &mut Table, width: u16, height: u16) {
    let roomy = table.screen(180, 64);
    let screen = table.screen(width, height);
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_sentence = |line: &&str| line.ends_with(['.', '?', '!']) && !line.contains(['│', '|']);
    // In a small window, only the help says why saving failed.
    let is_sentence = |line: &&str| is_sentence(line) && !line.contains("Cannot save");
    let coach = coach_text(&roomy);
    // A narrow window shows the steps of a forced sequence in place of the status.
    let mut sentences: Vec<_> = match roomy.split_once("What follows") {
        Some((_, steps)) => {
            let mut rows = steps.split(['│', '|']).map(str::trim);
            vec![rows.find(|row| row.starts_with(['›', '>']) && row.ends_with('.')).unwrap()]
        }
        None => roomy.lines().filter(is_sentence).flat_map(|it| it.split_inclusive(". ")).collect(),
    };
    // In a narrow window, only the footer says that Enter opens the next puzzle.
    sentences.retain(|it| !(it.contains("Enter for the next") && screen.contains("Enter next")));
    // Without a side column, the verdict on a mistake stands in for the summary.
    let is_mistake =
        ["was a blunder", "was a slip", "looks weak"].iter().any(|it| coach.contains(it));
    if is_mistake && !screen.contains(" Coach ") {
        sentences.retain(|sentence| sentence.contains("Move "));
    }
    // If the sentences under the board do not fit in four rows, the oldest are left out.
    let length = |sentences: &[&str]| words(&sentences.join(" ")).len();
    while table.view() == "Turns"
        && sentences.len() > 2
        && length(&sentences) > 4 * usize::from(width - 4)
    {
        sentences.remove(0);
    }
    for sentence in sentences.into_iter().chain(["q quit", &coach]) {
        let is_there = words(&screen).contains(&words(sentence))
            || side_text(&screen).contains(sentence.trim());
        assert!(is_there, "{sentence} is not in\n{screen}");
    }
    let expected = match table.decoration() {
        Decoration::Board => table.controller().rules().cell_count().into(),
        // The Play tab has six opponents, two answers on the trap, six boards and three answers on
        // who starts. A board above 3×3 adds its choices of how many in a row, a computer adds the
        // choice of X or O, and Rival adds Auto and ten levels.
        Decoration::Tabs(Tab::Play) => {
            let is_chosen = |size: &usize| {
                [format!("[{size}×"), format!("[{size}x")].iter().any(|it| roomy.contains(it))
            };
            let lines = (4..=8).find(is_chosen).map_or(0, |size| size - 2);
            let marks = if roomy.contains("[1 Human]") { 0 } else { 2 };
            17 + lines + marks + if roomy.contains("[6 Rival]") { 11 } else { 0 }
        }
        Decoration::Tabs(Tab::Friend) => 2,
        Decoration::Tabs(Tab::Games) => {
            let saved = table.controller().journal().saved();
            saved.games.unfinished.len() + saved.games.finished.len()
        }
        _ => 0,
    };
    let targets = table.targets();
    let is_choice = |action: &Action| matches!(action, Action::Point(_) | Action::Pick { .. });
    assert_eq!(
        targets.iter().filter(|(_, action)| is_choice(action)).count(),
        expected,
        "{screen}"
    );
    for (index, (area, _)) in targets.iter().enumerate() {
        assert_eq!(area.intersection(Rect::new(0, 0, width, height)), *area, "{screen}");
        assert!(targets[..index].iter().all(|(other, _)| !other.intersects(*area)), "{screen}");
    }
}
