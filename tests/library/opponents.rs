//! How each computer player chooses.

use std::collections::BTreeSet;

use tictactoe::{Dice, Move, Opponent, Position, Rules};

use crate::{assert_even, cell, position, position_on};

/// Every spot that a player is seen to choose, over many seeds.
fn choices(name: &str, position: &Position) -> Vec<u8> {
    let opponent = Opponent::named(name).unwrap();
    let spots = (0..200).filter_map(|seed| opponent.choose(position, &mut Dice::new(seed)));
    spots.map(|cell| cell.spot()).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn adjacent_tries_right_left_above_below_from_every_cell() {
    let orders: [&[u8]; 9] = [
        &[2, 4],
        &[3, 1, 5],
        &[2, 6],
        &[5, 1, 7],
        &[6, 4, 2, 8],
        &[5, 3, 9],
        &[8, 4],
        &[9, 7, 5],
        &[8, 6],
    ];
    for (last, order) in (1..).zip(orders) {
        for taken in 0..=order.len() {
            let moves: String = order[..taken].iter().map(|spot| format!("{spot} ")).collect();
            // Springing the trap is a last choice too, and completes no line.
            let position = position(&format!("{moves}{last}t"));
            let expected: Vec<u8> = match order.get(taken) {
                Some(&next) => vec![next],
                None => (1..=9).filter(|spot| !order.contains(spot)).collect(),
            };
            assert_eq!(choices("adjacent", &position), expected, "{moves}{last}");
        }
        let marked = position("").after(Move::Marked(cell(last))).unwrap();
        assert_eq!(choices("adjacent", &marked), [order[0]]);
    }
}

#[test]
fn adjacent_opens_at_random_and_does_not_wrap_on_a_larger_board() {
    assert_eq!(choices("adjacent", &position("")), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(choices("adjacent", &position_on(Rules::new(5, 4).unwrap(), false, "10")), [9]);
}

#[test]
fn adjacent_and_random_forget_a_sprung_trap() {
    assert_eq!(choices("adjacent", &position("5t 9 4")), [5]);
    assert_eq!(choices("random", &position("5t 9 4")), [1, 2, 3, 5, 6, 7, 8]);
}

#[test]
fn random_is_uniform() {
    let (mut dice, mut counts) = (Dice::new(1), [0; 9]);
    for _ in 0..9_000 {
        let chosen = Opponent::named("Random").unwrap().choose(&position(""), &mut dice).unwrap();
        counts[usize::from(chosen.spot() - 1)] += 1;
    }
    assert_even(counts);
}

#[test]
fn nothing_is_chosen_for_a_person_or_after_the_end() {
    assert_eq!(choices("human", &position("")), []);
    assert_eq!(choices("adjacent", &position("1 4 2 5 3")), []);
    assert_eq!(Opponent::named("nobody"), None);
}
