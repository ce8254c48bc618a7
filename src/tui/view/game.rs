//! The game screen, in play and when it is over.

use ratatui::layout::Rect;

use super::board::Board;
use super::canvas::Canvas;
use super::page::{self, Sentence};
use super::{players, theme};
use crate::board::{Move, Outcome};
use crate::series::{Series, Turn};
use crate::tui::round::{Round, Suggestion};
use crate::wording;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, series: &Series, round: &Round) {
    let playing = series.position().outcome().is_none();
    let board = Board {
        position: series.position(),
        numbering: series.settings().numbering(),
        cursor: playing.then_some(round.cursor),
        trap: series.game().revealed_trap().or(round.flashing_trap()),
        analysis: if let Suggestion::Shown(analysis) = &round.suggestion {
            Some(analysis)
        } else {
            None
        },
    };
    let board_area = page::draw(canvas, area, series, &board, &sentences(series, round));
    players::draw(canvas, area, board_area, series);
}

/// What has happened, the answer to the last key, and the question that is now open.
fn sentences(series: &Series, round: &Round) -> Vec<Sentence> {
    let settings = series.settings();
    let mut said: Vec<Sentence> = Vec::new();
    if series.game().record().history().is_empty() {
        let greeting = [wording::greeting(settings.trap).into()].into_iter();
        let greeting: Vec<String> = greeting.chain(wording::goal(settings.rules)).collect();
        said.push((greeting.join(" "), theme::PLAIN));
    }
    said.extend(series.news().iter().filter_map(|&event| {
        let style = if let Move::Sprang(_) = event.played { theme::BAD } else { theme::PLAIN };
        Some((wording::event(event, settings.numbering())?, style))
    }));
    said.extend(round.notice.clone().map(|notice| (notice, theme::STRONG)));
    let mover = series.position().mover();
    let turn = |rest: &str| {
        let text = format!("{} {rest} {}", wording::whose_turn(mover), typing(series, round));
        (text, theme::mark(mover))
    };
    said.extend(match (series.turn(), &round.suggestion) {
        _ if round.leaving => {
            vec![("Leave this game for the menu (yes/no)?".into(), theme::PICKED)]
        }
        (Turn::Over(outcome), _) => {
            vec![result(series, outcome), (wording::PLAY_AGAIN.into(), theme::PLAIN)]
        }
        (Turn::Computer, _) | (_, Suggestion::Wanted) => vec![turn("Thinking...")],
        // A notice takes the advice's place, so that a small window holds them all.
        (_, Suggestion::Shown(analysis)) if round.notice.is_none() && round.number.is_none() => {
            let [best, meaning] = wording::suggestion(analysis, settings.numbering());
            vec![turn(&best), (meaning, theme::PLAIN)]
        }
        _ => vec![turn(wording::YOUR_MOVE)],
    });
    said
}

/// The latest moves that are waiting their turn, and the number that is being typed.
fn typing(series: &Series, round: &Round) -> String {
    const MOST_SHOWN: usize = 3;
    let waiting = round.typed_ahead.iter().rev().take(MOST_SHOWN).rev();
    let waiting = waiting.map(|&cell| series.settings().numbering().spot(cell).to_string());
    let spots: Vec<String> = waiting.chain(round.number.map(|n| format!("{n}_"))).collect();
    let is_ahead = series.turn() == Turn::Computer && !spots.is_empty();
    format!("{}{}", if is_ahead { "Next: " } else { "" }, spots.join(", "))
}

fn result(series: &Series, outcome: Outcome) -> Sentence {
    let mut text = wording::outcome(outcome);
    if let Some(trap) = series.game().revealed_trap() {
        text = format!("{text} {}", wording::trap_revealed(trap, series.settings().numbering()));
    }
    (text, if let Outcome::Win(mark) = outcome { theme::mark(mark) } else { theme::STRONG })
}
