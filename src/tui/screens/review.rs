//! A review: one move, its verdict, and the cells that the verdict speaks of. It can be stepped
//! through at once, and fills in.

use crossterm::event::KeyCode::{Char, Esc};
use ratatui::layout::Rect;

use super::screen::{Context, Place, Scene, Screen, Sign, TRAP_SIGN, WINNING_LINE};
use crate::board::{Direction, Move};
use crate::coach::Grade;
use crate::controller::{Controller, Event, Intent, Phase};
use crate::tui::keys::{Action, Binding};
use crate::tui::view::{Board, Canvas, Heading, Label, Moves, Page, theme};
use crate::wording::{Voice, review};

#[derive(Default)]
pub(super) struct Review {
    /// An index into the record. Until the player steps, the view is on the turning point.
    stepped_to: Option<usize>,
}

impl Review {
    fn in_view(&self, controller: &Controller) -> usize {
        self.stepped_to.or_else(|| controller.review()?.turn()?.index()).unwrap_or(0)
    }
}

impl Screen for Review {
    fn place(&self) -> Place {
        Place::During(Phase::Review)
    }

    fn signs(&self) -> Vec<Sign> {
        vec![
            ("Frame", "The move in view, and the spots that the coach speaks of."),
            ("Lit number", "A better move."),
            WINNING_LINE,
            TRAP_SIGN,
        ]
    }

    fn bindings(&self, controller: &Controller) -> Vec<Binding> {
        vec![
            Binding::arrows("←→", "step"),
            Binding::letter("t", "try again", Action::Ask(Intent::Retry(self.in_view(controller)))),
            Binding::new("Esc", Esc, "back", Action::Ask(Intent::Dismiss)).or("r", Char('r')),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (Action::Step(direction), Some(review)) = (action, context.controller.review()) else {
            return;
        };
        let in_view = self.in_view(context.controller);
        self.stepped_to = Some(match direction {
            Direction::Left | Direction::Up => in_view.saturating_sub(1),
            Direction::Right | Direction::Down => {
                (in_view + 1).min(review.record().moves().len() - 1)
            }
        });
    }

    fn hear(&mut self, event: &Event, _: &mut Context) {
        if *event == Event::Reviewing {
            self.stepped_to = None;
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let controller = scene.controller;
        let Some(review) = controller.review() else { return };
        let voice = Voice::written(controller.numbering());
        let index = self.in_view(controller);
        let (position, played) = review.after(index);
        let judged = review.judgement(index);
        let mistake = judged.and_then(|judged| judged.mistake);
        let mut page = Page::of(controller);
        page.heading = Heading { title: "Review", seats: controller.seats_in_view(), tally: None };
        page.moves = Moves { record: review.record(), in_view: Some(index), ..page.moves };
        page.board = Board::new(position, Some(voice.numbering));
        page.board.trap = played.filter(|played| matches!(played, Move::Sprang(_))).map(Move::cell);
        if let Some(mistake) = mistake {
            page.board.frames.extend(mistake.cells().iter().map(|cell| (cell, theme::BAD)));
            let caption = Some(("better".into(), theme::GOOD));
            page.board.labels.push(Label {
                cell: mistake.better,
                text: voice.spot(mistake.better),
                style: theme::BUTTON,
                caption,
            });
        }
        let mistakes = match review.mistakes() {
            None => "still judging".into(),
            Some(0) => "no mistakes found".into(),
            Some(1) => "1 mistake".into(),
            Some(count) => format!("{count} mistakes"),
        };
        let style = match mistake.map(|mistake| mistake.grade) {
            Some(Grade::Blunder) => theme::BAD,
            Some(_) => theme::STRONG,
            None => theme::PLAIN,
        };
        let moves = review.record().moves().len();
        let summary = review::summary(review).filter(|_| self.stepped_to.is_none());
        page.status.extend(summary.map(|summary| (summary, theme::STRONG)));
        page.status.push((format!("Move {} of {moves} · {mistakes}", index + 1), theme::PLAIN));
        page.coach.extend(judged.map(|judged| (review::verdict(judged, voice), style)));
        page.draw(canvas, area);
    }
}
