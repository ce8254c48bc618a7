//! `tictactoe review` prints the mistakes of a given game or of the latest saved game.

use std::io::{self, Read};

use color_eyre::eyre::{OptionExt, Result, WrapErr};

use super::output::{bad_usage, print, warn};
use super::play::new_launch;
use super::stats::load;
use crate::app::controller::Intent;
use crate::app::profile::{Change, CountedAs, SavedGame};
use crate::io::store::{CheckScope, Store};
use crate::ui::wording::{Voice, game, kept};
use crate::{game::notation, ui::plain};

const MOST_INPUT_BYTES: u64 = 1 << 20;

pub(super) fn run(game: &[String], is_spoken: bool) -> Result<()> {
    let game = match game {
        [] => latest()?,
        [dash] if dash == "-" => {
            let mut bytes = Vec::new();
            io::stdin()
                .take(MOST_INPUT_BYTES + 1)
                .read_to_end(&mut bytes)
                .wrap_err("cannot read the game")?;
            if bytes.len() as u64 > MOST_INPUT_BYTES {
                return Err(bad_usage("that game is over 1 MiB").into());
            }
            read(&encoding_rs::UTF_8.decode(&bytes).0)?
        }
        words => read(&words.join(" "))?,
    };
    if game.record.history().is_empty() {
        return Err(bad_usage("that game has no move to review").into());
    }
    let heading = format!("Reviewing {}.\n", kept::which(&game));
    let launch = new_launch(Default::default(), None, Default::default(), false)?;
    let intent = Intent::ReviewKept(game.clone());
    launch
        .controller
        .check(&intent)
        .map_err(|refusal| bad_usage(game::refusal(refusal, Voice::default())))?;
    print(heading + &note_aid(&game).unwrap_or_default())?;
    plain::review(launch, intent, is_spoken).wrap_err("cannot write the output")
}

/// Parses a game's record, or a line of a saved file.
fn read(text: &str) -> Result<SavedGame, clap::Error> {
    text.parse().map_err(|error| match notation::is_board(text) {
        true => bad_usage("A review needs the moves, and a board does not give their order."),
        false => bad_usage(error),
    })
}

fn latest() -> Result<SavedGame> {
    let games = load(CheckScope::Latest)?.games;
    let finished = games.finished.iter().rev().find_map(|line| line.game().ok());
    finished.or_else(|| games.resumable().next()).ok_or_eyre(
        "there is no finished game yet; give one as stats --games lists it, or - to read one",
    )
}

/// Marks a saved, unfinished game as aided (played with help), since a review gives advice on it.
/// Returns the line that tells the player so.
fn note_aid(game: &SavedGame) -> Option<String> {
    let id = game.id.filter(|_| !game.is_finished() && game.counted_as == CountedAs::Unaided)?;
    let mut store = Store::usual();
    // A game that is not in our own state file is somebody else's, so nothing is written for it.
    store.load_state().ok()?.games.unfinished.iter().find(|line| line.id() == Some(id))?;
    match store.commit(&[Change::Aid(id)]).map(|_| store.sync()) {
        Ok(()) => game.seats?.you().map(|_| format!("{}\n", kept::NOW_AIDED)),
        Err(error) => {
            warn(&error.unwritable());
            None
        }
    }
}
