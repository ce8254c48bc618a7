//! Reads the values of flags, or says what they must be.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use crate::ai::player::{OPPONENTS, Opponent, computer_names};
use crate::app::friend::Contact;
use crate::app::puzzle::Kind;
use crate::app::series::First;
use crate::game::board::{Mark, Rules};
use crate::ui::wording::typed::narrow;

pub(super) fn names() -> Vec<String> {
    OPPONENTS.iter().map(Opponent::to_string).collect()
}

pub(super) fn opponent() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new(names()).try_map(|name| name.parse::<Opponent>())
}

pub(super) fn computer(text: &str) -> Result<Opponent, String> {
    let found = Opponent::named(text).filter(|opponent| opponent.is_computer());
    found.ok_or(format!("possible values: {}", computer_names()))
}

pub(super) fn first() -> impl TypedValueParser<Value = First> {
    PossibleValuesParser::new(First::VARIANTS).try_map(|name| name.parse::<First>())
}

pub(super) fn kind() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::VARIANTS).try_map(|name| name.parse::<Kind>())
}

pub(super) fn mark() -> impl TypedValueParser<Value = Mark> {
    PossibleValuesParser::new(["x", "o"])
        .map(|name| if name.eq_ignore_ascii_case("x") { Mark::X } else { Mark::O })
}

pub(super) fn length(text: &str) -> Result<u8, String> {
    let (least, most) = Rules::SIZES.into_inner();
    let length = text.parse().ok().filter(|length| Rules::SIZES.contains(length));
    length.ok_or(format!("it must be a whole number from {least} to {most}"))
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let time = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    time.ok_or("it must be a number of seconds above 0")
}

pub(super) fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub(super) fn games(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&games: &u64| games > 0).ok_or("it must be a whole number from 1 up")
}

pub(super) fn code(text: &str) -> Result<String, String> {
    Contact::code(&text.trim().chars().map(narrow).collect::<String>())
        .map_err(|error| error.to_string())
}
