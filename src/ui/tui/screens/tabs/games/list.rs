//! The list of games. Only the rows on screen are parsed.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::widgets::{Row, Table};

use crate::app::profile::{GameLine, Games, LineError, List, SavedGame};
use crate::ui::tui::keys::Action;
use crate::ui::tui::view::layout::visible;
use crate::ui::tui::view::{Canvas, theme};
use crate::ui::wording::{game, kept};

/// From this width up, a row also has the players and the date.
const WHOLE_ROW_WIDTH: u16 = 43;

/// The unfinished games and then the finished games, each with the latest first.
#[derive(Clone, Copy)]
pub(super) struct GameList<'a> {
    games: &'a Games,
    pub(super) focus: usize,
}

impl<'a> GameList<'a> {
    /// Puts the focus on the `followed` game if that is given and listed, and otherwise on the
    /// index `focus`.
    pub(super) fn new(games: &'a Games, focus: usize, followed: Option<&GameLine>) -> GameList<'a> {
        let mut list = GameList { games, focus };
        list.focus = focus.min(list.len().saturating_sub(1));
        if let Some(line) = followed.filter(|&line| list.line() != Some(line)) {
            list.focus = list.lines().position(|it| it.is_same(line)).unwrap_or(list.focus);
        }
        list
    }

    pub(super) fn len(self) -> usize {
        self.games.unfinished.len() + self.games.finished.len()
    }

    fn lines(self) -> impl Iterator<Item = &'a GameLine> {
        self.games.unfinished.iter().rev().chain(self.games.finished.iter().rev())
    }

    /// Returns the game in focus as its unparsed line of the saved file.
    pub(super) fn line(self) -> Option<&'a GameLine> {
        self.lines().nth(self.focus)
    }

    /// Parses the game in focus.
    pub(super) fn game(self) -> Option<Result<SavedGame, LineError>> {
        self.line().map(GameLine::game)
    }

    pub(super) fn draw(self, canvas: &mut Canvas, area: Rect) {
        canvas.state.page_rows = area.height;
        let indexes = visible(self.len(), self.focus, area.height);
        let lines = self.lines().skip(indexes.start);
        let mut rows = Vec::new();
        for ((index, line), place) in indexes.zip(lines).zip(area.rows()) {
            let (pointer, style) = match (index == self.focus, line.list()) {
                (true, _) => ('›', theme::PICKED),
                (false, List::Finished) => (' ', theme::PLAIN),
                (false, List::Unfinished) => (' ', theme::GOOD),
            };
            let mut cells =
                line.game().map_or_else(|_| vec!["Damaged".into()], |game| cells(&game));
            cells[0].insert(0, pointer);
            rows.push(Row::new(cells).style(style));
            canvas.state.targets.push((place, Action::Pick { row: index, option: 0 }));
        }
        let widths = [Length(8), Length(8), Fill(1), Length(6)];
        let columns = if area.width >= WHOLE_ROW_WIDTH { widths.len() } else { 2 };
        canvas.render(Table::new(rows, &widths[..columns]), area);
    }
}

fn cells(game: &SavedGame) -> Vec<String> {
    let trap = if game.record.has_trap() { " trap" } else { "" };
    let date = game.date.map(|date| date.format("%e %b").to_string());
    let board = game::size(game.record.rules()) + trap;
    vec![kept::result_or_move(game), board, kept::players(game), date.unwrap_or_default()]
}
