//! A review: one move, its verdict, and the cells that the verdict speaks of. It can be stepped
//! through at once, and fills in.

use crossterm::event::KeyCode::{Char, Esc};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::screen::{Context, DrawContext, Place, Screen, Sign};
use crate::board::{Direction, Move, Position};
use crate::coach::{Grade, Mistake};
use crate::controller::{Controller, Event, Intent, Phase, Subject};
use crate::series::Seats;
use crate::tui::keys::{Action, Binding};
use crate::tui::view::{Board, Canvas, Heading, Label, MoveList, Page, theme};
use crate::wording::{Voice, review};

#[derive(Default)]
pub(super) struct Review {
    /// An index into the record. Until the player steps, the view is on the review's focus.
    stepped_to: Option<usize>,
}

impl Review {
    fn in_view(&self, controller: &Controller) -> usize {
        self.stepped_to
            .or_else(|| Some(controller.review()?.focus(controller.seats_in_view().you())))
            .unwrap_or(0)
    }
}

impl Screen for Review {
    fn place(&self) -> Place {
        Place::During(Phase::Review)
    }

    fn signs(&self) -> Vec<Sign> {
        vec![
            ("X or O", "On a lit label, the move in view. The board is as it stood before it."),
            ("Lit number", "A better move."),
            ("Frame", "A spot that the coach speaks of."),
            ("blunder", "It changed the result. A slip cost less, and weak is not proven."),
        ]
    }

    fn bindings(&self, controller: &Controller) -> Vec<Binding> {
        let index = self.in_view(controller);
        let review = controller.review();
        let has_mistake = review.is_some_and(|review| review.next_mistake(index).is_some());
        let judged = review.and_then(|review| review.judgement(index));
        let is_forced = judged.is_some_and(|judged| {
            judged.before.decisive_move(Some(judged.played.cell())).is_some()
        });
        vec![
            Binding::arrows("←→", "step"),
            Binding::letter("m", "next mistake", Action::Type('m')).listed_if(has_mistake),
            Binding::letter("w", "why", Action::Ask(Intent::Why(Subject::Move(index))))
                .listed_if(is_forced),
            Binding::letter("t", "try again", Action::Ask(Intent::Retry(index))),
            Binding::new("Esc", Esc, "back", Action::Ask(Intent::Dismiss)).or("r", Char('r')),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let Some(review) = context.controller.review() else { return };
        let in_view = self.in_view(context.controller);
        self.stepped_to = Some(match action {
            Action::Step(Direction::Left | Direction::Up) => in_view.saturating_sub(1),
            Action::Step(_) => (in_view + 1).min(review.record().moves().len() - 1),
            Action::Type('m') => review.next_mistake(in_view).unwrap_or(in_view),
            _ => return,
        });
    }

    fn hear(&mut self, event: &Event, _: &mut Context) {
        if *event == Event::Reviewing {
            self.stepped_to = None;
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &DrawContext) {
        let controller = scene.controller;
        let Some(review) = controller.review() else { return };
        let voice = Voice::written(controller.numbering());
        let index = self.in_view(controller);
        let Some((position, played)) = review.record().history().get(index) else { return };
        let seats = controller.seats_in_view();
        let judged = review.judgement(index);
        let remark = |index| {
            review.grade(index).map(|grade| Span::styled(review::grade(grade), style(Some(grade))))
        };
        let mut page = Page::of(controller);
        page.heading = Heading { title: "Review", seats, tally: None };
        page.moves = MoveList {
            record: review.record(),
            in_view: Some(index),
            remark: &remark,
            ..page.moves
        };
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
        board.labels.push(Label {
            cell: mistake.better,
            text: voice.spot(mistake.better),
            style: theme::BUTTON,
            caption: Some(("better".into(), theme::GOOD)),
        });
    }
    board
}
