//! A puzzle that is being solved.

use ratatui::layout::Rect;

use super::picker::{CURSOR, SpotPicker};
use super::screen::{Context, LAST_MOVE, Screen, Sign, TRAP_SIGN};
use crate::board::Trap;
use crate::controller::{Event, GameInView, Intent, PuzzleView};
use crate::puzzle::Hint;
use crate::store::Saved;
use crate::tui::keys::{Action, Binding, Expected};
use crate::tui::view::{Canvas, Page, theme};
use crate::wording::{Voice, game, puzzle};

pub(super) struct PuzzleScreen<'a> {
    pub(super) puzzle: PuzzleView<'a>,
    pub(super) saved: &'a Saved,
    pub(super) picker: &'a mut SpotPicker,
    pub(super) voice: Voice,
}

impl Screen for PuzzleScreen<'_> {
    fn bindings(&self) -> Vec<Binding> {
        let aids = vec![
            // It is bound so that its refusal is shown.
            Binding::letter("u", "undo", Intent::Undo),
            Binding::letter("s", "hint", Intent::Hint),
            Binding::letter("w", "why", Intent::Why(None))
                .listed_if(self.puzzle.attempt.wrong.is_some()),
        ];
        self.picker.bindings(self.voice.numbering, true, aids)
    }

    fn expects(&self) -> Expected {
        Expected::Spot
    }

    fn signs(&self) -> Vec<Sign> {
        vec![CURSOR, LAST_MOVE, ("Underline", "The answer, after a second hint."), TRAP_SIGN]
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        self.picker.handle(action, self.voice, context);
    }

    fn on_event(&mut self, event: &Event, context: &mut Context) {
        let attempt = self.puzzle.attempt;
        match (event, attempt.hint) {
            (&Event::Refused(refusal), _) => {
                self.picker.notice = Some(game::refusal(refusal, self.voice))
            }
            (&Event::Wrong(cell, verdict), _) => {
                self.picker.notice = Some(puzzle::wrong(attempt, cell, verdict, self.voice))
            }
            (Event::Hinted, Some(Hint::Spot(cell))) => self.picker.point_at(cell, context),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let PuzzleScreen { puzzle, saved, ref picker, voice } = *self;
        let PuzzleView { attempt, queued, takes_move } = puzzle;
        let record = &attempt.record;
        let mut page = Page::new("Puzzle", GameInView::of_puzzle(attempt), voice.numbering);
        page.board.cursor = Some(picker.cursor(voice.numbering));
        // In a game the player has to remember a sprung trap. Here they never saw it spring.
        if let Trap::Sprung(cell) = record.position().trap() {
            page.board.trap = Some(cell);
        }
        match attempt.hint {
            Some(Hint::Line(line)) => {
                page.board.frames.extend(line.iter().map(|cell| (cell, theme::GOOD)))
            }
            Some(Hint::Spot(cell)) => page.board.single_out(cell, theme::GOOD, &[]),
            None => {}
        }
        let news = match record.position().last_choice() {
            Some(cell) if *record != attempt.puzzle.record => puzzle::moved(attempt, cell, voice),
            _ => Some(puzzle::introduction(attempt, saved, voice).join(" ")),
        };
        let said = picker.notice.clone().or(puzzle::hint(attempt, voice)).or(news);
        page.status.extend(said.map(|said| (said, theme::PLAIN)));
        let typed = picker.typed(queued, !takes_move, voice);
        page.status.push((format!("{} {typed}", puzzle::task(attempt)), theme::STRONG));
        page.draw(canvas, area);
    }
}
