//! Parses typed text as a spot or says why it is not a spot, and makes typed text safe to show.

use super::voice::Voice;
use crate::game::board::Cell;

pub(crate) fn spot(text: &str, voice: Voice) -> Result<Cell, String> {
    let last = voice.numbering.last_spot();
    text.parse().ok().and_then(|spot| voice.numbering.cell(spot)).ok_or_else(|| {
        let cause = if is_digits(text.strip_prefix('-').unwrap_or(text)) {
            return format!(
                "There is no spot {}: they run from 1 to {last}.",
                voice.shortened(text)
            );
        } else if text.split_whitespace().all(is_digits) {
            "is more than one number"
        } else if text.split('.').count() == 2 && is_digits(&text.replace('.', "")) {
            "is not a whole number"
        } else {
            "is not a number"
        };
        format!("{} {cause}. Type one spot from 1 to {last}.", voice.quoted(text))
    })
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Converts a full-width character, as East Asian keyboards type it, to its ASCII equivalent.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => {
            char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')).unwrap_or(c)
        }
        _ => c,
    }
}

/// Maps a character to printable ASCII for the full screen, where nothing else is sure to take one
/// column and not to act as a control code.
pub(crate) fn ascii(c: char) -> char {
    match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_ascii_graphic() => c,
        _ => '?',
    }
}

/// Removes from typed text anything that could control a terminal or change the text's direction.
pub(crate) fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !c.is_control() && !reorders(c)).collect()
}
