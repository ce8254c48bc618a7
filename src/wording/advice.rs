//! Scores, suggestions and reasons, in words that a child can read.

use crate::board::{Cell, Cells, Mark, Numbering};
use crate::coach::{self, Danger, Fork, Reason};
use crate::solver::{Analysis, Split};

pub(crate) const UNPROVEN: &str = "A ? is a score that was not proven in time.";
pub(crate) const TIES: &str = "That is with best play, and the lowest spot among equals.";
/// More spots than this are too many to take in.
const MOST_NAMED: usize = 4;

/// A score with its sign, as in `+3`.
pub(crate) fn signed(score: i32) -> String {
    if score == 0 { "0".into() } else { format!("{score:+}") }
}

/// What a cell is worth, in at most four characters.
pub(crate) fn worth(analysis: &Analysis, cell: Cell) -> Option<String> {
    Some(match analysis.score(cell)? {
        score if analysis.gives_odds() => signed(score),
        1.. => "win".into(),
        0 => "draw".into(),
        _ => "loss".into(),
    })
}

/// The advised cells that are named and marked: the few nearest to the centre.
pub(crate) fn named(analysis: &Analysis) -> Cells {
    let mut cells: Vec<Cell> = analysis.advised().iter().collect();
    cells.sort_by_key(|&cell| analysis.position().rules().distance_from_centre(cell));
    cells.into_iter().take(MOST_NAMED).collect()
}

pub(crate) fn suggestion(analysis: &Analysis, numbering: Numbering) -> String {
    let spots: String = list(named(analysis), numbering);
    match (analysis.advised() - named(analysis)).len() {
        0 => best(analysis, &spots),
        more => best(analysis, &format!("{spots} and {more} more")),
    }
}

/// A sentence that gives `spots` as the best, or as an estimate of the best.
pub(crate) fn best(analysis: &Analysis, spots: &str) -> String {
    format!("{}: {spots}.", if analysis.is_sure() { "Best" } else { "Best, by estimate" })
}

fn numbers(cells: Cells, numbering: Numbering) -> Vec<String> {
    let mut spots: Vec<u8> = cells.iter().map(|cell| numbering.spot(cell)).collect();
    spots.sort_unstable();
    spots.iter().map(u8::to_string).collect()
}

pub(crate) fn list(cells: Cells, numbering: Numbering) -> String {
    format!(
        "spot{} {}",
        if cells.has_several() { "s" } else { "" },
        numbers(cells, numbering).join(", ")
    )
}

/// As in "4, 7 and 9".
pub(super) fn joined(cells: Cells, numbering: Numbering) -> String {
    match &numbers(cells, numbering)[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        all => all.concat(),
    }
}

