//! Tests the referee, and that it keeps the trap secret.

use tictactoe::{Dice, Game, Mark, Move, MoveError, Rules, Trap};

use crate::{assert_even, cell, find_trap, game_with_trap_in};

#[test]
fn the_trap_costs_a_turn_every_time_and_stays_unmarked() {
    let mut game = game_with_trap_in(5);
    for next in [Mark::O, Mark::X, Mark::O] {
        assert_eq!(game.play(cell(5)), Ok(Move::Sprang(cell(5))));
        assert_eq!(game.position().to_move(), Some(next));
        assert_eq!(game.position().mark_at(cell(5)), None);
        assert_eq!(game.position().trap(), Trap::Sprung(cell(5)));
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = Game::new(Rules::default(), Mark::O);
    game.play(cell(1)).unwrap();
    let before = *game.position();
    assert_eq!(game.play(cell(1)), Err(MoveError::Taken));
    assert_eq!(game.play(cell(10)), Err(MoveError::OffBoard));
    assert_eq!((*game.position(), before.mark_at(cell(1))), (before, Some(Mark::O)));
}

#[test]
fn two_unsprung_traps_look_the_same_until_the_end() {
    let mut games = [8, 9].map(game_with_trap_in);
    for spot in [1, 4, 2, 5, 3] {
        assert_eq!(games[0].position(), games[1].position());
        assert_eq!(format!("{:?}", games[0]), format!("{:?}", games[1]));
        assert!(format!("{:?}", games[0]).contains("Hidden"));
        for game in &mut games {
            assert_eq!(game.revealed_trap(), None);
            game.play(cell(spot)).unwrap();
        }
    }
    assert_eq!(games.map(|game| game.revealed_trap()), [Some(cell(8)), Some(cell(9))]);
}

#[test]
fn the_trap_is_spread_evenly_whatever_the_last_one_was() {
    let mut first_traps = [0; 9];
    let mut steps = [0; 9];
    for seed in 0..9_000 {
        let mut dice = Dice::new(seed);
        let [first, second] = [(); 2]
            .map(|()| find_trap(Game::with_trap(Rules::default(), Mark::X, &mut dice)).spot());
        first_traps[usize::from(first - 1)] += 1;
        steps[usize::from(9 + second - first) % 9] += 1;
    }
    assert_even(first_traps);
    assert_even(steps);
}
