//! Tests of how the board and the page round it look.

use std::collections::BTreeSet;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Modifier};

use super::everywhere::assert_whole;
use super::{TRAP_IN, Table, against, on_board};
use crate::app::series::PartialSettings;
use crate::ui::tui::keys::Action;

/// Returns three windows: the usual size, a large size, and the smallest for the board in view.
fn windows(table: &Table) -> [(u16, u16); 3] {
    [(80, 24), (160, 50), (table.needs().width, table.needs().height)]
}

/// A drawn screen, with the area of each spot.
struct Picture {
    buffer: Buffer,
    spots: Vec<Rect>,
}

impl Table {
    fn picture(&mut self, (width, height): (u16, u16)) -> Picture {
        let buffer = self.buffer(width, height);
        let spots = self.targets().into_iter().filter(|(_, it)| matches!(it, Action::Point(_)));
        Picture { buffer, spots: spots.map(|(area, _)| area).collect() }
    }

    fn play(&mut self, spots: &[usize]) -> &mut Table {
        let enter = if self.controller().numbering().is_one_digit() { "" } else { "\n" };
        spots.iter().fold(self, |table, spot| table.press(&format!("{spot}{enter}")))
    }
}

impl Picture {
    fn cells(&self, spot: usize) -> Vec<&Cell> {
        self.spots[spot - 1].positions().map(|place| &self.buffer[place]).collect()
    }

    fn text(&self, spot: usize) -> String {
        self.cells(spot).iter().map(|cell| cell.symbol()).collect()
    }

    fn count(&self, spot: usize, modifier: Modifier) -> usize {
        self.cells(spot).iter().filter(|cell| cell.modifier.contains(modifier)).count()
    }

    fn is_filled(&self, spot: usize) -> bool {
        self.count(spot, Modifier::REVERSED) == self.cells(spot).len()
    }

    fn is_faint(&self, spot: usize) -> bool {
        self.count(spot, Modifier::DIM) > 2 || self.text(spot).contains('░')
    }

    /// Tells whether the spot's mark is faded, as after a game: drawn faint, or as a letter with no
    /// coloured background. A mark that has not been played differs by its shading and its number.
    fn is_faded(&self, spot: usize) -> bool {
        let text = self.text(spot);
        let is_bare =
            ["X", "O"].contains(&text.trim()) && self.count(spot, Modifier::REVERSED) == 0;
        is_bare || self.is_faint(spot) && !text.contains(|c: char| c == '░' || c.is_numeric())
    }

    fn spots_where(&self, holds: impl Fn(usize) -> bool) -> Vec<usize> {
        (1..=self.spots.len()).filter(|&spot| holds(spot)).collect()
    }
}

/// Plays a game in which X fills the first column from the top, while O plays beside it.
fn won_game(size: u8) -> (Table, Vec<usize>) {
    let mut table = Table::new(on_board(size, against("adjacent", false)), 0);
    let line = usize::from(table.controller().rules().line());
    let spots: Vec<_> = (0..line).map(|row| row * usize::from(size) + 1).collect();
    table.play(&spots);
    (table, spots)
}

#[test]
fn a_win_fills_its_cells_with_the_marks_cut_out_and_fades_the_rest() {
    for size in [3, 4, 5, 8] {
        let (mut table, line) = won_game(size);
        let mut unfinished = Table::new(on_board(size, against("adjacent", false)), 0);
        unfinished.play(&line[..2]);
        for window in windows(&table) {
            let picture = table.picture(window);
            assert_eq!(picture.spots_where(|spot| picture.is_filled(spot)), line);
            let others: Vec<_> = line[..line.len() - 1].iter().map(|spot| spot + 1).collect();
            assert_eq!(picture.spots_where(|spot| picture.is_faded(spot)), others);
            assert!(picture.cells(1).iter().all(|cell| cell.fg == Color::LightRed));
            let plain_mark = unfinished.picture(window).text(1);
            match picture.text(1).trim() {
                "X" => assert!(plain_mark.contains('X')),
                _ => assert_eq!(picture.text(1), plain_mark),
            }
            let screen = table.screen(window.0, window.1);
            assert_eq!(screen.matches(" wins").count() + screen.matches("You win").count(), 1);
        }
    }
}

#[test]
fn the_winning_cells_fill_one_after_another_and_any_key_skips_that() {
    let filled = |table: &mut Table| {
        let picture = table.picture((80, 24));
        picture.spots_where(|spot| picture.is_filled(spot))
    };
    let mut table = Table::new(against("human", false), 0);
    table.press("1425").burst("3");
    let frames = [0, 140, 140, 140].map(|pause| filled(table.wait(pause)));
    assert_eq!(frames, [vec![], vec![1], vec![1, 2], vec![1, 2, 3]]);
    assert_eq!(table.deadline(), None);
    assert_eq!(filled(Table::new(against("human", false), 0).press("1425").burst("3z")), [1, 2, 3]);
}

