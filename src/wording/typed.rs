//! Understands a typed spot, or says why it cannot.

use crate::board::{Cell, Numbering};

pub(crate) fn spot(text: &str, numbering: Numbering) -> Result<Cell, String> {
    number(text).and_then(|spot| numbering.cell(spot.into())).ok_or_else(|| {
        let cause = if is_digits(text.strip_prefix('-').unwrap_or(text)) {
            return no_such_spot(shortened(text), numbering);
        } else if text.split_whitespace().all(is_digits) {
            "is more than one number"
        } else if text.split('.').count() == 2 && is_digits(&text.replace('.', "")) {
            "is not a whole number"
        } else {
            "is not a number"
        };
        format!("{} {cause}. Type one spot from 1 to {}.", quoted(text), numbering.last_spot())
    })
}

pub(crate) fn number(text: &str) -> Option<u8> {
    text.parse().ok()
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// East Asian keyboards type a full-width copy of ASCII.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => {
            char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')).unwrap_or(c)
        }
        _ => c,
    }
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

fn no_such_spot(typed: String, numbering: Numbering) -> String {
    format!("There is no spot {typed}: they run from 1 to {}.", numbering.last_spot())
}
