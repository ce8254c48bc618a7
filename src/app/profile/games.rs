//! The lists of games, and what is known about a game that several windows may have open.

use super::game::{CountedAs, SavedGame};
use super::line::{GameLine, List};

/// The maximum number of entries in `Games::dropped`.
const MOST_DROPPED: usize = 1000;

/// The lists of saved games, each ordered from oldest to newest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Games {
    /// The games that can be resumed. If two windows continue the same game, this list has a line
    /// for each, with the same id.
    pub(crate) unfinished: Vec<GameLine>,
    /// Finished games. The state file holds only those not yet appended to the games file.
    pub(crate) finished: Vec<GameLine>,
    /// Deleted games that may still be in the games file.
    pub(crate) deleted: Vec<GameLine>,
    /// The ids of games that were removed from `unfinished`, each marked as already counted or as
    /// played with help. Another window may still have such a game open, and must not count the
    /// game twice or forget the help.
    pub(crate) dropped: Vec<(u64, CountedAs)>,
}

impl Games {
    /// Returns the unfinished games, newest first.
    pub(crate) fn resumable(&self) -> impl Iterator<Item = SavedGame> {
        self.unfinished.iter().rev().filter_map(|line| line.game().ok())
    }

    /// Tells whether an unfinished game has been continued, finished or deleted since `line` was
    /// read.
    pub(crate) fn has_changed(&self, line: &GameLine) -> bool {
        line.list() == List::Unfinished && !has(&self.unfinished, line)
    }

    /// Returns how the result of the game with this id would count. An unknown game counts as
    /// played without help, since its entry may have been lost when an older copy of the file was
    /// restored.
    pub(super) fn counted_as(&self, id: Option<u64>) -> CountedAs {
        let lines = self.unfinished.iter().filter(|line| line.id() == id);
        let dropped = self.dropped.iter().filter(|&&(dropped, _)| Some(dropped) == id);
        let listed = lines.filter_map(|line| Some(line.game().ok()?.counted_as));
        listed.chain(dropped.map(|&(_, counted_as)| counted_as)).max().unwrap_or_default()
    }

    /// Replaces `was` with `now`, and sets `counted_as` on every version of the game that remains.
    /// If `now` is finished, the other versions no longer count.
    pub(super) fn replace(
        &mut self,
        was: Option<&SavedGame>,
        now: Option<SavedGame>,
        counted_as: CountedAs,
    ) {
        let id = was.or(now.as_ref()).and_then(|game| game.id);
        let was = was.map(GameLine::from);
        let now = now.map(|game| GameLine::from(&SavedGame { counted_as, ..game }));
        self.unfinished.retain(|line| !was.iter().chain(&now).any(|it| it.is_same(line)));
        match now {
            Some(line) if line.list() == List::Finished => {
                if counted_as != CountedAs::Uncounted || !has(&self.finished, &line) {
                    self.finished.push(line);
                }
                self.set_counted_as(id, CountedAs::Uncounted);
            }
            now => {
                self.unfinished.extend(now);
                self.set_counted_as(id, counted_as);
            }
        }
    }

    pub(super) fn set_counted_as(&mut self, id: Option<u64>, counted_as: CountedAs) {
        let Some(id) = id else { return };
        self.dropped.retain(|&(dropped, _)| dropped != id);
        let mut is_listed = false;
        for line in self.unfinished.iter_mut().filter(|line| line.id() == Some(id)) {
            is_listed = true;
            if let Some(game) = line.game().ok().filter(|game| game.counted_as != counted_as) {
                *line = GameLine::from(&SavedGame { counted_as, ..game });
            }
        }
        if !is_listed && counted_as != CountedAs::Unaided {
            self.dropped.push((id, counted_as));
            self.dropped.drain(..self.dropped.len().saturating_sub(MOST_DROPPED));
        }
    }

    pub(super) fn delete(&mut self, line: &GameLine) {
        if line.list() == List::Finished {
            remove(&mut self.finished, line);
            self.deleted.push(line.clone());
        } else {
            let counted_as = self.counted_as(line.id());
            remove(&mut self.unfinished, line);
            self.set_counted_as(line.id(), counted_as);
        }
    }

    /// Tells whether there are finished or deleted games that the games file may not reflect yet.
    pub(crate) fn needs_archive(&self) -> bool {
        !self.finished.is_empty() || !self.deleted.is_empty()
    }

    /// Returns `archived`, the lines of the games file, with deleted games removed and newly
    /// finished games added.
    pub(crate) fn merged_into(&self, mut archived: Vec<GameLine>) -> Vec<GameLine> {
        for line in &self.deleted {
            remove(&mut archived, line);
        }
        archived.extend(self.missing_from(&archived));
        archived
    }

    /// Returns the newly finished games that are not in `archived`.
    pub(crate) fn missing_from(&self, archived: &[GameLine]) -> Vec<GameLine> {
        self.finished.iter().filter(|line| !has(archived, line)).cloned().collect()
    }
}

fn has(lines: &[GameLine], line: &GameLine) -> bool {
    line.id().is_some() && lines.iter().rev().any(|it| it.is_same(line))
}

/// Removes the last line that matches `line`. Several lines can match, because malformed lines have
/// no id to tell them apart.
fn remove(lines: &mut Vec<GameLine>, line: &GameLine) {
    if let Some(index) = lines.iter().rposition(|it| it.is_same(line)) {
        lines.remove(index);
    }
}
