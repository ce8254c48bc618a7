//! Tests of scrolling, editing, pastes that come as keys, and keys that come twice or out of turn.

use crossterm::event::KeyCode::{self, Char, Delete, End, Enter, Home, PageDown, PageUp};
use tui_input::InputRequest;

use super::tabs::{friend_plays, hosting, remembering};
use super::{Table, against, on_board};
use crate::app::controller::Input;
use crate::app::friend::News;
use crate::app::series::PartialSettings;
use crate::ui::tui::keys::{Action, Scroll};

const INVITATION: &str = "tictactoe join 192.0.2.7:7373 K7QM4X";

impl Table {
    fn wheel(&mut self, scroll: Scroll) -> &mut Table {
        assert!(self.app.on_action(Action::Scroll(scroll)).unwrap());
        self
    }

    fn control(&mut self, request: InputRequest) -> &mut Table {
        assert!(self.app.on_action(Action::Edit(request)).unwrap());
        self
    }

    fn paste_as_keys(&mut self, text: &str) -> &mut Table {
        self.keys_at_once(text.chars().map(|c| if c == '\n' { Enter } else { Char(c) }))
    }

    fn moves(&self) -> usize {
        self.controller().view().game().unwrap().record.moves().len()
    }
}

#[test]
fn a_review_and_a_forced_sequence_step_by_page_to_either_end_and_by_the_wheel() {
    let mut table = Table::new(against("human", false), 0);
    table.press("152374698r").key(Home).shows("Move 1 of 9").hides("NumLock");
    table.wheel(Scroll::Forward).shows("Move 2 of 9").key(End).shows("Move 9 of 9");
    table.wheel(Scroll::Back).shows("Move 8 of 9").key(PageUp).key(PageUp).shows("Move 1 of 9");
    table.key(PageDown).key(PageDown).shows("Move 9 of 9").hides("NumLock");

    let mut table = Table::new(against("human", false), 0);
    table.press("142w").key(End).shows("› X wins at").wheel(Scroll::Back).shows("› O at 9");
    table.key(Home).shows("› O must block").key(PageDown).shows("› X wins at").hides("NumLock");
}

#[test]
fn the_help_pages_through_every_line() {
    let mut table = Table::new(against("human", false), 0);
    let top = table.press("?").screen(40, 12);
    let body = |screen: &str| screen.lines().take(11).map(String::from).collect::<Vec<_>>();
    let second_page = table.key(PageDown).screen(40, 12);
    table.key(Home);
    for _ in 0..11 {
        table.wheel(Scroll::Forward);
    }
    assert_eq!(body(&table.screen(40, 12)), body(&second_page));
    assert!(table.key(End).screen(40, 12).contains("The trap"));
    assert_eq!(table.key(Home).screen(40, 12), top);
}

#[test]
fn the_help_has_the_rules_first_and_the_signs_last() {
    let screen = Table::new(against("human", true), 0).press("?").screen(80, 50);
    let places = ["How to play", "Keys", "Signs"].map(|title| screen.find(title).expect(title));
    assert!(places.is_sorted(), "{screen}");
}

#[test]
fn the_games_tab_pages_by_the_rows_in_view() {
    let mut table = remembering(against("human", false), 0);
    for _ in 0..30 {
        table.press("14253y");
    }
    table.press("\x1bg");
    let rows = table.screen(80, 24).matches("X won").count();
    let focus = |table: &mut Table| {
        let screen = table.screen(80, 24);
        let line = screen.lines().position(|line| line.contains('›')).unwrap() as u16;
        let on_line = table.targets().into_iter().find(|(area, _)| area.y == line);
        let Some((_, crate::ui::tui::keys::Action::Pick { row, .. })) = on_line else { panic!() };
        row
    };
    let keys = [PageDown, End, PageUp, Home];
    assert_eq!(keys.map(|key| focus(table.key(key))), [rows, 29, 29 - rows, 0]);
    assert_eq!(focus(table.wheel(Scroll::Forward).hides("NumLock")), 1);
}

