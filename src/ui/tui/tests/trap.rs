//! Tests of what is seen when the trap springs, and afterwards.

use crossterm::event::KeyCode;
use ratatui::style::{Color, Modifier};

use super::everywhere::assert_whole;
use super::tabs::hosting_with;
use super::{TRAP_IN, Table, against, with_trap_in_first_spot};
use crate::app::controller::Input;
use crate::app::friend::{Message, News};
use crate::app::series::{PartialSettings, Series};
use crate::game::referee::toss;
use crate::ui::tui::keys::Action;
use crate::{Move, Opponent};

const YOU_FELL: &str = "Oh no! You set off the trap! X loses their turn.";
const STAYS: &str = "The trap stays, so remember its spot.";

fn trap_in_centre(opponent: &str) -> Table {
    Table::new(against(opponent, true), TRAP_IN[5])
}

impl Table {
    fn falls(&self) -> usize {
        self.series().record().moves().filter(|it| matches!(it, Move::Sprang(_))).count()
    }

    fn has_banner(&mut self, text: &str) -> bool {
        let place = self.find(text);
        let cell = &self.buffer(80, 24)[place];
        cell.fg == Color::Magenta && cell.modifier.contains(Modifier::REVERSED)
    }

    /// Returns the spots whose whole cell is filled with purple.
    fn purple_spots(&mut self, width: u16, height: u16) -> Vec<u8> {
        let buffer = self.buffer(width, height);
        let is_purple = |at| {
            buffer[at].fg == Color::Magenta && buffer[at].modifier.contains(Modifier::REVERSED)
        };
        let filled = self.targets().into_iter().filter_map(|(area, action)| match action {
            Action::Point(cell) if area.positions().all(is_purple) => Some(cell.spot()),
            _ => None,
        });
        filled.collect()
    }

    fn has_cursor(&mut self) -> bool {
        self.screen(80, 24).contains('┏')
    }
}

#[test]
fn the_moment_lasts_a_second_and_a_half_and_the_computer_waits_for_it() {
    let mut table = trap_in_centre("adjacent");
    table.burst("5").wait(1499).has("... ... ...").shows("TRAP!").shows(STAYS);
    assert_eq!(table.purple_spots(80, 24), [5]);
    assert!(table.has_banner(YOU_FELL));
    table.wait(1).has("... ..O ...").hides("TRAP!").shows(STAYS);
    assert!(table.purple_spots(80, 24).is_empty() && !table.has_banner(YOU_FELL));
    assert_eq!(table.deadline(), None);
}

#[test]
fn after_the_moment_the_warning_follows_the_fall_and_no_sentence_is_split() {
    let mut table = trap_in_centre("adjacent");
    table.press("5");
    for width in 78..=130 {
        let screen = table.screen(width, 24);
        let said = [YOU_FELL, STAYS, "The computer moved in spot 6."];
        assert!(said.map(|sentence| screen.find(sentence).expect(&screen)).is_sorted(), "{screen}");
    }
}

#[test]
fn any_key_ends_the_moment() {
    for key in ["z", "\n", " ", "<"] {
        let mut table = trap_in_centre("adjacent");
        table.burst("5").wait(700).burst(key).has("... ..O ...").hides("TRAP!");
        assert_eq!((table.falls(), table.deadline()), (1, None), "{key:?}");
    }
}

#[test]
fn the_moment_is_whole_on_every_board_and_in_every_window() {
    for size in 3..=8 {
        let mut table = with_trap_in_first_spot(size, "adjacent");
        table.burst(if size > 3 { "1\n" } else { "1" });
        let least = table.needs();
        for (width, height) in [(least.width, least.height), (60, 20), (80, 24), (160, 50)] {
            assert_eq!(table.purple_spots(width, height), [1]);
            assert_whole(&mut table, width, height);
            assert!(table.screen(width, height).contains("TRAP!"));
        }
    }
}

#[test]
fn a_banner_of_two_rows_is_a_rectangle() {
    for size in [3, 5, 8] {
        let mut table = with_trap_in_first_spot(size, "human");
        let least = table.burst(if size > 3 { "1\n" } else { "1" }).needs();
        let buffer = table.buffer(least.width, least.height);
        let bands = buffer.area.rows().map(|row| {
            let band =
                row.positions().filter(|&at| buffer[at].modifier.contains(Modifier::REVERSED));
            band.map(|at| at.x).collect::<Vec<_>>()
        });
        let bands: Vec<_> = bands.filter(|band| !band.is_empty()).collect();
        // The first purple band is the trap's cell.
        assert!(bands.len() == 3 && bands[1] == bands[2], "{size}: {bands:?}");
    }
}

#[test]
fn enter_meant_as_ok_only_brings_the_cursor_back() {
    for ok in ["\n", " "] {
        for pause in [0, 300, 1000, 5000] {
            let mut table = trap_in_centre("human");
            assert!(!table.burst("\n").wait(pause).shows("Enter go on").has_cursor());
            assert_eq!((table.burst(ok).falls(), table.cursor()), (1, 5));
            assert_eq!(table.wait(1000).shows("Enter play").press(ok).falls(), 2);
        }
    }
}

