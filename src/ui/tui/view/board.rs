//! The board widget, which decides what each cell shows.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::StatefulWidget;

use super::canvas::FrameState;
use super::cell::{CellCanvas, MarkStyle};
use super::grid::Grid;
use super::layout::holds;
use super::theme;
use crate::game::board::{Cell, Cells, Numbering, Outcome, Position};
use crate::ui::tui::animation::Animation;
use crate::ui::tui::keys::Action;

/// What the board shows. It is built only from what both players know, so it cannot reveal a hidden
/// trap.
pub(crate) struct Board {
    pub(super) position: Position,
    /// The numbers of the spots. It is `None` for a menu's preview of a game, which has no numbers
    /// and cannot be clicked.
    numbering: Option<Numbering>,
    pub(crate) cursor: Cursor,
    pub(crate) trap: Option<TrapSign>,
    /// A possible later position. Its marks that are not yet on the board are drawn faint.
    pub(crate) ahead: Option<Position>,
    /// The move being reviewed or explained, which is drawn between `►` and `◄`.
    pub(crate) in_view: Option<Cell>,
    /// The cells whose number stays in sight, even if they are marked or the game is over.
    pub(crate) numbered: Cells,
    pub(crate) labels: Vec<Label>,
    /// Sets of cells whose surrounding lines are tinted. A later set's tint covers an earlier
    /// set's.
    pub(crate) frames: Vec<(Cells, Style)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cursor {
    /// No spot can be chosen on this board.
    Absent,
    /// The trap has sprung, and no key has brought the cursor back yet.
    PutAway,
    At(Cell),
}

/// How the trap is shown, once everyone may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrapSign {
    /// The trap has just sprung, and its cell is filled with colour.
    Springing(Cell),
    Revealed(Cell),
}

/// The style of an empty cell's number, and a caption that goes under the number if the cell has
/// room.
pub(crate) struct Label {
    pub(crate) cell: Cell,
    pub(crate) style: Style,
    pub(crate) caption: Vec<(String, Style)>,
}

impl Board {
    /// Returns a board with the position's marks. While the game goes on, the latest mark of a
    /// numbered board has a tinted outline.
    pub(crate) fn new(position: &Position, numbering: Option<Numbering>) -> Board {
        let latest =
            position.last_choice().filter(|_| position.outcome().is_none() && numbering.is_some());
        let frame =
            latest.and_then(|cell| Some((cell.into(), theme::mark(position.mark_at(cell)?))));
        Board {
            position: *position,
            numbering,
            cursor: Cursor::Absent,
            trap: None,
            ahead: None,
            in_view: None,
            numbered: Cells::NONE,
            labels: Vec::new(),
            frames: frame.into_iter().collect(),
        }
    }

    /// Highlights an empty cell with a tinted outline, an underlined number and a caption.
    pub(crate) fn single_out(&mut self, cell: Cell, style: Style, caption: &[&str]) {
        let caption = caption.iter().map(|&words| (words.into(), style)).collect();
        self.labels.push(Label { cell, style: style.underlined(), caption });
        self.frames.push((cell.into(), style));
    }

    /// Tells whether the board can be drawn within this room, with its smallest cells if need be.
    pub(crate) fn fits(&self, room: Rect) -> bool {
        holds(room, self.grid(room).size())
    }

    pub(super) fn grid(&self, room: Rect) -> Grid {
        Grid::fit(self.position.rules(), room, self.numbering.is_some())
    }

    /// Returns the cells that are lit and the marks that are faded when this `fraction` of the
    /// closing animation has passed. A win lights its line cell by cell, and a draw fades all the
    /// marks one by one.
    fn ending(&self, fraction: f32) -> (Cells, Cells) {
        let cells = self.position.rules().cells();
        let so_far = |all: Cells| all.iter().take((all.len() as f32 * fraction) as usize).collect();
        match self.position.outcome() {
            Some(Outcome::Win(mark)) => {
                let line = self.position.completed_lines(mark);
                (so_far(line), cells - line)
            }
            // The marks of a menu's preview or of a review stay solid, so that they can be read.
            Some(Outcome::Draw) if self.numbering.is_some() && self.in_view.is_none() => {
                (Cells::NONE, so_far(cells))
            }
            _ => (Cells::NONE, Cells::NONE),
        }
    }

