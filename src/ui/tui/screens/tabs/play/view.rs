//! Draws the Play tab: the title, the form of settings, a box that explains the row in focus, and
//! the buttons.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::form::{Density, Form, strength};
use super::rows::Topic;
use crate::ai::player::Opponent;
use crate::app::controller::Intent;
use crate::app::profile::{Matchup, Results, Saved};
use crate::game::board::{Mark, Position};
use crate::ui::tui::keys::Action;
use crate::ui::tui::screens::too_small;
use crate::ui::tui::view::layout::{holds, middle, stack};
use crate::ui::tui::view::text::{width, wrapped};
use crate::ui::tui::view::{Board, Canvas, Sentence, Title, sentence, theme};
use crate::ui::wording::{game, kept, ladder};

/// The least room for the usual layout, which has full questions, a border and a box that explains
/// the row in focus. `ROOMY` is the least room for the large layout.
const USUAL: Size = Size::new(78, 20);
const ROOMY: Size = Size::new(104, 30);
const CARD_WIDTH: u16 = 21;
const ROOMY_CARD_WIDTH: u16 = 32;
/// The form's box is at least this high, so that the page stays put when a row is left out.
const USUAL_HEIGHT: u16 = 12;
const ROOMY_HEIGHT: u16 = 20;
const PICTURE_HEIGHT: u16 = 11;
const ABOUT_OPPONENTS: &str = "More dots mean stronger play.";
const TIGHT_WIDTH: u16 = 40;
const START: &str = "   Start   ";

pub(super) fn draw(canvas: &mut Canvas, area: Rect, form: &Form, saved: &Saved) {
    let (density, page_width, card_width) = if holds(area, ROOMY) {
        (Density::Roomy, ROOMY.width, ROOMY_CARD_WIDTH)
    } else if holds(area, USUAL) {
        (Density::Usual, USUAL.width, CARD_WIDTH)
    } else {
        return draw_tight(canvas, area, form, saved);
    };
    let least_height = if density == Density::Roomy { ROOMY_HEIGHT } else { USUAL_HEIGHT };
    let heights = [Title::HEIGHT, 1, (form.height(density) + 2).max(least_height), 1];
    let page = middle(area, Size::new(page_width, area.height));
    // The title keeps a blank row above it, and the other spare rows go between the parts.
    let gap = area.height.saturating_sub(heights.iter().sum::<u16>() + 1) / 3;
    let spacing = gap.min(if density == Density::Roomy { 2 } else { 1 });
    let [name, welcome, boxes, buttons] = stack(page, heights, spacing);
    canvas.render(Title(canvas.state.look), name);
    canvas.render(Line::styled(game::WELCOME, theme::STRONG).centered(), welcome);
    let [left, mut right] = Layout::horizontal([Fill(1), Length(card_width)]).areas(boxes);
    let inner = canvas.panel(left, "New game");
    form.draw(canvas, inner, density);
    if density == Density::Roomy {
        let [picture, card] = Layout::vertical([Length(PICTURE_HEIGHT), Fill(1)]).areas(right);
        let inner = canvas.panel(picture, "Your game");
        let empty = Position::new(form.menu.rules.unwrap_or_default(), Mark::X);
        canvas.render_stateful(&Board::new(&empty, None), inner);
        right = card;
    }
    draw_card(canvas, right, form, saved, density);
    draw_buttons(canvas, buttons, saved);
}

fn draw_tight(canvas: &mut Canvas, area: Rect, form: &Form, saved: &Saved) {
    // If the form leaves too few rows, the focused row's description and the player's results share
    // a line. With still fewer rows, the welcome is left out.
    let form_rows = form.height(Density::Tight);
    let has_room = |other_rows| u16::from(area.height >= form_rows + other_rows);
    let heights = [has_room(3), form_rows, 1, has_room(4), 1];
    let spacing = u16::from(area.height >= heights.iter().map(|rows| rows + 1).sum());
    let page = middle(area, Size::new(TIGHT_WIDTH, area.height));
    let [welcome, rows, note, record, buttons] = stack(page, heights, spacing);
    canvas.render(Line::styled(game::WELCOME, theme::STRONG).centered(), welcome);
    form.draw(canvas, rows, Density::Tight);

    // Only this smallest layout warns that the board will not fit, since a window large enough for
    // the usual layout can show every board.
    let about = match too_small::warning(form.menu.rules.unwrap_or_default(), canvas.window()) {
        Some(warning) => Line::styled(warning, theme::STRONG),
        None if record.is_empty() && form.focus == 0 => record_line(form, saved).into(),
        None => Line::styled(&form.rows[form.focus].note, theme::PLAIN.italic()),
    };
    canvas.render(about.centered(), note);
    canvas.render(Line::from(record_line(form, saved)).centered(), record);
    draw_buttons(canvas, buttons, saved);
}

