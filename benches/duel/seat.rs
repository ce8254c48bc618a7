//! Expert as a program, built against an earlier revision. Each line of input has the milliseconds,
//! the size, `trap` or `no-trap`, and the moves. Each line of output is a spot.

use std::time::Duration;

use tictactoe::{Dice, Limit, Mark, Move, Opponent, Position, Rules};

fn reply(line: &str, dice: &mut Dice) -> Option<u8> {
    let mut words = line.split_whitespace();
    let time = Duration::from_millis(words.next()?.parse().ok()?);
    let rules = Rules::of_size(words.next()?.parse().ok()?).ok()?;
    let start = if words.next()? == "trap" { Position::with_trap } else { Position::new };
    let position = words.try_fold(start(rules, Mark::X), |position, word| {
        let cell = rules.cell(word.trim_end_matches('t').parse().ok()?)?;
        position.after(if word.ends_with('t') { Move::Sprang(cell) } else { Move::Marked(cell) }).ok()
    })?;
    Some(Opponent::named("expert")?.choose(&position, &Limit::time(time), dice)?.spot())
}

fn main() {
    let mut dice = Dice::new(0);
    for line in std::io::stdin().lines().map_while(Result::ok) {
        println!("{}", reply(&line, &mut dice).unwrap_or(0));
    }
}