#[test]
fn where_nothing_scrolls_the_wheel_and_ctrl_keys_do_nothing() {
    let mut table = Table::new(on_board(5, against("human", false)), 0);
    table.press("1");
    assert!(!table.app.on_action(Action::Scroll(Scroll::Forward)).unwrap());
    assert!(!table.app.on_action(Action::Edit(InputRequest::DeleteFromStart)).unwrap());
    table.shows("1_");
    Table::new(PartialSettings::default(), 0).press("p").key(Home).hides("NumLock");
}

#[test]
fn the_join_field_edits_as_a_shell_does() {
    let mut table = Table::new(PartialSettings::default(), 0);
    table.press("fv\n").press("ost:1 AB").key(Home).press("xh<<").key(Delete).shows("│ host:1 AB ");
    table.press(">>>>s").shows("hosts:1 AB").key(End).press("C").shows("hosts:1 ABC_");
    table.control(InputRequest::DeletePrevWord).shows("hosts:1 _");
    table.paste("a:b").control(InputRequest::DeletePrevWord).shows("hosts:1 _");
    table.press("<<<").control(InputRequest::DeleteFromStart).shows("│ :1 ").hides("hosts");
    table.paste("name").control(InputRequest::GoToEnd).shows("name:1 _").hides("NumLock");
    table.paste(&"y".repeat(400)).shows("yyy_").key(Home).shows("│ name:1 yyy");
}

#[test]
fn a_paste_that_comes_as_keys_fills_the_field() {
    for (text, shown) in [
        (INVITATION, INVITATION),
        (&format!("{INVITATION}\n"), INVITATION),
        ("192.0.2.7:7373 K7QM4X", "192.0.2.7:7373 K7QM4X"),
        ("K7Q4", "K7Q4"),
    ] {
        for way_in in ["f", "fv"] {
            let mut table = Table::new(PartialSettings::default(), 0);
            table.press(way_in).paste_as_keys(text).shows(&format!("│ {shown}_"));
        }
    }
    let mut table = Table::new(PartialSettings::default(), 0);
    table.press("fv\n").paste_as_keys(INVITATION).shows(&format!("│ {INVITATION}_"));
}

#[test]
fn a_paste_that_comes_as_keys_changes_nothing_on_another_tab_or_in_the_lobby() {
    let long = "quit now\n".repeat(500);
    for text in [INVITATION, &format!("{INVITATION}\n"), "K7Q4T2", "the cat\nq\n", &long] {
        for way_in in ["", "p", "g", "f\n", "f?"] {
            let mut table = remembering(PartialSettings::default(), 0);
            let before = table.press("\n5\x1b<>").press(way_in).screen(80, 24);
            assert_eq!(table.paste_as_keys(text).screen(80, 24), before);
        }
    }
}

#[test]
fn the_menus_own_keys_still_work_when_they_come_at_once() {
    let mut table = Table::new(PartialSettings::default(), 0);
    table.paste_as_keys("1tj5jj2").shows("[1 Human]").shows("[1 Yes]").shows("[5×5]");
    table.paste_as_keys("t\n13\ns").shows("It's X's turn.");
    assert_eq!(table.moves(), 1);
    assert!(Table::new(PartialSettings::default(), 0).key(Char('Q')).has_quit());
}

