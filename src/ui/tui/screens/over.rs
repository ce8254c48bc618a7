//! The screen that shows the result of a game, and asks whether to play again.

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use super::screen::{LegendEntry, Screen, TRAP_SIGN, WINNING_LINE};
use crate::app::controller::{Intent, TrapMoment};
use crate::app::friend::{Rematch, Session};
use crate::app::profile::Journal;
use crate::app::series::Series;
use crate::game::board::Outcome;
use crate::ui::tui::keys::{Action, Binding, ExpectedInput};
use crate::ui::tui::view::text::{badge, run_on};
use crate::ui::tui::view::{
    Canvas, Page, Sentence, TrapSign, YesOrNo, news, page, sentence, standing, theme,
};
use crate::ui::wording::{Voice, friend, game, ladder};

pub(super) struct OverScreen<'a> {
    pub(super) series: &'a Series,
    pub(super) moment: Option<TrapMoment>,
    pub(super) journal: &'a Journal,
    pub(super) friend: Option<&'a Session>,
    /// Whether the result has been on screen.
    pub(super) is_shown: &'a mut bool,
    pub(super) voice: Voice,
}

impl Screen for OverScreen<'_> {
    fn bindings(&self) -> Vec<Binding> {
        let is_shown = *self.is_shown;
        vec![
            // A key that comes before the result has been drawn was typed for the game, and is
            // ignored.
            Binding::unnamed(move |key| {
                (!is_shown && !matches!(key, Char('?' | 'q'))).then_some(Action::Ignore)
            }),
            Binding::letter("y", "again", Intent::PlayAgain).or("Enter", Enter),
            Binding::letter("n", "quit", Intent::QUIT),
            Binding::letter("r", "review", Intent::Review),
            Binding::escape("menu", Intent::TO_MENU),
            Binding::help(),
            Binding::quit(),
        ]
    }

    fn expects(&self) -> ExpectedInput {
        ExpectedInput::YesOrNo
    }

    fn legend(&self) -> Vec<LegendEntry> {
        vec![WINNING_LINE, TRAP_SIGN]
    }

    fn on_shown(&mut self) {
        *self.is_shown = true;
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let OverScreen { series, moment, journal, voice, .. } = *self;
        let mut page = Page::of(series, journal);
        page.board.trap = series.revealed_trap().map(TrapSign::Revealed);

        let (about_friend, can_play_again) = match self.friend.map(|it| (it, it.rematch())) {
            Some((gone, _)) if gone.is_disconnected() => {
                (Some(friend::status(gone.status(), voice)), false)
            }
            Some((_, Rematch::Asked)) => (Some(friend::waiting(voice)), false),
            Some((_, Rematch::Offered)) => (Some(friend::WANTS_AGAIN.into()), true),
            _ => (None, true),
        };
        // A change of level goes under the board only if there is no side column to show it.
        let level = ladder::standing_change(series, journal).filter(|_| !page::has_side(area));
        let remark = about_friend.map(|text| sentence(text, theme::PLAIN));
        let remark = remark.or(level.map(standing::describe));
        // Without animation, a move that springs the trap and the winning reply arrive together.
        // There is room to announce only one, and the trap matters more.
        let mut moves = news::moves(series, moment).into_iter();
        let last_move = if moment.is_some() { moves.next() } else { moves.next_back() };
        let last_move = last_move.filter(|_| remark.is_none());
        let trap =
            series.revealed_trap().map(|it| sentence(game::trap_was(it, voice), theme::PLAIN));
        let rest: Vec<_> = [last_move, trap, remark].into_iter().flatten().collect();
        page.status.extend(result(series, voice));
        if !rest.is_empty() {
            page.status.push(run_on(&rest));
        }
        page.question = can_play_again.then(|| YesOrNo {
            words: game::PLAY_AGAIN.into(),
            style: theme::STRONG,
            answers: [Intent::PlayAgain, Intent::QUIT],
        });
        canvas.render_stateful(page, area);
    }
}

/// Returns the outcome as a badge, which is green if the player has won.
fn result(series: &Series, voice: Voice) -> Option<Sentence> {
    let outcome = series.position().outcome()?;
    let style = match outcome {
        Outcome::Draw => theme::STRONG,
        Outcome::Win(mark) if series.settings().seats.you() == Some(mark) => theme::GOOD,
        Outcome::Win(mark) => theme::mark(mark),
    };
    Some(badge(game::outcome(outcome, voice), style))
}
