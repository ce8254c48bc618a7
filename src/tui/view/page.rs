//! The arrangement that every screen with a board shares: the heading, the board with a panel
//! beside it, and the status beneath.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::Board;
use super::canvas::{Canvas, Sentence, holds, spaced, width, wrapped};
use super::header::Heading;
use super::moves::MoveList;
use super::theme;
use crate::board::{Move, Numbering};
use crate::controller::Intent;
use crate::record::Record;
use crate::series::{Seats, Series};
use crate::tui::keys::Action;
use crate::wording::{Voice, friend, game, seats};

/// Rows kept for the status, so that the board stays put as sentences come and go.
const STATUS_ROWS: u16 = 3;
/// From this size up there is a panel beside the board.
const PANELLED: Size = Size::new(78, 18);
/// From this height up the board has a frame too.
const FRAMED_HEIGHT: u16 = 29;
const LEAST_PANEL_WIDTH: u16 = 29;
const MOST_PANEL_WIDTH: u16 = 46;
/// The list of moves keeps its frame, its header and this many rows above the coach.
const LEAST_MOVES_HEIGHT: u16 = 5;
/// The columns and rows that a panel's frame and padding take.
const PANEL_EDGES: Size = Size::new(4, 2);

pub(crate) struct Page<'a> {
    pub(crate) heading: Heading<'a>,
    pub(crate) board: Board,
    pub(crate) moves: MoveList<'a>,
    pub(crate) status: Vec<Sentence>,
    /// What the coach says: in the panel if there is one, and else after the status.
    pub(crate) coach: Vec<Sentence>,
    pub(crate) question: Option<YesOrNo>,
}

/// A question of yes or no, with what each answer asks for.
pub(crate) struct YesOrNo {
    pub(crate) words: String,
    pub(crate) style: Style,
    pub(crate) answers: [Intent; 2],
}

/// The greeting, or else the latest moves.
pub(crate) fn news(series: &Series) -> Vec<Sentence> {
    let voice = Voice::written(series.settings().numbering());
    if series.has_just_begun() {
        let terms =
            series.settings().seats.friend().map(|_| (friend::terms(series), theme::STRONG));
        return terms
            .into_iter()
            .chain([(game::greeting(series, voice).join(" "), theme::PLAIN)])
            .collect();
    }
    let told = series.news().iter().filter_map(|&announcement| {
        let style =
            if let Move::Sprang(_) = announcement.played { theme::BAD } else { theme::PLAIN };
        Some((seats::announcement(announcement, series.settings().seats, voice)?, style))
    });
    told.collect()
}

impl<'a> Page<'a> {
    /// The game of a series, with nothing said about it.
    pub(crate) fn of(series: &'a Series) -> Page<'a> {
        let title = if series.is_practice() { "Practice" } else { "Tic-Tac-Toe" };
        let settings = series.settings();
        let mut page =
            Page::new(title, series.record(), Some(settings.seats), settings.numbering());
        page.heading.tally = Some(series.tally());
        page
    }

    pub(crate) fn new(
        title: &'a str,
        record: &'a Record,
        seats: Option<Seats>,
        numbering: Numbering,
    ) -> Page<'a> {
        Page {
            heading: Heading { title, seats, tally: None },
            board: Board::new(record.position(), Some(numbering)),
            moves: MoveList { record, numbering, in_view: None, remark: &|_| None },
            status: Vec::new(),
            coach: Vec::new(),
            question: None,
        }
    }

    pub(crate) fn draw(mut self, canvas: &mut Canvas, area: Rect) {
        let has_panel = holds(area, PANELLED);
        let is_framed = has_panel && area.height >= FRAMED_HEIGHT;
        if !has_panel {
            self.status.append(&mut self.coach);
        }
        if let Some(YesOrNo { words, style, .. }) = &self.question {
            self.status.push((Voice::default().yes_or_no(words), *style));
        }
        let board_rows = u16::from(self.board.position.rules().size());
        let mut lines = wrapped(&self.status, area.width.saturating_sub(2));
        // In the smallest window, the longest status needs the margins and the heading's row.
        if lines.len() as u16 + board_rows >= area.height {
            lines = wrapped(&self.status, area.width);
        }
        let has_heading = lines.len() as u16 + board_rows < area.height;
        let kept = STATUS_ROWS + u16::from(is_framed || !has_panel);
        let [heading, body, status] = Layout::vertical([
            Length(has_heading.into()),
            Fill(1),
            Length(kept.max(lines.len() as u16)),
        ])
        .areas(area);
        self.heading.draw(canvas, heading, self.moves.record);
        if has_panel {
            self.draw_with_panel(canvas, body.inner(Margin::new(1, 0)), is_framed);
        } else {
            self.board.draw(canvas, &self.board.grid(body));
        }
        self.draw_status(canvas, status, lines);
    }

    fn draw_with_panel(&self, canvas: &mut Canvas, area: Rect, is_framed: bool) {
        let edges = if is_framed { PANEL_EDGES } else { Size::new(2, 0) };
        let grid = self.board.grid(Rect {
            width: area.width - LEAST_PANEL_WIDTH - edges.width,
            height: area.height.saturating_sub(edges.height),
            ..area
        });
        let spare = area.width.saturating_sub(grid.area.width + edges.width);
        let panel_width = (spare * 5 / 6).clamp(LEAST_PANEL_WIDTH, MOST_PANEL_WIDTH);
        let [room, panel] = Layout::horizontal([Fill(1), Length(panel_width)]).areas(area);
        let room = if is_framed { canvas.panel(room, "").outer(Margin::new(1, 0)) } else { room };
        self.board.draw(canvas, &grid.moved_to(room));

        let most = Size::new(
            panel.width - PANEL_EDGES.width,
            panel.height.saturating_sub(LEAST_MOVES_HEIGHT + PANEL_EDGES.height),
        );
        let coach_height = match spaced(&self.coach, most).len() as u16 {
            0 => 0,
            lines => (lines + PANEL_EDGES.height).max(panel.height / 2),
        };
        let [moves, coach] = Layout::vertical([Fill(1), Length(coach_height)]).areas(panel);
        self.moves.draw(canvas, moves, self.heading.seats.unwrap_or(Seats::TWO_PEOPLE));
        if !self.coach.is_empty() {
            let inner = canvas.panel(coach, "Coach");
            canvas.paragraphs(inner, &self.coach);
        }
    }

    fn draw_status(self, canvas: &mut Canvas, area: Rect, lines: Vec<Line>) {
        let rows = lines.len() as u16;
        let gap = area.height.saturating_sub(rows) / 2;
        let place = Rect { y: area.y + gap, height: rows, ..area }.intersection(area);
        // The "yes" and "no" that end a question can be clicked.
        if let (Some(YesOrNo { answers: [yes, no], .. }), Some(last)) =
            (self.question, lines.last())
        {
            let end =
                (place.x + place.width / 2 + (last.width() as u16).div_ceil(2)).min(place.right());
            for (intent, word, rest) in [(yes, "yes", "yes/no)?"), (no, "no", "no)?")] {
                let x = end.saturating_sub(width(rest));
                canvas.on_click(
                    Rect::new(x, place.bottom().saturating_sub(1), width(word), 1),
                    Action::Ask(intent),
                );
            }
        }
        canvas.centred(place, lines);
    }
}
