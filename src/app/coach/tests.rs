//! Checks every reason that the coach gives for a move against a simple grid and a brute-force
//! search, which share no code with the coach.

use std::collections::HashSet;

use super::verdict::judge;
use super::{Danger, Fault, Fork, Grade, Reason, danger, reason};
use crate::ai::Length;
use crate::ai::brute_force::{BruteForce, samples};
use crate::ai::score::{DRAW, LOSS, WIN};
use crate::game::board::{Cell, Cells};
use crate::{Analysis, Limit, Mark, Move, Position, Rules, Trap, solve};

/// A board whose cells hold 1 for the mover, -1 for the other side, 0 if empty and 9 for a sprung
/// trap.
#[derive(Clone)]
struct Grid(Vec<i8>, Rules);

impl Grid {
    fn of(position: &Position) -> Grid {
        let at = |cell| match position.mark_at(cell) {
            Some(mark) => {
                if Some(mark) == position.to_move() {
                    1
                } else {
                    -1
                }
            }
            None => 9 * i8::from(position.trap() == Trap::Sprung(cell)),
        };
        Grid(
            (1..=64).map_while(|spot| position.rules().cell(spot)).map(at).collect(),
            position.rules(),
        )
    }

    fn with(&self, at: usize, side: i8) -> Grid {
        let mut grid = self.clone();
        grid.0[at] = if grid.0[at] == 0 { side } else { grid.0[at] };
        grid
    }

    fn wins(&self, side: i8) -> Vec<usize> {
        let size = i32::from(self.1.size());
        let run = |at: usize, (down, right): (i32, i32)| {
            let steps = (1..).map(|n| (at as i32 / size + n * down, at as i32 % size + n * right));
            steps
                .take_while(|&(r, c)| {
                    (0..size).contains(&r)
                        && (0..size).contains(&c)
                        && self.0[(r * size + c) as usize] == side
                })
                .count()
        };
        let completes = |at| {
            [(0, 1), (1, 0), (1, 1), (1, -1)]
                .iter()
                .any(|&(d, r)| 1 + run(at, (d, r)) + run(at, (-d, -r)) >= self.1.line().into())
        };
        (0..self.0.len()).filter(|&at| self.0[at] == 0 && completes(at)).collect()
    }

    fn forks(&self, side: i8) -> Vec<usize> {
        let forks = |at| {
            self.with(at, side).wins(side).len() > 1 && self.with(at, side).wins(-side).is_empty()
        };
        (0..self.0.len())
            .filter(|&at| self.0[at] == 0 && !self.wins(side).contains(&at) && forks(at))
            .collect()
    }

    fn has(&self, fork: Fork, side: i8) -> bool {
        self.forks(side).contains(&fork.at.index())
            && self.with(fork.at.index(), side).wins(side) == indexes(fork.threats)
    }
}

/// Tells whether the other side has a fork once it has made a forced block.
fn forks_return(after: &Grid) -> bool {
    after.wins(1).iter().any(|&block| !after.with(block, -1).forks(-1).is_empty())
}

fn indexes(cells: Cells) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}

