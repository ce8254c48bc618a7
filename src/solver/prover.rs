//! Proves as many of a position's scores as the limit allows, on all cores.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::effort::{Effort, Way};
use super::limit::Limit;
use super::lines::{Node, symmetry};
use super::search::{Proof, Search, Tables};
use super::siege::Budget;
use super::{Analysis, on_all_cores};
use crate::board::{Cell, Cells, Position, Trap};

/// The positions that a full search of each move gets in the first round.
const FIRST_ALLOWANCE: u64 = 1024;
/// Up to this many open cells, a full search is too quick to need sieges.
const SMALL: u32 = 25;
/// More than any siege can spend.
const LAST_ROUND: usize = 1000;

/// When the prover has done enough.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    EveryScore,
    /// Every score, or else one move that is sure to win.
    AnyWin,
    /// The same, for moves that are about to be played. What matters most is whether they lose.
    Safety,
}

pub(super) struct Prover<'a, const W: usize> {
    known: &'a Analysis,
    root: Node<'a, W>,
    goal: Goal,
    limit: &'a Limit,
    tables: &'a Tables,
    moves: Vec<Candidate>,
    effort: Effort,
    /// Cells that were refuted along with a candidate, whether or not they are candidates.
    refuted: AtomicU64,
}

struct Candidate {
    cell: Cell,
    /// The cell and its images, which share its score.
    alike: Cells,
    score: OnceLock<i32>,
}

impl<'a, const W: usize> Prover<'a, W> {
    /// A prover for those of `cells` that have no score yet.
    pub(super) fn new(
        known: &'a Analysis,
        cells: Cells,
        root: Node<'a, W>,
        goal: Goal,
        limit: &'a Limit,
        tables: &'a Tables,
    ) -> Self {
        let moves = root
            .ordered(cells & known.unproven())
            .map(|cell| Candidate {
                cell,
                alike: symmetry::alike(known.position(), cell.into()),
                score: OnceLock::new(),
            })
            .filter(|candidate| (candidate.alike & cells).first() == Some(candidate.cell));
        Prover {
            known,
            root,
            goal,
            limit,
            tables,
            moves: moves.collect(),
            effort: Default::default(),
            refuted: AtomicU64::new(0),
        }
    }

    pub(super) fn run(&self, threads: usize) -> Analysis {
        if self.position().trap() != Trap::Hidden {
            self.settle_at_sight();
        }
        on_all_cores(threads, |_| {
            while !self.is_done() {
                self.attempt()
            }
        });
        let proven = self.moves.iter().filter_map(|m| Some((m.alike, *m.score.get()?)));
        let known: Analysis = self.known.clone().with_scores(Cells(self.refuted.load(Relaxed)), -1);
        proven.fold(known, |analysis, (cells, score)| analysis.with_scores(cells, score))
    }

    /// Forced block: with a threat open, any move but a win or the block loses. Settling that first
    /// keeps a block that is refuted from looking worse than moves that nobody has tried.
    fn settle_at_sight(&self) {
        let (wins, threats): (Cells, Cells) =
            (self.root.wins(&self.root.mine), self.root.wins(&self.root.theirs));
        self.settle(wins, 1);
        if !threats.is_empty() {
            let block: Cells = if threats.has_several() { Cells::NONE } else { threats };
            self.refute(self.position().empty() - wins - block);
        }
    }

    fn refute(&self, cells: Cells) {
        self.refuted.fetch_or(symmetry::alike(self.position(), cells).0, Relaxed);
        self.settle(cells, -1);
    }

    fn position(&self) -> &Position {
        self.known.position()
    }

    fn attempt(&self) {
        let takes_sieges: bool =
            self.position().trap() != Trap::Hidden && self.root.open.len() > SMALL;
        let way: Way = if takes_sieges { self.effort.neediest_way(self.goal) } else { Way::Full };
        let attempt: usize = self.effort.start(way);
        let (round, rank): (usize, usize) =
            (attempt / self.moves.len(), attempt % self.moves.len());
        let candidate: &Candidate = &self.moves[rank];
        if candidate.score.get().is_some() {
            return;
        }
        // A siege is for a move that takes a mark and does not end the game.
        let is_ordinary: bool =
            (self.root.open - self.root.wins(&self.root.mine)).contains(candidate.cell);
        let allowance = std::cell::Cell::new(FIRST_ALLOWANCE << (2 * round).min(40));
        let should_stop = |visited: u64| {
            self.effort.charge(way, visited);
            allowance.set(allowance.get().saturating_sub(visited));
            allowance.get() == 0 || candidate.score.get().is_some() || self.is_done()
        };
        let search: &mut Search = &mut Search::new(self.tables, &should_stop);
        let budget: Budget = Budget::Effort(2 * round.min(LAST_ROUND) as i32);
        // An attempt that is cut short has still filled the tables.
        let _ = match way {
            Way::Full => {
                self.score(search, candidate.cell).map(|score| self.settle(candidate.alike, score))
            }
            _ if !is_ordinary => Ok(()),
            Way::Wins => self.try_to_win(search, candidate, budget, rank as u32),
            Way::Losses => self.try_to_refute(search, candidate, budget),
        };
    }

    fn try_to_win(
        &self,
        search: &mut Search,
        candidate: &Candidate,
        budget: Budget,
        rank: u32,
    ) -> Proof<()> {
        let left: Budget = budget.after_move(rank);
        if search.advance(&self.root, candidate.cell, left)?.is_some() {
            self.settle(candidate.alike, 1);
        }
        Ok(())
    }

    /// A win against one move is also one against losing the turn, and against any move far from it.
    fn try_to_refute(
        &self,
        search: &mut Search,
        candidate: &Candidate,
        budget: Budget,
    ) -> Proof<()> {
        if search.besiege(&self.root.after_pass(), budget)?.is_some()
            && let Some(win) = search.besiege(&self.root.after_mark(candidate.cell), budget)?
        {
            let far: Cells = self.position().empty()
                - (win.near & self.root.open)
                - self.root.wins(&self.root.mine);
            self.refute(candidate.alike | far);
        }
        Ok(())
    }

    fn score(&self, search: &mut Search, cell: Cell) -> Proof<i32> {
        match self.position().trap() {
            Trap::Hidden => search.odds(&self.root, cell),
            Trap::Sprung(trap) if trap == cell => Ok(-search.result(&self.root.after_pass())?),
            _ => Ok(-search.result(&self.root.after_mark(cell))?),
        }
    }

    fn settle(&self, cells: Cells, score: i32) {
        for candidate in self.moves.iter().filter(|candidate| !(candidate.alike & cells).is_empty())
        {
            if candidate.score.set(score).is_ok() {
                self.limit.watch().count_proven(candidate.alike.len());
            }
        }
    }

    fn is_done(&self) -> bool {
        let wins = |Candidate { cell, score, .. }: &Candidate| {
            self.root.open.contains(*cell) && score.get() == Some(&self.position().placements())
        };
        self.moves.iter().all(|candidate| candidate.score.get().is_some())
            || self.goal != Goal::EveryScore && self.moves.iter().any(wins)
            || self.limit.is_reached()
    }
}
