//! The lists of games, and what is known about a game that several windows may have open.

use super::game::{CountedAs, KeptGame};
use super::line::{GameLine, List};

/// How many games are remembered after they have left the list of unfinished ones.
const MOST_DROPPED: usize = 1000;

/// Each list runs from the oldest to the latest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Games {
    /// If two windows play on from the same game, it has a line for each, with the same id.
    pub(crate) unfinished: Vec<GameLine>,
    /// In the state file, only those that may not have reached the games file yet.
    pub(crate) finished: Vec<GameLine>,
    /// Deleted games that may still be in the games file.
    pub(crate) deleted: Vec<GameLine>,
    /// Another window may still have a game open that has left the unfinished list. Each of these must
    /// then not count again, because it was finished, or must count as aided.
    pub(crate) dropped: Vec<(u64, CountedAs)>,
}

impl Games {
    /// The unfinished games, from the latest.
    pub(crate) fn resumable(&self) -> impl Iterator<Item = KeptGame> {
        self.unfinished.iter().rev().filter_map(|line| line.game().ok())
    }

    /// Whether an unfinished game has been played on, finished or deleted since this line was listed.
    pub(crate) fn has_changed(&self, line: &GameLine) -> bool {
        line.list() == List::Unfinished && !has(&self.unfinished, line)
    }

    /// How the game with this id would count. A game of which nothing is known counts as usual, since
    /// its line may have been lost with an older copy of the file.
    pub(super) fn counted_as(&self, id: Option<u64>) -> CountedAs {
        let lines = self.unfinished.iter().filter(|line| line.id() == id);
        let dropped = self.dropped.iter().filter(|&&(dropped, _)| Some(dropped) == id);
        let listed = lines.filter_map(|line| Some(line.game().ok()?.counted_as));
        listed.chain(dropped.map(|&(_, counted_as)| counted_as)).max().unwrap_or_default()
    }

    /// Puts `now` in the place of `was`. The credit goes to every line of play that is left.
    pub(super) fn replace(
        &mut self,
        was: Option<&KeptGame>,
        now: Option<KeptGame>,
        counted_as: CountedAs,
    ) {
        let id = was.or(now.as_ref()).and_then(|game| game.id);
        let was = was.map(GameLine::from);
        let now = now.map(|game| GameLine::from(&KeptGame { counted_as, ..game }));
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
                *line = GameLine::from(&KeptGame { counted_as, ..game });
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

    /// Whether the games file has yet to be brought up to date.
    pub(crate) fn needs_archive(&self) -> bool {
        !self.finished.is_empty() || !self.deleted.is_empty()
    }

    /// The lines of the games file, brought up to date.
    pub(crate) fn merged_into(&self, mut archived: Vec<GameLine>) -> Vec<GameLine> {
        for line in &self.deleted {
            remove(&mut archived, line);
        }
        archived.extend(self.missing_from(&archived));
        archived
    }

    /// The newly finished games that are not among these.
    pub(crate) fn missing_from(&self, archived: &[GameLine]) -> Vec<GameLine> {
        self.finished.iter().filter(|line| !has(archived, line)).cloned().collect()
    }
}

fn has(lines: &[GameLine], line: &GameLine) -> bool {
    line.id().is_some() && lines.iter().rev().any(|it| it.is_same(line))
}

/// Lines that make no sense have no id, so several can be alike. Only one of them goes.
fn remove(lines: &mut Vec<GameLine>, line: &GameLine) {
    if let Some(index) = lines.iter().rposition(|it| it.is_same(line)) {
        lines.remove(index);
    }
}
