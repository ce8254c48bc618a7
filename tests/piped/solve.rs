//! Tests `tictactoe solve`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{refusal, transcript};

fn solve(args: &str) -> String {
    transcript(&format!("solve {args}"), "")
}

#[test]
fn the_json_of_the_trap_opening() {
    assert_eq!(
        solve("--trap --json"),
        r#"{"to_move":"X","exact":true,"out_of":9,"scores":{"1":2,"2":-1,"3":2,"4":-1,"5":3,"6":-1,"7":2,"8":-1,"9":2},"best":[5],"result":null,"advised":[5],"sequence":null,"safe":[1,3,5,7,9]}"#.to_owned() + "\n"
    );
}

#[test]
fn a_finished_game_has_a_result_and_no_scores() {
    for (args, result) in
        [("1 4 2 5 3", "X"), ("--first o 1 4 2 5 3", "O"), ("--trap 1 3 5t 2 6 7 8 5t 9 4", "draw")]
    {
        let rest = r#"{"to_move":null,"exact":true,"out_of":1,"scores":{},"best":[],"result":"#;
        assert_eq!(
            solve(&format!("--json {args}")),
            format!("{rest}\"{result}\",\"advised\":[],\"sequence\":null,\"safe\":[]}}\n")
        );
    }
    assert!(solve("1 4 2 5 3").ends_with("7 | 8 | 9\nPlayer X wins!\n"));
}

#[test]
fn moves_are_separated_by_spaces_or_commas() {
    for moves in ["1,5t,2", "1, 5T, 2,", "1\t5t\n02"] {
        assert_eq!(solve(&format!("--trap {moves}")), solve("1 5t 2 --trap"));
    }
}

#[test]
fn the_text_shows_scores_and_the_best_spots() {
    let text = solve("1");
    assert!(
        text.starts_with("   X | 2:-1 | 3:-1\n-----+------+-----\n4:-1 | 5: 0 | 6:-1\n"),
        "{text}"
    );
    assert!(text.contains("It's O's turn. Best: spot 5.\nThat is a draw"));
}