#[test]
fn a_held_enter_springs_the_trap_once() {
    let mut table = trap_in_centre("human");
    table.burst("\n").wait(500);
    for _ in 0..100 {
        table.burst("\n").wait(30);
    }
    assert_eq!(table.falls(), 1);
}

#[test]
fn a_double_click_springs_the_trap_once_and_a_held_digit_no_more_than_a_double_press() {
    for opponent in ["human", "adjacent"] {
        let mut table = trap_in_centre(opponent);
        let centre = table.find("5");
        for (pause, falls) in [(0, 1), (150, 1), (2000, 2)] {
            table.wait(pause).app.on_click(centre).unwrap();
            assert_eq!(table.falls(), falls);
        }
        let mut table = trap_in_centre(opponent);
        table.burst("5").wait(500);
        for _ in 0..100 {
            table.burst("5").wait(30);
        }
        assert_eq!(table.falls(), 2);
    }
}

#[test]
fn an_arrow_brings_the_cursor_back_and_a_digit_or_a_click_plays_at_once() {
    assert_eq!(trap_in_centre("human").burst("\n<").cursor(), 4);
    assert_eq!(trap_in_centre("human").burst("55").falls(), 2);
    trap_in_centre("human").burst("51").has("O.. ... ...");
    trap_in_centre("human").burst("5").click("9  ").has("... ... ..O");
    assert_eq!(with_trap_in_first_spot(5, "human").burst("1\n1\n").falls(), 2);
}

#[test]
fn only_the_first_fall_of_a_game_says_that_the_trap_stays() {
    let mut table = trap_in_centre("human");
    table.burst("5").shows(STAYS).press("1").hides(STAYS).burst("5").hides(STAYS);
    assert!(table.has_banner(YOU_FELL));
}

#[test]
fn without_animation_the_banner_is_there_and_nothing_waits() {
    let presets = against("adjacent", true);
    let series = Series::new(presets.or_defaults(), TRAP_IN[1]);
    let mut table = Table::launch(presets, series, Default::default(), false);
    assert_eq!(table.burst("1").has(".O. ... ...").shows(STAYS).deadline(), None);
    assert!(table.wait(60_000).has_banner(YOU_FELL));
}

#[test]
fn without_animation_a_banner_does_not_outlast_its_news() {
    let presets =
        PartialSettings { player: Opponent::named("random"), ..against("adjacent", true) };
    let series = Series::new(presets.or_defaults(), TRAP_IN[5]);
    let mut table = Table::launch(presets, series, Default::default(), false);
    assert!(table.think().shows("wins!").hides("Oh no!").falls() > 0);
}

#[test]
fn a_computers_fall_has_the_same_moment() {
    let mut table = trap_in_centre("adjacent");
    table.burst("4").wait(300).wait(1499).shows(STAYS);
    assert!(table.has_banner("Oh no! The computer set off the trap in spot 5!"));
    assert_eq!(table.purple_spots(80, 24), [5]);
    assert!(!table.wait(1).hides("TRAP!").has_cursor());
}

#[test]
fn a_friends_fall_has_the_same_moment() {
    let mut tosses = (0..=u8::MAX).map(|byte| {
        let mut table =
            hosting_with(PartialSettings { trap: Some(true), ..PartialSettings::default() });
        let secret = [byte; 32];
        table.press("1").give(Input::News(News::Said(Message::Toss(secret))));
        let record = table.series().record();
        let commitment = Some(toss::commitment(record, record.rules().centre(), &secret));
        for message in [Message::Move { spot: 5, commitment }, Message::Reveal(secret)] {
            table.give(Input::News(News::Said(message)));
        }
        table
    });
    let has_friend_fallen =
        |table: &Table| matches!(table.series().record().moves().nth(1), Some(Move::Sprang(_)));
    let mut table = tosses.find(has_friend_fallen).unwrap();
    assert!(table.wait(1499).shows(STAYS).has_banner("Oh no!"));
    assert_eq!(table.purple_spots(80, 24), [5]);
    assert_eq!((table.burst("\n").hides("TRAP!").falls(), table.cursor()), (1, 1));
}

#[test]
fn a_review_marks_the_trap_from_its_first_fall_and_names_every_fall() {
    let mut table = trap_in_centre("adjacent");
    table.press("5147r").shows("TRAP!");
    assert_eq!(table.screen(80, 24).matches("spot 5 trap").count(), 2);
    let mut table = trap_in_centre("human");
    table.press("1253467r").key(KeyCode::Home).shows("Move 1 of").hides("TRAP!");
    for (step, is_marked, filled) in [(2, false, &[][..]), (3, true, &[5]), (4, true, &[])] {
        let screen = table.press(">").shows(&format!("Move {step} of")).screen(80, 24);
        assert_eq!(screen.contains("TRAP!"), is_marked, "{screen}");
        assert_eq!(table.purple_spots(80, 24), filled);
    }
}