#[test]
fn a_frame_keeps_every_line_of_the_grid_and_is_closed_where_there_is_room() {
    for size in 3..=8 {
        let last = usize::from(size * size);
        for spot in [1, 2, usize::from(size) + 2, last - 1, last] {
            let mut table = Table::new(on_board(size, against("human", false)), 0);
            for (window, is_roomy) in windows(&table).into_iter().zip([true, true, false]) {
                let bare = table.picture(window);
                let framed = table.play(&[spot]).picture(window);
                let cell = bare.spots[spot - 1];
                let around = cell.outer(Margin::new(1, 1)).intersection(bare.buffer.area);
                let board = bare.spots[0].union(bare.spots[last - 1]);
                for place in around.positions().filter(|&place| !cell.contains(place)) {
                    let [before, after] = [&bare.buffer[place], &framed.buffer[place]];
                    if board.contains(place) || is_roomy && size > 3 {
                        assert_eq!(before.symbol(), after.symbol(), "{size} {spot} {window:?}");
                    }
                    assert!(!is_roomy || after.fg == Color::LightRed && after.symbol() != " ");
                }
                table.press("u");
            }
        }
    }
}

#[test]
fn two_frames_that_meet_on_the_edge_make_a_junction() {
    let screen = Table::new(against("human", false), 0).press("1425s").screen(80, 24);
    assert!(screen.contains("╭───────────┬───────────┬───────────╮"), "{screen}");
    assert!(screen.contains("╰───────────┼───────────┼───────────╯"), "{screen}");
}

#[test]
fn without_colour_both_marks_weigh_the_same_and_advice_looks_like_neither() {
    for size in [3, 4, 5, 8] {
        let mut table = Table::new(on_board(size, against("human", false)), 0);
        table.play(&[1, 2]).press("s").app.look.colour = false;
        for window in windows(&table) {
            let picture = table.picture(window);
            let tile = |spot| picture.count(spot, Modifier::REVERSED);
            assert_eq!(tile(1), tile(2));
            assert!(picture.spots_where(|spot| tile(spot) > 0).iter().all(|&spot| spot <= 2));
            assert!(
                !picture
                    .spots_where(|spot| picture.count(spot, Modifier::UNDERLINED) > 0)
                    .is_empty()
            );
        }
    }
}

#[test]
fn nothing_that_is_said_moves_the_board_which_keeps_clear_of_the_heading() {
    for size in [3, 4, 5, 8] {
        let seed = (0..).find(|&seed| {
            let mut table = Table::new(on_board(size, against("adjacent", true)), seed);
            table.play(&[5]).series().position().trap() != crate::Trap::Hidden
        });
        let mut table = Table::new(on_board(size, against("adjacent", true)), seed.unwrap());
        let windows = windows(&table);
        let spots = windows.map(|window| table.picture(window).spots);
        assert!(spots.iter().all(|spots| spots[0].y >= 2));
        for keys in ["5\n", "6\n", "0\n", "s", "é", "\x1b", "\x1b", "n"] {
            table.press(keys);
            assert_eq!(windows.map(|window| table.picture(window).spots), spots, "{keys}");
        }
    }
}

#[test]
fn every_suggestion_on_the_small_board_is_whole_in_the_smallest_window() {
    let mut seen = BTreeSet::new();
    for game in ["1425", "1597", "2519", "5192", "2468", "1296", "5283", "4378"] {
        for (length, has_trap) in (0..=game.len()).flat_map(|n| [(n, false), (n, true)]) {
            let trap = (1..=9).find(|spot| !game.contains(&spot.to_string())).unwrap();
            if seen.insert((&game[..length], has_trap)) {
                let mut table = Table::new(against("human", has_trap), TRAP_IN[trap]);
                table.press(&game[..length]).press("s^^<<");
                for key in ">>v<<v>>>".chars() {
                    assert_whole(&mut table, 40, 12);
                    table.press(&key.to_string());
                }
            }
        }
    }
}

#[test]
fn sentences_are_in_the_text_colour() {
    for (keys, sentence) in [("5", "Oh no!"), ("1427s", "It's"), ("14293r", "blunder:")] {
        let mut table = Table::new(against("human", keys == "5"), TRAP_IN[5]);
        let place = table.press(keys).find(sentence);
        assert_eq!(table.buffer(80, 24)[place].fg, Color::Reset, "{sentence}");
    }
}

