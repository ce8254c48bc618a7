//! Why the answer to a puzzle is right, in one or two sentences.

use super::advice::{in_words, lines};
use super::voice::Voice;
use crate::board::{Cell, Cells};
use crate::coach::{self, Sequence, Step, StepRole, forking_cells};
use crate::puzzle::{Alternative, Idea, Lesson};
use crate::solver::Split;

/// Above this many, forks are counted and not listed.
const MOST_FORKS_LISTED: u32 = 3;
/// The same for the places of the trap under which the alternative wins or loses.
const MOST_PLACES_LISTED: u32 = 3;
/// Above this many, the commonest result is given as "otherwise".
const LONGEST_LIST: u32 = 4;

pub(crate) fn sentences(lesson: &Lesson, voice: Voice) -> Vec<String> {
    match &lesson.idea {
        Idea::Win(sequence) => win(sequence, voice),
        Idea::Defence { threat, is_only_move } => {
            let danger = threat.as_ref().and_then(|threat| threatened(threat, voice));
            danger.into_iter().chain([defence(lesson, *is_only_move, voice)]).collect()
        }
        &Idea::Odds(split, alternative) => vec![
            format!("With best play, spot {} {}.", voice.spot(lesson.cell), odds(split, voice)),
            alternative.map_or("It is the best with no trap too.".into(), |it| instead(it, voice)),
        ],
    }
}

/// The cells that the sentences speak of, apart from the right move and the places of the trap.
pub(crate) fn spoken_of(lesson: &Lesson) -> Cells {
    let cells = match (&lesson.idea, lesson.sequence()) {
        (Idea::Odds(_, alternative), _) => alternative.iter().map(|it| it.cell).collect(),
        (Idea::Win(_), Some(win)) => {
            win.attack().map(|step| step.cell).collect::<Cells>() | last_fork_cells(win)
        }
        (_, Some(threat)) => match forking_cells(&threat.steps[0].before) {
            several if several.has_several() => several,
            _ => last_fork_cells(threat) | threat.steps[0].cell.into(),
        },
        (_, None) => Cells::NONE,
    };
    cells - lesson.cell.into()
}

fn last_fork_cells(sequence: &Sequence) -> Cells {
    sequence.last_fork().map_or(Cells::NONE, |fork| fork.cells())
}

fn win(sequence: &Sequence, voice: Voice) -> Vec<String> {
    let (mark, other) = (sequence.winner, sequence.winner.other());
    let attack: Vec<_> = sequence.attack().collect();
    let (Some(fork), [first, between @ .., _, _]) = (sequence.last_fork(), &attack[..]) else {
        let spot = voice.spot(sequence.steps[0].cell);
        return match sequence.last_fork() {
            Some(fork) => vec![
                format!("Spot {spot} makes a fork: {}.", threats(fork.threats, voice)),
                format!("{other} can block only one."),
            ],
            None => vec![format!("Spot {spot} completes {mark}'s line.")],
        };
    };
    let spots: Vec<_> = between.iter().map(|step| voice.spot(step.cell)).collect();
    let is_forcing = between.iter().all(|step| matches!(step.role, StepRole::Threatens(_)));
    let reply = voice.spot(sequence.steps[1].cell);
    let blocking =
        format!("{mark} keeps {other} blocking by playing {}, and then", voice.in_turn(&spots));
    let lead = match (first.role, spots.is_empty()) {
        (StepRole::Threatens(_), true) => "Then".into(),
        (_, true) => format!("If {other} tries {reply}, then"),
        (StepRole::Threatens(_), _) if is_forcing => blocking,
        _ if is_forcing => format!("If {other} tries {reply}, {blocking}"),
        _ => {
            let steps = sequence.steps[1..].iter().take_while(|step| step.cell != fork.at);
            let spots: Vec<_> = steps.map(|step| voice.spot(step.cell)).collect();
            format!("After the sides play {} in turn,", voice.in_turn(&spots))
        }
    };
    let fork = format!(
        "{lead} spot {} makes a fork: {}.",
        voice.spot(fork.at),
        threats(fork.threats, voice)
    );
    vec![first_move(*first, attack.len(), voice), fork]
}

/// As in "two threats at once, at 3 and 9".
fn threats(cells: Cells, voice: Voice) -> String {
    format!("{} threats at once, at {}", in_words(cells.len() as usize), voice.joined(cells))
}

