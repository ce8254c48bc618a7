//! The result of a game, and the question whether to play again.

use crossterm::event::KeyCode::{Enter, Esc};
use ratatui::layout::Rect;

use super::screen::{DrawContext, Place, Screen, Sign, TRAP_SIGN, WINNING_LINE};
use crate::board::Outcome;
use crate::controller::{Controller, Intent, Phase};
use crate::series::Series;
use crate::tui::keys::{Action, Binding};
use crate::tui::view::{Canvas, Page, Sentence, YesOrNo, page, theme};
use crate::wording::{Voice, friend, game};

pub(super) struct Over;

impl Screen for Over {
    fn place(&self) -> Place {
        Place::During(Phase::Over)
    }

    fn bindings(&self, _: &Controller) -> Vec<Binding> {
        vec![
            Binding::letter("y", "again", Action::Ask(Intent::PlayAgain)).or("Enter", Enter),
            Binding::letter("n", "quit", Action::Ask(Intent::Quit)).listed_if(false),
            Binding::letter("r", "review", Action::Ask(Intent::Review)),
            Binding::new("Esc", Esc, "menu", Action::Ask(Intent::Leave)),
        ]
    }

    fn signs(&self) -> Vec<Sign> {
        vec![WINNING_LINE, TRAP_SIGN]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &DrawContext) {
        let controller = scene.controller;
        let series = controller.series();
        let voice = Voice::written(controller.numbering());
        let mut page = Page::of(controller);
        page.board.trap = series.revealed_trap();
        page.board.ending = scene.ending;

        let last_move = page::news(series).pop();
        let trap = series.revealed_trap().map(|trap| game::trap_was(trap, voice));
        let about_friend = controller.friend().and_then(|session| match session {
            _ if session.has_parted() => Some(friend::status(session.status(), voice)),
            _ if session.we_want_again() => Some(friend::waiting(voice)),
            _ => session.they_want_again().then(|| friend::WANTS_AGAIN.into()),
        });
        let news = about_friend.or(game::level_news(controller));
        let last_move = last_move.map(|(text, _)| text).filter(|_| news.is_none());
        let rest = [last_move, trap, news].into_iter().flatten().collect::<Vec<_>>().join(" ");
        page.status.extend(result(series, voice));
        page.status.extend((!rest.is_empty()).then_some((rest, theme::PLAIN)));
        page.question = controller.is_open(&Intent::PlayAgain).then(|| YesOrNo {
            words: game::PLAY_AGAIN.into(),
            style: theme::STRONG,
            answers: [Intent::PlayAgain, Intent::Quit],
        });
        page.draw(canvas, area);
    }
}

/// The required sentence as a badge, which against a computer or a friend says what it means to you.
fn result(series: &Series, voice: Voice) -> Option<Sentence> {
    let outcome = series.position().outcome()?;
    let (meaning, style) = match (outcome, series.settings().seats.you()) {
        (Outcome::Draw, _) => ("", theme::STRONG),
        (Outcome::Win(mark), None) => ("", theme::mark(mark)),
        (Outcome::Win(mark), Some(you)) if mark == you => (" You win!", theme::GOOD),
        (Outcome::Win(_), Some(_)) => (" You lose.", theme::BAD),
    };
    // Wrapping would drop plain spaces from the ends of the badge.
    Some((format!("\u{a0} {}{meaning} \u{a0}", game::outcome(outcome, voice)), style.reversed()))
}
