//! A plain solver to check the real solver against. The two share no code. This solver tries every
//! move except losing the turn in a known trap, which is never better than placing a mark.

use std::collections::HashMap;

use tictactoe::{Position, Rules, Trap};

use crate::cell;

/// A position. Each cell of `board` is 1 for the mover, -1 for the other side and 0 for empty.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    board: Vec<i8>,
    hidden: bool,
    sprung: Option<usize>,
}

pub(crate) struct Oracle {
    rules: Rules,
    values: HashMap<State, i32>,
}

impl Oracle {
    pub(crate) fn new(rules: Rules) -> Oracle {
        Oracle { rules, values: HashMap::new() }
    }

    /// Returns the score of each empty cell, in spot order.
    pub(crate) fn scores(&mut self, position: &Position) -> Vec<i32> {
        let sign = |mark| if Some(mark) == position.to_move() { 1 } else { -1 };
        let spots = 1..=self.rules.size().pow(2);
        let state = State {
            board: spots.map(|spot| position.mark_at(cell(spot)).map_or(0, sign)).collect(),
            hidden: position.trap() == Trap::Hidden,
            sprung: match position.trap() {
                Trap::Sprung(trap) => Some(usize::from(trap.spot() - 1)),
                _ => None,
            },
        };
        let score = |at| match state.sprung {
            Some(trap) if trap == at => -self.value(&state.handed_over()),
            _ => self.score(&state, at),
        };
        state.empty().into_iter().map(score).collect()
    }

    fn value(&mut self, state: &State) -> i32 {
        if let Some(&value) = self.values.get(state) {
            return value;
        }
        let mut moves = state.empty();
        moves.retain(|&at| Some(at) != state.sprung);
        let drawn = moves.len() == usize::from(state.hidden);
        let value = if drawn {
            0
        } else {
            moves.into_iter().map(|at| self.score(state, at)).max().unwrap()
        };
        self.values.insert(state.clone(), value);
        value
    }

    fn score(&mut self, state: &State, at: usize) -> i32 {
        let mut marked = state.clone();
        marked.board[at] = 1;
        let safe_placements = if state.hidden { state.empty().len() as i32 - 1 } else { 1 };
        let if_safe = match self.completes_a_line(&marked.board, at) {
            true => safe_placements,
            false => -self.value(&marked.handed_over()),
        };
        if !state.hidden {
            return if_safe;
        }
        if_safe - self.value(&State { hidden: false, sprung: Some(at), ..state.handed_over() })
    }

    pub(crate) fn completes_a_line(&self, board: &[i8], at: usize) -> bool {
        let size = i32::from(self.rules.size());
        let run = |down: i32, right: i32| {
            let cells = (1..).map(|n| (at as i32 / size + n * down, at as i32 % size + n * right));
            let on_board = |&(r, c): &(i32, i32)| (0..size).contains(&r) && (0..size).contains(&c);
            cells
                .take_while(on_board)
                .take_while(|(r, c)| board[(r * size + c) as usize] == board[at])
                .count()
        };
        board[at] != 0
            && [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(|(down, right)| {
                1 + run(down, right) + run(-down, -right) >= self.rules.line().into()
            })
    }
}

impl State {
    fn empty(&self) -> Vec<usize> {
        (0..self.board.len()).filter(|&at| self.board[at] == 0).collect()
    }

    fn handed_over(&self) -> State {
        State { board: self.board.iter().map(|mark| -mark).collect(), ..*self }
    }
}
