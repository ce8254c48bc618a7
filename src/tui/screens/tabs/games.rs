//! The Games tab: the record, and the unfinished and finished games.

use std::collections::BTreeMap;

use crossterm::event::KeyCode::Enter;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::keys;
use crate::controller::Intent;
use crate::store::{Journal, KeptGame, Results, Saved};
use crate::tui::keys::{Action, Binding, Expected, Tab};
use crate::tui::screens::screen::{Context, Frame, Screen, Sign, WINNING_LINE};
use crate::tui::view::canvas::{holds, visible, wrapped};
use crate::tui::view::{Board, Canvas, theme};
use crate::wording::{game, kept};

/// From this size up the list has a frame, and the record a table of its own.
const PANELLED: Size = Size::new(76, 18);
const LIST_WIDTH: u16 = 47;
const ROOMY_LIST_WIDTH: u16 = 56;

pub(super) struct GamesTab<'a> {
    pub(super) journal: &'a Journal,
    /// An index into the list, which may have become shorter since.
    pub(super) focus: &'a mut usize,
}

/// The unfinished games and then the finished ones, each from the latest.
fn listed(saved: &Saved) -> Vec<&KeptGame> {
    saved.unfinished.iter().rev().chain(saved.finished.iter().rev()).collect()
}

impl GamesTab<'_> {
    fn focus(&self, games: &[&KeptGame]) -> usize {
        (*self.focus).min(games.len().saturating_sub(1))
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect, games: &[&KeptGame]) {
        let focus = self.focus(games);
        canvas.page_rows = area.height;
        let mut rows = Vec::new();
        for (line, index) in area.rows().zip(visible(games.len(), focus, area.height)) {
            let game = games[index];
            let (pointer, style) = match (index == focus, game.is_finished()) {
                (true, _) => ("›", theme::PICKED),
                (false, true) => (" ", theme::PLAIN),
                (false, false) => (" ", theme::GOOD),
            };
            let trap = if game.record.has_trap() { " trap" } else { "" };
            let date = game.date.map(|date| date.format("%e %b").to_string());
            let board = game::size(game.record.rules()) + trap;
            let cells = [
                format!("{pointer}{}", kept::standing(game)),
                board,
                kept::players(game),
                date.unwrap_or_default(),
            ];
            rows.push(Row::new(cells).style(style));
            canvas.on_click(line, Action::Pick { row: index, option: 0 });
        }
        let widths = [Length(8), Length(8), Fill(1), Length(6)];
        let columns = if area.width >= LIST_WIDTH - 4 { widths.len() } else { 2 };
        canvas.render(Table::new(rows, &widths[..columns]), area);
    }
}

impl Screen for GamesTab<'_> {
    fn frame(&self) -> Frame {
        Frame::Tabs(Tab::Games)
    }

    fn bindings(&self) -> Vec<Binding> {
        let games = listed(self.journal.saved());
        let game = games.get(self.focus(&games));
        let does = if game.is_some_and(|game| !game.is_finished()) { "resume" } else { "review" };
        let arrows = Binding::scrolling("↑↓", "choose", game.is_some());
        let enter = Binding::new("Enter", Enter, does, Action::Confirm).listed_if(game.is_some());
        keys::bindings(Tab::Games, arrows, enter)
    }

    fn expects(&self) -> Expected {
        Expected::CommandsOrPaste
    }

    fn signs(&self) -> Vec<Sign> {
        vec![
            ("›", "The game that the board shows."),
            ("Move 5", "A game that you can resume."),
            ("Aided", "Games with a suggestion or an undo."),
            WINNING_LINE,
        ]
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        let games = listed(self.journal.saved());
        let focus = self.focus(&games);
        match action {
            Action::Scroll(scroll) => *self.focus = context.scrolled(scroll, focus, games.len()),
            Action::Pick { row, .. } if row != focus => *self.focus = row,
            Action::Pick { .. } | Action::Confirm => match games.get(focus) {
                Some(&game) if game.is_finished() => {
                    context.request(Intent::ReviewKept(game.clone()))
                }
                Some(&game) => {
                    *self.focus = 0;
                    context.request(Intent::ResumeKept(game.clone()));
                }
                None => {}
            },
            other => context.forward(other),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let journal = self.journal;
        let games = listed(journal.saved());
        let totals = totals(journal.saved());
        let area = area.inner(Margin::new(1, 0));
        let (list, picture) = if holds(area, PANELLED) {
            let list_width =
                if area.width >= 2 * ROOMY_LIST_WIDTH { ROOMY_LIST_WIDTH } else { LIST_WIDTH };
            let [left, right] = Layout::horizontal([Length(list_width), Fill(1)]).areas(area);
            let record_height = totals.len().max(1) as u16 + 3;
            let [record, list] = Layout::vertical([Length(record_height), Fill(1)]).areas(left);
            let record = canvas.panel(record, "Your record");
            draw_record(canvas, record, &totals);
            (canvas.panel(list, "Games"), canvas.panel(right, "Board"))
        } else {
            let [record, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
            let sum = totals.values().fold(Results::default(), |sum, [unaided, _]| sum + *unaided);
            canvas.render(Line::from(kept::results(sum)).centered(), record);
            let picture = if games.is_empty() { Length(0) } else { Fill(1) };
            Layout::horizontal([Fill(1), picture]).areas(body).into()
        };
        if let Some(game) = games.get(self.focus(&games)) {
            self.draw_list(canvas, list, &games);
            let board = Board::new(game.record.position(), None);
            board.draw(canvas, &board.grid(picture));
        } else {
            let advice = match journal.is_kept() {
                true => "No games yet. Start one on the Play tab, and it will be listed here.",
                false => "No games are kept with --seed or --no-save.",
            };
            canvas.centred(list, wrapped(&[(advice.into(), theme::PLAIN)], list.width));
        }
    }
}

/// The results against each computer on all boards: unaided, and aided.
fn totals(saved: &Saved) -> BTreeMap<&'static str, [Results; 2]> {
    let mut totals = BTreeMap::<_, [Results; 2]>::new();
    for (pairing, &results) in &saved.results {
        let total =
            &mut totals.entry(pairing.opponent.name).or_default()[usize::from(pairing.aided)];
        *total = *total + results;
    }
    totals
}

fn draw_record(canvas: &mut Canvas, area: Rect, totals: &BTreeMap<&str, [Results; 2]>) {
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
    let widths = [Length(11), Length(4), Length(4), Length(4), Fill(1)];
    canvas.render(Table::new(rows, widths).header(header), area);
}
