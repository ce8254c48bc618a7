//! A puzzle that has ended, with why its answer is right. It stays in view until the next is ready.

use crossterm::event::KeyCode::Enter;
use ratatui::layout::Rect;

use super::screen::{Screen, Sign, WINNING_LINE};
use crate::controller::{Ending, GameInView, Intent, LessonView, PuzzleResult, Reward};
use crate::puzzle::{Idea, Progress};
use crate::tui::keys::Binding;
use crate::tui::view::canvas::badge;
use crate::tui::view::{
    Board, Canvas, Label, Note, Page, Panel, TrapSign, page, sentence, standing, theme,
};
use crate::wording::{Voice, lesson, puzzle};

pub(super) struct LessonScreen<'a> {
    pub(super) view: LessonView<'a>,
    pub(super) voice: Voice,
}

impl Screen for LessonScreen<'_> {
    fn bindings(&self) -> Vec<Binding> {
        vec![
            Binding::new("Enter", Enter, "next", Intent::NextPuzzle),
            Binding::letter("w", "why", Intent::Why(None)),
            Binding::escape("menu", Intent::TO_MENU),
            Binding::help(),
            Binding::quit(),
        ]
    }

    fn signs(&self) -> Vec<Sign> {
        vec![
            ("► ◄", "The right move."),
            ("Frame", "A spot that the lesson speaks of."),
            ("Faint mark", "A move that has not been played."),
            ("win, loss", "What the right move comes to if the trap is in that spot."),
            WINNING_LINE,
        ]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let LessonScreen { view, voice } = *self;
        let LessonView { result, progress, empty_searches } = view;
        let PuzzleResult { attempt, ending, .. } = result;
        let mut page =
            Page::new("Puzzle", GameInView::of_puzzle(attempt, progress), voice.numbering);
        page.board = board(result, voice);
        let task = puzzle::task(attempt.puzzle.your_mark(), attempt.puzzle.goal);
        let is_top = *ending == Ending::Solved(Some(Reward::TopLevel));
        let style = if let Ending::Solved(_) = ending { theme::GOOD } else { theme::STRONG };
        let verdict = puzzle::verdict(*ending);
        let said = sentence(lesson::sentences(&result.lesson, voice).join(" "), theme::PLAIN);
        let change = puzzle::consequence(result, progress);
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
            let (top, change) = if is_top { (change, None) } else { (None, change) };
            // The lesson matters more than the change of level, which the heading also shows.
            let change = change.filter(|it| said.width() + it.len() <= 3 * usize::from(area.width));
            let heading = top.unwrap_or(format!("{task}. {verdict}"));
            page.status = vec![sentence(heading, style), waiting.unwrap_or(said)];
            page.status.extend(change.map(|it| sentence(it, theme::STRONG)));
            page.has_long_status = true;
        }
        page.draw(canvas, area);
    }
}

/// The right move is placed. A win that was not played out has its later moves faint.
fn board(result: &PuzzleResult, voice: Voice) -> Board {
    let (position, lesson) = (result.position(), &result.lesson);
    let mut board = Board::new(&position, Some(voice.numbering));
    let spoken_of = lesson::spoken_of(lesson);
    board.frames.clear();
    board.numbered = position.empty() | spoken_of | lesson.cell.into();
    board.in_view = Some(lesson.cell);
    board.trap = position.trap().sprung().map(TrapSign::Revealed);
    match &lesson.idea {
        Idea::Win(sequence) => {
            board.ahead = sequence.steps.last().map(|step| step.after());
            board.frames.push((spoken_of, theme::mark(sequence.winner)));
        }
        Idea::Defence { .. } => {
            for cell in spoken_of.iter() {
                board.single_out(cell, theme::mark(lesson.before.mover().other()), &[]);
            }
        }
        &Idea::Odds(split, _) => {
            board.frames.push((spoken_of, theme::PLAIN));
            for cell in position.empty().iter() {
                if let Some((word, score)) = lesson::result_under(split, cell) {
                    let style = theme::score(Some(score));
                    board.labels.push(Label { cell, style, caption: vec![(word.into(), style)] });
                }
            }
        }
    }
    board.frames.push((lesson.cell.into(), theme::GOOD));
    board
}
