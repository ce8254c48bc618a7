//! A review: one move, its verdict, and the cells that the verdict speaks of. It can be stepped
//! through at once, and fills in.

use crossterm::event::KeyCode::{Char, Esc};
use ratatui::layout::Rect;

use super::screen::{Context, Scene, Screen};
use crate::board::{Cells, Direction, Move};
use crate::coach::{Grade, Mistake};
use crate::controller::{Controller, Event, Intent, Phase};
use crate::tui::keys::{Action, Binding};
use crate::tui::view::{Advice, Board, Canvas, page, theme};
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
    fn phase(&self) -> Phase {
        Phase::Review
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
        let index = self.in_view(controller);
        let (position, played) = review.after(index);
        let judged = review.judgement(index);
        let mistake = judged.and_then(|judged| judged.mistake);
        let board = Board {
            position,
            moves: index + 1,
            trap: played.filter(|played| matches!(played, Move::Sprang(_))).map(Move::cell),
            advice: judged.map(|judged| Advice {
                analysis: &judged.before,
                starred: mistake.map(|mistake| mistake.better).into_iter().collect(),
                spoken_of: mistake.map_or(Cells::NONE, Mistake::cells),
            }),
            ..Board::of(controller.series())
        };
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
        let voice = Voice::written(controller.numbering());
        let moves = review.record().moves().len();
        let summary = review::summary(review).filter(|_| self.stepped_to.is_none());
        let mut said = Vec::from_iter(summary.map(|summary| (summary, theme::STRONG)));
        said.push((format!("Move {} of {moves} · {mistakes}", index + 1), theme::PLAIN));
        said.extend(judged.map(|judged| (review::verdict(judged, voice), style)));
        page::draw(canvas, area, controller.series(), &board, &said, None);
    }
}
