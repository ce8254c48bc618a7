//! The layout that every screen with a board shares: the header, the board with a column beside it,
//! and the status text beneath. The board does not move, however long that text is.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::board::Board;
use super::canvas::FrameState;
use super::header::{Header, Subject};
use super::layout::{holds, middle};
use super::moves::MoveList;
use super::notes;
use super::panel::{Note, Panel};
use super::side::{GameColumn, PuzzleColumn};
use super::status::{Status, YesOrNo};
use super::text::{Sentence, width};
use super::theme::{self, PANEL_EDGES};
use crate::app::controller::{GameInView, PuzzleInView};
use crate::app::profile::Journal;
use crate::app::series::Series;
use crate::game::board::Numbering;

const STATUS_ROWS: u16 = 3;
/// The rows for the text under the board when there is no side column and that text needs more
/// room, as for the coach's advice on a board above 3×3.
pub(crate) const LONG_STATUS_ROWS: u16 = 5;
/// From this size up there is a column beside the board.
const WITH_SIDE: Size = Size::new(78, 18);
/// In a window higher than this, the board has a border too.
const FRAMED_HEIGHT: u16 = 29;
const LEAST_SIDE_WIDTH: u16 = 28;
const MOST_SIDE_WIDTH: u16 = 46;

pub(crate) struct Page<'a> {
    pub(crate) title: &'a str,
    pub(crate) subject: Subject,
    pub(crate) board: Board,
    pub(crate) moves: MoveList<'a>,
    pub(crate) panel: Panel,
    pub(crate) notes: Vec<Note>,
    pub(crate) status: Vec<Sentence>,
    pub(crate) question: Option<YesOrNo>,
    /// Whether the status gets its extra rows in a window with no side column.
    pub(crate) has_long_status: bool,
    /// The puzzle, if the page shows one. The side column then has the task in place of the moves.
    pub(crate) puzzle: Option<PuzzleInView<'a>>,
}

pub(crate) fn has_side(area: Rect) -> bool {
    holds(area, WITH_SIDE)
}

impl<'a> Page<'a> {
    /// Returns the page for the current game of the series, with no text under the board yet.
    pub(crate) fn of(series: &'a Series, journal: &Journal) -> Page<'a> {
        let title = if series.is_practice() { "Practice" } else { "Tic-Tac-Toe" };
        let mut page = Page::new(title, GameInView::of(series), series.settings().numbering());
        page.subject = Subject::Tally(series.settings().seats, series.tally());
        page.notes = notes::of(series, journal);
        page
    }

    pub(crate) fn new(title: &'a str, game: GameInView<'a>, numbering: Numbering) -> Page<'a> {
        let GameInView { record, seats, review, puzzle } = game;
        let length = record.moves().len();
        let subject = puzzle.map_or(Subject::Players(seats), |it| Subject::Progress(it.progress));
        Page {
            title,
            subject,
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

    /// Draws the side column and any border round the board, and returns the room for the board.
    fn draw_side(&self, body: Rect, buffer: &mut Buffer, state: &mut FrameState) -> Rect {
        let body = body.inner(Margin::new(1, 0));
        let narrowest = Rect { width: body.width - LEAST_SIDE_WIDTH, ..body };
        let is_framed = buffer.area.height > FRAMED_HEIGHT
            && self.board.fits(theme::panel("").inner(narrowest));
        let edges = if is_framed { PANEL_EDGES } else { Size::new(1, 0) };
        let most =
            Size::new(body.width - LEAST_SIDE_WIDTH - edges.width, body.height - edges.height);
        let board_width = self.board.grid(most.into()).needs().width + edges.width;
        let side_width = (body.width.saturating_sub(board_width) * 7 / 8)
            .clamp(LEAST_SIDE_WIDTH, MOST_SIDE_WIDTH);
        let [left, mut column] = Layout::horizontal([Fill(1), Length(side_width)])
            .spacing(u16::from(!is_framed))
            .areas(body);
        // If the board has no border, the side column is a row shorter, so that it lines up with
        // the bottom cells of the largest board.
        column.height -= u16::from(!is_framed);
        let Page { moves, panel, notes, .. } = self;
        match self.puzzle {
            None => GameColumn { moves, panel, notes }.render(column, buffer, state),
            Some(puzzle) => PuzzleColumn { puzzle, panel }.render(column, buffer, state),
        }
        if !is_framed {
            return left;
        }
        let block = theme::panel("");
        (&block).render(left, buffer);
        block.inner(left)
    }
}

impl StatefulWidget for Page<'_> {
    type State = FrameState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut FrameState) {
        let has_side = has_side(area);
        let status_rows =
            if !has_side && self.has_long_status { LONG_STATUS_ROWS } else { STATUS_ROWS };
        let [top, body, below] =
            Layout::vertical([Length(1), Fill(1), Length(status_rows)]).areas(area);
        let (title, subject, record) = (self.title, &self.subject, self.moves.record);
        Header { title, subject, record, names_level: !has_side }.render(top, buffer);
        let room = if has_side { self.draw_side(body, buffer, state) } else { body };
        self.board.render(room, buffer, state);

        let Page { status: mut sentences, question, .. } = self;
        match self.panel {
            Panel::Steps(steps) if !has_side => {
                let longest = steps.lines.iter().map(|line| width(line) + 2).max().unwrap_or(0);
                return steps.render(
                    middle(below, Size::new(longest, below.height)),
                    buffer,
                    state,
                );
            }
            Panel::Coach(said) if !has_side => sentences.extend(said),
            _ => {}
        }
        let centre = room.x + room.width / 2;
        Status { sentences, question, centre }.render(below, buffer, state);
    }
}
