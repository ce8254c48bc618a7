//! How the Play tab looks: the title, the form, a card for the opponent, and the buttons.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::form::{Density, Form, strength};
use super::rows::Topic;
use crate::board::{Mark, Position};
use crate::controller::Intent;
use crate::player::Opponent;
use crate::store::{KeptGame, Pairing, Results, Saved};
use crate::tui::keys::Action;
use crate::tui::screens::too_small;
use crate::tui::view::canvas::{holds, middle, stack, width};
use crate::tui::view::{Board, Canvas, theme, title};
use crate::wording::{game, kept, standing};

/// The least room for a form with its questions, a frame and a card, and for a roomy one.
const USUAL: Size = Size::new(78, 20);
const ROOMY: Size = Size::new(104, 30);
const CARD_WIDTH: u16 = 21;
const ROOMY_CARD_WIDTH: u16 = 32;
const PICTURE_HEIGHT: u16 = 10;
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
    let heights = [title::HEIGHT, 1, density.height() + 2, 1];
    let page = middle(area, Size::new(page_width, area.height));
    let spacing = if density == Density::Roomy { 2 } else { 1 };
    let [name, welcome, boxes, buttons] = stack(page, heights, spacing);
    title::draw(canvas, name);
    canvas.render(Line::styled(game::WELCOME, theme::STRONG).centered(), welcome);
    let left = Rect { width: boxes.width - card_width, ..boxes };
    let right = Rect { x: left.right(), width: card_width, ..boxes };
    let inner = canvas.panel(left, "New game");
    form.draw(canvas, inner, density);
    draw_card(canvas, right, form, saved, density);
    draw_buttons(canvas, buttons, saved.unfinished.last());
}

fn draw_tight(canvas: &mut Canvas, area: Rect, form: &Form, saved: &Saved) {
    let heights = [1, Density::Tight.height(), 1, 1, 1];
    let spacing = u16::from(area.height >= heights.iter().map(|rows| rows + 1).sum());
    let page = middle(area, Size::new(TIGHT_WIDTH, area.height));
    let [welcome, rows, note, record, buttons] = stack(page, heights, spacing);
    canvas.render(Line::styled(game::WELCOME, theme::STRONG).centered(), welcome);
    form.draw(canvas, rows, Density::Tight);

    let opponent = opponent(form, saved);
    let about = match opponent.level.filter(|_| form.focus == 0) {
        Some(level) => standing::level(level),
        None => form.rows[form.focus].note.clone(),
    };
    // Any window that holds the usual form also holds every board.
    let about = match too_small::warning(form.menu.rules.unwrap_or_default(), canvas.window()) {
        Some(warning) => Line::styled(warning, theme::STRONG),
        None => Line::styled(about, theme::PLAIN.italic()),
    };
    canvas.render(about.centered(), note);
    let unaided = results(form, saved, false);
    let aided =
        results(form, saved, true).map(|results| format!("Aided: {}.", kept::briefly(results)));

    let mut line = unaided.map_or(String::new(), |results| kept::briefly(results) + ".");
    for part in [
        aided,
        unaided.map(kept::streak),
        opponent.is_computer().then(|| format!("Strength {}", strength(opponent))),
    ]
    .into_iter()
    .flatten()
    {
        if width(&line) + width(&part) < TIGHT_WIDTH {
            line = format!("{line} {part}");
        }
    }
    canvas.render(Line::from(line).centered(), record);
    draw_buttons(canvas, buttons, saved.unfinished.last());
}

/// The chosen opponent, at the level of its next game.
fn opponent(form: &Form, saved: &Saved) -> Opponent {
    form.menu.opponent.unwrap_or_default().at(saved.level(form.menu.or_defaults()))
}

/// The player's record with the settings of the form.
fn results(form: &Form, saved: &Saved, aided: bool) -> Option<Results> {
    saved.results.get(&Pairing::of(form.menu.or_defaults(), aided)?).copied()
}

/// A roomy form describes each opponent by itself, so its card shows the board instead.
fn draw_card(canvas: &mut Canvas, area: Rect, form: &Form, saved: &Saved, density: Density) {
    let opponent = opponent(form, saved);
    let is_roomy = density == Density::Roomy;
    let rank = match opponent.level {
        Some(level) => Some(standing::level(level)),
        None => (opponent.is_computer() && !is_roomy)
            .then(|| format!("Strength {}", strength(opponent))),
    };
    let rules = form.menu.rules.unwrap_or_default();
    let note = match &form.rows[form.focus] {
        row if is_roomy && row.topic == Topic::Opponent => game::goal(rules),
        row => row.note.clone(),
    };
    let unaided = results(form, saved, false)
        .map(|results| format!("{}\n{}", kept::results(results), kept::streak(results)));
    let aided =
        results(form, saved, true).map(|results| format!("Aided: {}", kept::briefly(results)));
    let record = unaided.into_iter().chain(aided).reduce(|lines, line| lines + "\n" + &line);
    let said = [
        rank.map(|rank| (rank, theme::GOOD)),
        Some((note, theme::PLAIN.italic())),
        record.map(|record| (record, theme::PLAIN)),
    ];
    let mut inner = canvas.panel(area, if is_roomy { "Your game" } else { opponent.name });
    if is_roomy {
        let [picture, text] = stack(inner, [PICTURE_HEIGHT, inner.height - PICTURE_HEIGHT], 0);
        let board = Board::new(&Position::new(rules, Mark::X), None);
        board.draw(canvas, &board.grid(picture));
        inner = text;
    }
    canvas.paragraphs(inner, &said.into_iter().flatten().collect::<Vec<_>>());
}

fn draw_buttons(canvas: &mut Canvas, area: Rect, unfinished: Option<&KeptGame>) {
    const GAP: u16 = 2;
    let resume = unfinished.map(|game| {
        let moves =
            format!("{}, move {}", game::size(game.record.rules()), game.record.moves().len() + 1);
        let full = format!(" Continue {} on {moves} ", kept::players(game));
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
        canvas.button(place, &label, theme::PICKED, Action::Ask(Intent::Resume));
    }
}
