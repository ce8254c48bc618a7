//! Tests that the explanations of a puzzle's answer and of wrong moves are true.

use super::plain_search::{ANY_LENGTH, PlainSearch};
use super::{TRAPPED, WINS, at_level, found, made, spec};
use crate::ai::Split;
use crate::ai::engine::EngineCache;
use crate::app::puzzle::{
    Attempt, Failure, Goal, Lesson, LessonKind, MoveVerdict, OwnGame, Pending, Puzzle, PuzzleSpec,
    RareKind,
};
use crate::game::board::{Cell, Cells, Numbering};
use crate::ui::wording::Voice;
use crate::ui::wording::lesson::LessonText;
use crate::{Limit, Mark, Position, Record, Rules};

fn attempt(puzzle: &Puzzle) -> Attempt {
    Attempt::new(Pending { puzzle: puzzle.clone(), is_missed: false })
}

fn taught(puzzle: &Puzzle) -> (Lesson, String) {
    let verdict =
        attempt(puzzle).check_for_answer().answer(&Limit::none(), &mut EngineCache::default());
    let Some(MoveVerdict::Ends(lesson)) = verdict else { panic!("{verdict:?} for {puzzle:?}") };
    let voice = Voice::written(Numbering::new(puzzle.record.rules(), false));
    let LessonText { sentences, named, .. } = LessonText::of(&lesson, voice);
    let is_own = lesson.own_move.is_some();
    assert!(sentences.len() <= 3 + usize::from(puzzle.record.has_trap()) + 2 * usize::from(is_own));
    assert!(puzzle.solutions.contains(lesson.cell));
    if puzzle.goal != Goal::Odds {
        let numbers = sentences.iter().flat_map(|it| it.split(|c: char| !c.is_ascii_digit()));
        let spots = numbers.filter_map(|it| puzzle.record.rules().cell(it.parse().ok()?));
        assert_eq!(spots.collect::<Cells>(), named, "{sentences:?}");
    }
    (lesson, sentences.join(" "))
}

/// Returns the list of spots that follows `words` in `text`.
fn spots_after(text: &str, words: &str) -> Cells {
    let Some((_, rest)) = text.split_once(words) else { return Cells::NONE };
    let listed = rest.split([' ', ',', '.']).filter(|word| !["", "and", "or"].contains(word));
    listed
        .map_while(|word| word.parse::<u8>().ok())
        .map(|spot| Cell::from_index(spot - 1))
        .collect()
}

#[test]
fn a_wins_lesson_names_its_real_threats_and_its_fork() {
    let small = [2, 3].into_iter().flat_map(|moves| made(Goal::Win(moves), Rules::default(), 20));
    for puzzle in
        small.chain(WINS.iter().chain(TRAPPED.iter()).filter(|it| it.goal != Goal::Defend).cloned())
    {
        let (lesson, text) = taught(&puzzle);
        let search = &mut PlainSearch::new(puzzle.record.rules());
        let attack: Vec<_> = lesson.sequence().unwrap().attack().collect();
        assert_eq!(Goal::Win(attack.len() as u8), puzzle.goal);
        let threats = |after: Position| search.completing(&after.after_lost_turn());
        let fork = attack[attack.len() - 2];
        assert!(text.contains(&format!("pot {} makes a fork", fork.cell)), "{text}");
        assert_eq!(spots_after(&text, "at once, at "), threats(fork.after()), "{text}");
        if attack.len() > 2 {
            assert_eq!(
                spots_after(&text, "threatens to win at "),
                threats(attack[0].after()),
                "{text}"
            );
        }
        let prepared =
            spots_after(&text, "prepares forks at ") | spots_after(&text, "prepares a fork at ");
        if !prepared.is_empty() {
            assert_eq!(prepared, search.winning(&attack[0].after().after_lost_turn(), 2), "{text}");
        }
    }
}

#[test]
fn a_defences_lesson_names_a_win_that_would_have_come() {
    let large = (0..30).map(|seed| found(at_level(3 + seed as usize % 10, 1, 8, seed)));
    for puzzle in made(Goal::Defend, Rules::default(), 40).into_iter().chain(large) {
        let (lesson, text) = taught(&puzzle);
        let threat = lesson.sequence().unwrap();
        let passed = puzzle.record.position().after_lost_turn();
        let wins =
            PlainSearch::new(passed.rules()).winning(&passed, threat.attack().count() as u32);
        let named = spots_after(&text, "threatening a fork at ")
            | spots_after(&text, "threatening forks at ")
            | spots_after(&text, "moves, with ");
        assert!(threat.winner == passed.mover() && (named - wins).is_empty(), "{text}");
        assert!(
            !named.is_empty()
                || text.contains(&format!(
                    "{} forks.",
                    ["four", "five", "six"][wins.len() as usize - 4]
                )),
            "{text}"
        );
        assert_eq!(text.contains("Only"), puzzle.solutions.len() == 1);
        assert!(text.contains("holds the draw: "), "no reason in {text}");
    }
}