/// Checks everything that the coach says about each cell, and adds the kinds of reason and fault to
/// `seen`.
fn check(position: &Position, brute_force: &mut BruteForce, seen: &mut HashSet<String>) {
    let analysis = solve(position, &Limit::none());
    let grid = Grid::of(position);
    let is_hidden = position.trap() == Trap::Hidden;
    // With a trap hidden, the expected scores come from the solver, which the library's tests check
    // against an oracle.
    let mut worth = |cell| {
        if is_hidden { analysis.score(cell).unwrap() } else { brute_force.worth(position, cell) }
    };
    let top = position.playable().iter().map(&mut worth).max().unwrap();
    let mut note = |said: String| seen.insert(said.split([' ', '(']).next().unwrap().into());
    for cell in position.playable().iter() {
        let at = cell.index();
        let own = worth(cell);
        let after = grid.with(cell.index(), 1);
        let moves = (101 - own.abs()) / 2;
        let within =
            |length: Option<Length>| length.is_none_or(|it| it == Length::Exactly(moves as u8));
        let said = reason(&analysis, cell);
        assert!(
            !analysis.advised().contains(cell) || said.is_some() && own == top,
            "{position:?} {cell:?}"
        );
        let is_true = said.is_none_or(|said| match said {
            Reason::WinsNow { .. } => grid.wins(1).contains(&at),
            Reason::Forks(fork) => fork.at == cell && grid.has(fork, 1),
            Reason::WinsByForce(moves) if is_hidden => own == analysis.out_of() && moves.is_none(),
            Reason::WinsByForce(moves) => own > 0 && within(moves),
            Reason::Blocks { .. } => grid.wins(-1).contains(&at),
            Reason::StopsForks(cells) => {
                grid.forks(-1) == indexes(cells)
                    && after.forks(-1).is_empty()
                    && !forks_return(&after)
            }
            Reason::TakesFork => grid.forks(-1) == [at] && after.forks(-1).is_empty(),
            Reason::DelaysForks(cells) => grid.forks(-1) == indexes(cells) && forks_return(&after),
            Reason::WinsUnless(cells) => {
                let places = analysis.out_of();
                is_hidden && (places - 2 * cells.len() as i32..places).contains(&own)
            }
            Reason::WinsUnlessTrapped => {
                let without_trap = solve(&position.without_trap(), &Limit::none());
                is_hidden && own < analysis.out_of() && without_trap.score(cell) == Some(WIN)
            }
            Reason::KeepsDraw => !is_hidden && own == 0,
            Reason::HoldsOut => !is_hidden && own == top && top < 0,
            Reason::BestOdds => is_hidden && own == top,
            Reason::Estimate { .. } => false,
        });
        assert!(is_true, "{said:?} for {cell:?} in {position:?}");
        let is_true = match danger(&analysis, cell) {
            None => is_hidden || own >= 0,
            Some(Danger::WinsAt(win)) => after.wins(-1).contains(&win.index()),
            Some(Danger::Forks(fork)) => after.has(fork, -1),
            Some(Danger::WinsByForce(moves)) => own < 0 && within(moves),
        };
        assert!(is_true, "the danger of {cell:?} in {position:?}");
        note(said.map_or("None".into(), |said| format!("{said:?}")));

        let changes_result = if is_hidden { own < top } else { own.signum() < top.signum() };
        let Some(mistake) = judge(analysis.clone(), Move::Marked(cell)).mistake else {
            assert!(!changes_result, "{cell:?} in {position:?}");
            continue;
        };
        let is_true = match mistake.fault {
            Fault::MissedWin(win) => {
                grid.wins(1).contains(&win.index()) && !grid.wins(1).contains(&at)
            }
            Fault::LeftUnblocked(win) => after.wins(-1).contains(&win.index()),
            Fault::LeftOpenRun(marks) => {
                marks.len() + 2 == u32::from(grid.1.line())
                    && marks.iter().all(|c| grid.0[c.index()] == -1)
                    && !after.forks(-1).is_empty()
            }
            Fault::AllowedFork(fork) => after.has(fork, -1),
            Fault::MissedFork(fork) => grid.has(fork, 1) && !grid.forks(1).contains(&at),
            Fault::AllowedForcedWin => own < 0 && top >= 0,
            Fault::MissedForcedWin => own == 0 && top > 0,
            Fault::WastedTurn => {
                assert!(position.trap() == Trap::Sprung(cell) && !changes_result);
                assert_eq!((mistake.grade, worth(mistake.better)), (Grade::Slip, top));
                note("WastedTurn".into());
                continue;
            }
            Fault::RiskedTheTrap { if_sprung } => {
                let sprung = solve(&position.after(Move::Sprang(cell)).unwrap(), &Limit::none());
                assert_eq!(mistake.cells(), Cells::NONE);
                grid.wins(1).contains(&at) && sprung.top() == Some(-if_sprung)
            }
            Fault::WorseOdds { score, better_score } => (score, better_score) == (own, top),
        };
        assert!(
            is_true && own < top && worth(mistake.better) == top,
            "{mistake:?} for {cell:?} in {position:?}"
        );
        assert!(
            is_hidden
                || (mistake.grade == Grade::Blunder) == changes_result
                    && mistake.grade != Grade::Weak
        );
        note(format!("{:?}", mistake.fault));
    }
}

