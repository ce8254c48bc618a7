//! The screen of a puzzle that is being solved.

use ratatui::layout::Rect;

use super::picker::{CURSOR, SpotPicker};
use super::screen::{Context, LAST_MOVE, LegendEntry, Screen, TRAP_SIGN};
use crate::app::controller::{Event, GameInView, Intent, PuzzleView};
use crate::app::profile::Saved;
use crate::app::puzzle::{Failure, Goal, Hint, WrongMove};
use crate::game::board::Cell;
use crate::ui::tui::keys::{Action, Binding, ExpectedInput};
use crate::ui::tui::view::{
    Board, Canvas, Note, Page, Panel, TrapSign, page, sentence, standing, theme,
};
use crate::ui::wording::{Voice, game, puzzle};

const HOW_TO_ASK: &str = "press w";

pub(super) struct PuzzleScreen<'a> {
    pub(super) puzzle: PuzzleView<'a>,
    pub(super) saved: &'a Saved,
    pub(super) picker: &'a mut SpotPicker,
    pub(super) voice: Voice,
}

impl PuzzleScreen<'_> {
    fn mark(&self, board: &mut Board) {
        let attempt = self.puzzle.attempt;
        let position = attempt.record.position();
        board.cursor = self.picker.shown_cursor(self.voice.numbering);
        // A puzzle shows where a sprung trap is, since the player never saw it spring. In a game
        // the player has to remember the spot.
        board.trap = position.trap().sprung().map(TrapSign::Revealed);
        // The player did not see the moves that set the puzzle up, so the last of them is not
        // outlined as the latest move.
        if attempt.played().next().is_none() {
            board.frames.clear();
        }
        match attempt.hint {
            Some(Hint::Line(line)) => board.frames.push((line, theme::GOOD)),
            Some(Hint::Spot(cell)) => board.single_out(cell, theme::GOOD, &[]),
            None => {}
        }
        if let Some(WrongMove { cell, failure: Failure::Answered(reply), is_explained: true }) =
            attempt.wrong
        {
            board.ahead = Some(position.after_choosing(cell).after_choosing(reply));
        }
    }
}

impl Screen for PuzzleScreen<'_> {
    fn bindings(&self) -> Vec<Binding> {
        let attempt = self.puzzle.attempt;
        let shows_answer = attempt.wrong.is_none() && matches!(attempt.goal, Goal::Win(_));
        let own = vec![
            // Undo is always refused in a puzzle. The key is bound so that the player is told so.
            Binding::letter("u", "undo", Intent::Undo),
            Binding::letter("s", "hint", Intent::Hint),
            Binding::letter(
                "w",
                if shows_answer { "answer (a miss)" } else { "why" },
                Intent::Why(None),
            )
            .listed_if(attempt.wrong.is_some()),
            Binding::letter("g", "give up", Intent::GiveUp),
        ];
        self.picker.bindings(self.voice.numbering, true, own)
    }

    fn expects(&self) -> ExpectedInput {
        SpotPicker::expects(self.voice.numbering)
    }

    fn legend(&self) -> Vec<LegendEntry> {
        vec![
            CURSOR,
            LAST_MOVE,
            ("Underline", "The answer, after a second hint."),
            ("Faint mark", "A wrong move and the reply to it, which have not been played."),
            TRAP_SIGN,
        ]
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
            (Event::Wrong, _) => {
                self.picker.notice = puzzle::wrong(attempt, HOW_TO_ASK, self.voice)
            }
            (Event::PuzzleSet, _) => {
                // The cursor starts in the centre, where it must not hide the trap.
                let position = attempt.record.position();
                if position.trap().sprung() == Some(self.picker.cursor(self.voice.numbering)) {
                    let distance = |&cell: &Cell| position.rules().distance_from_centre(cell);
                    if let Some(cell) = position.playable().iter().min_by_key(distance) {
                        self.picker.point_at(cell, context);
                    }
                }
            }
            (Event::Hinted, Some(Hint::Spot(cell))) => self.picker.point_at(cell, context),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let PuzzleScreen { puzzle, saved, ref picker, voice } = *self;
        let PuzzleView { attempt, progress, queued, takes_move } = puzzle;
        let mut page =
            Page::new("Puzzle", GameInView::of_puzzle(attempt, progress), voice.numbering);
        self.mark(&mut page.board);

        let explained = attempt.wrong.filter(|wrong| wrong.is_explained);
        let explained = explained.and_then(|_| puzzle::wrong(attempt, HOW_TO_ASK, voice));
        let reply = attempt.played().last().and_then(|cell| puzzle::moved(attempt, cell, voice));
        let said = picker.notice.clone().or(explained).or(puzzle::hint(attempt, voice)).or(reply);
        let introduction = puzzle::introduction(attempt, saved, voice).join(" ");
        let typed = picker.typed(queued, !takes_move, voice);
        let is_fresh = attempt.played().next().is_none() && attempt.wrong.is_none();
        let said = said.or((is_fresh && !introduction.is_empty()).then_some(introduction));
        page.status.extend(said.map(|said| sentence(said, theme::PLAIN)));
        page.status.push(sentence(
            format!("{} {typed}", puzzle::prompt(attempt)).trim_end(),
            theme::STRONG,
        ));
        if page::has_side(area) {
            let mut text = vec![
                sentence(puzzle::meaning(attempt), theme::PLAIN),
                standing::puzzle_level(progress),
            ];
            text.push(sentence(puzzle::stakes(attempt), theme::PLAIN));
            text.extend(puzzle::mastery(progress).map(|mastery| sentence(mastery, theme::GOOD)));
            page.panel = Panel::Text(Note::new("Your task", text));
        }
        canvas.render_stateful(page, area);
    }
}