#[test]
fn an_impossible_list_names_the_move_and_the_cause() {
    for (args, message) in [
        ("5 5", "move 2 ('5'): that spot is already taken"),
        ("1 4 2 5 3 9", "move 6 ('9'): the game is already over"),
        ("--trap 5t 6t", "move 2 ('6t'): there is one trap, and it was sprung in spot 5"),
        ("5t", "move 1 ('5t'): this game has no trap; add --trap"),
        ("--trap 5t 5", "move 2 ('5'): that spot is the trap, which cannot be marked; write 5t"),
        ("--trap 5 5t", "move 2 ('5t'): that spot is already taken"),
        ("10", "move 1 ('10'): a move is a spot from 1 to 9"),
        ("1 -1", "move 2 ('-1'): a move is a spot from 1 to 9"),
        ("\x1b[2J", "move 1 ('[2J'): a move is a spot"),
        ("--first alternate", "possible values: x, o"),
    ] {
        let refusal = refusal(&format!("solve {args}"));
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn size_and_line_choose_the_board() {
    let top_row = "1 9 2 10 3";
    assert!(solve(&format!("--size 4 --line 3 {top_row}")).ends_with("Player X wins!\n"));
    assert!(solve(&format!("--size 4 {top_row}")).contains("Best: spot 4."));
    for (size, line) in [(3, 3), (4, 4), (5, 4), (6, 4), (7, 5), (8, 5)] {
        let moves: String = (1..line).map(|spot| format!("{spot} {} ", spot + size)).collect();
        assert!(solve(&format!("--size {size} {moves}{line}")).ends_with("Player X wins!\n"));
    }
}

#[test]
fn when_time_runs_out_unproven_scores_are_null_and_the_best_is_an_estimate() {
    let report: serde_json::Value =
        serde_json::from_str(&solve("--size 8 --trap --time-limit 0.05 --json")).unwrap();
    assert_eq!((&report["exact"], &report["out_of"]), (&false.into(), &64.into()));
    let scores = report["scores"].as_object().unwrap();
    assert!(scores.len() == 64 && scores.values().all(|score| score.is_null()));
    assert!(!report["best"].as_array().unwrap().is_empty());

    let text = solve("--size 8 --time-limit 0.005");
    assert!(text.contains("64: ?") && text.contains("Best guess: spots"), "{text}");
    assert_eq!(text.matches("not proven in time").count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn with_little_memory_the_tables_stay_small_and_the_answer_is_the_same() {
    for kib in [100_000, 30_000] {
        let args = "--json --size 7 25 17 24 26 33 32";
        let script = format!("ulimit -v {kib}; exec \"$0\" solve {args}");
        let output = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_tictactoe")])
            .output()
            .unwrap();
        let proven = |json: &str| json.split_once("advised").unwrap().0.to_owned();
        assert_eq!(proven(&String::from_utf8(output.stdout).unwrap()), proven(&solve(args)));
    }
}

#[test]
fn best_has_every_top_score_and_advised_only_the_quickest() {
    assert!(solve("--json 1 3 2 4 5 7").ends_with(
        "\"best\":[6,8,9],\"result\":null,\"advised\":[8,9],\"sequence\":[8],\"safe\":[6,8,9]}\n"
    ));
}

#[test]
fn safe_lists_the_spots_that_cannot_lose() {
    for (game, safe) in [
        ("1", "[5]"),
        ("5", "[1,3,7,9]"),
        ("1 4", "[2,3,5,6,7,8,9]"),
        ("1 4 2", "[]"),
        // If 3 is the trap, O wins at 6. So only the block is safe, though its odds are worse.
        ("--trap 1 4 2 5", "[6]"),
        ("--trap 1 5 2 9", "[3]"),
    ] {
        let json = solve(&format!("--json {game}"));
        assert!(json.ends_with(&format!("\"safe\":{safe}}}\n")), "{game}: {json}");
    }
}

#[test]
fn the_sequence_of_a_forced_win_is_legal_and_ends_the_game() {
    let solved = |args: &str| -> serde_json::Value {
        serde_json::from_str(&transcript(&format!("solve --json {args}"), "")).unwrap()
    };
    for (game, plies) in [("1 4", 5), ("1 4 2", 4), ("--size 5 13 1 12 2", 3), ("trap 5t 1 2 4", 0)]
    {
        let sequence = solved(game)["sequence"].as_array().cloned().unwrap_or_default();
        assert_eq!(sequence.len(), plies, "{game}");
        let spots = sequence.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        assert_eq!(solved(&format!("{game} {spots}"))["result"] == "X", plies > 0);
    }
    for game in ["5", "--trap 1 4 2 5", "1 4 2 5 3"] {
        assert!(solved(game)["sequence"].is_null(), "{game}");
    }
}

/// Returns the exit code and output of `solve -`, after checking that they are the same if the
/// lines arrive one by one.
fn solve_input(input: &str) -> (Option<i32>, String) {
    let at_once = crate::run("solve - --json", input.as_bytes());
    let child = crate::spawn("solve - --json");
    for line in input.split_inclusive(['\r', '\n']) {
        child.stdin.as_ref().unwrap().write_all(line.as_bytes()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(15));
    }
    assert_eq!(child.wait_with_output().unwrap(), at_once, "{input}");
    (at_once.status.code(), String::from_utf8(at_once.stdout).unwrap())
}

#[test]
fn each_line_of_the_input_is_solved_and_a_bad_one_does_not_stop_the_rest() {
    let (code, text) = solve_input("-X-/---/---\r\n\r\n100020000\r\nb1");
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    assert_eq!((code, lines.len()), (Some(2), 3));
    assert_eq!([lines[0], lines[2]], [&solve("--json 2"); 2]);
    assert!(lines[1].starts_with("{\"error\":\"the digit in cell 2 is ambiguous"), "{text}");
    assert_eq!(solve("-X- --- --- --json"), lines[0]);
    assert!(transcript("review -", "1. 1 4\n2. 2 9\n3. c1\n").contains("O's blunder at move 2"));
}

#[test]
fn a_grid_on_several_lines_is_one_board_among_positions_on_one() {
    let expected = solve("--json XO./.X./..O");
    let own_grid = transcript("--opponent human --no-trap", "1\n2\n5\n9\n");
    let own_grid: Vec<_> = own_grid.lines().filter(|line| line.contains(['|', '+'])).collect();
    for grid in [
        &own_grid[own_grid.len() - 5..].join("\n"),
        "XO.\n.X.\n..O",
        "XO \r\n X \r\n  O",
        "X O 3\n4 X 6\n7 8 O",
        "X\tO\t\n\tX\t\n\t\tO",
        "['X', 'O', '-']\n['-', 'X', '-']\n['-', '-', 'O']",
        " X | O |\n~~~~~~~~~~~\n   | X |\n~~~~~~~~~~~\n   |   | O",
        " X | O |\n———————————\n   | X |\n———————————\n   |   | O",
        " X | O |\n-----------\n   | X |\n-----------\n   |   | O",
        "X | O | 3\n---------\n4 | X | 6\n---------\n7 | 8 | O",
        "---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------",
        "|   |   |   |\n|---|---|---|\n| X | O |   |\n|   | X |   |\n|   |   | O |",
        "┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │ O │\n└───┴───┴───┘",
    ] {
        let input = format!("1 2 5 9\n{grid}\nXO./.X./..O\n{grid}\n\n{grid}");
        if !grid.starts_with("---------") {
            assert_eq!(solve_input(&input), (Some(0), expected.repeat(5)), "{grid}");
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        assert_eq!(
            command.args(["solve", grid, "--json"]).output().unwrap().stdout,
            expected.as_bytes(),
            "{grid}"
        );
    }
}

#[test]
fn a_line_that_is_also_a_position_stays_with_a_grid_that_has_begun() {
    for (grid, board) in [
        ("X 2 3\n4 5 6\n7 8 9", "1"),
        ("X,O,X\nO,X,O\n,,", "XOX/OXO/..."),
        (",,\n,X,\n,,", "5"),
        ("trap XO.\n.X.\n..O", "trap XO./.X./..O"),
        ("XO.\n.X.\n..O\ntrap", "trap XO./.X./..O"),
        ("XO.\n.X.\n..O trap", "trap XO./.X./..O"),
    ] {
        assert_eq!(solve_input(grid), (Some(0), solve(&format!("--json {board}"))), "{grid}");
    }
}

#[test]
fn a_first_row_that_is_a_position_is_answered_and_the_rest_says_how_to_give_the_grid() {
    for (grid, top) in [
        ("1 2 3\n4 X 6\n7 8 9", "1 2 3"),
        ("1,2,3\n4,X,6\n7,8,9", "1 2 3"),
        ("1 2 3\n4 5 6\n7 8 X", "1 2 3"),
        ("1 2 3 4\n5 X 7 8\n9 10 11 12\n13 14 15 16", "1 2 3 4"),
    ] {
        let (code, text) = solve_input(grid);
        assert!(code == Some(2) && text.starts_with(&solve(&format!("--json {top}"))), "{text}");
        assert!(text.lines().last().unwrap().contains("on one line with / between"), "{text}");
        let board = solve_input(&grid.replace('\n', "/"));
        assert_eq!((board.0, board.1.lines().count()), (Some(0), 1), "{grid}");
    }
    assert!(!solve_input("1 2 3\n\nXO.\n.X.").1.contains("line before"));
    let bordered = "---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------";
    assert!(solve_input(bordered).1.contains("give the grid as an argument"));
    let (code, text) = solve_input("trap\nXO.\n.X.\n..O");
    assert!(code == Some(2) && text.contains("put them after it"), "{text}");
    let answers = solve("--json trap") + &solve("--json XO./.X./..O");
    assert_eq!(solve_input("trap\n\nXO.\n.X.\n..O"), (Some(0), answers));
}

#[test]
fn a_position_is_answered_and_a_long_line_refused_while_the_input_stays_open() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    let mut child = command
        .args(["solve", "-"])
        .arg("--json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let long = "x".repeat(4097);
    for (sent, answer) in [
        ("XO./.X./..O\n", "scores"),
        ("---------\n", "scores"),
        (&long, "over 4 KiB"),
        ("xx\n5\n", "scores"),
    ] {
        child.stdin.as_ref().unwrap().write_all(sent.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(answer), "{sent}");
    }
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_review_takes_a_line_of_the_saved_files_and_says_that_a_board_is_not_enough() {
    let line = "human adjacent x unaided id=0a93d6f1b8c27e45 date=2026-12-25 3x3 3-in-a-row no-trap x-first 1 2 4 5 7";
    for (args, input) in [
        (format!("review {line}"), ""),
        (format!("review finished {line}"), ""),
        ("review -".into(), line),
    ] {
        assert!(
            transcript(&args, input)
                .starts_with("Reviewing the game of 25 December, against Adjacent")
        );
    }
    for board in ["XO./.X./..O", "trap X O . . X . . . O", "XO34X678O"] {
        assert!(
            refusal(&format!("review {board}")).contains("A review needs the moves"),
            "{board}"
        );
    }
}
