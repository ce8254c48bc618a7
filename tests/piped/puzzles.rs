//! Tests the `puzzle` command, with `--json` and in line mode.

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
            && text.contains("Solved! Spot ")
            && text.contains("your level stays. Level 1 of 12."),
        "{text}"
    );
    let text = transcript(
        "puzzle --moves 3 --size 3 --seed 4",
        format!("{wrong}\nhint\nhint\nundo\n{answer}yes\n"),
    );
    for said in [
        "does not win in 3. Try again",
        "Look at spots",
        "Play spot",
        "not offered in a puzzle",
        "That is it. Spot ",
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

#[test]
fn a_wrong_move_gives_nothing_away_until_the_player_asks_why() {
    for seed in 0..8 {
        let args = format!("puzzle --kind win --seed {seed}");
        let puzzle = json(&format!("{args} --json"));
        let scores = json(&format!("solve --json {}", puzzle["record"].as_str().unwrap()));
        let is_wrong = |spot: &&String| !puzzle["solutions"].to_string().contains(spot.as_str());
        let wrong = scores["scores"].as_object().unwrap().keys().find(is_wrong).unwrap();
        let text = transcript(&args, format!("{wrong}\nwhy\n"));
        let said = format!(
            "? {wrong}\nSpot {wrong} does not win in 2. Try again, or type why to see how it fails.\n"
        );
        assert!(text.contains(&said) && text.contains(&format!("After spot {wrong}, ")), "{text}");
    }
}

#[test]
fn skipping_gives_the_answer_with_its_reason_and_is_only_for_puzzles() {
    let answer = json("puzzle --seed 1 --json")["solutions"][0].clone();
    let text = transcript("puzzle --seed 1", "help\nskip\nskip\nno\n");
    for said in [
        "skip: give up",
        &format!("The answer: Spot {answer} makes a fork: two threats at once"),
        "It counts as a miss.",
        "This puzzle is over.",
    ] {
        assert!(text.contains(said), "{said} in {text}");
    }
    let text = transcript("--opponent human --no-trap", "help\nskip\n");
    assert!(!text.contains("skip: ") && text.contains("Only a puzzle can be given up."), "{text}");
}

#[test]
fn a_screen_reader_hears_the_board_and_the_marks_but_no_threat_and_no_opponent() {
    let args = "puzzle --size 5 --seed 1";
    let record = json(&format!("{args} --json"))["record"].as_str().unwrap().to_owned();
    let text = transcript(&format!("{args} --screen-reader"), "last\nskip\nno\n");
    let (before, _) = text.split_once("to play and win").unwrap();
    assert!(before.contains("The board is 5 by 5. Get 4 in a row to win."), "{text}");
    for (spot, mark) in record.split(' ').skip(4).zip(["X", "O"].into_iter().cycle()) {
        let row = format!("In row {},", (spot.parse::<u8>().unwrap() - 1) / 5 + 1);
        let line = before.lines().find(|line| line.starts_with(&row)).unwrap();
        let held = line.split_once(&format!("{mark} is at")).unwrap().1.split('.').next().unwrap();
        assert!(held.contains(&format!(" {spot}, ")), "{spot} in {line}");
    }
    assert!(text.contains("No move has been made yet."), "{text}");
    assert!(["needs", "Expert", "Games won"].iter().all(|word| !text.contains(word)), "{text}");
}

#[test]
fn the_search_for_a_rare_puzzle_goes_on() {
    let text = transcript("puzzle --size 5 --line 5 --seed 1", "skip\nyes\nskip\nyes\n");
    assert_eq!(text.matches("The answer:").count(), 2, "{text}");
    assert_eq!(text.matches("Level 1 of 12.\nGet 5").count(), 3, "{text}");
}

#[test]
fn a_seed_keeps_its_puzzle_where_flags_choose() {
    for (args, record) in [
        ("--kind defend --size 5 --seed 1", "5x5 4-in-a-row no-trap x-first 2 13 14 8 25 12 18 9"),
        ("--moves 3 --size 5 --seed 2", "5x5 4-in-a-row no-trap x-first 12 14 2 11 17 7 25"),
        ("--kind odds --seed 3", "3x3 3-in-a-row trap x-first 6 3 1 8"),
    ] {
        assert_eq!(json(&format!("puzzle --json {args}"))["record"], record);
    }
}

#[test]
fn a_sprung_trap_is_named_in_lines_and_to_a_screen_reader_and_choosing_it_is_a_miss() {
    for mode in ["--plain", "--screen-reader"] {
        let args = format!("puzzle --seed 1 {mode}");
        // Each answer is read from a run in which that puzzle is given up.
        let mut input = String::new();
        for _ in 0..2 {
            let text = transcript(&args, format!("{input}skip\n"));
            let lesson = text.rsplit_once("The answer:").unwrap().1;
            let after = |words: &str| Some(lesson.split_once(words)?.1[..1].to_owned());
            let mut moves = vec![after("Only spot ").or_else(|| after("Spot ")).unwrap()];
            if let Some((_, threats)) = lesson.split_once("at once, at ") {
                moves.extend([threats[..1].to_owned(), threats[6..7].to_owned()]);
            }
            input += &format!("{}\nyes\n", moves.join("\n"));
        }
        let text = transcript(&args, format!("{input}board\n"));
        assert_eq!(text.matches("The trap is in spot ").count(), 2, "{text}");
        let trap = text.split_once("The trap is in spot ").unwrap().1.split(',').next().unwrap();
        let text = transcript(&args, format!("{input}{trap}\nwhy\n"));
        assert_eq!(text.contains(" T |") || text.contains("|  T\n"), mode == "--plain", "{text}");
        assert!(text.contains("is the trap, and only loses the turn. Try again"), "{text}");
    }
}