pub(super) fn in_words(count: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

fn by_force(moves: Option<u8>) -> String {
    moves.map_or("by force".into(), |moves| format!("by force in {} moves", in_words(moves.into())))
}

pub(super) fn fork(fork: Fork, numbering: Numbering) -> String {
    format!("a fork at {}, for {}", numbering.spot(fork.at), joined(fork.threats, numbering))
}

/// What a spot does, as in "stops a fork at 9".
pub(super) fn merit(reason: Reason, analysis: &Analysis, numbering: Numbering) -> String {
    let other: Mark = analysis.position().mover().other();
    match reason {
        Reason::WinsNow { .. } if analysis.gives_odds() => "wins now, unless it is the trap".into(),
        Reason::WinsNow { .. } => "wins now".into(),
        Reason::Forks(Fork { threats, .. }) => {
            format!(
                "makes {} threats, at {}",
                in_words(threats.len() as usize),
                joined(threats, numbering)
            )
        }
        Reason::WinsByForce(moves) => format!("wins {}", by_force(moves)),
        Reason::Blocks { .. } => format!("blocks {other}'s line"),
        Reason::StopsForks(cells) if cells.len() > 3 => format!("stops all of {other}'s forks"),
        Reason::StopsForks(cells) if cells.has_several() => {
            format!("stops the forks at {}", joined(cells, numbering))
        }
        Reason::StopsForks(cell) => format!("stops a fork at {}", joined(cell, numbering)),
        Reason::KeepsDraw => "keeps the draw".into(),
        Reason::HoldsOut if analysis.length().is_some() => "holds out longest".into(),
        Reason::HoldsOut => "seems to hold out longest".into(),
        Reason::BestOdds => "has the best odds".into(),
        Reason::Estimate => "looks strongest, but that is not proven".into(),
    }
}

/// What there is to say for and against a spot, and the cells that this speaks of.
pub(crate) fn about(
    analysis: &Analysis,
    cell: Cell,
    numbering: Numbering,
) -> Option<(String, Cells)> {
    let (spot, other): (u8, Mark) = (numbering.spot(cell), analysis.position().mover().other());
    let (reason, danger) = (coach::reason(analysis, cell), coach::danger(analysis, cell));
    let then = danger.map(|danger| match danger {
        Danger::WinsAt(cell) => format!("{other} then wins at {}", numbering.spot(cell)),
        Danger::Forks(at) => format!("{other} then has {}", fork(at, numbering)),
        Danger::WinsByForce(moves) => format!("{other} then wins {}", by_force(moves)),
    });
    let text: String = match (reason.map(|reason| merit(reason, analysis, numbering)), then) {
        (Some(merit), Some(then)) if analysis.advised().contains(cell) => {
            format!("Spot {spot} {merit}. The game is lost to best play: {then}.")
        }
        (_, Some(then)) => format!("Spot {spot} loses: {then}."),
        (merit, None) => format!("Spot {spot} {}.", merit?),
    };
    Some((
        text,
        danger
            .map(Danger::cells)
            .filter(|cells| !cells.is_empty())
            .or(reason.map(Reason::cells))
            .unwrap_or_default(),
    ))
}

/// The same for several spots, in one sentence if they all do the same.
pub(crate) fn about_all(
    analysis: &Analysis,
    cells: Cells,
    numbering: Numbering,
) -> (Vec<String>, Cells) {
    let (texts, spoken_of): (Vec<String>, Vec<Cells>) =
        cells.iter().filter_map(|cell| about(analysis, cell, numbering)).unzip();
    let mut claims: Vec<&str> =
        texts.iter().filter_map(|text| text.splitn(3, ' ').last()).collect();
    claims.dedup();
    let shared: Option<String> =
        (claims.len() == 1 && texts.len() > 1).then(|| format!("Each {}", claims[0]));
    (
        shared.map_or(texts, |text| vec![text]),
        spoken_of.into_iter().fold(Cells::NONE, |all, cells| all | cells),
    )
}

/// As in "Of 9 places for the trap, spot 5 wins 4, draws 4 and loses 1."
pub(crate) fn split(
    cell: Cell,
    Split { wins, draws, losses }: Split,
    numbering: Numbering,
) -> String {
    let (spot, places): (u8, i32) = (numbering.spot(cell), wins + draws + losses);
    format!(
        "Of {places} places for the trap, spot {spot} wins {wins}, draws {draws} and loses {losses}."
    )
}

/// One sentence on what the best score means.
pub(crate) fn meaning(analysis: &Analysis) -> String {
    let top = analysis.advised().first().and_then(|cell| analysis.score(cell));
    let Some(score) = top else { return UNPROVEN.into() };
    if !analysis.gives_odds() {
        let result = ["a loss", "a draw", "a win"][(score.signum() + 1) as usize];
        return format!("That is {result} with best play by both.");
    }
    let balance = match score {
        0 => "as many wins as losses".into(),
        1 => "1 more win than losses".into(),
        -1 => "1 more loss than wins".into(),
        2.. => format!("{score} more wins than losses"),
        _ => format!("{} more losses than wins", -score),
    };
    let places = analysis.out_of();
    format!("{} means {balance} over the {places} places the trap could be.", signed(score))
}