#[test]
fn all_that_is_said_of_every_3x3_position_and_of_samples_of_larger_boards_is_true() {
    let rules = Rules::default();
    let mut said = HashSet::new();
    let mut boards = HashSet::new();
    let mut pending = vec![Position::new(rules, Mark::X), Position::with_trap(rules, Mark::X)];
    let mut brute_force = BruteForce::new(rules);
    while let Some(position) = pending.pop() {
        if position.outcome().is_none() && boards.insert((Grid::of(&position).0, position.trap())) {
            check(&position, &mut brute_force, &mut said);
            let moves = position
                .legal_moves()
                .into_iter()
                .flat_map(|cell| [Move::Marked(cell), Move::Sprang(cell)]);
            pending.extend(moves.filter_map(|played| position.after(played).ok()));
        }
    }
    let long_win: Position = "5x5 trap 13 1 17 5".parse().unwrap();
    for position in samples(8, 10).chain([long_win]) {
        check(&position, &mut BruteForce::new(position.rules()), &mut said);
    }
    assert_eq!(said.len(), 1 + 12 + 9, "every kind of reason and fault came up: {said:?}");
}

#[test]
fn only_a_proof_makes_a_mistake() {
    let position = Position::new(Rules::of_size(8).unwrap(), Mark::X);
    let grade = |scores: [Option<i32>; 3]| {
        let scored =
            position.empty().iter().zip(scores).filter_map(|(cell, score)| Some((cell, score?)));
        let analysis = scored.fold(Analysis::blank(position), |known, (cell, score)| {
            known.with_scores(cell.into(), score)
        });
        judge(
            analysis.advising(Cell::from_index(1).into(), None),
            Move::Marked(Cell::from_index(0)),
        )
        .grade()
    };
    assert_eq!(grade([None, Some(WIN), Some(DRAW)]), Some(Grade::Weak));
    assert_eq!(grade([Some(LOSS), None, None]), Some(Grade::Weak));
    assert_eq!(grade([Some(DRAW), None, Some(LOSS)]), None);
    assert_eq!(grade([Some(LOSS), None, Some(DRAW)]), Some(Grade::Blunder));
}

#[test]
fn a_score_of_minus_one_beside_a_safe_move_is_a_blunder_only_where_it_means_a_loss() {
    for (text, grade) in [("7x7 25", Some(Grade::Blunder)), ("7x7 trap 25", None)] {
        let position: Position = text.parse().unwrap();
        let [chosen, safe] = [1, 17].map(|spot| position.rules().cell(spot).unwrap());
        let before = Analysis::blank(position).with_scores(chosen.into(), -1);
        let before = before.with_safe(safe.into()).advising(safe.into(), None);
        assert_eq!(judge(before, Move::Marked(chosen)).grade(), grade, "{text}");
    }
}

#[test]
fn a_review_of_20_000_sprung_traps_needs_few_searches() {
    let record = format!("trap {}1 4 2 7 3", "5t ".repeat(20_000)).parse().unwrap();
    let mut review = super::Review::new(record);
    let mut searches = 0;
    while let Some(wanted) = review.wanted() {
        review.add_verdict(wanted.answer(&Limit::none(), &mut Default::default()));
        searches += 1;
    }
    // One search is for the move that first springs the trap, two for all the repeats (one for each
    // side), and five for the moves that place a mark.
    assert_eq!(searches, 8);
    assert!((0..20_005).all(|index| review.judgement(index).is_some()));
}

/// Returns the text of a game's review after rotating or mirroring the game, with the spot numbers
/// removed.
fn kinds(rules: Rules, trap: bool, moves: &[Move], symmetry: u8) -> Vec<String> {
    let turn = |cell: Cell| {
        let (row, column) = rules.row_and_column(cell);
        let mirror =
            |index, bit: u8| if symmetry & bit == 0 { index } else { rules.size() - 1 - index };
        let [row, column] = [mirror(row, 1), mirror(column, 2)];
        if symmetry & 4 == 0 { rules.cell_at(row, column) } else { rules.cell_at(column, row) }
    };
    let mut record = crate::Record::opening(rules, Mark::X, trap);
    for &played in moves {
        let kind = if let Move::Sprang(_) = played { Move::Sprang } else { Move::Marked };
        record.push(kind(turn(played.cell()))).unwrap();
    }
    let mut review = super::Review::new(record);
    let cache = &mut Default::default();
    while let Some(wanted) = review.wanted() {
        review.add_verdict(wanted.answer(&Limit::none(), cache));
    }
    let voice =
        crate::ui::wording::Voice::written(crate::game::board::Numbering::new(rules, false));
    let verdicts = (0..moves.len()).map(|index| {
        let verdict = crate::ui::wording::review::verdict(review.judgement(index).unwrap(), voice);
        // "and" and "or" are removed too, since a list's length depends on which fork or win is
        // named.
        let words = verdict.split([' ', ',', '.']).filter(|word| !["", "and", "or"].contains(word));
        words.filter(|word| word.parse::<u8>().is_err()).collect::<Vec<_>>().join(" ")
    });
    verdicts.chain(crate::ui::wording::review::summary(&review)).collect()
}

