//! The questions that leaving can raise.

use crossterm::event::KeyCode::{Enter, Esc};
use ratatui::layout::Rect;

use super::screen::{DrawContext, LAST_MOVE, Place, Screen, Sign};
use crate::controller::{Controller, Departure, Destination, Intent, Phase};
use crate::tui::keys::{Action, Binding};
use crate::tui::view::{Canvas, Page, YesOrNo, page, theme};
use crate::wording::{Voice, friend, game};

pub(super) struct Leaving;

impl Screen for Leaving {
    fn place(&self) -> Place {
        Place::During(Phase::Leaving)
    }

    fn signs(&self) -> Vec<Sign> {
        vec![LAST_MOVE]
    }

    fn bindings(&self, controller: &Controller) -> Vec<Binding> {
        let (yes, no) = match controller.departure() {
            Some((Departure::Asking, _)) => ("leave", "stay"),
            Some((Departure::OfferingToWait, _)) => ("wait", "leave"),
            _ => return Vec::new(),
        };
        vec![
            Binding::letter("y", yes, Action::Ask(Intent::Reply(true))).or("Enter", Enter),
            Binding::letter("n", no, Action::Ask(Intent::Reply(false))).or("Esc", Esc),
        ]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &DrawContext) {
        let Some((departure, destination)) = scene.controller.departure() else { return };
        let series = scene.controller.series();
        let undelivered = (friend::UNDELIVERED.to_owned(), theme::STRONG);
        let waiting = (friend::waiting(Voice::default()), theme::PLAIN);
        let (said, words) = match (departure, destination) {
            (Departure::Asking, Destination::Menu) => {
                (page::news(series), Some(format!("{} for the menu", game::LEAVE)))
            }
            (Departure::Asking, Destination::Shell) => {
                (page::news(series), Some(game::LEAVE.into()))
            }
            (Departure::Delivering(_), _) => (vec![waiting], None),
            (Departure::OfferingToWait, _) => {
                (vec![undelivered], Some(friend::OFFER_TO_WAIT.into()))
            }
            (Departure::Waiting, _) => (vec![undelivered, waiting], None),
        };
        let answers = [true, false].map(Intent::Reply);
        let question = words.map(|words| YesOrNo { words, style: theme::PICKED, answers });
        Page { status: said, question, ..Page::of(scene.controller) }.draw(canvas, area);
    }
}
