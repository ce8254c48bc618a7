//! Writes out Breaker's strategy as a certificate.
//!
//! The search keeps only verdicts, so the writer walks its proof again. The reductions, the order
//! of moves and the pairings are the search's own, and so is every reply that has no pairing after
//! it. The writer panics if the search has claimed a win that it cannot make good.

use std::collections::HashMap;

use super::checker::{Board, Certificate, Plan, Position};
use crate::ai::solver::maker_breaker::pairing::PairSearch;
use crate::ai::solver::maker_breaker::{LOOKAHEAD_REPLIES, MakerBreaker};
use crate::ai::solver::pairs::Pairing;
use crate::ai::solver::search::Search;
use crate::game::board::{Cell, Cells};

struct Writer<'a, 'b> {
    search: &'a mut Search<'b>,
    board: Board,
    positions: Vec<Position>,
    /// For the key of each game that was written: the index of its position, and its open cells.
    /// The position itself has only the open cells that its answers use.
    written: HashMap<(Cells, Cells), (usize, Cells)>,
}

/// Returns the certificate for a game with Maker to move, if the search finds that Breaker wins.
pub(super) fn write<const W: usize>(
    search: &mut Search,
    board: Board,
    game: &MakerBreaker<W>,
) -> Option<Certificate> {
    if !search.maker_to_move(game).unwrap().breaker_wins {
        return None;
    }
    let mut writer = Writer { search, board, positions: Vec::new(), written: HashMap::new() };
    let plan = writer.maker_to_move(game);
    Some(Certificate { positions: writer.positions, plan })
}

impl Writer<'_, '_> {
    fn maker_to_move<const W: usize>(&mut self, game: &MakerBreaker<W>) -> Plan {
        let (game, mut pairs, crossings) = reduced(game);
        let is_low = game.potential() < MakerBreaker::<W>::FULL_POTENTIAL / 2;
        let plan = match game.free_threat(crossings).filter(|_| !is_low) {
            // The threat and its forced block become a pair.
            Some(cell) => {
                let plan = self.breaker_to_move(&game.after_mark(cell));
                pairs.push([cell.index() as u8, plan.reply.unwrap()]);
                Plan { reply: None, ..plan }
            }
            None => self.position(&game, is_low),
        };
        Plan { pairs: [pairs, plan.pairs].concat(), ..plan }
    }

    fn breaker_to_move<const W: usize>(&mut self, game: &MakerBreaker<W>) -> Plan {
        if let Some(block) = game.wins().first() {
            return with_reply(block, self.maker_to_move(&game.after_block(block)));
        }
        let (game, pairs, _) = reduced(game);
        let plan = if game.potential() < MakerBreaker::<W>::FULL_POTENTIAL {
            match game.open.iter().min_by_key(|&cell| game.after_block(cell).potential()) {
                Some(cell) => with_reply(cell, self.position(&game.after_block(cell), true)),
                None => Plan::default(),
            }
        } else {
            self.searched_reply(&game)
        };
        Plan { pairs: [pairs, plan.pairs].concat(), ..plan }
    }

    fn searched_reply<const W: usize>(&mut self, game: &MakerBreaker<W>) -> Plan {
        let replies = game.breaker_moves(game.geometry.spoilers(&game.side, game.open).0);
        for reply in replies.clone().take(LOOKAHEAD_REPLIES) {
            if self.search.finds_pairing(&game.after_block(reply)).unwrap() {
                return with_reply(reply, of_pairing(&self.search.pairing));
            }
        }
        let (_, reply) = self.search.try_replies(game, replies).unwrap();
        let reply = reply.expect("the search has no reply in a game that it gave to Breaker");
        with_reply(reply, self.maker_to_move(&game.after_block(reply)))
    }

