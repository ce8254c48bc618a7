//! Reads and writes the files that hold the player's profile.
//!
//! The [`Store`] applies each change to the files as they are at that moment, under a lock.

mod disk;
mod files;
mod format;
mod old_formats;
mod puzzle_lines;
mod state_lines;
#[cfg(test)]
mod tests;

pub(crate) use self::disk::Store;
pub(crate) use self::files::StoreError;
pub(crate) use self::format::CheckScope;
