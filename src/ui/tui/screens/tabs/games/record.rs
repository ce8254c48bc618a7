//! The top of the Games tab: the results against each computer, and the level on each board.

use std::collections::BTreeMap;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::app::profile::{Ladder, Results, Saved, Variant};
use crate::ui::tui::view::text::width;
use crate::ui::tui::view::theme::PANEL_EDGES;
use crate::ui::tui::view::{Canvas, sentence, theme};
use crate::ui::wording::{kept, ladder};

/// The least height of the list of games: its border and four rows.
const LEAST_LIST_HEIGHT: u16 = 6;
/// The width of "level 10".
const LEVEL_WIDTH: u16 = 8;
const COLUMN_GAP: u16 = 2;

/// The results against each computer on all boards: without help, and with help (a suggestion or an
/// undo).
type Totals = BTreeMap<&'static str, [Results; 2]>;

/// Which page of the player's levels (one for each board) to show when they do not all fit: the
/// page that lists the board `with`, advanced by `further` pages.
#[derive(Clone, Copy)]
pub(super) struct LevelPage {
    pub(super) with: Option<Variant>,
    pub(super) further: usize,
}

/// Draws the results and the levels in two panels, and returns the room that is left below.
pub(super) fn draw_panels(canvas: &mut Canvas, area: Rect, saved: &Saved, page: LevelPage) -> Rect {
    let totals = totals(saved);
    let record_height = totals.len().max(1) as u16 + 1 + PANEL_EDGES.height;
    let room = area.height.saturating_sub(record_height + PANEL_EDGES.height + LEAST_LIST_HEIGHT);
    let levels = Levels::new(saved, page, room.min(area.height / 3));
    let levels_height = if levels.rows == 0 { 0 } else { levels.rows + PANEL_EDGES.height };
    let [record, panel, rest] =
        Layout::vertical([Length(record_height), Length(levels_height), Fill(1)]).areas(area);
    let record = canvas.panel(record, "Your record");
    draw_totals(canvas, record, &totals);
    if levels_height > 0 {
        let title = levels
            .more()
            .map_or("Your level against Rival".into(), |more| format!("Levels, {more}"));
        let inner = canvas.panel(panel, &title);
        levels.draw(canvas, inner);
    }
    rest
}

/// Draws the results in one line and the levels without a border, and returns the room that is left
/// below.
pub(super) fn draw_lines(canvas: &mut Canvas, area: Rect, saved: &Saved, page: LevelPage) -> Rect {
    let levels = Levels::new(saved, page, area.height / 4);
    let more = levels.more();
    let heights = [Length(1), Length(levels.rows), Length(more.is_some().into()), Fill(1)];
    let [record, rows, below, rest] = Layout::vertical(heights).areas(area);
    canvas.render(Line::styled(more.unwrap_or_default(), theme::PLAIN.italic()), below);
    let add = |[unaided, aided]: [Results; 2], it: [Results; 2]| [unaided + it[0], aided + it[1]];
    let [unaided, aided] = totals(saved).into_values().fold(Default::default(), add);
    let mut words = kept::results(unaided + aided);
    let help = format!(" {} aided.", aided.games());
    if aided.games() > 0 && width(&words) + width(&help) <= area.width {
        words += &help;
    }
    canvas.render(Line::from(words).centered(), record);
    levels.draw(canvas, rows);
    rest
}

fn totals(saved: &Saved) -> Totals {
    let mut totals = Totals::new();
    for (matchup, &results) in &saved.results {
        let total =
            &mut totals.entry(matchup.opponent.name).or_default()[usize::from(matchup.aided)];
        *total = *total + results;
    }
    totals
}

fn draw_totals(canvas: &mut Canvas, area: Rect, totals: &Totals) {
    if totals.is_empty() {
        let advice = "Finish a game against a computer to start your record.";
        return canvas.paragraphs(area, &[sentence(advice, theme::PLAIN)]);
    }
    let row = |name: &str, numbers: [String; 4]| -> Row {
        let numbers = numbers.map(|number| Line::from(number).right_aligned());
        [Line::from(name.to_owned())].into_iter().chain(numbers).collect()
    };
    let rows = totals.iter().map(|(name, [Results { wins, draws, losses, .. }, aided])| {
        let aided =
            if *aided == Results::default() { String::new() } else { kept::briefly(*aided) };
        row(name, [wins.to_string(), draws.to_string(), losses.to_string(), aided])
    });
    let has_aided = totals.values().any(|[_, aided]| aided.games() > 0);
    let headings = ["Won", "Drew", "Lost", if has_aided { "Aided" } else { "" }];
    let header = row("", headings.map(String::from)).style(theme::STRONG);
    let most = totals.values().map(|[it, _]| it.wins.max(it.draws).max(it.losses)).max();
    let count = Length(width(&most.unwrap_or(0).to_string()).max(4));
    canvas
        .render(Table::new(rows, [Length(11), count, count, count, Fill(1)]).header(header), area);
}

/// The player's level on each board played against Rival, the adaptive opponent. If the boards do
/// not all fit, this holds one page of them.
struct Levels {
    shown: Vec<(Variant, Ladder)>,
    boards: usize,
    /// The height of a full page.
    rows: u16,
}

impl Levels {
    fn new(saved: &Saved, page: LevelPage, most_rows: u16) -> Levels {
        let all: Vec<_> = saved.ladders().into_iter().collect();
        let rows = usize::from(most_rows.max(1));
        let first =
            all.iter().position(|&(variant, _)| Some(variant) == page.with).unwrap_or(0) / rows;
        let pages = all.len().div_ceil(rows).max(1);
        let shown = all.chunks(rows).nth((first + page.further) % pages).unwrap_or_default();
        Levels { shown: shown.to_vec(), boards: all.len(), rows: all.len().min(rows) as u16 }
    }

    /// Returns the hint that there are more pages, or `None` if every board is shown.
    fn more(&self) -> Option<String> {
        let shown = self.shown.len();
        (shown < self.boards).then(|| format!("{shown} of {} boards: m for more", self.boards))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let names: Vec<_> = self.shown.iter().map(|&(board, _)| ladder::variant(board)).collect();
        let name_width = names.iter().map(|name| width(name)).max().unwrap_or(0);
        let room = area.width.saturating_sub(name_width + LEVEL_WIDTH + 2 * COLUMN_GAP);
        let rows = names.into_iter().zip(&self.shown).map(|(name, &(_, standing))| {
            let honours = match standing.level.above() {
                Some(_) => ladder::top_within(standing, room.into()).unwrap_or_default(),
                None => ladder::honours(standing).unwrap_or_default().into(),
            };
            let level = format!("level {}", standing.level);
            Row::new([
                Line::from(name),
                Line::styled(level, theme::STRONG),
                Line::styled(honours, theme::GOOD),
            ])
        });
        canvas.render(
            Table::new(rows, [Length(name_width), Length(LEVEL_WIDTH), Fill(1)])
                .column_spacing(COLUMN_GAP),
            area,
        );
    }
}
