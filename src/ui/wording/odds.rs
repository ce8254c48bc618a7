//! What a move comes to under each place of a hidden trap.

use super::voice::Voice;
use crate::ai::Split;
use crate::game::board::{Cell, Cells};

/// Above this many places, the commonest result is given as "otherwise".
const LONGEST_LIST: u32 = 4;
/// Above this many places besides those of the commonest result, a brief account only counts them.
const MOST_PLACES_LISTED: u32 = 3;

/// Each result that some place of the trap leads to, as a verb with those places.
fn results(Split { wins, draws, losses }: Split) -> Vec<(&'static str, Cells)> {
    let all = [("wins", wins), ("draws", draws), ("loses", losses)];
    all.into_iter().filter(|(_, cells)| !cells.is_empty()).collect()
}

/// As in "wins 3 and draws 6", with the number of all the places.
fn counts(split: Split, voice: Voice) -> (String, u32) {
    let counts = results(split).into_iter().map(|(verb, cells)| format!("{verb} {}", cells.len()));
    (voice.in_turn(&counts.collect::<Vec<_>>()), (split.wins | split.draws | split.losses).len())
}

/// A sentence for each cell, as in "Of 9 places for the trap, spot 5 wins 3 and draws 6.", or one for
/// all if their counts are the same.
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

/// Under which places of the trap a move wins and loses, to follow the move's name.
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

/// As [`listed`], unless that would be long.
pub(super) fn briefly(split: Split, voice: Voice) -> String {
    let longest = results(split).iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    match counts(split, voice) {
        (_, places) if places - longest <= MOST_PLACES_LISTED => listed(split, voice),
        (counts, places) => format!("{counts} of the {places} cases"),
    }
}

/// What the right move comes to if the trap is under this cell, unless that is a draw.
pub(crate) fn result_under(split: Split, cell: Cell) -> Option<(&'static str, i32)> {
    let results = [(split.wins, "win", 1), (split.losses, "loss", -1)];
    results
        .into_iter()
        .find(|(cells, ..)| cells.contains(cell))
        .map(|(_, word, score)| (word, score))
}
