//! The top line of a game: a title, the tally, and the rules.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::theme;
use crate::app::puzzle::Progress;
use crate::app::series::{Seats, Tally};
use crate::game::board::Mark;
use crate::game::record::Record;
use crate::ui::wording::{Voice, game, seats};

/// From this width up, the tally names the players. From `ROOMY_WIDTH` up, its parts are further
/// apart.
const NAMED_WIDTH: u16 = 54;
const ROOMY_WIDTH: u16 = 76;
const LEAST_GAP: usize = 2;

/// The header widget. As the window narrows it leaves out "3 in a row", then the title, and then
/// the rest of the rules.
pub(super) struct Header<'a> {
    pub(super) title: &'a str,
    pub(super) subject: &'a Subject,
    pub(super) record: &'a Record,
    /// Whether to show the computer's level here, because there is no side column to show it.
    pub(super) names_level: bool,
}

/// What stands in the middle of the header.
pub(crate) enum Subject {
    Players(Seats),
    Tally(Seats, Tally),
    Progress(Progress),
    Words(String),
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Header { record, .. } = self;
        let area = area.inner(Margin::new(1, 0));
        let subject = self.subject.line(area.width);
        let level = match self.subject {
            Subject::Tally(seats, _) if self.names_level => seats.level(),
            _ => None,
        };
        let level = level.map(|level| format!("level {level}, ")).unwrap_or_default();
        let trap = |words| match record.has_trap() {
            true => Span::styled(words, theme::BAD),
            false => Span::from("no trap"),
        };
        let terms = |line: String, words| Span::from(level.clone() + &line) + trap(words);
        let choices = [
            (self.title, terms(game::line(record.rules()) + ", ", "with a trap")),
            (self.title, terms(String::new(), "with a trap")),
            ("", terms(String::new(), "with a trap")),
            ("", terms(String::new(), "trap")),
        ];
        let spare = |(title, terms): &(&str, Line)| {
            let gaps = if title.is_empty() { LEAST_GAP } else { 2 * LEAST_GAP };
            usize::from(area.width)
                .checked_sub(title.len() + subject.width() + terms.width() + gaps)
        };
        let Some((spare, (title, terms))) =
            choices.into_iter().find_map(|it| Some((spare(&it)?, it)))
        else {
            return subject.centered().render(area, buffer);
        };
        let indent = if title.is_empty() { 0 } else { title.len() + LEAST_GAP + spare / 2 };
        let widths = [Length(indent as u16), Fill(1), Length(terms.width() as u16)];
        let [left, centre, right] = Layout::horizontal(widths).areas(area);
        Span::styled(title, theme::STRONG).render(left, buffer);
        subject.render(centre, buffer);
        terms.render(right, buffer);
    }
}

impl Subject {
    fn line(&self, width: u16) -> Line<'_> {
        let is_wide = width >= NAMED_WIDTH;
        let side = |seats, mark, count: &str| {
            let name = seats::plain_side(seats, mark, Voice::default());
            Span::styled(name + count, theme::mark(mark).not_bold())
        };
        let parts = match *self {
            Subject::Players(Seats::TWO_PEOPLE) => Vec::new(),
            Subject::Players(seats) => vec![side(seats, Mark::X, ""), side(seats, Mark::O, "")],
            Subject::Progress(progress) => {
                let run = (progress.run > 0).then(|| format!("{} solved", progress.run));
                let run = run.map(|run| if is_wide { run + " in a row" } else { run });
                [format!("Level {}", progress.level())]
                    .into_iter()
                    .chain(run)
                    .map(Span::from)
                    .collect()
            }
            Subject::Words(ref words) => vec![words.trim_end_matches('.').into()],
            Subject::Tally(seats, Tally { wins, draws }) => {
                // Two computers are named even in a narrow window, which then leaves out the draws.
                let is_named = is_wide || seats.people() == 0;
                let seats = if is_named { seats } else { Seats::TWO_PEOPLE };
                let won = |mark| side(seats, mark, &format!(" {}", wins[mark]));
                let draws = (is_wide || !is_named).then(|| format!("Draws {draws}").into());
                [won(Mark::X)].into_iter().chain(draws).chain([won(Mark::O)]).collect()
            }
        };
        let dot = Span::styled(if width >= ROOMY_WIDTH { "  ·  " } else { " · " }, theme::FAINT);
        parts.into_iter().flat_map(|part| [dot.clone(), part]).skip(1).collect()
    }
}
