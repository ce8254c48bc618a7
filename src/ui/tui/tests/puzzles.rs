//! Tests of a puzzle's page and its lesson.

use super::everywhere::solve;
use super::{Table, side_text};
use crate::app::controller::{Input, Intent, SearchResult, View};
use crate::app::profile::{Journal, Saved};
use crate::app::puzzle::{History, Kind, Progress, Puzzle, PuzzleFilter, PuzzleSpec};
use crate::app::series::{PartialSettings, Series};
use crate::ui::tui::keys::Action;
use crate::ui::wording::Voice;
use crate::ui::wording::lesson::LessonText;
use crate::{Limit, Rules};

fn at_level(level: usize, seed: u64) -> Table {
    at_turn(level, 0, seed)
}

/// Opens the puzzles at this level, for a player who has already been given `number` of them.
fn at_turn(level: usize, number: u64, seed: u64) -> Table {
    let mut saved = Saved::default();
    saved.puzzles.count = number;
    saved.puzzles.progress = Progress::new(level, 3).unwrap();
    let presets = PartialSettings::default();
    Table::launch(presets, Series::new(presets.or_defaults(), seed), Journal::new(saved), true)
}

fn puzzle(table: &Table) -> Puzzle {
    table.controller().view().game().unwrap().puzzle.unwrap().attempt.puzzle.clone()
}

fn wrong_spot(table: &Table) -> String {
    let puzzle = puzzle(table);
    (puzzle.record.position().empty() - puzzle.solutions).first().unwrap().to_string()
}

fn progress(table: &Table) -> (usize, u32) {
    let progress = table.controller().journal().saved().puzzles.progress;
    (progress.level(), progress.run)
}

#[test]
fn the_page_has_the_task_the_level_and_the_run_and_no_moves() {
    let mut table = at_level(1, 0);
    let check = |table: &mut Table, standing: &str| {
        table.shows("to play and win in 2").shows(standing).hides("Moves").hides("Expert");
    };
    check(table.press("p\n"), "Level 1  ·  3 solved in a row");
    check(
        solve(&mut table).shows("Solved!").shows("Up to level 2."),
        "Level 2  ·  4 solved in a row",
    );
    check(table.press("w").shows("What follows"), "Level 2 of 12.");
    table.press("\x1b").click("Enter next").shows("to play and hold the draw.");
    assert_eq!(table.series().tally().games(), 0);
}

#[test]
fn a_puzzle_that_is_left_is_there_next_time_with_its_miss_which_counts_once() {
    let mut table = at_level(2, 0);
    let first = puzzle(table.press("p\n"));
    assert_eq!((puzzle(table.press("\x1b\n")), progress(&table)), (first.clone(), (2, 3)));
    let wrong = wrong_spot(&table);
    table.press(&wrong).shows("Try again").press("\x1b\n").shows("missed this one already");
    solve(table.press(&wrong)).shows("It counts as a miss.");
    assert_eq!((puzzle(&table), progress(&table)), (first.clone(), (1, 0)));
    assert_ne!(puzzle(table.press("\n")).key(), first.key());
}

#[test]
fn giving_up_shows_the_answer_and_is_a_miss_at_any_point() {
    for has_moved in [false, true] {
        let mut table = at_level(2, 1);
        table.press("p\n");
        if has_moved {
            table.burst(&table.solution());
        }
        table.burst("g").shows("The answer:").shows("makes a fork").shows("It counts as a miss.");
        assert_eq!(progress(&table), (1, 0));
    }
}

#[test]
fn asking_why_costs_nothing_when_there_is_nothing_to_show() {
    let mut table = at_level(1, 0);
    solve(table.press("p\n")).press("\n").shows("hold the draw");
    assert_eq!(progress(table.press("w").shows("nothing to show")), (2, 4));
    table.press(&wrong_spot(&table)).shows("loses. Try again").press("w").shows("What follows");
}

#[test]
fn a_level_sets_no_puzzle_that_the_window_cannot_hold_and_a_larger_one_waits() {
    let mut table = at_level(6, 0);
    let large = puzzle(table.press("p\n"));
    assert_eq!(large.record.rules().size(), 8);
    table.press("\x1b").screen(40, 12);
    for _ in 0..5 {
        assert!(table.press("\n").screen(40, 12).contains("to play"));
        table.press("g");
    }
    table.press("\x1b").screen(80, 24);
    assert_eq!(puzzle(table.press("\n")), large);
}

#[test]
fn solving_the_highest_level_is_an_event_that_is_remembered() {
    let mut table = at_level(12, 0);
    solve(table.press("p\n")).shows("★ ★").shows("You solved level 12, the highest");
    table.press("\ng\x1b").shows("Level 11 of 12").shows("You have solved level 12.");
}

