//! Reads and writes the lines of the state file. Each starts with a word that says what it holds.

use super::puzzle_lines;
use crate::ai::player::Opponent;
use crate::app::profile::{
    GameLine, Ladder, LineError, List, Matchup, Results, Saved, Variant, WordReader,
};
use crate::game::board::Mark;

/// Reads one line into `saved`. Extra words at the end are an error, but the line is still applied,
/// so a note added after an entry loses nothing.
pub(super) fn read(
    line: &str,
    saved: &mut Saved,
    game: impl Fn(List, &str) -> Result<GameLine, LineError>,
) -> Result<(), LineError> {
    let words = &mut WordReader::new(line);
    let games = &mut saved.games;
    match words.peek().unwrap_or_default() {
        "opponent" => saved.menu.opponent = Some(words.skip().take("a player", opponent)?),
        "mark" => {
            saved.menu.mark = Some(if words.skip().either("x", "o")? { Mark::X } else { Mark::O })
        }
        "trap" => saved.menu.trap = Some(words.skip().either("yes", "no")?),
        "first" => saved.menu.first = Some(words.skip().parse("x, o or alternate")?),
        "board" => saved.menu.rules = Some(words.skip().rules()?),
        "fixed-level" => saved.menu.level = Some(words.skip().parse(A_LEVEL)?),
        "level" => drop(saved.ladders.insert(variant(words.skip())?, ladder(words)?)),
        "results" => read_results(words.skip(), saved)?,
        "dropped" => games.dropped.push((words.skip().id()?, words.parse("aided or uncounted")?)),
        // A game may have been deleted because its line was damaged, so this line is not checked.
        "deleted" => {
            games.deleted.push(GameLine::new(List::Finished, words.skip().rest().to_owned().into()))
        }
        "unfinished" => games.unfinished.push(game(List::Unfinished, words.skip().rest())?),
        "finished" => games.finished.push(game(List::Finished, words.skip().rest())?),
        _ => puzzle_lines::read(words, &mut saved.puzzles)?,
    }
    words.end()
}

const A_LEVEL: &str = "a level from 1 to 10";

/// Parses an opponent's name and drops its level, since the menu and the results cover all levels.
fn opponent(name: &str) -> Option<Opponent> {
    Opponent::named(name).map(Opponent::without_level)
}

fn variant(words: &mut WordReader) -> Result<Variant, LineError> {
    Ok(Variant { rules: words.rules()?, trap: words.either("trap", "no-trap")? })
}

fn ladder(words: &mut WordReader) -> Result<Ladder, LineError> {
    let draws = |words: &mut WordReader, label| match words.skip_if(label) {
        true => words.take("0, 1 or 2", |word| {
            word.parse().ok().filter(|&draws| draws < Ladder::DRAWS_FOR_A_STEP)
        }),
        false => Ok(0),
    };
    Ok(Ladder {
        level: words.parse(A_LEVEL)?,
        draws: draws(words, "draws")?,
        top_draws: draws(words, "top-draws")?,
        is_held: words.skip_if("held"),
        is_beaten: words.skip_if("beaten"),
    })
}

fn read_results(words: &mut WordReader, saved: &mut Saved) -> Result<(), LineError> {
    let matchup = Matchup {
        opponent: words.take("a computer", |name| opponent(name).filter(|it| it.is_computer()))?,
        variant: variant(words)?,
        aided: words.either("aided", "unaided")?,
    };
    let results = Results {
        wins: words.labelled("wins")?,
        draws: words.labelled("draws")?,
        losses: words.labelled("losses")?,
        streak: words.labelled("streak")?,
        best_streak: words.labelled("best")?,
    };
    if !results.is_possible() {
        return Err(LineError::Impossible("its streak is longer than its best or its wins"));
    } else if saved.results.contains_key(&matchup) {
        return Err(LineError::Impossible("an earlier line has the results of the same games"));
    }
    saved.results.insert(matchup, results);
    Ok(())
}

/// Returns the lines of the state file. The games come last, because `CheckScope::Latest` checks
/// the games in the last lines.
pub(super) fn write(saved: &Saved) -> impl Iterator<Item = String> {
    let Saved { menu, games, .. } = saved;
    let menu = [
        menu.opponent.map(|opponent| format!("opponent {}", opponent.without_level())),
        menu.mark.map(|mark| format!("mark {}", mark.to_string().to_lowercase())),
        menu.trap.map(|trap| format!("trap {}", if trap { "yes" } else { "no" })),
        menu.first.map(|first| format!("first {first}")),
        menu.rules.map(|rules| format!("board {rules}")),
        menu.level.map(|level| format!("fixed-level {level}")),
    ];
    let results = saved.results.iter().map(|(&matchup, &results)| results_line(matchup, results));
    let ladders = saved.ladders.iter().map(|(&variant, &ladder)| ladder_line(variant, ladder));
    let dropped =
        games.dropped.iter().map(|(id, counted_as)| format!("dropped {id:016x} {counted_as}"));
    let lists = [
        ("deleted", &games.deleted),
        ("unfinished", &games.unfinished),
        ("finished", &games.finished),
    ];
    let lists = lists
        .into_iter()
        .flat_map(|(name, lines)| lines.iter().map(move |line| format!("{name} {}", line.text())));
    let progress = results.chain(ladders).chain(puzzle_lines::write(&saved.puzzles));
    menu.into_iter().flatten().chain(progress).chain(dropped).chain(lists)
}

fn results_line(Matchup { opponent, variant, aided }: Matchup, results: Results) -> String {
    let Results { wins, draws, losses, streak, best_streak } = results;
    format!(
        "results {opponent} {} {} wins {wins} draws {draws} losses {losses} streak {streak} best {best_streak}",
        variant_words(variant),
        if aided { "aided" } else { "unaided" },
    )
}

fn ladder_line(variant: Variant, ladder: Ladder) -> String {
    let Ladder { level, draws, top_draws, is_held, is_beaten } = ladder;
    let parts = [
        Some(format!("level {} {level}", variant_words(variant))),
        (draws > 0).then(|| format!("draws {draws}")),
        (top_draws > 0).then(|| format!("top-draws {top_draws}")),
        is_held.then(|| "held".into()),
        is_beaten.then(|| "beaten".into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn variant_words(Variant { rules, trap }: Variant) -> String {
    format!("{rules} {}", if trap { "trap" } else { "no-trap" })
}
