//! The top line of a game: the tally, and what kind of game it is.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::theme;
use crate::board::{Mark, Rules};
use crate::series::{Origin, Series};
use crate::wording::{Voice, game, seats};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, series: &Series) {
    let tally = series.tally();
    let settings = series.settings();
    let wide = area.width >= 70;
    let side = |mark: Mark, wins: u64| {
        // Two computers are told apart even in a narrow window.
        let is_named = wide || settings.seats.people() == 0;
        let who = if is_named {
            seats::side(settings.seats, mark, Voice::default())
        } else {
            mark.to_string()
        };
        let text = format!("{who} {wins}");
        Span::styled(text, theme::mark(mark))
    };
    let dot = Span::styled(if wide { "  ·  " } else { " · " }, theme::FAINT);
    let scores = Line::from(vec![
        side(Mark::X, tally.wins.x),
        dot.clone(),
        format!("Draws {}", tally.draws).into(),
        dot,
        side(Mark::O, tally.wins.o),
    ]);
    if !wide && settings.seats.people() == 0 {
        let names = [side(Mark::X, tally.wins.x), " · ".into(), side(Mark::O, tally.wins.o)];
        return canvas.centred(area, &[Line::from_iter(names)]);
    }
    let margin = u16::from(wide);
    if wide {
        let is_usual = settings.rules == Rules::default();
        let title = if matches!(series.origin(), Origin::Practice(_)) {
            "Practice".into()
        } else if is_usual {
            "Tic-Tac-Toe".into()
        } else {
            game::line(settings.rules)
        };
        canvas.text(area.x + margin, area.y, &title, theme::STRONG);
    }
    canvas.centred(area, &[scores]);
    let (trap, style) =
        if settings.trap { ("Trap on", theme::BAD) } else { ("No trap", theme::PLAIN) };
    canvas.text(area.right().saturating_sub(trap.len() as u16 + margin), area.y, trap, style);
}
