//! How the menu looks.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::rows::Row;
use crate::board::Mark;
use crate::controller::Intent;
use crate::series::Settings;
use crate::store::{KeptGame, Pairing, Results, Saved};
use crate::tui::keys::Action;
use crate::tui::view::canvas::{Canvas, flow, middle, take_top, width};
use crate::tui::view::{art, theme};
use crate::wording::game;

const TITLE_STYLES: [Style; 3] = [theme::mark(Mark::X), theme::STRONG, theme::mark(Mark::O)];
const TITLE_HEIGHT: u16 = 3;
/// The column where options start, after the rows' titles.
const INDENT: u16 = 10;

pub(super) struct Form {
    pub(super) rows: Vec<Row>,
    pub(super) chosen: Settings,
    pub(super) focus: usize,
}

impl Form {
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, state: &Saved) {
        // A roomy menu asks each question and explains each row. A small one explains the row in focus.
        let roomy = area.width >= 76 && area.height >= 21;
        let gap = u16::from(area.height >= 16);
        let rows = &self.rows;
        let lead =
            |row: &Row| row.question.filter(|_| roomy).map_or(0, |question| width(question) + 2);
        let widest =
            rows.iter().map(|row| lead(row) + option_widths(row).sum::<u16>()).max().unwrap_or(0);
        let page_width = (INDENT + widest).max(if roomy { 72 } else { 40 }).min(area.width);
        let places: Vec<_> =
            rows.iter().map(|row| flow(option_widths(row), 0, page_width - INDENT)).collect();
        let height_of = |places: &[(u16, u16)]| places.last().map_or(1, |&(_, y)| y + 1);
        let notes =
            if roomy { rows.iter().filter(|row| !row.note.is_empty()).count() as u16 } else { 1 };
        let title_height = if roomy { TITLE_HEIGHT + 1 } else { 0 };
        let rows_height: u16 = places.iter().map(|places| height_of(places) + gap).sum();
        let mut page =
            middle(area, Size::new(page_width, title_height + gap + rows_height + notes + 3));

        if roomy {
            title(canvas, Rect { height: TITLE_HEIGHT, ..take_top(&mut page, title_height) });
        }
        canvas.centred(take_top(&mut page, 1 + gap), &[Line::styled(game::WELCOME, theme::STRONG)]);
        for (index, (row, places)) in rows.iter().zip(&places).enumerate() {
            let place = take_top(&mut page, height_of(places));
            if let Some(question) = row.question.filter(|_| roomy) {
                canvas.text(place.x + INDENT + 1, place.y, question, theme::PLAIN);
            }
            let places =
                places.iter().map(|&(x, y)| (place.x + INDENT + lead(row) + x, place.y + y));
            self.draw_options(canvas, places, (index, row), self.chosen);
            let (pointer, style) =
                if index == self.focus { ('›', theme::GOOD) } else { (' ', theme::STRONG) };
            canvas.text(place.x, place.y, &format!("{pointer}{}", row.title), style);
            if roomy && !row.note.is_empty() {
                canvas.text(
                    place.x + INDENT + 1,
                    take_top(&mut page, 1).y,
                    &row.note,
                    theme::PLAIN,
                );
            }
            take_top(&mut page, gap);
        }
        if !roomy {
            canvas.centred(
                take_top(&mut page, 1),
                &[Line::styled(&rows[self.focus].note, theme::PLAIN)],
            );
        }
        let record = results(state, self.chosen, page.width).map(Line::from);
        canvas.centred(take_top(&mut page, 1), record.as_slice());
        buttons(canvas, take_top(&mut page, 1), state.unfinished.last(), roomy);
    }

    fn draw_options(
        &self,
        canvas: &mut Canvas,
        places: impl Iterator<Item = (u16, u16)>,
        (index, row): (usize, &Row),
        chosen: Settings,
    ) {
        for (option, ((name, settings), (x, y))) in row.options.iter().zip(places).enumerate() {
            let (label, style) = match (*settings == chosen, index == self.focus) {
                (true, true) => (format!("[{name}]"), theme::PICKED),
                (true, false) => (format!("[{name}]"), theme::STRONG),
                (false, _) => (format!(" {name} "), theme::PLAIN),
            };
            canvas.button(x, y, &label, style, Action::Pick { row: index, option });
        }
    }
}

/// The player's record with these settings, in letters where the words would not fit.
fn results(state: &Saved, chosen: Settings, room: u16) -> Option<String> {
    let Results { wins, draws, losses, streak, best_streak } =
        *state.results.get(&Pairing::of(chosen, false)?)?;
    let streaks = format!("Streak {streak}, best {best_streak}.");
    let words = format!("Won {wins}, drew {draws}, lost {losses}. {streaks}");
    Some(if width(&words) <= room {
        words
    } else {
        format!("{wins}W {draws}D {losses}L. {streaks}")
    })
}

fn buttons(canvas: &mut Canvas, area: Rect, unfinished: Option<&KeptGame>, roomy: bool) {
    const START: &str = "   Start   ";
    let resume = unfinished.map(|game| {
        let size = game.record.rules().size();
        let moves = game.record.moves().len();
        let [x, o] = [Mark::X, Mark::O].map(|mark| {
            game.seats.and_then(|seats| seats[mark].opponent()).map_or("", |it| it.name)
        });
        let players = if roomy { format!("{x} v {o}, ") } else { String::new() };
        format!(" c Continue {players}{size}×{size}, move {} ", moves + 1)
    });
    let x = middle(
        area,
        Size::new(width(START) + resume.as_deref().map_or(0, |label| width(label) + 2), 1),
    )
    .x;
    canvas.button(x, area.y, START, theme::GOOD.reversed(), Action::Confirm);
    if let Some(label) = resume {
        canvas.button(
            x + width(START) + 2,
            area.y,
            &label,
            theme::PICKED,
            Action::Ask(Intent::Resume),
        );
    }
}

fn title(canvas: &mut Canvas, area: Rect) {
    const SPACE: u16 = 4;
    let width: u16 = art::TITLE.drawings(canvas.look).map(|word| word.size.width + SPACE).sum();
    let mut x = middle(area, Size::new(width - SPACE, 0)).x;
    for (word, style) in art::TITLE.drawings(canvas.look).zip(TITLE_STYLES) {
        canvas.drawing(Rect { x, width: word.size.width, ..area }, &word, style);
        x += word.size.width + SPACE;
    }
}

fn option_widths(row: &Row) -> impl Iterator<Item = u16> {
    row.options.iter().map(|(name, _)| width(name) + 2)
}
