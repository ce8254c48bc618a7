//! Starts a game: here, as a host or as a guest, in the front end that fits.

use std::io::{self, IsTerminal};

use color_eyre::eyre::{Result, WrapErr};
use rand::rngs::{ChaCha20Rng, SysRng};
use rand::{RngExt, SeedableRng};

use super::flags::{Front, Host, Join, Play};
use super::{bad_usage, seed};
use crate::board::Mark;
use crate::net::{self, Contact, Door, Parting, Session};
use crate::series::{Presets, Seat, Seats, Series, Settings};
use crate::store::{Launch, Store};
use crate::{plain, tui};

pub(super) fn here(flags: &Play) -> Result<()> {
    let presets: Presets = flags.presets().map_err(bad_usage)?;
    let launch: Launch =
        Launch::new(presets, Series::new(presets.or_defaults(), seed(flags.seed)?));
    run(Launch { resume: flags.resume, ..launch }, &flags.front, flags.seed.is_some(), None)
}

pub(super) fn host(flags: &Host) -> Result<()> {
    let (presets, mut random): (Presets, ChaCha20Rng) =
        (flags.presets().map_err(bad_usage)?, randomness()?);
    let door: Door = Door::bind(flags.bind.as_deref(), flags.port, net::new_code(&mut random))
        .wrap_err_with(|| {
            format!(
                "cannot listen on port {} of {}",
                flags.port,
                flags.bind.as_deref().unwrap_or("this machine")
            )
        })?;
    let session: Session = Session::new(Some(door.invitation()?), random);
    run(
        with_friend(presets, Mark::O, flags.seed)?,
        &flags.front,
        flags.seed.is_some(),
        Some((session, Contact::Host(door))),
    )
}

pub(super) fn join(flags: &Join) -> Result<()> {
    let mut random: ChaCha20Rng = randomness()?;
    let contact: Contact = Contact::Guest {
        address: flags.address.clone(),
        code: flags.code.clone(),
        name: random.random(),
    };
    let presets: Presets = Presets { keypad: flags.front.keypad, ..Presets::default() };
    run(
        with_friend(presets, Mark::X, None)?,
        &flags.front,
        false,
        Some((Session::new(None, random), contact)),
    )
}

/// Codes and secrets come from the system, whatever the seed.
fn randomness() -> Result<ChaCha20Rng> {
    ChaCha20Rng::try_from_rng(&mut SysRng).wrap_err("the system gave no randomness")
}

fn with_friend(presets: Presets, theirs: Mark, given_seed: Option<u64>) -> Result<Launch> {
    let mut seats: Seats = Seats { o: Seat::Person, ..presets.or_defaults().seats };
    seats[theirs] = Seat::Friend;
    Ok(Launch::new(
        presets,
        Series::new(Settings { seats, ..presets.or_defaults() }, seed(given_seed)?),
    ))
}

fn run(
    launch: Launch,
    front: &Front,
    is_seeded: bool,
    friend: Option<(Session, Contact)>,
) -> Result<()> {
    let (mut launch, mut store): (Launch, Store) =
        (Launch { animate: !front.no_animation, ..launch }, Store::usual());
    // A script must get the same game whoever runs it.
    if !is_seeded && !front.no_save && io::stdin().is_terminal() {
        launch = launch.remembering(&mut store);
    }
    let trouble: Option<Parting> = if has_full_screen(front) {
        tui::run(launch, store, tui::Look::from_environment(front.unicode()), friend)
            .wrap_err("cannot use the terminal; try --plain")?
    } else {
        plain::run(launch, store, front.screen_reader, friend)
            .wrap_err("cannot read the answers or write the dialogue")?
    };
    trouble.map_or(Ok(()), |parting| Err(parting.into()))
}

pub(super) fn has_full_screen(front: &Front) -> bool {
    let dumb: bool = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && !dumb
        && !front.plain
        && !front.screen_reader
}
