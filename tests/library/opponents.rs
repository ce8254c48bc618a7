//! Tests how each computer player chooses its move.

use std::collections::{BTreeSet, HashSet};

use tictactoe::{Dice, Limit, Mark, Move, Opponent, Outcome, Position, Rules};

use crate::{assert_even, cell, empty_cells, game_with_trap_in, position, position_on, solve};

/// Returns every spot that a player chooses over many seeds.
fn choices(name: &str, position: &Position) -> Vec<u8> {
    let opponent = Opponent::named(name).unwrap();
    let spots =
        (0..200).filter_map(|seed| opponent.choose(position, &Limit::none(), &mut Dice::new(seed)));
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
            // The last move springs the trap, which counts as a choice but completes no line.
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
    let mut dice = Dice::new(1);
    let mut counts = [0; 9];
    for _ in 0..9_000 {
        let chosen = Opponent::named("Random")
            .unwrap()
            .choose(&position(""), &Limit::none(), &mut dice)
            .unwrap();
        counts[usize::from(chosen.spot() - 1)] += 1;
    }
    assert_even(counts);
}

#[test]
fn nothing_is_chosen_for_a_person_or_after_the_end() {
    assert_eq!(choices("human", &position("")), [0; 0]);
    assert_eq!(choices("adjacent", &position("1 4 2 5 3")), [0; 0]);
    assert_eq!(Opponent::named("nobody"), None);
}

#[test]
fn opportunist_wins_else_blocks_else_guesses() {
    assert_eq!(choices("opportunist", &position("1 4 2 5")), [3]);
    assert_eq!(choices("opportunist", &position("1 4 2")), [3]);
    assert_eq!(choices("opportunist", &position("1 4 2 5 9")), [6]);
    assert_eq!(choices("opportunist", &position("1 5")), [2, 3, 4, 6, 7, 8, 9]);
}

#[test]
fn opportunist_and_expert_stay_out_of_a_sprung_trap() {
    assert_eq!(choices("opportunist", &position("1 3t 2")), [4, 5, 6, 7, 8, 9]);
    // Every move draws here, and so would losing the turn.
    let drawn = position("1 3 5t 2 6 7 8");
    assert_eq!(solve(&drawn).best(), [4, 5, 9].map(cell));
    assert_eq!(choices("expert", &drawn), [4, 9]);
}

#[test]
fn among_equals_expert_wins_at_once_else_blocks_else_picks_any() {
    assert!(solve(&position("1 2 5 3")).best().len() > 1);
    assert_eq!(choices("expert", &position("1 2 5 3")), [9]);
    assert!(solve(&position("1 2 5")).best().len() > 1);
    assert_eq!(choices("expert", &position("1 2 5")), [9]);
    assert_eq!(choices("expert", &position("5")), [1, 3, 7, 9]);
}

#[test]
fn without_a_trap_expert_loses_to_no_sequence_of_moves() {
    for expert in [Mark::X, Mark::O] {
        let mut seen = HashSet::new();
        let mut pending = vec![position("")];
        while let Some(position) = pending.pop() {
            assert_ne!(position.outcome(), Some(Outcome::Win(expert.other())), "{position:?}");
            let moves = match position.to_move() {
                None => continue,
                Some(mark) if mark != expert => empty_cells(&position),
                Some(_) => {
                    // Expert picks among the best moves, so the test follows all of them.
                    let best = solve(&position).best();
                    let chosen = Opponent::named("expert").unwrap().choose(
                        &position,
                        &Limit::none(),
                        &mut Dice::new(0),
                    );
                    assert!(best.contains(&chosen.unwrap()));
                    best
                }
            };
            let next = moves.into_iter().map(|cell| position.after(Move::Marked(cell)).unwrap());
            pending.extend(next.filter(|&next| seen.insert(next)));
        }
        assert!(seen.len() > 1000);
    }
}

#[test]
fn expert_against_expert_nets_x_three_over_the_nine_traps() {
    let expert = Opponent::named("expert").unwrap();
    for seed in 0..20 {
        let result = |spot| {
            let mut game = game_with_trap_in(spot);
            let mut dice = Dice::new(seed);
            while let Some(cell) = expert.choose(game.position(), &Limit::none(), &mut dice) {
                game.play(cell).unwrap();
            }
            match game.position().outcome().unwrap() {
                Outcome::Win(Mark::X) => 1,
                Outcome::Win(Mark::O) => -1,
                Outcome::Draw => 0,
            }
        };
        assert_eq!((1..=9).map(result).sum::<i32>(), 3, "seed {seed}");
    }
}

#[test]
fn opponents_are_equal_by_name_and_level_and_hash_alike() {
    let named = |name: &str| name.parse::<Opponent>().unwrap();
    assert_eq!(named("ADJACENT"), Opponent::default());
    assert_ne!(named("random"), Opponent::default());
    assert_ne!(named("rival:1"), named("rival:10"));
    assert_eq!(named("rival"), named("rival:5"));
    let set = std::collections::HashSet::from(["rival", "rival:5", "rival:6"].map(named));
    assert_eq!(set.len(), 2);
}

#[test]
fn an_opponent_is_printed_as_it_is_read() {
    for name in ["human", "opportunist", "rival", "rival:7"] {
        assert_eq!(name.parse::<Opponent>().unwrap().to_string(), name);
    }
    assert!("robot".parse::<Opponent>().unwrap_err().to_string().contains("human, adjacent"));
}

#[test]
fn rival_never_misses_a_win_or_a_block_but_can_overlook_a_fork() {
    assert_eq!(choices("rival", &position("1 4 2 5")), [3]);
    assert_eq!(choices("rival", &position("1 4 2")), [3]);
    assert!(!choices("rival", &position("1 3t 2")).contains(&3));
    let choices = choices("rival", &position("1 5 9"));
    assert!(
        choices.contains(&2) && choices.contains(&3),
        "an edge holds and a corner loses: {choices:?}"
    );
}

#[test]
fn rival_wins_and_blocks_at_every_level_and_has_no_others() {
    for level in 1..=10 {
        let name = format!("Rival:{level}");
        assert_eq!(choices(&name, &position("1 4 2 5")), [3]);
        assert_eq!(choices(&name, &position("1 4 2")), [3]);
    }
    for name in ["rival:0", "rival:11", "rival:", "rival:x", "expert:3", "rival:3:3"] {
        assert_eq!(Opponent::named(name), None, "{name}");
    }
}
