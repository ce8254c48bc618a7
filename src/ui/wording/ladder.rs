//! The sentences about the player's level against Rival, the adaptive opponent: what a game has
//! changed, and what it takes to reach the next level.

use super::game;
use crate::ai::player::Level;
use crate::app::profile::{
    Journal, Ladder, LadderStep, RivalGame, StandingChange, StayReason, Variant,
};
use crate::app::series::Series;

const TOP: Level = Level::HIGHEST;

pub(crate) fn level(level: Level) -> String {
    format!("Level {level} of {TOP}")
}

/// Says what the player has achieved against the highest level, as in "held and beaten". To hold it
/// is to draw three times in a row.
pub(crate) fn honours(ladder: Ladder) -> Option<&'static str> {
    match (ladder.is_held, ladder.is_beaten) {
        (true, true) => Some("held and beaten"),
        (true, false) => Some("held"),
        (false, true) => Some("beaten"),
        (false, false) => None,
    }
}

/// Returns a label such as "Level 10 held", or a shorter form if that is wider than `columns`.
pub(crate) fn top_within(ladder: Ladder, columns: usize) -> Option<String> {
    let honours = honours(ladder)?;
    let shortest = honours.replace(" and", ",");
    let forms =
        [format!("Level {TOP} {honours}"), format!("Top {honours}"), format!("Top {shortest}")];
    Some(forms.into_iter().find(|form| form.len() <= columns).unwrap_or(shortest))
}

/// Names a variant, as in "5×5 trap". The length of a line is given only if it is unusual.
pub(crate) fn variant(Variant { rules, trap }: Variant) -> String {
    let line =
        if rules.has_usual_line() { String::new() } else { format!(" line {}", rules.line()) };
    format!("{}{line}{}", game::size(rules), if trap { " trap" } else { "" })
}

/// Returns what the finished game did to the player's level. If saving is off, no level changes,
/// and only beating the highest level is reported.
pub(crate) fn standing_change(series: &Series, journal: &Journal) -> Option<StandingChange> {
    if journal.is_saving() || series.is_practice() {
        return journal.standing_change();
    }
    let settings = series.settings();
    let result = settings.seats.your_result(series.position().outcome()?);
    let step = Ladder::default().count(RivalGame::of(settings, series.is_aided(), result)?);
    (step == LadderStep::Beaten).then_some(StandingChange::Ladder(step))
}

pub(crate) fn describe(standing_change: StandingChange) -> String {
    const ALL: u8 = Ladder::DRAWS_FOR_A_STEP;
    let StandingChange::Ladder(step) = standing_change else {
        return "This game was counted in another window.".into();
    };
    match step {
        LadderStep::Up(level) => format!("Rival goes up to level {level}."),
        LadderStep::Down(level) => format!("Rival goes down to level {level}."),
        LadderStep::Draws(draws, next) => format!("Draw {draws} of {ALL} toward level {next}."),
        LadderStep::TopDraws(draws) => {
            format!("Draw {draws} of {ALL} toward holding level {TOP}.")
        }
        LadderStep::Held => format!("You held level {TOP}, the highest there is!"),
        LadderStep::Beaten => format!("You beat level {TOP}, the highest there is!"),
        LadderStep::Stays(level, StayReason::Aided) => {
            format!("You had help, so your level stays at {level}.")
        }
        LadderStep::Stays(level, StayReason::Fixed) => {
            format!("You chose Rival's level, so yours stays at {level}.")
        }
        LadderStep::Stays(level, StayReason::OtherLevel(played)) => {
            format!("That was level {played}, so yours stays at {level}.")
        }
        LadderStep::Stays(level, StayReason::EndOfLadder) => {
            format!("Rival stays at level {level}.")
        }
    }
}

/// Says what asking for help would cost in the current game, or what it has already cost. Returns
/// `None` if nothing is at stake.
pub(crate) fn cost_of_help(series: &Series, journal: &Journal) -> Option<String> {
    let settings = series.settings();
    let is_climbing = journal.is_saving() && settings.level.is_none();
    let (would, did) = match settings.seats.level().filter(|_| !series.is_practice())? {
        TOP => (format!("holding or beating level {TOP}"), format!("hold or beat level {TOP}")),
        _ if is_climbing => ("raising your level".into(), "raise your level".into()),
        _ => return series.is_aided().then(|| "This game is aided.".into()),
    };
    Some(match series.is_aided() {
        true => format!("This game is aided, so it cannot {did}."),
        false => format!("Help, such as s or u, keeps this game from {would}."),
    })
}

/// Says what the player needs next, such as a win to go up a level. Returns `None` if the player
/// has fixed the opponent's level below the highest.
pub(crate) fn next_step(series: &Series, journal: &Journal) -> Option<String> {
    let settings = series.settings();
    if !journal.is_saving() || settings.seats.level().is_none() {
        return None;
    }
    let ladder = journal.saved().ladder(settings.into());
    match journal.saved().level(settings).above() {
        None => {
            Some(at_top(ladder, journal.standing_change().is_some_and(StandingChange::is_triumph)))
        }
        Some(_) if settings.level.is_some() => None,
        Some(next) => {
            Some(format!("A win, or {}, takes you to level {next}.", needed(ladder.draws)))
        }
    }
}

/// Says what is left to achieve at the highest level. With `is_new`, it leaves out the achievement
/// that [`describe`] has just announced.
fn at_top(ladder: Ladder, is_new: bool) -> String {
    let draws = needed(ladder.top_draws);
    let (achieved, left) = match (ladder.is_held, ladder.is_beaten) {
        (false, false) => {
            return format!("It takes a win to beat level {TOP}, and {draws} to hold it.");
        }
        (true, true) => return format!("You have held and beaten level {TOP}."),
        (true, false) => ("held", "It takes a win to beat it.".into()),
        (false, true) => ("beaten", format!("It takes {draws} to hold it.")),
    };
    if is_new { left } else { format!("You have {achieved} level {TOP}. {left}") }
}

fn needed(draws_so_far: u8) -> &'static str {
    match draws_so_far {
        0 => "three draws in a row",
        1 => "two more draws in a row",
        _ => "one more draw",
    }
}