#[test]
fn a_review_says_the_same_under_all_eight_symmetries() {
    let mut dice = crate::Dice::new(1);
    let fixed: crate::Record = "1 5 2 3 7 4 6 8 9".parse().unwrap();
    let mut records = vec![fixed];
    for (rules, trap, games) in [
        (Rules::default(), false, 60),
        (Rules::default(), true, 30),
        (Rules::new(4, 3).unwrap(), false, 10),
    ] {
        for _ in 0..games {
            let mut game =
                crate::Game::continuing(crate::Record::opening(rules, Mark::X, trap), &mut dice);
            while game.position().outcome().is_none() {
                game.play(dice.pick(game.position().playable()).unwrap()).unwrap();
            }
            records.push(game.record().clone());
        }
    }
    for record in records {
        let said = |symmetry| {
            kinds(record.rules(), record.has_trap(), &record.moves().collect::<Vec<_>>(), symmetry)
        };
        let plain = said(0);
        for symmetry in 1..8 {
            assert_eq!(said(symmetry), plain, "{record} under symmetry {symmetry}");
        }
    }
}

#[test]
fn every_move_of_a_sequence_is_the_quickest_win_or_the_longest_defence() {
    let mut shown = 0;
    for position in samples(8, 10).filter(|it| it.trap() != Trap::Hidden) {
        let mut brute_force = BruteForce::new(position.rules());
        let cache = &mut Default::default();
        for cell in position.playable().iter() {
            let worth = brute_force.worth(&position, cell);
            let found =
                super::SequenceQuery { position, cell: Some(cell) }.answer(&Limit::none(), cache);
            if worth == 0 {
                continue;
            }
            let found = found.unwrap();
            assert_eq!((found.steps[0].cell, found.winner == position.mover()), (cell, worth > 0));
            let mut now = position.after(Move::Marked(cell)).unwrap();
            for step in &found.steps[1..] {
                let top = now.playable().iter().map(|it| brute_force.worth(&now, it)).max();
                assert_eq!(Some(brute_force.worth(&now, step.cell)), top, "{found:?}");
                now = now.after(Move::Marked(step.cell)).unwrap();
            }
            assert_eq!(now.outcome(), Some(crate::Outcome::Win(found.winner)));
            shown += 1;
        }
    }
    assert!(shown > 50, "{shown}");
}

#[test]
fn a_review_and_a_bare_proof_tell_the_length_that_a_suggestion_does_whatever_was_searched_before() {
    let record: crate::Record = "6x6 15".parse().unwrap();
    let position = record.history()[0].0;
    let cache = &mut Default::default();
    let suggested = super::suggestion(&position, &Limit::none(), cache);
    assert_eq!(suggested.length(), Some(Length::Exactly(6)));
    let reviewed = super::Review::new(record).wanted().unwrap().answer(&Limit::none(), cache);
    assert_eq!((reviewed.length(), reviewed.advised()), (suggested.length(), suggested.advised()));
    let bare = Analysis::blank(position).with_scores(suggested.advised(), WIN);
    let shown = super::Sequence::after(bare, None, &Limit::none()).unwrap();
    assert_eq!((Some(shown.length), shown.attack().count()), (suggested.length(), 6));
    assert_eq!(super::suggestion(&position, &Limit::none(), cache), suggested);
}

#[test]
fn a_lost_move_is_a_blunder_once_another_is_proven_safe_even_without_a_score() {
    let position = *"8x8 28 1 29 2 30".parse::<crate::Record>().unwrap().position();
    let [lost, better] = [64, 27].map(|spot| position.rules().cell(spot).unwrap());
    let known = Analysis::blank(position).with_scores(lost.into(), LOSS);
    let grade =
        |known: Analysis| judge(known.advising(better.into(), None), Move::Marked(lost)).grade();
    assert_eq!(grade(known.clone()), Some(Grade::Weak));
    assert_eq!(grade(known.with_safe(better.into())), Some(Grade::Blunder));
}
