//! What is said differently to a screen reader.

use crate::board::{Cells, Mark, Numbering, Position};

/// More free spots than this are counted, not listed.
const FEW: u32 = 12;

/// Each side's spots, and the free ones.
pub(crate) fn position(position: &Position, numbering: Numbering) -> String {
    let spots = |cells: Cells| {
        if cells.is_empty() { "no spots".into() } else { super::advice::list(cells, numbering) }
    };
    let [x, o] =
        [Mark::X, Mark::O].map(|mark| format!("{mark} has {}.", spots(position.marks(mark))));
    match position.empty().len() {
        ..=FEW => format!("{x} {o} Free: {}.", spots(position.empty())),
        free => format!("{x} {o} {free} spots are free."),
    }
}

/// The same sentence without the symbols that would be spelled out.
pub(crate) fn without_symbols(text: &str) -> String {
    const WORDS: [(&str, &str); 7] = [
        (" (yes/no)", ", yes or no"),
        ("(X)", "as X"),
        ("(O)", "as O"),
        ("...", "."),
        ("×", " by "),
        ("+", "plus "),
        (" -", " minus "),
    ];
    let text: String = format!(" {text}").replace(['"'], "").replace(" (-", " (minus ");
    let text: String = WORDS.iter().fold(text, |text, (symbol, words)| text.replace(symbol, words));
    text.replace(" (", ", ").replace(')', "")[1..].into()
}