#[test]
fn the_cursor_and_the_turn_have_the_movers_colour_or_else_name_the_mover() {
    for (keys, turn, colour) in [("", "X's turn", Color::LightRed), ("1>", "O's turn", Color::Cyan)]
    {
        let mut table = Table::new(against("human", false), 0);
        let places = [table.press(keys).find(turn), table.find("┏")];
        assert_eq!(places.map(|place| table.buffer(80, 24)[place].fg), [colour; 2]);
        table.app.look.colour = false;
        assert!(table.buffer(80, 24)[places[0]].modifier.contains(Modifier::REVERSED));
        table.shows(&format!("for {}", &turn[..1]));
    }
}

#[test]
fn a_level_never_stands_beside_a_score() {
    let mut table = Table::new(against("rival", false), 0);
    table.shows("Rival (O) 0").shows("Level 5 of 10.").hides("Rival 5");
    assert!(table.screen(40, 12).starts_with(" X 0 · Draws 0 · O 0   level 5, no trap\n"));
    assert!(table.screen(60, 14).contains("You (X) 0 · Draws 0 · Rival (O) 0"));
}

#[test]
fn a_forced_sequence_has_faint_whole_marks_and_names_the_threats() {
    let mut table = Table::new(against("human", false), 0);
    table.press("14293rw").shows("› X at 5 threatens 9.").press(">>");
    for step in ["O at 4 loses.", "O must block at 9.", "› X at 3 makes a fork", "X wins at 2."] {
        table.shows(step);
    }
    for window in windows(&table) {
        let picture = table.picture(window);
        assert_eq!(picture.spots_where(|spot| picture.is_faint(spot)), [3, 5, 9]);
        assert_eq!(
            picture.spots_where(|spot| picture.count(spot, Modifier::UNDERLINED) > 0),
            [2, 7]
        );
        // Any number in a cell is that cell's spot. A faint X differs from a played X even without
        // styles.
        for spot in 1..=9 {
            let digits: String = picture.text(spot).matches(char::is_numeric).collect();
            assert!(digits.is_empty() || digits == spot.to_string());
        }
        assert_ne!(picture.text(5), picture.text(1));
    }
    assert!(table.picture((80, 24)).text(7).contains("X wins"));
    table.press("t").shows("Practice from move 2.");
}

#[test]
fn a_review_shows_the_played_and_the_better_move_on_every_board() {
    for size in [3, 4, 5, 8] {
        let (mut table, line) = won_game(size);
        // O's last move fails to block the line.
        let (played, better) = (line[line.len() - 2] + 1, line[line.len() - 1]);
        table.press("r").shows("no mistake").app.look.colour = false;
        for window in windows(&table) {
            let picture = table.picture(window);
            assert_eq!(picture.spots_where(|spot| picture.is_filled(spot)), line);
        }
        table.press("<");
        for window in windows(&table) {
            let picture = table.picture(window);
            assert_eq!(picture.spots_where(|spot| picture.text(spot).contains('►')), [played]);
            assert!(picture.text(played).contains(['O', '█']));
            let underlined =
                picture.spots_where(|spot| picture.count(spot, Modifier::UNDERLINED) > 0);
            assert_eq!(underlined, [better]);
        }
    }
}

#[test]
fn a_tab_underlines_its_initial_only_if_that_key_opens_it() {
    for (keys, initials) in [("", &[9, 19, 28][..]), ("p", &[2, 19, 28]), ("f", &[9, 28])] {
        let buffer = Table::new(PartialSettings::default(), 0).press(keys).buffer(80, 24);
        let underlined =
            (0..80).filter(|&x| buffer[(x, 0)].modifier.contains(Modifier::UNDERLINED));
        assert_eq!(underlined.collect::<Vec<_>>(), initials);
    }
    let buffer = Table::new(PartialSettings::default(), 0).press("fv\n").buffer(80, 24);
    assert!(buffer.content.iter().all(|cell| !cell.modifier.contains(Modifier::UNDERLINED)));
}

#[test]
fn the_menu_says_each_thing_once_and_what_window_a_board_needs() {
    let mut table = Table::new(PartialSettings::default(), 0);
    assert_eq!(table.screen(160, 50).matches("Plays next to").count(), 1);
    for (key, window, warning) in [
        ("8", (46, 24), Some("8×8 needs a window of 47×17.")),
        ("8", (47, 17), None),
        ("5", (100, 13), Some("5×5 needs a window of 40×14.")),
        ("5", (40, 14), None),
    ] {
        for tab in ["", "f"] {
            let mut table = Table::new(PartialSettings::default(), 0);
            let screen =
                table.press("vv").press(key).press("^^").press(tab).screen(window.0, window.1);
            assert!(screen.contains(warning.unwrap_or("needs")) == warning.is_some(), "{screen}");
        }
    }
}
