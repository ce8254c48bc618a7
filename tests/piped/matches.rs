//! Tests `tictactoe match` against odds worked out without the game's code, and tests `--player`.

use std::collections::HashMap;

use serde_json::Value;

use crate::{lines_with, play, refusal, transcript};

pub(crate) fn report(args: &str) -> Value {
    serde_json::from_str(&transcript(&format!("match {args} --json"), "")).unwrap()
}

/// Asserts that each result's share is within four standard deviations of its exact chance.
fn assert_odds(args: &str, chances: [f64; 3]) {
    let report = report(&format!("{args} --games 200000 --seed 1"));
    for (field, chance) in ["x_wins", "o_wins", "draws"].into_iter().zip(chances) {
        let share = report[field].as_f64().unwrap() / 2e5;
        assert!(
            (share - chance).abs() < 4.0 * (chance * (1.0 - chance) / 2e5).sqrt(),
            "{report} {chances:?}"
        );
    }
}

type Known = HashMap<[u16; 2], [[f64; 3]; 2]>;

/// Returns the chances of an X win, an O win and a draw between two Random players, first with X to
/// move and then with O to move.
fn chances(marks: [u16; 2], trap: u16, known: &mut Known) -> [[f64; 3]; 2] {
    let has_line = |side: usize| {
        [7, 56, 448, 73, 146, 292, 273, 84].iter().any(|line| line & !marks[side] == 0)
    };
    let safe: Vec<u16> =
        (0..9).map(|at| 1 << at).filter(|cell| cell & (marks[0] | marks[1] | trap) == 0).collect();
    if let Some(result) = (0..2).find(|&side| has_line(side)).or(safe.is_empty().then_some(2)) {
        return [std::array::from_fn(|index| f64::from(index == result)); 2];
    }
    if let Some(&found) = known.get(&marks) {
        return found;
    }
    let spring = 1.0 / (safe.len() + 1) as f64;
    let mut by_marking = [[0.0; 3]; 2];
    for (side, cell) in (0..2).flat_map(|side| safe.iter().map(move |cell| (side, cell))) {
        let mut next = marks;
        next[side] |= cell;
        let after = chances(next, trap, known)[1 - side];
        (0..3).for_each(|result| by_marking[side][result] += spring * after[result]);
    }
    // Springing the trap passes the same board to the other side, any number of times, which gives
    // a geometric series.
    let total = |side: usize, result: usize| {
        (by_marking[side][result] + spring * by_marking[1 - side][result]) / (1.0 - spring * spring)
    };
    *known.entry(marks).or_insert([0, 1].map(|side| [0, 1, 2].map(|result| total(side, result))))
}

#[test]
fn random_against_random_has_the_known_odds() {
    assert_odds("random random", [0.5849, 0.2881, 0.1270]);
    assert_odds("random random --first o", [0.2881, 0.5849, 0.1270]);
}

#[test]
fn random_against_random_with_a_trap_has_the_enumerated_odds() {
    let by_trap: Vec<_> = (0..9).map(|at| chances([0, 0], 1 << at, &mut Known::new())[0]).collect();
    assert_odds(
        "random random --trap",
        [0, 1, 2].map(|result| by_trap.iter().map(|odds| odds[result] / 9.0).sum()),
    );
}

#[test]
fn a_match_prints_its_counts_with_intervals_and_a_seed_repeats_it() {
    assert_eq!(
        transcript("match Expert expert --json", ""),
        "{\"x\":\"expert\",\"o\":\"expert\",\"games\":100,\"x_wins\":0,\"o_wins\":0,\"draws\":100}\n"
    );
    let text = transcript("match expert expert", "");
    assert!(text.contains("Expert (O) wins          0    0.00%  0.00% to 3.70%\n"), "{text}");
    assert!(text.contains("100  100.00%  96.30% to 100.00%\n"), "{text}");
    let args = "adjacent random --size 5 --line 3 --trap --first alternate --seed 4";
    assert_eq!(report(args), report(args));
}

#[test]
fn a_match_needs_two_computers_and_a_game() {
    for (args, cause) in [
        ("human random", "possible values: adjacent, random"),
        ("random robot", "invalid value 'robot'"),
        ("random", "<B>"),
        ("random random --games 0", "a whole number from 1"),
        ("random random --games -3", "a whole number from 1"),
    ] {
        assert!(refusal(&format!("match {args}")).contains(cause), "{args}");
    }
}

#[test]
fn a_person_can_play_o_and_two_computers_are_told_apart() {
    let text = play("--player adjacent --opponent human --no-trap --first o", "1 4 7");
    assert_eq!(
        lines_with(&text, "moved"),
        ["The computer moved in spot 2.", "The computer moved in spot 5."]
    );
    assert!(
        text.contains("O | X | 3\n") && text.contains("Player O wins!\n") && !text.contains("turn")
    );

    let text = play("--player expert --opponent adjacent --no-trap --seed 1", "y y y y no");
    assert!(text.contains("Player X wins! That is Expert (X).\n"));
    assert!(
        text.contains("Expert (X) moved in spot") && text.contains("Adjacent (O) moved in spot")
    );
    assert!(text.contains("Games won: Expert (X) ") && !text.contains("The computer"), "{text}");
}

#[test]
fn rival_stands_between_opportunist_and_expert() {
    for (board, games) in
        [("--size 3", 600), ("--size 3 --trap", 600), ("--size 5", 30), ("--size 8 --trap", 10)]
    {
        let args = format!("rival opportunist {board} --games {games} --first alternate --seed 1");
        let weaker = report(&args);
        assert!(
            weaker["x_wins"].as_u64() > weaker["o_wins"].as_u64().map(|lost| 2 * lost + 5),
            "{weaker}"
        );
        assert_eq!(
            weaker,
            report(&format!("{args} --time-limit 0.000001")),
            "its effort is not timed"
        );
    }
    let stronger = report("rival expert --games 600 --first alternate --seed 1 --trap");
    assert!(
        stronger["o_wins"].as_u64() > stronger["x_wins"].as_u64().map(|won| 2 * won),
        "{stronger}"
    );
}

#[test]
fn expert_starting_on_3x3_wins_less_often_at_each_level() {
    let wins: Vec<_> = (1..=10)
        .map(|level| {
            let report = report(&format!("expert rival:{level} --games 1500 --seed 1"));
            assert_eq!(report["o"], format!("rival:{level}"));
            assert_eq!(report["o_wins"], 0);
            report["x_wins"].as_u64().unwrap()
        })
        .collect();
    assert!(wins[0] > 1050 && (15..=75).contains(&wins[9]), "{wins:?}");
    assert!(wins.is_sorted_by(|more, fewer| more > fewer), "{wins:?}");
    assert_eq!(report("expert rival --games 1500 --seed 1")["x_wins"], wins[4]);
}
