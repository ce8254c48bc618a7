//! The screen of a puzzle that has ended, which says why the answer is right. It stays in view
//! until the next puzzle is ready.

use crossterm::event::KeyCode::Enter;
use ratatui::layout::Rect;

use super::screen::{Context, LegendEntry, Screen, WINNING_LINE};
use crate::app::controller::{GameInView, Intent, LessonView, PuzzleEnding, PuzzleResult, Reward};
use crate::app::puzzle::{LessonKind, Progress};
use crate::game::board::Cells;
use crate::ui::tui::keys::{Action, Binding};
use crate::ui::tui::view::text::{badge, run_on, wrapped};
use crate::ui::tui::view::{
    Board, Canvas, Label, Note, Page, Panel, TrapSign, page, sentence, standing, theme,
};
use crate::ui::wording::lesson::LessonText;
use crate::ui::wording::{Voice, odds, puzzle};

pub(super) struct LessonScreen<'a> {
    pub(super) view: LessonView<'a>,
    /// How many sentences have been scrolled past, in a window with no side column.
    pub(super) scroll: &'a mut usize,
    pub(super) voice: Voice,
}

impl Screen for LessonScreen<'_> {
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Binding::scrolling("↑↓", "scroll", false);
        bindings.extend([
            Binding::new("Enter", Enter, "next", Intent::NextPuzzle),
            Binding::letter("w", "why", Intent::Why(None)),
            Binding::escape("menu", Intent::TO_MENU),
            Binding::help(),
            Binding::quit(),
        ]);
        bindings
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        let Action::Scroll(scroll) = action else { return context.handle_common(action) };
        let length = LessonText::of(&self.view.result.lesson, self.voice).sentences.len();
        *self.scroll = context.scrolled(scroll, *self.scroll, length);
    }

    fn legend(&self) -> Vec<LegendEntry> {
        vec![
            ("► ◄", "The right move."),
            ("Frame", "A spot that the lesson names. A mark on it has the spot's number too."),
            ("Faint mark", "A move that has not been played."),
            ("win, loss", "How the game ends after the right move, if the trap is in that spot."),
            WINNING_LINE,
        ]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let LessonScreen { view, voice, .. } = *self;
        let LessonView { result, progress, empty_searches } = view;
        let PuzzleResult { attempt, ending, .. } = result;
        let mut page =
            Page::new("Puzzle", GameInView::of_puzzle(attempt, progress), voice.numbering);
        let lesson_text = LessonText::of(&result.lesson, voice);
        page.board = board(result, lesson_text.named, voice);
        let task = puzzle::task(attempt.puzzle.your_mark(), attempt.puzzle.goal);
        let is_top = *ending == PuzzleEnding::Solved(Some(Reward::TopLevel));
        let style = if let PuzzleEnding::Solved(_) = ending { theme::GOOD } else { theme::STRONG };
        let verdict = puzzle::verdict(*ending);
        let said = sentence(lesson_text.sentences.join(" "), theme::PLAIN);
        let change = puzzle::standing_change(result, progress);
        let waiting =
            empty_searches.map(|searches| sentence(puzzle::making(searches), theme::STRONG));
        if page::has_side(area) {
            let level = if is_top {
                standing::stars(Progress::LEVELS)
            } else {
                standing::puzzle_level(progress)
            };
            let change =
                change.map(|it| sentence(it, if is_top { theme::GOOD } else { theme::STRONG }));
            let text = [badge(verdict, style), said, level].into_iter().chain(change).collect();
            page.panel = Panel::Text(Note::new(task, text));
            page.status.push(
                waiting.unwrap_or(sentence("Press Enter for the next puzzle.", theme::STRONG)),
            );
        } else {
            let (top, mut change) = if is_top { (change, None) } else { (None, change) };
            let heading = sentence(top.clone().unwrap_or(format!("{task}. {verdict}")), style);
            let columns = area.width.saturating_sub(2);
            let room = usize::from(page::LONG_STATUS_ROWS);
            page.status = wrapped(&[heading, waiting.unwrap_or(said)], columns);
            if page.status.len() > room {
                let verdict = sentence(verdict, style);
                change = change.or(top);
                let rest = lesson_text.sentences.iter().map(|it| sentence(it, theme::PLAIN));
                let all: Vec<_> = [verdict].into_iter().chain(rest).collect();
                let first = if *self.scroll == 0 { 0 } else { *self.scroll + 1 };
                page.status = wrapped(&[run_on(all.get(first..).unwrap_or_default())], columns);
            }
            // If rows are short, the explanation is kept and the change of level is left out, since
            // the header shows the level too.
            if page.status.len() > room {
                page.status.truncate(room - 1);
                page.status.push(sentence("Press ↓ for more.", theme::STRONG));
            } else if page.status.len() < room {
                page.status.extend(change.map(|it| sentence(it, theme::STRONG)));
            }
            page.has_long_status = true;
        }
        canvas.render_stateful(page, area);
    }
}

/// Returns the board with the right move placed. Each spot that the explanation mentions has a
/// tinted outline and shows its number. Any moves of the win that were not played are drawn faint.
fn board(result: &PuzzleResult, named: Cells, voice: Voice) -> Board {
    let (position, lesson) = (result.position(), &result.lesson);
    let mut board = Board::new(&position, Some(voice.numbering));
    board.frames.clear();
    board.numbered = position.empty() | named;
    board.in_view = Some(lesson.cell);
    board.trap = position.trap().sprung().map(TrapSign::Revealed);
    let style = lesson.sequence().map_or(theme::STRONG, |sequence| theme::mark(sequence.winner));
    for cell in named.iter() {
        board.single_out(cell, style, &[]);
    }
    match &lesson.kind {
        LessonKind::Win(sequence) => board.ahead = sequence.steps.last().map(|step| step.after()),
        LessonKind::Defence { .. } => {}
        &LessonKind::Odds(split, _) => {
            for cell in position.empty().iter() {
                if let Some((word, score)) = odds::result_under(split, cell) {
                    let style = theme::score(Some(score));
                    board.labels.push(Label { cell, style, caption: vec![(word.into(), style)] });
                }
            }
        }
    }
    if let Some(own) =
        lesson.own_move.as_ref().filter(|_| !matches!(lesson.kind, LessonKind::Odds(..)))
    {
        board.single_out(own.played, theme::BAD, &["yours"]);
    }
    board.frames.push((lesson.cell.into(), theme::GOOD));
    board
}