    fn draw_contents(&self, face: &mut CellCanvas, cell: Cell, (lit, faded): (Cells, Cells)) {
        let unplayed = self.ahead.and_then(|ahead| ahead.mark_at(cell));
        let spot = self.numbering.map(|numbering| numbering.spot(cell));
        let named = spot.filter(|_| self.numbered.contains(cell));
        match (self.position.mark_at(cell), unplayed) {
            (Some(mark), _) if lit.contains(cell) => face.mark(mark, MarkStyle::CutOut, named),
            // A faint mark with a number always means a move that has not been played.
            (Some(mark), _) if faded.contains(cell) && named.is_none() => {
                face.mark(mark, MarkStyle::Faded, None)
            }
            (Some(mark), _) => face.mark(mark, MarkStyle::Solid, named),
            (_, Some(mark)) => face.mark(mark, MarkStyle::Unplayed, spot),
            _ if self.trap == Some(TrapSign::Springing(cell)) => face.springing_trap(),
            _ if self.trap == Some(TrapSign::Revealed(cell)) => {
                // "TRAP!" fills a cell that is one row high, and would leave no room for the
                // cursor.
                match face.area.height == 1 && self.cursor == Cursor::At(cell) {
                    true => face.lines(&[("!".into(), theme::BAD)]),
                    false => face.trap(),
                }
            }
            _ => self.draw_number(face, cell),
        }
    }

    fn draw_pointer(&self, face: &mut CellCanvas, cell: Cell) {
        if self.in_view == Some(cell) {
            face.flank(['►', '◄'], theme::STRONG);
        } else if self.cursor == Cursor::At(cell) {
            face.cursor(self.position.mover());
            if self.position.empty().contains(cell) {
                face.name_mover(self.position.mover());
            }
        }
    }

    fn draw_number(&self, face: &mut CellCanvas, cell: Cell) {
        let label = self.labels.iter().rfind(|label| label.cell == cell);
        let is_numbered =
            label.is_some() || self.numbered.contains(cell) || self.position.outcome().is_none();
        let Some(numbering) = self.numbering.filter(|_| is_numbered) else {
            // A cell that is one row high gets a dot, since blank cells could not be told apart.
            if face.area.height == 1 {
                face.lines(&[("·".into(), theme::FAINT)]);
            }
            return;
        };
        let style = match label {
            Some(label) => label.style,
            None if self.cursor == Cursor::At(cell) => theme::STRONG,
            // The numbers stand out only on 3×3, where a single digit plays a spot.
            None if self.cursor != Cursor::Absent && numbering.is_one_digit() => theme::PLAIN,
            None => theme::FAINT,
        };
        let mut lines = vec![(numbering.spot(cell).to_string(), style)];
        lines.extend(label.into_iter().flat_map(|label| label.caption.clone()));
        face.lines(&lines);
    }
}

impl StatefulWidget for &Board {
    type State = FrameState;

    fn render(self, room: Rect, buffer: &mut Buffer, state: &mut FrameState) {
        let grid = self.grid(room);
        grid.draw_lines(buffer);
        for &(cells, style) in &self.frames {
            for cell in cells.iter() {
                grid.draw_frame(buffer, cell, style);
            }
        }
        let ending = self.ending(state.animation.map_or(1.0, Animation::progress));
        for cell in self.position.rules().cells().iter() {
            let area = grid.cell_area(cell);
            if self.numbering.is_some() {
                state.targets.push((area, Action::Point(cell)));
            }
            let face = &mut CellCanvas { buffer, area, look: state.look };
            self.draw_contents(face, cell, ending);
            self.draw_pointer(face, cell);
        }
    }
}
