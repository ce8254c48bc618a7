//! Describes how a move turns out for each place where the hidden trap could be.

use super::voice::Voice;
use crate::ai::Split;
use crate::game::board::{Cell, Cells};

/// If a move has its commonest result for more places of the trap than this, the sentence ends
/// with, say, "otherwise wins" and does not list those places.
const LONGEST_LIST: u32 = 4;
/// The most places of the trap that [`briefly`] lists, apart from those that give the move's
/// commonest result. Above this number they are only counted.
const MOST_PLACES_LISTED: u32 = 3;

/// Returns each possible result as a verb, with the places of the trap that lead to it.
fn results(Split { wins, draws, losses }: Split) -> Vec<(&'static str, Cells)> {
    let all = [("wins", wins), ("draws", draws), ("loses", losses)];
    all.into_iter().filter(|(_, cells)| !cells.is_empty()).collect()
}

/// Returns a phrase such as "wins 3 and draws 6", and the total number of places for the trap.
fn counts(split: Split, voice: Voice) -> (String, u32) {
    let counts = results(split).into_iter().map(|(verb, cells)| format!("{verb} {}", cells.len()));
    (
        voice.joined_with_and(&counts.collect::<Vec<_>>()),
        (split.wins | split.draws | split.losses).len(),
    )
}

/// Returns a sentence for each cell, such as "Of 9 places for the trap, spot 5 wins 3 and draws 6."
/// If all cells have the same counts, returns a single sentence.
pub(crate) fn counted(splits: &[(Cell, Split)], voice: Voice) -> Vec<String> {
    let sentence = |subject: &str, split| {
        let (counts, places) = counts(split, voice);
        match results(split).len() {
            1 => format!("{subject} {}.", listed(split, voice)),
            _ => format!("Of {places} places for the trap, {} {counts}.", subject.to_lowercase()),
        }
    };
    match splits {
        [(_, first), _, ..]
            if splits.iter().all(|&(_, it)| counts(it, voice) == counts(*first, voice)) =>
        {
            vec![sentence("Each", *first)]
        }
        _ => splits
            .iter()
            .map(|&(cell, it)| sentence(&format!("Spot {}", voice.spot(cell)), it))
            .collect(),
    }
}

/// Lists the places of the trap for which a move wins or loses, as a phrase to follow "Spot 5".
pub(super) fn listed(split: Split, voice: Voice) -> String {
    let results = results(split);
    let commonest = results.iter().max_by_key(|&&(verb, cells)| (cells.len(), verb == "draws"));
    let usual = match commonest {
        Some((verb, _)) if results.len() == 1 => return format!("{verb} wherever the trap is"),
        Some(&(verb, cells)) if cells.len() > LONGEST_LIST => verb,
        _ => "draws",
    };
    let (otherwise, named): (Vec<_>, Vec<_>) = results.into_iter().partition(|it| it.0 == usual);
    let named = named.into_iter().zip(["the trap is", "it is"]);
    let mut parts: Vec<_> = named
        .map(|((verb, cells), it)| format!("{verb} if {it} at {}", voice.either(cells)))
        .chain(otherwise.iter().map(|_| format!("otherwise {usual}")))
        .collect();
    let last = parts.pop().unwrap_or_default();
    format!("{}, and {last}", parts.join(", "))
}

/// Returns the phrase of [`listed`], or only the counts if that phrase would be long.
pub(super) fn briefly(split: Split, voice: Voice) -> String {
    let longest = results(split).iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    match counts(split, voice) {
        (_, places) if places - longest <= MOST_PLACES_LISTED => listed(split, voice),
        (counts, places) => format!("{counts} of the {places} cases"),
    }
}

/// Returns a move's result as a word and a score if the trap is under `cell`, or `None` for a draw.
pub(crate) fn result_under(split: Split, cell: Cell) -> Option<(&'static str, i32)> {
    let results = [(split.wins, "win", 1), (split.losses, "loss", -1)];
    results
        .into_iter()
        .find(|(cells, ..)| cells.contains(cell))
        .map(|(_, word, score)| (word, score))
}
