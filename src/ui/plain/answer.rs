//! Parses a typed line as an answer, or says what is wrong with the line.

use super::lines::{LIMIT, Line};
use crate::ai::player::{OPPONENTS, Opponent};
use crate::game::board::Cell;
use crate::ui::wording::Voice;
use crate::ui::wording::typed::{self, narrow, printable};

/// A parsed answer, or a sentence that says what is wrong with the answer.
pub(super) type Parsed<T> = Result<T, String>;

/// Returns a line as it is echoed into a transcript.
pub(super) fn echo(line: &Line) -> String {
    match line {
        Line::Text(text) => printable(text.trim()),
        Line::TooLong => "...".into(),
    }
}

/// Trims a line, lowers its case and converts full-width characters to ASCII. Refuses a line that
/// is too long, is not UTF-8 or has control characters.
pub(super) fn clean(line: &Line) -> Parsed<String> {
    let Line::Text(text) = line else {
        return Err(format!("That line is over the limit of 4 KiB, which is {LIMIT} bytes."));
    };
    let text = text.trim();
    let shown = printable(text);
    if text.contains(char::REPLACEMENT_CHARACTER) {
        Err("That line is not UTF-8 text.".into())
    } else if shown.chars().count() < text.chars().count() {
        Err("That line has control characters in it.".into())
    } else {
        Ok(shown.chars().map(narrow).collect::<String>().to_lowercase())
    }
}

/// Parses a spot's number, or a square such as `d4`.
pub(super) fn spot(text: &str, voice: Voice) -> Parsed<Cell> {
    voice.numbering.rules().square(text).map_or_else(|| typed::spot(text, voice), Ok)
}

pub(super) fn opponent(text: &str, voice: Voice) -> Parsed<Opponent> {
    let name = text.trim_end_matches(" player").trim_end_matches(" computer");
    listed(text, OPPONENTS).or(Opponent::named(name)).ok_or_else(|| {
        let last = OPPONENTS.len();
        let typed = voice.quoted(text);
        format!("{typed} is not on the list. Type a name, or a number from 1 to {last}.")
    })
}

/// Parses yes or no, or their numbers in the list, which are 1 and 2.
pub(super) fn listed_yes_or_no(text: &str, voice: Voice) -> Parsed<bool> {
    let answer = listed(text, &[true, false]).or(yes_or_no(text, voice).ok());
    answer.ok_or(format!("{} is not on the list. Type yes, no, 1 or 2.", voice.quoted(text)))
}

/// Returns the option whose number, counted from 1, is `text`.
fn listed<T: Copy>(text: &str, options: &[T]) -> Option<T> {
    options.get(text.parse::<usize>().ok()?.checked_sub(1)?).copied()
}

pub(super) fn yes_or_no(text: &str, voice: Voice) -> Parsed<bool> {
    match text {
        "yes" | "y" => Ok(true),
        "no" | "n" => Ok(false),
        _ => Err(format!("{} is not yes or no.", voice.quoted(text))),
    }
}
