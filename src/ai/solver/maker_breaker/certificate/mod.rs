//! Tests Breaker's wins as SAT solvers' proofs are tested: the strategy is written out, and a small
//! checker that shares no code with the search has to accept it.

mod checker;
mod writer;

use self::checker::{Board, Certificate, Plan, Position};
use super::MakerBreaker;
use crate::ai::solver::lines::{Geometry, Node};
use crate::ai::solver::search::{Search, Tables};
use crate::ai::solver::{Limit, Meter, tuning};
use crate::{Dice, Mark, Move, Rules};

const SEVEN: Board = Board { size: 7, line: 5 };
const ALL_OF_SEVEN: u64 = (1 << 49) - 1;

fn empty(board: Board) -> crate::Position {
    crate::Position::new(Rules::new(board.size as u8, board.line as u8).unwrap(), Mark::X)
}

/// Returns the certificate that the side to move gets no line, if the search finds that.
fn certificate(board: Board, position: &crate::Position) -> Option<Certificate> {
    let geometry = Geometry::<2>::new(position.rules());
    let root = Node::new(&geometry, position);
    let (tables, limit) = (Tables::new(tuning::LONG_SEARCH_TABLE_BYTES), Limit::none());
    let search = &mut Search::new(&tables, Meter::new(&limit));
    writer::write(search, board, &MakerBreaker::new(&root, root.mine))
}

#[test]
fn the_proof_of_7x7_is_accepted_but_not_for_a_shorter_line() {
    let proof = certificate(SEVEN, &empty(SEVEN)).unwrap();
    assert!(SEVEN.accepts(&proof, 0, ALL_OF_SEVEN));
    assert!(!Board { line: 4, ..SEVEN }.accepts(&proof, 0, ALL_OF_SEVEN));
}

#[test]
#[ignore = "takes a minute and over 1 GB of memory"]
fn the_proof_of_8x8_is_accepted() {
    let board = Board { size: 8, line: 5 };
    let proof = certificate(board, &empty(board)).unwrap();
    println!("The certificate has {} positions.", proof.positions.len());
    assert!(board.accepts(&proof, 0, u64::MAX));
}

#[test]
fn proofs_from_the_middle_of_games_are_accepted_but_not_for_a_position_that_maker_wins() {
    let mut dice = Dice::new(5);
    let (mut accepted, mut refused) = (0, 0);
    for (size, line, marks) in [(5, 4, 2), (6, 4, 14), (7, 5, 5), (8, 5, 20), (8, 5, 25)].repeat(16)
    {
        let board = Board { size, line };
        let position = (0..marks).fold(empty(board), |position, _| {
            position.after(Move::Marked(dice.pick(position.empty()).unwrap())).unwrap_or(position)
        });
        let (marks, open) = (position.marks(position.mover()).0, position.empty().0);
        let Some(proof) = certificate(board, &position) else { continue };
        assert!(board.accepts(&proof, marks, open), "{position}");
        accepted += usize::from(proof.positions.len() > 1);

        // Maker gets more moves for nothing, until the search finds a win.
        let mut ahead = position;
        while let Some(cell) = dice.pick(ahead.empty())
            && let Ok(next) = ahead.after(Move::Marked(cell))
            && next.outcome().is_none()
        {
            ahead = next.after_lost_turn();
            if certificate(board, &ahead).is_none() {
                assert!(!board.accepts(&proof, ahead.marks(ahead.mover()).0, ahead.empty().0));
                refused += 1;
                break;
            }
        }
    }
    assert!(accepted > 10 && refused > 10, "{accepted} {refused}");
}

#[test]
fn a_certificate_is_refused_with_a_pair_a_reply_or_a_position_taken_out() {
    let proof = certificate(SEVEN, &empty(SEVEN)).unwrap();
    let is_refused = |index: usize, damage: &dyn Fn(&mut Position)| {
        let mut positions = proof.positions.clone();
        damage(&mut positions[index]);
        !SEVEN.accepts(&Certificate { positions, plan: proof.plan.clone() }, 0, ALL_OF_SEVEN)
    };
    for (index, position) in proof.positions.iter().enumerate() {
        assert!(is_refused(index, &|it| *it = Position::default()), "{index}");
        let Some(Plan { pairs, .. }) = position.answers.first() else { continue };
        assert!(is_refused(index, &|it| it.answers[0].reply = None), "{index}");
        assert!(
            pairs.is_empty() || is_refused(index, &|it| _ = it.answers[0].pairs.pop()),
            "{index}"
        );
        assert!(is_refused(index, &|it| it.answers.truncate(1)), "{index}");
    }
    assert!(proof.positions.len() > 10);
}

#[test]
fn a_certificate_is_refused_if_it_rests_on_a_position_that_maker_has_won() {
    for open in [0, 1 << 20] {
        let won = Position { marks: 0b11111, open, answers: Vec::new() };
        let plan = Plan { earlier: Some((0, 0)), ..Plan::default() };
        assert!(!SEVEN.accepts(&Certificate { positions: vec![won], plan }, 0, ALL_OF_SEVEN));
    }
}
