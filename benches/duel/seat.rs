//! Runs Expert as a program. Its argument is the milliseconds for a move. Each line of input is a
//! record, and each line of output is a spot.
//!
//! This file is built as a module of a revision's library, because only from there can Expert keep
//! its tables between moves, as it does in play.

use std::time::Duration;

use crate::{Dice, Limit, Opponent, Record};

/// Answers each record with a move, until the input ends or a line cannot be answered.
pub fn serve() -> Option<()> {
    let time = Duration::from_millis(std::env::args().nth(1)?.parse().ok()?);
    let expert = Opponent::named("expert")?;
    // The tables' type is left to inference, since its name differs between revisions.
    let mut tables = Default::default();
    let mut dice = Dice::new(0);
    for line in std::io::stdin().lines() {
        let record: Record = line.ok()?.parse().ok()?;
        let shortlist = expert.shortlist(record.position(), &Limit::time(time), &mut tables)?;
        println!("{}", dice.pick(shortlist.cells)?.spot());
    }
    Some(())
}
