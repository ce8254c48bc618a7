//! The arrangement that every screen with a board shares: the heading, the board with a column
//! beside it, and the status beneath. No sentence moves the board.

use ratatui::layout::{Margin, Rect, Size};

use super::board::Board;
use super::canvas::{Canvas, PANEL_EDGES, Sentence, holds, middle, stack, width};
use super::header::{Heading, Subject};
use super::moves::MoveList;
use super::side::{self, Note, Panel};
use super::status::{self, YesOrNo};
use super::{notes, standing};
use crate::app::controller::{GameInView, PuzzleInView};
use crate::app::profile::Journal;
use crate::app::series::Series;
use crate::game::board::Numbering;

const STATUS_ROWS: u16 = 3;
/// With no side column, the status also holds the coach, who says more about a large board.
pub(crate) const LONG_STATUS_ROWS: u16 = 5;
/// From this size up there is a column beside the board.
const WITH_SIDE: Size = Size::new(78, 18);
/// In a window higher than this, the board has a frame too.
const FRAMED_HEIGHT: u16 = 29;
/// Up to this level of the puzzles, the side column says how to play.
const LAST_LEVEL_WITH_RULES: usize = 2;
const LEAST_SIDE_WIDTH: u16 = 28;
const MOST_SIDE_WIDTH: u16 = 46;

pub(crate) struct Page<'a> {
    pub(crate) heading: Heading<'a>,
    pub(crate) board: Board,
    pub(crate) moves: MoveList<'a>,
    pub(crate) panel: Panel,
    pub(crate) notes: Vec<Note>,
    pub(crate) status: Vec<Sentence>,
    pub(crate) question: Option<YesOrNo>,
    /// Whether the status gets its extra rows in a window with no side column.
    pub(crate) has_long_status: bool,
    /// A puzzle has its task where a game has its moves.
    pub(crate) puzzle: Option<PuzzleInView<'a>>,
}

pub(crate) fn has_side(area: Rect) -> bool {
    holds(area, WITH_SIDE)
}

impl<'a> Page<'a> {
    /// The game of a series, with nothing said about it.
    pub(crate) fn of(series: &'a Series, journal: &Journal) -> Page<'a> {
        let title = if series.is_practice() { "Practice" } else { "Tic-Tac-Toe" };
        let mut page = Page::new(title, GameInView::of(series), series.settings().numbering());
        page.heading.subject = Subject::Tally(series.settings().seats, series.tally());
        page.notes = notes::of(series, journal);
        page
    }

    pub(crate) fn new(title: &'a str, game: GameInView<'a>, numbering: Numbering) -> Page<'a> {
        let GameInView { record, seats, review, puzzle } = game;
        let length = record.moves().len();
        let subject = puzzle.map_or(Subject::Players(seats), |it| Subject::Progress(it.progress));
        Page {
            heading: Heading { title, subject },
            board: Board::new(record.position(), Some(numbering)),
            moves: MoveList { record, seats, numbering, length, in_view: None, review },
            panel: Panel::None,
            notes: Vec::new(),
            status: Vec::new(),
            question: None,
            has_long_status: record.rules().size() > 3,
            puzzle,
        }
    }

    pub(crate) fn draw(mut self, canvas: &mut Canvas, area: Rect) {
        let is_long = !has_side(area) && self.has_long_status;
        let status_rows = if is_long { LONG_STATUS_ROWS } else { STATUS_ROWS };
        let body_rows = area.height.saturating_sub(1 + status_rows);
        let [heading, body, below] = stack(area, [1, body_rows, status_rows], 0);
        self.heading.draw(canvas, heading, self.moves.record, has_side(area));
        let room = if has_side(area) { self.draw_side(canvas, body) } else { body };
        self.board.draw(canvas, room);
        match self.panel {
            Panel::Steps(steps) if !has_side(area) => {
                let longest = steps.lines.iter().map(|line| width(line) + 2).max().unwrap_or(0);
                return steps.draw(canvas, middle(below, Size::new(longest, below.height)));
            }
            Panel::Coach(said) if !has_side(area) => self.status.extend(said),
            _ => {}
        }
        status::draw(canvas, below, room.x + room.width / 2, self.status, self.question);
    }

    /// Draws all that surrounds the board, and returns the room that is left for it.
    fn draw_side(&self, canvas: &mut Canvas, body: Rect) -> Rect {
        let body = body.inner(Margin::new(1, 0));
        let is_framed = canvas.window().height > FRAMED_HEIGHT;
        let edges = if is_framed { PANEL_EDGES } else { Size::new(1, 0) };
        let most = Rect::new(
            0,
            0,
            body.width - LEAST_SIDE_WIDTH - edges.width,
            body.height - edges.height,
        );
        let spare = body.width.saturating_sub(self.board.grid(most).needs().width + edges.width);
        let side_width = (spare * 7 / 8).clamp(LEAST_SIDE_WIDTH, MOST_SIDE_WIDTH);
        let left = Rect { width: body.width - side_width, ..body };
        // Without a frame, the column ends level with the last row of cells of the largest board.
        let height = body.height - u16::from(!is_framed);
        let column = Rect { x: left.right(), width: side_width, height, ..body };
        match self.puzzle {
            None => side::draw(canvas, column, &self.moves, &self.panel, &self.notes),
            Some(puzzle) => {
                let is_covered = matches!(self.panel, Panel::Steps(_));
                let caption = is_covered.then(|| standing::puzzle_caption(puzzle));
                let is_beginner = puzzle.progress.level() <= LAST_LEVEL_WITH_RULES;
                side::draw_without_moves(
                    canvas,
                    column,
                    caption,
                    &self.panel,
                    self.moves.record,
                    is_beginner,
                );
            }
        }
        if is_framed { canvas.panel(left, "") } else { Rect { width: left.width - 1, ..left } }
    }
}
