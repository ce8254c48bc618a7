//! The top of the Games tab: the results against each computer, and the level on each board.

use std::collections::BTreeMap;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::store::{Ladder, Results, Saved, Variant};
use crate::tui::view::canvas::{PANEL_EDGES, visible, width};
use crate::tui::view::{Canvas, theme};
use crate::wording::{kept, ladder};

/// The list of games keeps its frame and four rows.
const LEAST_LIST_HEIGHT: u16 = 6;
/// Enough for "level 10".
const LEVEL_WIDTH: u16 = 8;
const COLUMN_GAP: u16 = 2;

/// The results against each computer on all boards: unaided, and aided.
type Totals = BTreeMap<&'static str, [Results; 2]>;

/// Returns the room that is left below. `in_focus` is the board whose level has to be seen.
pub(super) fn draw_panels(
    canvas: &mut Canvas,
    area: Rect,
    saved: &Saved,
    in_focus: Option<Variant>,
) -> Rect {
    let totals = totals(saved);
    let record_height = totals.len().max(1) as u16 + 1 + PANEL_EDGES.height;
    let room = area.height.saturating_sub(record_height + PANEL_EDGES.height + LEAST_LIST_HEIGHT);
    let levels = Levels::new(saved, in_focus, room.min(area.height / 3));
    let levels_height = match levels.shown.len() as u16 {
        0 => 0,
        rows => rows + PANEL_EDGES.height,
    };
    let [record, panel, rest] =
        Layout::vertical([Length(record_height), Length(levels_height), Fill(1)]).areas(area);
    let record = canvas.panel(record, "Your record");
    draw_totals(canvas, record, &totals);
    if levels_height > 0 {
        let inner = canvas.panel(panel, &levels.title());
        levels.draw(canvas, inner);
    }
    rest
}

/// The same with no frames, and with all results in one line.
pub(super) fn draw_lines(
    canvas: &mut Canvas,
    area: Rect,
    saved: &Saved,
    in_focus: Option<Variant>,
) -> Rect {
    let levels = Levels::new(saved, in_focus, area.height / 4);
    let [record, rows, rest] =
        Layout::vertical([Length(1), Length(levels.shown.len() as u16), Fill(1)]).areas(area);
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
    for (pairing, &results) in &saved.results {
        let total =
            &mut totals.entry(pairing.opponent.name).or_default()[usize::from(pairing.aided)];
        *total = *total + results;
    }
    totals
}

fn draw_totals(canvas: &mut Canvas, area: Rect, totals: &Totals) {
    if totals.is_empty() {
        let advice = "Finish a game against a computer to start your record.";
        return canvas.paragraphs(area, &[(advice.into(), theme::PLAIN)]);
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
    let header = row("", ["Won", "Drew", "Lost", "Aided"].map(String::from)).style(theme::STRONG);
    let most = totals.values().map(|[it, _]| it.wins.max(it.draws).max(it.losses)).max();
    let count = Length(width(&most.unwrap_or(0).to_string()).max(4));
    canvas
        .render(Table::new(rows, [Length(11), count, count, count, Fill(1)]).header(header), area);
}

/// The boards on which Rival has been played, or as many as fit round the one in focus.
struct Levels {
    shown: Vec<(Variant, Ladder)>,
    boards: usize,
}

impl Levels {
    fn new(saved: &Saved, in_focus: Option<Variant>, most_rows: u16) -> Levels {
        let all: Vec<_> = saved.ladders().into_iter().collect();
        let focus = all.partition_point(|&(variant, _)| Some(variant) < in_focus);
        Levels { shown: all[visible(all.len(), focus, most_rows)].to_vec(), boards: all.len() }
    }

    fn title(&self) -> String {
        match self.shown.len() {
            shown if shown < self.boards => {
                format!("Your level, on {shown} of {} boards", self.boards)
            }
            _ => "Your level against Rival".into(),
        }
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
