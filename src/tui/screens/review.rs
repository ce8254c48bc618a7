//! A review: one move, its verdict, and the cells that the verdict speaks of. It can be stepped
//! through at once, and fills in.

use crossterm::event::KeyCode::Char;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::screen::{Context, Screen, Sign};
use crate::board::{Move, Position};
use crate::coach::{Grade, Mistake, Review};
use crate::controller::Intent;
use crate::series::Seats;
use crate::tui::keys::{Action, Binding};
use crate::tui::view::{Board, Canvas, Label, Page, theme};
use crate::wording::{Voice, review};

pub(super) struct ReviewScreen<'a> {
    pub(super) review: &'a Review,
    pub(super) seats: Seats,
    /// An index into the record. Until the player steps, the view is on the review's focus.
    pub(super) stepped_to: &'a mut Option<usize>,
    pub(super) voice: Voice,
}

impl ReviewScreen<'_> {
    fn in_view(&self) -> usize {
        self.stepped_to.unwrap_or(self.review.focus(self.seats.you()))
    }
}

impl Screen for ReviewScreen<'_> {
    fn signs(&self) -> Vec<Sign> {
        vec![
            ("X or O", "On a lit label, the move in view. The board is as it stood before it."),
            ("Lit number", "A better move."),
            ("Frame", "A spot that the coach speaks of."),
            ("blunder", "It changed the result. A slip cost less, and weak is not proven."),
        ]
    }

    fn bindings(&self) -> Vec<Binding> {
        let index = self.in_view();
        let has_mistake = self.review.next_mistake(index).is_some();
        let judged = self.review.judgement(index);
        let forced = judged.and_then(|it| it.before.decisive_move(Some(it.played.cell())));
        let mut bindings = Binding::scrolling("←→", "step", true);
        bindings.extend([
            Binding::letter("m", "next mistake", Action::Type('m')).listed_if(has_mistake),
            Binding::letter("w", "why", Intent::WhyMove(index)).listed_if(forced.is_some()),
            Binding::letter("t", "try again", Intent::Retry(index)),
            Binding::escape("back", Intent::Dismiss).or("r", Char('r')),
            Binding::help(),
            Binding::quit(),
        ]);
        bindings
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        let in_view = self.in_view();
        *self.stepped_to = Some(match action {
            Action::Scroll(scroll) => {
                context.scrolled(scroll, in_view, self.review.record().moves().len())
            }
            Action::Type('m') => self.review.next_mistake(in_view).unwrap_or(in_view),
            other => return context.forward(other),
        });
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let ReviewScreen { review, seats, voice, .. } = *self;
        let index = self.in_view();
        let Some((position, played)) = review.record().history().get(index) else { return };
        let judged = review.judgement(index);
        let remark = |index| {
            review.grade(index).map(|grade| Span::styled(review::grade(grade), style(Some(grade))))
        };
        let mut page = Page::new("Review", review.record(), Some(seats), voice.numbering);
        page.moves.in_view = Some(index);
        page.moves.remark = &remark;
        page.board = board(position, *played, judged.and_then(|judged| judged.mistake), voice);

        let summary = match seats.you() {
            Some(you) => review::about_you(review, you),
            None => review::summary(review),
        };
        let summary = summary.filter(|_| self.stepped_to.is_none());
        let mistakes =
            review::mistakes(review, Seats::TWO_PEOPLE, voice).unwrap_or("Still judging.".into());
        let moves = review.record().moves().len();
        page.status.extend(summary.map(|summary| (summary, theme::STRONG)));
        page.status.push((format!("Move {} of {moves}. {mistakes}", index + 1), theme::PLAIN));
        page.coach
            .extend(judged.map(|judged| (review::verdict(judged, voice), style(judged.grade()))));
        page.draw(canvas, area);
    }
}

fn style(grade: Option<Grade>) -> Style {
    match grade {
        Some(Grade::Blunder) => theme::BAD,
        Some(_) => theme::STRONG,
        None => theme::PLAIN,
    }
}

/// The position that was judged, with the move that was played and any better one.
fn board(position: &Position, played: Move, mistake: Option<Mistake>, voice: Voice) -> Board {
    let mover = position.mover();
    let mut board = Board::new(position, Some(voice.numbering));
    board.frames.clear();
    let outcome = if let Move::Sprang(_) = played { "trap" } else { "played" };
    board.labels.push(Label {
        cell: played.cell(),
        text: mover.to_string(),
        style: theme::mark(mover).reversed().underlined(),
        caption: Some((outcome.into(), theme::mark(mover))),
    });
    if let Some(mistake) = mistake {
        board.frames.extend(mistake.cells().iter().map(|cell| (cell, theme::BAD)));
        let caption = Some(("better".into(), theme::GOOD));
        board.labels.push(Label { caption, ..Label::lit(mistake.better, voice.numbering) });
    }
    board
}
