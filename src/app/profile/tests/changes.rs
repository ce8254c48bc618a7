//! Tests how a change combines with what another window has saved meanwhile.

use super::{game, win, wins};
use crate::app::profile::{Change, CountedAs, Saved, SavedGame, StandingChange};
use crate::app::series::MenuChoice;
use crate::game::board::Mark;

/// One window's copy of a game against the computer player Adjacent.
struct Window(Option<SavedGame>);

impl Window {
    fn plays(&mut self, moves: &str, saved: &mut Saved) -> Option<StandingChange> {
        let now = Some(game(&format!("human adjacent x unaided id=7 {moves}")));
        saved.apply(&Change::Game { was: std::mem::replace(&mut self.0, now.clone()), now })
    }
}

fn two_windows(saved: &mut Saved) -> [Window; 2] {
    let mut first = Window(None);
    first.plays("1 2 4 5", saved);
    [Window(first.0.clone()), first]
}

#[test]
fn a_game_that_is_resumed_in_two_windows_keeps_both_lines_of_play_and_counts_once() {
    let saved = &mut Saved::default();
    let mut windows = two_windows(saved);
    let mut play_on = |window: usize, moves: &str| {
        let standing_change = windows[window].plays(&format!("1 2 4 5 {moves}"), saved);
        (saved.games.unfinished.len(), saved.games.finished.len(), wins(saved), standing_change)
    };
    assert_eq!(play_on(0, "9 6"), (1, 0, 0, None));
    assert_eq!(play_on(1, "8 9"), (2, 0, 0, None));
    assert_eq!(play_on(0, "9 6 7"), (1, 1, 1, None));
    assert_eq!(play_on(1, "8 9 7"), (0, 2, 1, Some(StandingChange::Uncounted)));
}

#[test]
fn the_same_ending_in_two_windows_is_listed_once_and_deleting_it_lets_it_count_no_second_time() {
    for is_deleted in [false, true] {
        let saved = &mut Saved::default();
        let [mut one, mut other] = two_windows(saved);
        one.plays("1 2 4 5 7", saved);
        if is_deleted {
            saved.apply(&Change::Delete(saved.games.finished[0].clone()));
        }
        other.plays("1 2 4 5 7", saved);
        assert_eq!((saved.games.finished.len(), wins(saved)), (1, 1));
    }
}

#[test]
fn aid_outlasts_the_deletion_of_the_game() {
    let saved = &mut Saved::default();
    saved.apply(&win(1));
    let [mut window, _] = two_windows(saved);
    saved.apply(&Change::Aid(7));
    saved.apply(&Change::Delete(saved.games.unfinished[0].clone()));
    window.plays("1 2 4 5 7", saved);
    let counted: Vec<_> = saved.results.iter().map(|(key, it)| (key.aided, it.wins)).collect();
    assert_eq!(counted, [(false, 1), (true, 1)]);
    assert_eq!(saved.games.dropped, [1, 7].map(|id| (id, CountedAs::Uncounted)));
}

#[test]
fn a_game_still_counts_if_the_file_was_removed_or_an_older_copy_put_back_while_it_was_played() {
    for earlier_wins in 0..3 {
        let mut older = Saved::default();
        for id in 0..earlier_wins {
            older.apply(&win(id.into()));
        }
        let [mut window, _] = two_windows(&mut older.clone());
        assert_eq!(window.plays("1 2 4 5 7", &mut older), None);
        assert_eq!(wins(&older), earlier_wins + 1);
    }
}

#[test]
fn only_the_latest_thousand_finished_games_are_remembered_in_the_state() {
    let mut saved = Saved::default();
    for id in 0..1005 {
        saved.apply(&win(id));
    }
    assert!(saved.games.dropped.iter().map(|&(id, _)| id).eq(5..1005));
}

#[test]
fn one_row_of_the_menu_leaves_the_others_alone() {
    let mut saved = Saved::default();
    saved.apply(&Change::Menu(MenuChoice::Mark(Mark::O)));
    saved.apply(&Change::Menu(MenuChoice::Trap(true)));
    assert_eq!((saved.menu.mark, saved.menu.trap), (Some(Mark::O), Some(true)));
}
