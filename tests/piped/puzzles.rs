//! Puzzles from the shell, and in line mode.

use serde_json::Value;

use super::{refusal, transcript};

fn json(args: &str) -> Value {
    serde_json::from_str(&transcript(args, "")).unwrap()
}

#[test]
fn a_win_is_played_out_after_a_wrong_move_and_two_hints() {
    let puzzle = json("puzzle --moves 3 --size 3 --seed 4 --json");
    let solved = json(&format!("solve --json {}", puzzle["record"].as_str().unwrap()));
    assert_eq!((&puzzle["kind"], &puzzle["moves"]), (&"win".into(), &3.into()));
    assert_eq!(puzzle["solutions"], solved["advised"]);
    let is_wrong = |spot: &&String| {
        !puzzle["solutions"].as_array().unwrap().iter().any(|it| it.as_u64() == spot.parse().ok())
    };
    let wrong = solved["scores"].as_object().unwrap().keys().find(is_wrong).unwrap();
    let own_moves = solved["sequence"].as_array().unwrap().iter().step_by(2);
    let answer: String = own_moves.map(|spot| format!("{spot}\n")).collect();

    let text = transcript("puzzle --moves 3 --size 3 --seed 4", format!("{answer}no\n"));
    assert!(
        text.contains("to play and win in 3.")
            && text.contains("Solved! Level 2 of 12. Solved in a row: 1."),
        "{text}"
    );
    let text = transcript(
        "puzzle --moves 3 --size 3 --seed 4",
        format!("{wrong}\nhint\nhint\nundo\n{answer}yes\n"),
    );
    for said in [
        "does not win in 3:",
        "Look at spots",
        "Play spot",
        "not offered in a puzzle",
        "it counts as a miss. Level 1",
    ] {
        assert!(text.contains(said), "{said} in {text}");
    }
    assert_eq!(
        text.split("another puzzle").nth(1).unwrap().matches("win in 3.").count(),
        1,
        "{text}"
    );
}

#[test]
fn a_request_that_cannot_be_met_is_refused_with_its_reason() {
    for (args, cause) in [
        ("--moves 7 --size 3", "no room for a win in 7"),
        ("--moves 4 --size 3", "no such puzzle was found on 3x3"),
        ("--moves 8", "from 2 to 7"),
        ("--moves 2 --kind odds", "only for a win"),
        ("--kind odds --size 6", "only up to --size 5"),
    ] {
        assert!(refusal(&format!("puzzle --json {args}")).contains(cause), "{args}");
    }
}
