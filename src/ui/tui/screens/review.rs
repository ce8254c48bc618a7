//! The screen of a review: one move, its verdict, and the cells that the verdict mentions. The
//! player can step through the moves while the verdicts are still being found.

use crossterm::event::KeyCode::Char;
use ratatui::layout::Rect;

use super::screen::{Context, IN_VIEW, LegendEntry, Screen, TRAP_SIGN, WINNING_LINE};
use crate::app::coach::{Mistake, Review};
use crate::app::controller::{GameInView, Intent};
use crate::app::series::Seats;
use crate::game::board::{Move, Position};
use crate::ui::tui::keys::{Action, Binding};
use crate::ui::tui::view::{Board, Canvas, Page, Panel, TrapSign, page, sentence, theme};
use crate::ui::wording::{Voice, review};

pub(super) struct ReviewScreen<'a> {
    pub(super) review: &'a Review,
    pub(super) seats: Seats,
    /// The index of the move that the player has stepped to. Until the player steps, the screen
    /// shows the most instructive move ([`Review::key_move`]), or else the last move.
    pub(super) stepped_to: &'a mut Option<usize>,
    pub(super) voice: Voice,
}

impl ReviewScreen<'_> {
    fn in_view(&self) -> usize {
        let last = self.review.record().moves().len().saturating_sub(1);
        self.stepped_to.or(self.review.key_move(self.seats.you())).unwrap_or(last)
    }
}

impl Screen for ReviewScreen<'_> {
    fn legend(&self) -> Vec<LegendEntry> {
        vec![
            IN_VIEW,
            ("Underline", "A better move. Purple frames are the spots that the coach speaks of."),
            WINNING_LINE,
            TRAP_SIGN,
            ("blunder", "A big mistake, such as one that gives away a win or a draw."),
            ("slip", "A small mistake, which did not decide the game."),
            ("weak", "A move that looks bad, though the coach cannot be sure."),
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
            other => return context.handle_common(other),
        });
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let ReviewScreen { review, seats, voice, .. } = *self;
        let index = self.in_view();
        let Some((position, played)) = review.record().history().get(index) else { return };
        let judged = review.judgement(index);
        let mut page = Page::new("Review", GameInView::of_review(review, seats), voice.numbering);
        page.moves.in_view = Some(index);
        page.board = board(position, *played, judged.and_then(|judged| judged.mistake), voice);

        let summary = match seats.you() {
            Some(you) => review::about_you(review, you),
            None => review::summary(review),
        };
        // Without a side column there is no room for both the game's summary and the verdict on a
        // mistake. The summary is left out, since the verdict says as much.
        let has_room = page::has_side(area) || review.grade(index).is_none();
        let summary = summary.filter(|_| self.stepped_to.is_none() && has_room);
        let mistakes =
            review::mistakes(review, Seats::TWO_PEOPLE, voice).unwrap_or("Still judging.".into());
        let moves = review.record().moves().len();
        page.status.extend(summary.map(|summary| sentence(summary, theme::STRONG)));
        page.status
            .push(sentence(format!("Move {} of {moves}. {mistakes}", index + 1), theme::PLAIN));
        let verdict = judged.map_or(voice.trailing("Thinking"), |it| review::verdict(it, voice));
        page.panel = Panel::Coach(vec![sentence(verdict, theme::PLAIN)]);
        canvas.render_stateful(page, area);
    }
}

/// Returns the board after the move, with pointers at that move and a tinted outline round any
/// better move.
fn board(before: &Position, played: Move, mistake: Option<Mistake>, voice: Voice) -> Board {
    let mut board = Board::new(&before.after(played).unwrap_or(*before), Some(voice.numbering));
    let mentioned = mistake.map(Mistake::cells).unwrap_or_default();
    board.frames =
        vec![(mentioned, theme::BAD), (played.cell().into(), theme::mark(before.mover()))];
    board.in_view = Some(played.cell());
    board.trap = match played {
        Move::Sprang(cell) => Some(TrapSign::Springing(cell)),
        Move::Marked(_) => before.trap().sprung().map(TrapSign::Revealed),
    };
    if let Some(mistake) = mistake {
        board.single_out(mistake.better, theme::GOOD, &["better"]);
    }
    board
}
