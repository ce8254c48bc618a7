//! The solver, against answers that were reached without it.

use std::collections::HashSet;

use tictactoe::{Mark, Move, Position, Rules, solve};

use crate::oracle::Oracle;
use crate::{cell, empty_cells, position, position_on};

fn scores(position: &Position) -> Vec<i32> {
    let analysis = solve(position);
    let cells = empty_cells(position);
    let scores: Vec<i32> = cells.iter().map(|&cell| analysis.score(cell).unwrap()).collect();
    let top = scores.iter().max().copied();
    let best: Vec<_> = cells.into_iter().filter(|&cell| analysis.score(cell) == top).collect();
    assert_eq!((analysis.is_exact(), analysis.best()), (true, best));
    scores
}

#[test]
fn every_reachable_3x3_position_agrees_with_the_oracle() {
    let rules = Rules::default();
    let (mut oracle, mut seen) = (Oracle::new(rules), HashSet::new());
    let mut pending = vec![Position::new(rules, Mark::O), Position::with_trap(rules, Mark::O)];
    pending.extend([position(""), position_on(rules, true, "")]);
    while let Some(position) = pending.pop() {
        let marks: Vec<_> = (1..=9).map(|spot| position.mark_at(cell(spot))).collect();
        if position.outcome().is_some()
            || !seen.insert((marks, position.to_move(), position.trap()))
        {
            continue;
        }
        assert_eq!(scores(&position), oracle.scores(&position), "{position:?}");
        for cell in empty_cells(&position) {
            let moves = [Move::Marked(cell), Move::Sprang(cell)];
            pending.extend(moves.into_iter().filter_map(|played| position.after(played).ok()));
        }
    }
    // Without a trap there are 5,478 - 958 unfinished positions for each side that starts.
    let plain = seen.iter().filter(|(.., trap)| *trap == tictactoe::Trap::Absent).count();
    assert_eq!(plain, 2 * 4_520);
    let traps: HashSet<_> = seen.iter().map(|(.., trap)| trap).collect();
    assert_eq!(traps.len(), 2 + 9, "absent, hidden, and sprung in each spot");
}

#[test]
fn every_solved_position_agrees() {
    let mut checked = 0;
    for line in include_str!("../data/solved.jsonl").lines() {
        let solved: serde_json::Value = serde_json::from_str(line).unwrap();
        let number = |name: &str| solved[name].as_u64().unwrap() as u8;
        if number("size") > 3 {
            continue;
        }
        let rules = Rules::new(number("size"), number("line")).unwrap();
        let position =
            position_on(rules, solved["trap"] == true, solved["moves"].as_str().unwrap());
        let analysis = solve(&position);
        let score = |cell: tictactoe::Cell| (cell.spot().to_string(), analysis.score(cell));
        let scores: serde_json::Value = empty_cells(&position).into_iter().map(score).collect();
        assert_eq!(scores, solved["scores"], "{line}");
        assert_eq!(analysis.out_of(), i32::from(number("out_of")), "{line}");
        checked += 1;
    }
    assert_eq!(checked, 54);
}

#[test]
fn the_known_openings_of_3x3() {
    assert_eq!(scores(&position("")), [0; 9]);
    assert_eq!(scores(&position_on(Rules::default(), true, "")), [2, -1, 2, -1, 3, -1, 2, -1, 2]);
}

#[test]
fn a_finished_game_has_no_scores() {
    let analysis = solve(&position_on(Rules::default(), true, "1 4 2 5 3"));
    assert_eq!((analysis.best(), analysis.score(cell(9)), analysis.out_of()), (vec![], None, 1));
}