/// Returns the player's record against the chosen opponent, as far as it fits on one line.
fn record_line(form: &Form, saved: &Saved) -> String {
    let opponent = opponent(form);
    let unaided = results(form, saved, false);
    let parts = [
        opponent.level.and(honours(form, saved, TIGHT_WIDTH)).map(|top| top + "."),
        unaided.map(|results| kept::briefly(results) + "."),
        results(form, saved, true).map(|results| format!("Aided: {}.", kept::briefly(results))),
        unaided.and_then(kept::streak),
        // The opponent's strength is shown only while the opponent's row is in focus. Otherwise it
        // would seem to be part of another row's description.
        (opponent.is_computer() && form.focus == 0)
            .then(|| format!("Strength {}", strength(opponent))),
    ];
    let join = |line: String, part: String| match width(&line) + width(&part) < TIGHT_WIDTH {
        true => format!("{line} {part}"),
        false => line,
    };
    parts.into_iter().flatten().reduce(join).unwrap_or_default()
}

/// Returns the chosen opponent, at the level of its next game.
fn opponent(form: &Form) -> Opponent {
    form.menu.opponent.unwrap_or_default().at(form.level)
}

/// Returns what the player has achieved against Rival's highest level, with the settings of the
/// form.
fn honours(form: &Form, saved: &Saved, columns: u16) -> Option<String> {
    ladder::top_within(saved.ladder(form.menu.or_defaults().into()), columns.into())
}

/// Returns the player's record with the settings of the form.
fn results(form: &Form, saved: &Saved, aided: bool) -> Option<Results> {
    saved.results.get(&Matchup::of(form.menu.or_defaults(), aided)?).copied()
}

/// Draws the box that explains the row in focus. The player's record against the opponent follows
/// if it fits.
fn draw_card(canvas: &mut Canvas, area: Rect, form: &Form, saved: &Saved, density: Density) {
    let row = &form.rows[form.focus];
    let inner = canvas.panel(area, row.topic.name());
    let opponent = opponent(form);
    let note = |text: &str| sentence(text, theme::PLAIN.italic());
    let standing = standing(form, saved, inner.width);
    // Only the usual layout describes the opponent in this box. The large layout does so in the
    // list of opponents.
    let said = if (row.topic, density) == (Topic::Opponent, Density::Usual) {
        let has_strength = opponent.is_computer() && !opponent.has_levels();
        let strength = has_strength.then(|| format!("Strength {}", strength(opponent)));
        let strength = strength.map(|it| sentence(it, theme::GOOD));
        [note(&row.note)].into_iter().chain(strength).chain(standing).collect()
    } else {
        let note = note(if row.topic == Topic::Opponent { ABOUT_OPPONENTS } else { &row.note });
        let mut all = [vec![note.clone()], standing].concat();
        if let Some(first) = all.get_mut(1) {
            let heading = format!("Against {}\n", opponent.name);
            first.spans.insert(0, Span::styled(heading, theme::STRONG));
        }
        if wrapped(&all, inner.width).len() <= inner.height.into() { all } else { vec![note] }
    };
    canvas.paragraphs(inner, &said);
}

/// Returns Rival's level, and the player's record with the settings of the form.
fn standing(form: &Form, saved: &Saved, columns: u16) -> Vec<Sentence> {
    let rank = opponent(form).level.map(|level| {
        let own = saved.ladder(form.menu.or_defaults().into()).level;
        let rank = match form.menu.level {
            Some(_) => format!("Fixed at level {level}\nYour level is {own}"),
            None => ladder::level(level),
        };
        rank + &honours(form, saved, columns).map(|top| format!("\n{top}")).unwrap_or_default()
    });
    let unaided = results(form, saved, false).map(|results| {
        kept::results(results)
            + &kept::streak(results).map(|it| format!("\n{it}")).unwrap_or_default()
    });
    let aided =
        results(form, saved, true).map(|results| format!("Aided: {}", kept::briefly(results)));
    let record = unaided.into_iter().chain(aided).reduce(|lines, line| lines + "\n" + &line);
    let rank = rank.map(|rank| sentence(rank, theme::GOOD));
    rank.into_iter().chain(record.map(|record| sentence(record, theme::PLAIN))).collect()
}

fn draw_buttons(canvas: &mut Canvas, area: Rect, saved: &Saved) {
    const GAP: u16 = 2;
    let resume = saved.games.resumable().next().map(|game| {
        let moves =
            format!("{}, move {}", game::size(game.record.rules()), game.record.moves().len() + 1);
        let full = format!(" Continue {} on {moves} ", kept::players(&game));
        if width(START) + GAP + width(&full) <= area.width {
            full
        } else {
            format!(" Continue {moves} ")
        }
    });
    let extra = resume.as_deref().map_or(0, |label| GAP + width(label));
    let place = middle(area, Size::new(width(START) + extra, 1)).intersection(area);
    canvas.button(place, START, theme::BUTTON, Action::Confirm);
    if let Some(label) = resume {
        let place = Rect { x: place.x + width(START) + GAP, ..place }.intersection(place);
        canvas.button(place, &label, theme::PICKED, Action::Ask(Intent::resume_latest()));
    }
}