#[test]
fn a_search_that_finds_nothing_is_followed_by_another_with_a_sign() {
    let mut table = at_level(1, 0);
    table.press("p").type_ahead("\n").shows("Making a puzzle");
    for _ in 0..20 {
        let job = table.app.driver.background_job.take().unwrap();
        table.give(Input::SearchResult(job.number, SearchResult::Puzzle(None)));
        table.shows("Still looking");
    }
    table.think().shows("to play and win in 2");
}

#[test]
fn every_lesson_is_whole_in_the_smallest_window_for_its_board_and_at_80_by_24() {
    let made =
        [(Kind::Win, 3, 3, 4), (Kind::Defend, 3, 0, 9), (Kind::Odds, 3, 0, 9)].into_iter().chain([
            (Kind::Win, 5, 5, 1),
            (Kind::Win, 6, 6, 1),
            (Kind::Defend, 5, 0, 3),
            (Kind::Odds, 5, 0, 3),
        ]);
    for (kind, size, moves, count) in made {
        let filter = PuzzleFilter {
            kind: Some(kind),
            rules: Rules::of_size(size).ok(),
            moves: (moves > 0).then_some(moves),
        };
        for seed in 0..count {
            let first =
                PuzzleSpec::new(filter, History::default(), 8, seed).generate(&Limit::none());
            let mut table = at_level(1, 0);
            table
                .app
                .request([Intent::Puzzles(PuzzleFilter::default(), Some(Box::new(first.unwrap())))])
                .unwrap();
            table.press("g");
            assert_lesson_is_whole(&mut table, "your level stays");
        }
    }
}

#[test]
fn the_lessons_of_the_ladder_are_whole_too_whether_solved_or_given_up() {
    for level in 2..=Progress::LEVELS {
        // After 2 or 6 earlier puzzles, the next has a sprung trap. Its goal is a win or a draw.
        for (number, is_solved) in [(2, level % 2 == 0), (2, level % 2 == 1), (6, level % 2 == 0)] {
            let mut table = at_turn(level, number, level as u64);
            if is_solved {
                solve(table.press("p\n"))
            } else {
                table.press("p\ng")
            };
            assert_lesson_is_whole(&mut table, "level");
        }
    }
}

/// Checks that every word of the lesson is on screen, and that every spot that it names shows its
/// number.
fn assert_lesson_is_whole(table: &mut Table, about_level: &str) {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let View::Lesson(view) = table.controller().view() else { panic!("no lesson") };
    let verdict = crate::ui::wording::puzzle::verdict(view.result.ending);
    let about_level =
        if verdict == "The answer:" && about_level == "level" { "miss" } else { about_level };
    let voice = Voice::written(table.controller().numbering());
    let LessonText { sentences, named, .. } = LessonText::of(&view.result.lesson, voice);
    let lesson = sentences.join(" ");
    let least = table.needs();
    for (width, height) in [(least.width, least.height), (60, 22), (80, 24), (160, 50)] {
        let screen = table.screen(width, height);
        let said = if width < 80 { words(&screen) } else { side_text(&screen) };
        assert!(said.contains(verdict) || said.contains("You solved level"), "{screen}");
        if screen.contains("Press ↓ for more.") {
            for sentence in &sentences {
                assert!(
                    words(&table.screen(width, height)).contains(sentence),
                    "{sentence}\n{screen}"
                );
                table.type_ahead("v");
            }
            table.key(crossterm::event::KeyCode::Home);
        } else {
            assert!(said.contains(&lesson), "{lesson}\n{screen}");
        }
        assert!(width < 80 || said.contains(about_level), "{screen}");
        let buffer = table.buffer(width, height);
        for (area, action) in table.targets() {
            if let Action::Point(cell) = action
                && named.contains(cell)
            {
                let text: String = area.positions().map(|at| buffer[at].symbol()).collect();
                let digits: String = text.matches(char::is_numeric).collect();
                assert_eq!(digits, cell.to_string(), "{screen}");
            }
        }
    }
}

#[test]
fn a_sprung_trap_is_marked_and_choosing_it_is_a_miss() {
    for seed in 0..6 {
        let mut table = at_turn(3, 2, seed);
        let trap = puzzle(table.press("p\n")).record.position().trap().sprung().unwrap();
        assert!(table.shows("TRAP!").screen(40, 14).contains("TRAP!"));
        table.screen(80, 24);
        table.press(&format!("{trap}\n")).shows("is the trap, and only loses the turn.");
        assert_eq!(progress(&table), (2, 0));
        solve(&mut table).shows("the trap");
    }
}

#[test]
fn how_to_play_is_shown_on_the_first_levels_only() {
    for level in 1..=4 {
        let screen = at_level(level, 0).press("p\n").screen(100, 30);
        assert_eq!(screen.contains("How to play"), level <= 2, "{screen}");
    }
}