/// What the first of this many winning moves does.
fn first_move(step: Step, moves: usize, voice: Voice) -> String {
    let (mark, other) = (step.before.mover(), step.before.mover().other());
    let forks = forking_cells(&step.after().after_lost_turn());
    let prepared = match forks.len() {
        0 => format!(
            "strengthens {}",
            lines(coach::open_lines(&step.before, mark, step.cell).count(), mark)
        ),
        1 => format!("prepares a fork at {}", voice.joined(forks)),
        2..=MOST_FORKS_LISTED => format!("prepares forks at {}", voice.joined(forks)),
        many => format!("prepares {} forks", in_words(many as usize)),
    };
    let does = match step.role {
        StepRole::Threatens(win) => {
            format!("threatens to win at {}, so {other} must block there", voice.spot(win))
        }
        StepRole::Blocks => format!("blocks {other}'s line, and {prepared}"),
        _ if moves == 3 && forks.has_several() => {
            format!("threatens nothing yet, but {prepared}, and {other} cannot stop them all")
        }
        _ => format!("threatens nothing yet, but {prepared}"),
    };
    format!("Spot {} {does}.", voice.spot(step.cell))
}

/// What the other side would have done.
fn threatened(threat: &Sequence, voice: Voice) -> Option<String> {
    let first = threat.steps.first()?.cell;
    let forks = forking_cells(&threat.steps.first()?.before);
    let what = match threat.last_fork() {
        Some(_) if forks.len() > MOST_FORKS_LISTED => {
            format!("{} forks", in_words(forks.len() as usize))
        }
        Some(_) if forks.has_several() => format!("forks at {}", voice.joined(forks)),
        None => format!("to win at {}", voice.spot(first)),
        Some(fork) if fork.at == first => {
            format!("a fork at {}, to win at {}", voice.spot(first), voice.either(fork.threats))
        }
        Some(fork) => format!(
            "a forced win: first {}, and in the end a fork at {}, to win at {}",
            voice.spot(first),
            voice.spot(fork.at),
            voice.either(fork.threats)
        ),
    };
    Some(format!("{} was threatening {what}.", threat.winner))
}

fn defence(lesson: &Lesson, is_only_move: bool, voice: Voice) -> String {
    let Lesson { before, cell, .. } = *lesson;
    let other = before.mover().other();
    let is_its_spot = lesson.sequence().is_some_and(|threat| threat.steps[0].cell == cell);
    let how = match before.after_choosing(cell).completing(before.mover()).first() {
        _ if is_its_spot && !forking_cells(&before.after_lost_turn()).has_several() => {
            ": it gets there first".into()
        }
        Some(win) => format!(
            ": it threatens to win at {}, so {other} must block there first",
            voice.spot(win)
        ),
        None if lesson.sequence().is_some() => {
            format!(": it stops that, and leaves {other} no other win")
        }
        None => String::new(),
    };
    format!(
        "{} {} holds the draw{how}.",
        if is_only_move { "Only spot" } else { "Spot" },
        voice.spot(cell)
    )
}

/// Under which places of the trap a move wins and loses, to follow the move's name.
pub(super) fn odds(Split { wins, draws, losses }: Split, voice: Voice) -> String {
    let results = [("wins", wins), ("draws", draws), ("loses", losses)];
    let (usual, most) = results
        .into_iter()
        .max_by_key(|&(verb, cells)| (cells.len(), verb == "draws"))
        .unwrap_or(results[1]);
    let is_all = most == wins | draws | losses;
    let usual = if most.len() > LONGEST_LIST || is_all { usual } else { "draws" };
    let named = results.into_iter().filter(|&(verb, cells)| verb != usual && !cells.is_empty());
    let subjects = ["the trap is", "it is"].into_iter();
    let mut parts: Vec<_> = named
        .zip(subjects)
        .map(|((verb, cells), it)| format!("{verb} if {it} at {}", voice.either(cells)))
        .collect();
    if is_all {
        return format!("{usual} wherever the trap is");
    } else if usual != "draws" || !draws.is_empty() {
        parts.push(format!("otherwise {usual}"));
    }
    let last = parts.pop().unwrap_or_default();
    format!("{}, and {last}", parts.join(", "))
}

fn instead(Alternative { cell, split, is_tied }: Alternative, voice: Voice) -> String {
    let merit = if is_tied { "as good with no trap" } else { "the best with no trap" };
    format!("Spot {}, {merit}, {}.", voice.spot(cell), odds_briefly(split, voice))
}

fn odds_briefly(split: Split, voice: Voice) -> String {
    let Split { wins, draws, losses } = split;
    let longest = [wins, draws, losses].map(Cells::len).into_iter().max().unwrap_or(0);
    let places = (wins | draws | losses).len();
    if places - longest <= MOST_PLACES_LISTED {
        return odds(split, voice);
    }
    let [wins, losses] = [wins, losses]
        .map(|cells| if cells.is_empty() { "none".into() } else { cells.len().to_string() });
    format!("wins in {wins} of the {places} cases and loses in {losses}")
}

/// What the right move comes to if the trap is under this cell, unless that is a draw.
pub(crate) fn result_under(split: Split, cell: Cell) -> Option<(&'static str, i32)> {
    let results = [(split.wins, "win", 1), (split.losses, "loss", -1)];
    results
        .into_iter()
        .find(|(cells, ..)| cells.contains(cell))
        .map(|(_, word, score)| (word, score))
}
