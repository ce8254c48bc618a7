//! Hints and reviews, as lines.

use std::io;

use super::Progress;
use super::console::Console;
use crate::board::{Cell, Cells, Numbering, Position};
use crate::coach::{Judgement, Review};
use crate::engine::{Engine, Memory};
use crate::record::Record;
use crate::solver::{Analysis, Goal, Limit};
use crate::wording::{self, advice};

pub(super) fn hint(
    console: &mut Console,
    position: &Position,
    numbering: Numbering,
    memory: &mut Memory,
) -> io::Result<()> {
    let engine: &Engine = memory.engine(position.rules());
    let analysis: Analysis = engine.analyse(position, Goal::EveryScore, &Limit::for_play(position));
    let named: Cells = advice::named(&analysis);
    let (reasons, spoken_of): (Vec<String>, Cells) = advice::about_all(&analysis, named, numbering);
    // On 3×3 every spot matters. Elsewhere the rest would be noise.
    let worth = |cell: Cell| advice::worth(&analysis, cell).filter(|_| numbering.is_one_digit());
    console.draw(|| wording::marked_grid(position, numbering, (named, spoken_of), worth))?;
    console.say(advice::suggestion(&analysis, numbering))?;
    console.say_all(reasons)?;

    let limit: Limit = Limit::for_play(position);
    let split = |cell: Cell| {
        Some(advice::split(
            cell,
            engine.solver.split(position, cell, analysis.score(cell)?, &limit)?,
            numbering,
        ))
    };
    let splits: Vec<String> =
        named.iter().filter(|_| analysis.gives_odds()).filter_map(split).collect();
    console.say_all(
        splits.iter().map(String::as_str).chain((!splits.is_empty()).then_some(advice::TIES)),
    )
}

/// Says where the game was decided, and then each verdict as soon as it is ready.
pub(super) fn review(
    console: &mut Console,
    record: &Record,
    numbering: Numbering,
    memory: &mut Memory,
) -> io::Result<()> {
    let (mut review, moves): (Review, usize) = (Review::new(record.clone()), record.moves().len());
    // A small board takes no time, and a screen reader would read out every step.
    let (shows_progress, mut judged): (bool, usize) =
        (record.rules().size() > 4 && !console.spoken, 0);
    let mut judge_until = |review: &mut Review, is_ready: &dyn Fn(&Review) -> bool| {
        let mut progress: Progress = Progress::new();
        while let Some(wanted) = review.wanted().filter(|_| !is_ready(review)) {
            if shows_progress {
                progress.show_now(&format!("Judged {judged} of {moves} moves"));
            }
            review.learn(wanted.answer(&Limit::for_review(&wanted.position), memory));
            judged += 1;
        }
    };
    judge_until(&mut review, &|review| review.turn().is_some());
    console.say_all(wording::summary(&review))?;
    for index in 0..moves {
        judge_until(&mut review, &|review| review.judgement(index).is_some());
        let Some(judged): Option<&Judgement> =
            review.judgement(index).filter(|judged| judged.has_something_to_say())
        else {
            continue;
        };
        console.say(format!("Move {}: {}", index + 1, wording::verdict(judged, numbering)))?;
        if let Some(mistake) = judged.mistake {
            console.draw(|| {
                wording::marked_grid(
                    review.after(index).0,
                    numbering,
                    (mistake.better.into(), mistake.cells()),
                    |_| None,
                )
            })?;
        }
    }
    Ok(())
}
