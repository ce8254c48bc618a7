//! Checks a certificate that Breaker wins a Maker–Breaker game. It uses nothing of the solver's.
//!
//! A set of cells is a `u64`, with a bit for each cell, row by row. The *needs* of a position are
//! the sets of open cells with which Maker would complete a line. Breaker has to get a cell of
//! each.

pub(super) struct Certificate {
    /// Positions that Breaker wins with Maker to move. Each may rest on those before it.
    pub(super) positions: Vec<Position>,
    /// Breaker's plan for the position that is claimed. It has no reply, since Maker moves first.
    pub(super) plan: Plan,
}

#[derive(Clone, Default)]
pub(super) struct Position {
    pub(super) marks: u64,
    pub(super) open: u64,
    pub(super) answers: Vec<Plan>,
}

/// Breaker takes the reply at once. After that it answers a cell of a pair with the other cell, and
/// a cell of the earlier position as it would there.
#[derive(Clone, Default)]
pub(super) struct Plan {
    pub(super) reply: Option<u8>,
    pub(super) pairs: Vec<[u8; 2]>,
    /// The index of an earlier position, and the symmetry that lays it on this position.
    pub(super) earlier: Option<(usize, u8)>,
}

/// A square board of this size, on which `line` marks in a row win.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub(super) size: i32,
    pub(super) line: i32,
}

impl Board {
    /// Tells whether the certificate proves that Maker, with these marks and to move, gets no line.
    pub(super) fn accepts(self, certificate: &Certificate, marks: u64, open: u64) -> bool {
        let lines = self.lines();
        let mut proven = Vec::new();
        for position in &certificate.positions {
            let needs = needs(&lines, position.marks, position.open);
            let holds =
                has_low_potential(&needs) || self.answers_every_move(position, &needs, &proven);
            // An empty need is a line that Maker already has.
            if needs.contains(&0) || !holds {
                return false;
            }
            proven.push(needs);
        }
        let Certificate { plan, .. } = certificate;
        plan.reply.is_none()
            && self.cells_used(plan, &needs(&lines, marks, open), &proven).is_some()
    }

    fn answers_every_move(self, position: &Position, needs: &[u64], proven: &[Vec<u64>]) -> bool {
        // Rule 1: a plan that blocks every need answers each move of Maker's outside its own cells.
        let mut answered = 0;
        for plan in &position.answers {
            let Some(used) = self.cells_used(plan, needs, proven) else { return false };
            answered |= position.open & !used;
        }
        // Rule 2: a move is no better than another cell that is in all of the same needs.
        cells(position.open & !answered).all(|cell| {
            let through = needs.iter().filter(|&need| need & cell != 0);
            through.fold(answered, |common, need| common & need) != 0
        })
    }

    /// Returns the cells of a plan, if its parts lie on separate cells and together block every
    /// need.
    fn cells_used(self, plan: &Plan, needs: &[u64], proven: &[Vec<u64>]) -> Option<u64> {
        // Breaker is sure to get a cell of each of these sets.
        let mut hit = Vec::new();
        if let Some((index, symmetry)) = plan.earlier {
            hit.extend(proven.get(index)?.iter().map(|&need| self.image(symmetry, need)));
        }
        let mut used = hit.iter().fold(0, |all, need| all | need);
        for cell in plan.reply.iter().chain(plan.pairs.as_flattened()) {
            used = Some(used | 1 << cell).filter(|&more| more != used)?;
        }
        hit.extend(plan.reply.map(|cell| 1 << cell));
        hit.extend(plan.pairs.iter().map(|[one, other]| 1 << one | 1 << other));
        needs.iter().all(|need| hit.iter().any(|set| set & !need == 0)).then_some(used)
    }

    fn lines(self) -> Vec<u64> {
        let Board { size, line } = self;
        let run = |start: i32, (down, right): (i32, i32)| {
            (0..line).try_fold(0, |cells: u64, step| {
                let (row, column) = (start / size + step * down, start % size + step * right);
                (row < size && (0..size).contains(&column))
                    .then(|| cells | 1 << (row * size + column))
            })
        };
        let from = |start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|direction| run(start, direction));
        (0..size * size).flat_map(from).flatten().collect()
    }

    /// Turns or mirrors a set of cells. The symmetries are numbered from 0 to 7.
    pub(super) fn image(self, symmetry: u8, set: u64) -> u64 {
        let mirror =
            |index: i32, bit: u8| if symmetry & bit == 0 { index } else { self.size - 1 - index };
        cells(set).fold(0, |image, cell| {
            let index = cell.trailing_zeros() as i32;
            let (row, column) = (mirror(index / self.size, 1), mirror(index % self.size, 2));
            let (row, column) = if symmetry & 4 == 0 { (row, column) } else { (column, row) };
            image | 1 << (row * self.size + column)
        })
    }
}

/// A need that holds another need is left out, since Breaker blocks both by blocking the smaller.
fn needs(lines: &[u64], marks: u64, open: u64) -> Vec<u64> {
    let live = lines.iter().filter(|&line| line & !(marks | open) == 0);
    let mut all: Vec<u64> = live.map(|line| line & !marks).collect();
    all.sort();
    all.dedup();
    let is_least = |need: &u64| all.iter().all(|other| other == need || other & !need != 0);
    all.iter().copied().filter(is_least).collect()
}

/// Rule 3 (Erdős and Selfridge): a need of `k` cells weighs 2⁻ᵏ. Breaker wins if the total is below
/// 1 after Maker's move, which doubles the weight of the needs that it is in.
fn has_low_potential(needs: &[u64]) -> bool {
    let weight = |within: u64| -> f64 {
        let touched = needs.iter().filter(|&need| need & within != 0);
        touched.map(|need| 0.5_f64.powi(need.count_ones() as i32)).sum()
    };
    let total = weight(u64::MAX);
    cells(u64::MAX).all(|cell| total + weight(cell) < 1.0)
}

/// Returns each cell of a set as a set of its own.
fn cells(set: u64) -> impl Iterator<Item = u64> {
    (0..64).map(|index| 1 << index).filter(move |cell| set & cell != 0)
}
