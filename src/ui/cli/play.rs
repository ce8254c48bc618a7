//! Starts a local, hosted or joined game, in the front end that suits the flags and the terminal.

use std::io::{self, IsTerminal};
use std::time::Instant;

use color_eyre::eyre::{Result, WrapErr};
use rand::rngs::{ChaCha20Rng, SysRng};
use rand::{RngExt, SeedableRng};

use super::flags::{FrontFlags, HostFlags, JoinFlags, PlayFlags};
use super::output::bad_usage;
use crate::app::controller::{Controller, Destination, FrontEnd, FrontEndOptions, Intent};
use crate::app::friend::Contact;
use crate::app::profile::Journal;
use crate::app::series::{PartialSettings, Series};
use crate::io::runtime::Launch;
use crate::io::store::{Store, StoreError};
use crate::{io::system, ui::plain, ui::tui};

pub(super) fn here(flags: &PlayFlags) -> Result<()> {
    let presets = flags.presets().map_err(bad_usage)?;
    let opening = flags.to_resume().map(Intent::Resume);
    run_front_end(
        Launch { opening, ..launch_from_flags(presets, flags.seed, &flags.front)? },
        &flags.front,
    )
}

pub(super) fn host(flags: &HostFlags) -> Result<()> {
    let presets = flags.presets().map_err(bad_usage)?;
    let contact = Contact::Host { address: flags.bind.clone(), port: Some(flags.port) };
    meet(contact, presets, flags.seed, &flags.front)
}

pub(super) fn join(flags: &JoinFlags) -> Result<()> {
    let contact = Contact::Guest { address: flags.address.clone(), code: flags.code.clone() };
    meet(contact, flags.front.only_keypad(), None, &flags.front)
}

fn meet(
    contact: Contact,
    presets: PartialSettings,
    seed: Option<u64>,
    front: &FrontFlags,
) -> Result<()> {
    let opening = Some(Intent::Meet(contact, presets.or_defaults(), Destination::Shell));
    run_front_end(Launch { opening, ..launch_from_flags(presets, seed, front)? }, front)
}

pub(super) fn seed_or_random(seed: Option<u64>) -> Result<u64> {
    seed.map_or_else(|| Ok(entropy()?.random()), Ok)
}

fn entropy() -> Result<ChaCha20Rng> {
    ChaCha20Rng::try_from_rng(&mut SysRng).wrap_err("the system gave no randomness")
}

/// Builds the controller and the store, with no first request for the controller (`opening`). The
/// saved state is read only if `remembers` is set.
pub(super) fn new_launch(
    presets: PartialSettings,
    seed: Option<u64>,
    options: FrontEndOptions,
    remembers: bool,
) -> Result<Launch> {
    let mut entropy = entropy()?;
    let series = Series::new(presets.or_defaults(), seed.unwrap_or_else(|| entropy.random()));
    let mut store = Store::usual();
    let loaded = remembers.then(|| store.load_state());
    let mut notices = store.take_notices();
    let journal = loaded.map_or_else(Journal::default, |loaded| {
        notices.extend(loaded.as_ref().err().map(StoreError::unreadable));
        Journal::new(loaded.unwrap_or_default())
    });
    let controller = Controller::new(series, journal, options, entropy, Instant::now());
    Ok(Launch { controller, notices, store, presets, opening: None })
}

pub(super) fn front_end(front: &FrontFlags) -> FrontEnd {
    let wants_lines = front.plain
        || front.screen_reader
        || !io::stdout().is_terminal()
        || !system::has_escape_codes()
        || !system::has_keys();
    match (io::stdin().is_terminal(), wants_lines) {
        (true, false) => FrontEnd::FullScreen,
        (true, true) => FrontEnd::Lines,
        (false, _) => FrontEnd::Script,
    }
}

/// Builds all that a front end needs to start with these flags. `opening` is left as `None`.
pub(super) fn launch_from_flags(
    presets: PartialSettings,
    seed: Option<u64>,
    front: &FrontFlags,
) -> Result<Launch> {
    let options = FrontEndOptions { front_end: front_end(front), is_animated: !front.no_animation };
    // A script must get the same game whoever runs it, so it does not use the saved state.
    let remembers = options.is_attended() && seed.is_none() && !front.no_save;
    new_launch(presets, seed, options, remembers)
}

pub(super) fn run_front_end(launch: Launch, front: &FrontFlags) -> Result<()> {
    let failure = if front_end(front) == FrontEnd::FullScreen {
        let look = tui::Look::from_environment(front.unicode(), !front.no_animation);
        tui::run(launch, look).wrap_err("cannot use the terminal; try --plain")?
    } else {
        // Line mode has no terminal to restore.
        system::restore_and_clean_up_on_signals(|| {})?;
        plain::run(launch, front.screen_reader)
            .wrap_err("cannot read the answers or write the dialogue")?
    };
    failure.map_or(Ok(()), |reason| Err(reason.into()))
}