    /// Returns a plan that refers to the game's position, which is written if it is new. A game
    /// whose potential `is_low` needs no answers.
    fn position<const W: usize>(&mut self, game: &MakerBreaker<W>, is_low: bool) -> Plan {
        let cover = game.geometry.cover(game.side.live);
        let key = game.key(true).0.cells;
        if !self.written.contains_key(&key) {
            let (answers, zone) = if is_low { (Vec::new(), game.open) } else { self.answers(game) };
            let open = zone & cover;
            self.written.insert(key, (self.positions.len(), game.open));
            self.positions.push(Position { marks: (cover - open).0, open: open.0, answers });
        }
        let (index, open) = self.written[&key];
        let written_cover = self.positions[index].marks | self.positions[index].open;
        let fits = |&symmetry: &u8| {
            [written_cover, open.0].map(|set| self.board.image(symmetry, set))
                == [cover.0, game.open.0]
        };
        Plan { earlier: Some((index, (0..8).find(fits).unwrap())), ..Plan::default() }
    }

    /// Returns answers to all of Maker's moves, and the cells that those answers rest on.
    fn answers<const W: usize>(&mut self, game: &MakerBreaker<W>) -> (Vec<Plan>, Cells) {
        let mut moves = game.maker_moves();
        let mut answers = Vec::new();
        let mut zone = Cells::NONE;
        let mut refutation: Option<(Cell, PairSearch<W>)> = None;
        while let Some(cell) = moves.next() {
            let repeated = refutation.as_mut().filter(|(reply, _)| *reply != cell).and_then(|it| {
                it.1.mend_after_mark(cell).map(|_| with_reply(it.0, of_pairing(&it.1.pairing)))
            });
            let plan = repeated.unwrap_or_else(|| self.breaker_to_move(&game.after_mark(cell)));
            if let (Some(reply), None) = (plan.reply.map(Cell::from_index), plan.earlier) {
                let pairs = PairSearch::new(&game.after_block(reply), &self.search.pairing);
                refutation = refutation.filter(|it| it.0 == reply).or(pairs.map(|it| (reply, it)));
            }
            let used = self.cells_of(&plan);
            moves.keep(used);
            let dominates = moves.keep(game.undominated(cell));
            zone = zone | used | if dominates { cell.into() } else { Cells::NONE };
            answers.push(plan);
        }
        (answers, zone)
    }

    fn cells_of(&self, plan: &Plan) -> Cells {
        let earlier = plan
            .earlier
            .map(|(index, symmetry)| self.board.image(symmetry, self.positions[index].open));
        let own = plan.reply.iter().chain(plan.pairs.as_flattened());
        Cells(own.fold(earlier.unwrap_or(0), |cells, cell| cells | 1 << cell))
    }
}

/// Reduces a game as the search does. Returns the game, its private pairs and its crossings.
fn reduced<'a, const W: usize>(
    game: &MakerBreaker<'a, W>,
) -> (MakerBreaker<'a, W>, Vec<[u8; 2]>, Cells) {
    let before = game.without_dominated_lines();
    let (game, cells, crossings) = before.without_private_pairs();
    // The search gives only the cells. Two of them are a pair if they are on just the same lines.
    let mut live = before.side.live;
    let mut pairs = Vec::new();
    while live != game.side.live {
        let lines = |cell: Cell| live & game.geometry.through(cell);
        let pair = cells.iter().filter(|&one| !lines(one).is_empty()).find_map(|one| {
            Some([one, cells.iter().find(|&other| other != one && lines(other) == lines(one))?])
        });
        let pair = pair.expect("the search has dropped a line that has no private pair");
        live = live & !lines(pair[0]);
        pairs.push(pair.map(|cell| cell.index() as u8));
    }
    (game, pairs, crossings)
}

fn of_pairing(pairing: &Pairing) -> Plan {
    let pairs = pairing.cells.iter().map(|cell| [cell, pairing.partners[cell.index()]]);
    let pairs =
        pairs.filter(|[one, other]| one < other).map(|it| it.map(|cell| cell.index() as u8));
    Plan { pairs: pairs.collect(), ..Plan::default() }
}

fn with_reply(reply: Cell, plan: Plan) -> Plan {
    Plan { reply: Some(reply.index() as u8), ..plan }
}