#[test]
fn the_key_that_opens_a_screen_does_not_act_in_it() {
    let kept = || {
        let mut table = remembering(against("human", false), 0);
        table.press("1\x1b");
        table
    };
    for (way_in, key) in [("", "\n"), ("", "c"), ("g", "\n"), ("p", "\n"), ("c4253<", "\n")] {
        for gap in [0, 150, 450] {
            let [mut once, mut twice] = [kept(), kept()];
            once.press(way_in).press(key);
            twice.press(way_in).burst(key).wait(gap).press(key);
            assert_eq!(twice.screen(80, 24), once.screen(80, 24));
            assert_eq!(twice.burst("9").screen(80, 24), once.burst("9").screen(80, 24));
        }
    }
    kept().press("fv").burst("\n\n").shows("Invitation").hides("An invitation is");
    kept().press("c4253").burst("rr").shows("Review").burst("\x1b\x1b").shows("[Play]");
}

#[test]
fn a_held_key_opens_a_game_and_a_later_press_plays() {
    let mut table = Table::new(PartialSettings::default(), 0);
    table.burst("\n").wait(600);
    for _ in 0..40 {
        table.burst("\n").wait(30);
    }
    assert_eq!(table.moves(), 0);
    table.wait(650).burst("\n").has("... .X. ...");
    Table::new(PartialSettings::default(), 0).burst("\n^\n").has(".X. ... ...");
}

#[test]
fn a_double_click_opens_a_screen_and_does_nothing_in_it() {
    for (way_in, button) in [("", "start"), ("p", "Start"), ("g", "two people")] {
        let mut table = remembering(against("human", false), 0);
        let place = table.press("1\x1b").press(way_in).find(button);
        assert!(table.app.on_click(place).unwrap());
        let opened = table.wait(200).screen(80, 24);
        assert!(table.targets().iter().any(|(area, _)| area.contains(place)), "{opened}");
        assert!(!table.app.on_click(place).unwrap());
        assert_eq!(table.think().screen(80, 24), opened);
        assert!(table.wait(450).app.on_click(place).unwrap());
    }
}

#[test]
fn a_key_out_of_turn_against_a_friend_only_moves_the_cursor() {
    let mut table = hosting();
    table.press("13").shows("Your friend moves next").shows("It's O's turn.").hides("Next:");
    assert_eq!(table.hides("Enter play").cursor(), 3);
    friend_plays(table.press("\n").click("9"), 5).wait(1000).has("X.. .O. ...");
    table.hides("moves next").press("\n").has("X.. .O. ..X");
}

#[test]
fn enter_plays_the_spot_that_a_digit_out_of_turn_pointed_at() {
    friend_plays(hosting().press("17"), 5).press("\n").has("X.. .O. X..");
}

#[test]
fn a_friends_move_clears_a_number_unless_it_is_still_being_typed() {
    for (pause, played) in [(300, 12), (5000, 2)] {
        let mut table = Table::new(PartialSettings::default(), 0);
        table.press("vv5f\n").give(Input::News(News::Joined(1))).press("13\n");
        friend_plays(table.burst("1").wait(pause), 25).press("2\n");
        assert_eq!(table.series().position().last_choice().unwrap().spot(), played);
    }
}

#[test]
fn h_before_a_number_is_a_step_unless_they_make_a_square() {
    for (keys, spot) in [("h28", Some(28)), ("hh9", Some(9)), ("h10", Some(10)), ("h2", None)] {
        let mut table = Table::new(on_board(8, against("human", false)), 0);
        let played = table.burst(keys).press("\n").series().position().last_choice();
        assert_eq!(played.map(|cell| cell.spot()), spot);
    }
}

#[test]
fn esc_asks_only_where_moves_would_be_lost() {
    let mut table = remembering(against("adjacent", false), 0);
    table.press("1\x1b").shows("Your game is kept.").press("c").has("XO. ... ...");
    table.press("47r").key(KeyCode::Home).press("t\x1b").shows("[Play]");
    table.press("g\n").key(KeyCode::Home).press("t5\x1b").shows("Leave this game");
    Table::new(against("adjacent", false), 0).press("1\x1b").shows("Leave this game");
    Table::new(PartialSettings::default(), 0).press("vvv2\n\x1b").shows("[Play]");
    hosting().press("\x1b").shows("Leave this game");
}
