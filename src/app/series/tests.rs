//! Tests that a series refuses invalid answers, which no front end can be made to send.

use super::{Answer, AnswerError, MoveRequest, NextInput, PartialSettings, Series};
use crate::ai::player::Shortlist;
use crate::game::board::{Cell, Cells};
use crate::{Limit, MoveError, Opponent, Rules};

fn cell(spot: u8) -> Cell {
    Rules::of_size(8).unwrap().cell(spot).unwrap()
}

fn started(player: &str, opponent: &str) -> Series {
    let (player, opponent) = (Opponent::named(player), Opponent::named(opponent));
    let settings = PartialSettings { player, opponent, ..PartialSettings::default() }.or_defaults();
    let mut series = Series::new(settings, 0);
    series.start(settings);
    series
}

fn request(series: &Series) -> MoveRequest {
    let NextInput::Search(request) = series.next_input() else {
        panic!("{:?}", series.next_input())
    };
    request
}

#[test]
fn a_refused_move_has_its_real_cause() {
    let mut series = started("human", "adjacent");
    assert_eq!(
        series.apply(Answer::Choice(cell(10))),
        Err(AnswerError::Illegal(cell(10), MoveError::OffBoard))
    );
    series.apply(Answer::Choice(cell(1))).unwrap();
    assert_eq!(series.apply(Answer::Choice(cell(2))), Err(AnswerError::Unasked));
    let reply = |cells| Answer::Search(Some(Shortlist::reasoned(cells)));
    assert_eq!(
        series.apply(reply(cell(1).into())),
        Err(AnswerError::Illegal(cell(1), MoveError::Taken))
    );
    assert_eq!(series.apply(reply(Cells::NONE)), Err(AnswerError::NoMove));
    assert_eq!(series.record().moves().len(), 1);
}

#[test]
fn undo_follows_the_person_to_either_seat() {
    let mut series = started("adjacent", "human");
    series.apply(request(&series).answer(&Limit::none(), &mut Default::default())).unwrap();
    assert!(series.can_undo().is_err());
    let before = *series.position();
    let chosen = before.legal_moves()[0];
    series.apply(Answer::Choice(chosen)).unwrap();
    series.apply(request(&series).answer(&Limit::none(), &mut Default::default())).unwrap();
    assert_eq!((series.undo(), *series.position()), (Ok(chosen), before));
}