#[test]
fn a_lesson_starts_with_what_the_trap_changes_and_choosing_the_trap_is_wrong() {
    for puzzle in TRAPPED.iter() {
        let (_, text) = taught(puzzle);
        let position = puzzle.record.position();
        let (trap, free) = (position.trap().sprung().unwrap(), position.without_trap());
        let search = &mut PlainSearch::new(free.rules());
        let first = text.split_once(". ").unwrap().0;
        let is_true = match first.split_once(' ').unwrap() {
            (_, "line through the trap is no threat") => {
                search.completing(&free.after_lost_turn()).contains(trap)
            }
            (_, "line through the trap can never be filled") => {
                search.completing(&free).contains(trap)
            }
            (_, rest) => {
                let cell = spots_after(first, "Spot ").first().unwrap_or(trap);
                let moves = (2..=6).find(|&moves| search.can_win(&free, moves)).unwrap();
                rest.contains("the trap")
                    && search.winning(&free, moves).contains(cell)
                    && !search.winning(position, moves).contains(cell)
            }
        };
        assert!(is_true, "{text} for {}", puzzle.record);
        let verdict = attempt(puzzle)
            .check(trap)
            .unwrap()
            .answer(&Limit::none(), &mut EngineCache::default());
        assert!(matches!(verdict, Some(MoveVerdict::Wrong(_))), "{}", puzzle.record);
    }
}

#[test]
fn a_lesson_from_your_own_game_starts_with_why_your_move_failed() {
    for (you, game, lesson) in [
        (
            Mark::X,
            "4 5 6 1 9 3 2 7",
            "Your spot 6 loses: O then has a win in three moves, with 9, then a fork at 7. Any of the six other spots holds the draw.",
        ),
        (
            Mark::O,
            "1 4 2 3 5 8 9",
            "Your spot 4 loses: X then has a win in three moves, with 5, then a fork at 3. Only spot 5 holds the draw: it gets there first.",
        ),
        (
            Mark::X,
            "1 2 3 5 8 4 6 9 7",
            "Your spot 3 misses the win: O answers at 5. Spot 4 threatens to win at 7, so O must block. Then spot 5 makes a fork: two threats at once, at 6 and 9. Spots 5 and 7 are as good.",
        ),
    ] {
        let record = game.parse::<Record>().unwrap().into();
        let rare = Some(RareKind::Blunder([OwnGame { id: 1, you, record }].into()));
        let puzzle = found(PuzzleSpec { rare, ..spec(Goal::Win(2), Rules::default(), 1) });
        assert_eq!(taught(&puzzle).1, lesson);
    }
}

#[test]
fn the_places_in_a_lesson_on_odds_add_up_to_the_scores_and_the_other_move_is_best_with_no_trap() {
    let search = &mut PlainSearch::new(Rules::default());
    for puzzle in made(Goal::Odds, Rules::default(), 60) {
        let (lesson, text) = taught(&puzzle);
        let position = &lesson.before;
        let LessonKind::Odds(split, Some(other)) = lesson.kind else { panic!("{lesson:?}") };
        let sentences: Vec<_> = text.split(". ").collect();
        for (cell, Split { wins, draws, losses }, said) in
            [(lesson.cell, split, sentences[0]), (other.cell, other.split, sentences[1])]
        {
            assert_eq!(wins | draws | losses, position.empty());
            assert_eq!(wins.len() as i32 - losses.len() as i32, search.odds(position, cell));
            for (verb, cells) in [("wins", wins), ("loses", losses)] {
                let named = ["the trap is", "it is"]
                    .map(|it| spots_after(said, &format!("{verb} if {it} at ")));
                let is_the_rest = said.contains(&format!("otherwise {verb}"))
                    || said.contains(&format!("{verb} wherever"));
                assert!(named[0] | named[1] == cells || is_the_rest, "{said} {cells:?}");
            }
        }
        let top = position.empty().iter().map(|cell| search.result(position, cell)).max().unwrap();
        assert_eq!(search.result(position, other.cell), top);
        assert_eq!(
            search.result(position, lesson.cell) == top,
            text.contains("as good with no trap")
        );
    }
}

#[test]
fn every_wrong_move_fails_as_it_is_said_to() {
    let rules = Rules::default();
    let search = &mut PlainSearch::new(rules);
    let cache = &mut EngineCache::default();
    for puzzle in [Goal::Win(2), Goal::Win(3), Goal::Defend]
        .into_iter()
        .flat_map(|goal| made(goal, rules, 20))
    {
        let position = puzzle.record.position();
        for cell in (position.empty() - puzzle.solutions).iter() {
            let after = position.after_choosing(cell);
            match (attempt(&puzzle).check(cell).unwrap().answer(&Limit::none(), cache), puzzle.goal)
            {
                (Some(MoveVerdict::Wrong(Failure::Answered(reply))), Goal::Win(moves)) => {
                    let next = after.after_choosing(reply);
                    assert!(
                        next.outcome().is_some() || !search.can_win(&next, u32::from(moves) - 1)
                    );
                }
                (Some(MoveVerdict::Wrong(Failure::Loses)), Goal::Defend) => {
                    assert!(search.can_win(&after, ANY_LENGTH))
                }
                other => panic!("{other:?}"),
            }
        }
    }
}
