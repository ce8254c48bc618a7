//! The screen that asks whether to leave a game, or whether to wait until the player's last move
//! has reached the remote opponent.

use crossterm::event::KeyCode::{Enter, Esc};
use ratatui::layout::Rect;

use super::screen::{LAST_MOVE, LegendEntry, Screen};
use crate::app::controller::{DeliveryStep, Destination, Intent};
use crate::app::profile::Journal;
use crate::app::series::Series;
use crate::ui::tui::keys::{Binding, ExpectedInput};
use crate::ui::tui::view::{Canvas, Page, Sentence, YesOrNo, news, sentence, theme};
use crate::ui::wording::{Voice, friend, game};

pub(super) struct LeavingScreen<'a> {
    series: &'a Series,
    journal: &'a Journal,
    status: Vec<Sentence>,
    /// The question, with the footer's words for yes and for no.
    question: Option<(String, [&'static str; 2])>,
}

impl<'a> LeavingScreen<'a> {
    pub(super) fn asking(
        series: &'a Series,
        journal: &'a Journal,
        destination: Destination,
    ) -> Self {
        let words = match destination {
            Destination::Menu => format!("{} for the menu", game::LEAVE),
            Destination::Shell => game::LEAVE.into(),
        };
        LeavingScreen {
            series,
            journal,
            status: news::greeting_or_moves(series, None),
            question: Some((words, ["leave", "stay"])),
        }
    }

    pub(super) fn delivering(series: &'a Series, journal: &'a Journal, step: DeliveryStep) -> Self {
        let undelivered = sentence(friend::UNDELIVERED, theme::STRONG);
        let waiting = sentence(friend::waiting(Voice::default()), theme::PLAIN);
        let (status, question) = match step {
            DeliveryStep::Sending(_) => (vec![waiting], None),
            DeliveryStep::OfferingToWait => {
                (vec![undelivered], Some((friend::OFFER_TO_WAIT.into(), ["wait", "leave"])))
            }
            DeliveryStep::Waiting => (vec![undelivered, waiting], None),
        };
        LeavingScreen { series, journal, status, question }
    }
}

impl Screen for LeavingScreen<'_> {
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if let Some((_, [yes, no])) = self.question {
            bindings.push(Binding::letter("y", yes, Intent::YesOrNo(true)).or("Enter", Enter));
            bindings.push(Binding::letter("n", no, Intent::YesOrNo(false)).or("Esc", Esc));
        }
        bindings.extend([Binding::help(), Binding::quit()]);
        bindings
    }

    fn expects(&self) -> ExpectedInput {
        ExpectedInput::YesOrNo
    }

    fn legend(&self) -> Vec<LegendEntry> {
        vec![LAST_MOVE]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut page = Page::of(self.series, self.journal);
        page.status = self.status.clone();
        page.question = self.question.clone().map(|(words, _)| YesOrNo {
            words,
            style: theme::PICKED,
            answers: [true, false].map(Intent::YesOrNo),
        });
        canvas.render_stateful(page, area);
    }
}
