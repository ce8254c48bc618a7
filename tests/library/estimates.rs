//! Tests what the solver and Expert do when they reach their limit.

use tictactoe::{Analysis, Dice, Limit, Mark, Move, Opponent, Outcome, Position, Rules};

use crate::{cell, empty_cells, position_on};

fn on_8x8(trap: bool, moves: &str) -> Position {
    position_on(Rules::of_size(8).unwrap(), trap, moves)
}

fn without_search(position: &Position) -> Analysis {
    tictactoe::solve(position, &Limit::positions(0))
}

#[test]
fn with_no_search_nothing_is_proven_and_the_estimate_is_central() {
    for trap in [false, true] {
        let position = on_8x8(trap, "");
        let analysis = without_search(&position);
        assert!(!analysis.is_exact());
        assert!(empty_cells(&position).into_iter().all(|cell| analysis.score(cell).is_none()));
        assert_eq!(analysis.best(), [28, 29, 36, 37].map(cell));
    }
}

#[test]
fn an_estimate_takes_a_win_in_one_and_else_blocks_one() {
    for trap in [false, true] {
        assert_eq!(without_search(&on_8x8(trap, "1 57 2 58 3 59 4 60")).best(), [cell(5)]);
        assert_eq!(without_search(&on_8x8(trap, "1 57 2 58 3 59 29 60")).best(), [cell(61)]);
    }
    // A line through the sprung trap threatens nothing.
    assert_ne!(without_search(&on_8x8(true, "1 57 61t 58 3 59 29 60")).best(), [cell(61)]);
}

/// Returns the cells where the side to move would win, found by trying them all.
fn wins(position: &Position) -> Vec<tictactoe::Cell> {
    let won = |&cell: &_| position.after(Move::Marked(cell)).ok().and_then(|next| next.outcome());
    empty_cells(position).into_iter().filter(|c| matches!(won(c), Some(Outcome::Win(_)))).collect()
}

/// Returns the position after each reply that leaves the other side no win in one.
fn blocks(position: &Position) -> Vec<Position> {
    let replies = empty_cells(position).into_iter().map(|c| position.after(Move::Marked(c)));
    replies
        .map(Result::unwrap)
        .filter(|next| next.outcome().is_some() || wins(next).is_empty())
        .collect()
}

/// Tells whether the mover wins by making at most `threats` threats in a row. It uses only the
/// rules, and not the solver.
fn has_chain(position: &Position, threats: u32) -> bool {
    let forces = |cell| {
        let next = position.after(Move::Marked(cell)).unwrap();
        // If the move is a threat, at most one reply is safe. Trying two replies is a quick test.
        let safe = |&cell: &_| wins(&next.after(Move::Marked(cell)).unwrap()).is_empty();
        !empty_cells(&next)[..2].iter().all(safe)
            && wins(&next).is_empty()
            && blocks(&next).iter().all(|blocked| has_chain(blocked, threats - 1))
    };
    !wins(position).is_empty() || threats > 0 && empty_cells(position).into_iter().any(forces)
}

#[test]
fn an_estimate_follows_a_chain_of_threats_to_the_win() {
    let opportunist = Opponent::named("opportunist").unwrap();
    let mut long_chains = 0;
    for seed in 0..40 {
        let mut position = on_8x8(false, "");
        let mut dice = Dice::new(seed);
        for _ in 0..26 {
            if let Some(cell) = opportunist.choose(&position, &Limit::none(), &mut dice) {
                position = position.after(Move::Marked(cell)).unwrap();
            }
        }
        if position.outcome().is_some() || has_chain(&position, 1) || !has_chain(&position, 3) {
            continue;
        }
        long_chains += 1;
        while position.outcome().is_none() {
            let analysis = without_search(&position);
            assert_eq!(analysis.score(analysis.best()[0]), Some(1), "seed {seed}");
            position = position.after(Move::Marked(analysis.best()[0])).unwrap();
            if position.outcome().is_none() {
                let defence = without_search(&position).best()[0];
                position = position.after(Move::Marked(defence)).unwrap();
            }
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)), "seed {seed}");
    }
    assert!(long_chains >= 3, "{long_chains}");
}

#[test]
fn in_a_lost_position_on_a_large_board_expert_still_blocks_the_fork() {
    // X's two marks on the diagonal are about to become three, open at both ends.
    let position = position_on(Rules::of_size(6).unwrap(), false, "15 6 22");
    assert!(crate::solve(&position).best().len() > 30, "every move loses");
    for seed in 0..3 {
        let expert = Opponent::named("expert").unwrap();
        let chosen = expert.choose(&position, &Limit::positions(300_000), &mut Dice::new(seed));
        assert!([8, 29].map(cell).contains(&chosen.unwrap()), "{chosen:?}");
    }
}

#[test]
fn a_search_that_counts_positions_repeats_exactly_and_proves_more_with_more() {
    let position = position_on(Rules::of_size(6).unwrap(), false, "15");
    let proven = [0, 3_000, 100_000].map(|allowed| {
        let search = || tictactoe::solve(&position, &Limit::positions(allowed));
        let analysis = search();
        assert_eq!(analysis, search(), "{allowed}");
        empty_cells(&position).into_iter().filter_map(|cell| analysis.score(cell)).count()
    });
    assert!(proven.is_sorted() && proven[0] < proven[2], "{proven:?}");
}
