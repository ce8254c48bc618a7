//! The help: the rules, and then the keys and the legend of the screen that it covers.

use crossterm::event::KeyCode::Char;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::screen::{Context, Decoration, LegendEntry, Screen};
use crate::app::controller::Controller;
use crate::game::board::Rules;
use crate::ui::tui::keys::{Action, Binding, ExpectedInput};
use crate::ui::tui::view::text::{width, wrapped};
use crate::ui::tui::view::{Banner, Canvas, sentence, theme};
use crate::ui::wording::game;

/// The width of the help's text when it has a border. `EDGES` is what the border and the margins
/// add.
const TEXT_WIDTH: u16 = 70;
const EDGES: Size = Size::new(6, 2);
const COLUMN_GAP: usize = 2;
const KEY_GAP: usize = 5;
const LEAST_KEY_ROWS: usize = 3;

pub(super) struct Help {
    rules: Rules,
    bindings: Vec<Binding>,
    legend: Vec<LegendEntry>,
    /// Whether the help covers a screen where an invitation may be pasted.
    expects_paste: bool,
    /// The window without its footer, and without any warning that saving fails.
    room: Rect,
    scroll: usize,
}

impl Screen for Help {
    fn decoration(&self) -> Decoration {
        Decoration::Border
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Binding::scrolling("↑↓", "scroll", self.overflow(self.room) > 0);
        bindings
            .extend([Binding::escape("close", Action::Help).or("?", Char('?')), Binding::quit()]);
        bindings
    }

    fn expects(&self) -> ExpectedInput {
        if self.expects_paste { ExpectedInput::CommandsOrPaste } else { ExpectedInput::Commands }
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        let Action::Scroll(scroll) = action else { return context.handle_common(action) };
        let top = context.scrolled(scroll, self.scroll, self.overflow(self.room) + 1);
        context.help_scroll = Some(top);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lines = self.lines(text_width(area));
        let size = Size::new(TEXT_WIDTH + EDGES.width, lines.len() as u16 + EDGES.height);
        let inner = canvas.card(area, size, "Help");
        let top = self.scroll.min(self.overflow(area)) as u16;
        canvas.render(Paragraph::new(lines).scroll((top, 0)), inner);
        canvas.state.page_rows = inner.height;
    }
}

impl Help {
    pub(super) fn new(
        about: &dyn Screen,
        controller: &Controller,
        rules: Rules,
        window: Size,
        scroll: usize,
    ) -> Help {
        let mut bindings = about.bindings();
        bindings.retain(|binding| binding.is_in_help(controller));
        let warning = Banner::save_failure(controller, window.width).height();
        let room = Rect::new(0, 0, window.width, window.height.saturating_sub(1 + warning));
        let expects_paste = about.expects() == ExpectedInput::CommandsOrPaste;
        Help { rules, bindings, legend: about.legend(), expects_paste, room, scroll }
    }

    /// Returns how many lines do not fit the area.
    fn overflow(&self, area: Rect) -> usize {
        self.lines(text_width(area)).len().saturating_sub(area.height.into())
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let heading = |text| Line::styled(text, theme::GOOD);
        let rules =
            wrapped(&[sentence(game::how_to_play(self.rules).join(" "), theme::PLAIN)], width);
        let sections = [
            ("How to play", rules),
            ("Keys", self.key_lines(width)),
            ("Signs", self.legend_lines(width)),
        ];
        let sections = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
        let sections = sections.map(|(title, lines)| [vec![heading(title)], lines].concat());
        sections.collect::<Vec<_>>().join(&Line::default())
    }

    /// Lists the keys, in as many columns as fit.
    fn key_lines(&self, room: u16) -> Vec<Line<'static>> {
        let entries: Vec<_> = self
            .bindings
            .iter()
            .map(|binding| match binding.also {
                "" => (binding.name.to_owned(), binding.does),
                also => (format!("{}, {also}", binding.name), binding.does),
            })
            .collect();
        let names = |column: &[(String, &str)]| {
            column.iter().map(|(name, _)| usize::from(width(name))).max().unwrap_or(0) + 1
        };
        let actions = |column: &[(String, &str)]| {
            column.iter().map(|(_, does)| does.len()).max().unwrap_or(0) + KEY_GAP
        };
        let fits = |&rows: &usize| {
            entries.chunks(rows).map(|column| names(column) + actions(column)).sum::<usize>()
                <= usize::from(room) + KEY_GAP
        };
        let rows = (LEAST_KEY_ROWS..entries.len()).find(fits).unwrap_or(entries.len());
        let line = |row| {
            let spans = entries.chunks(rows).filter_map(|column| {
                let (name, does) = column.get(row)?;
                Some([
                    Span::styled(format!("{name:0$}", names(column)), theme::STRONG),
                    format!("{does:0$}", actions(column)).into(),
                ])
            });
            spans.flatten().collect()
        };
        (0..rows).map(line).collect()
    }

    fn legend_lines(&self, room: u16) -> Vec<Line<'static>> {
        let names = self.legend.iter().map(|(name, _)| usize::from(width(name))).max().unwrap_or(0)
            + COLUMN_GAP;
        let mut lines = Vec::new();
        for &(mut name, meaning) in &self.legend {
            for row in textwrap::wrap(meaning, usize::from(room).saturating_sub(names)) {
                let name =
                    Span::styled(format!("{:names$}", std::mem::take(&mut name)), theme::STRONG);
                lines.push(name + Span::from(row.into_owned()));
            }
        }
        lines
    }
}

fn text_width(area: Rect) -> u16 {
    area.width.saturating_sub(2).min(TEXT_WIDTH)
}
