//! A run is all the lines of one row, column or diagonal. Only lines of one run can share two cells.

use super::sets::{Lines, by_byte};
use crate::game::board::Cells;

pub(crate) struct Runs<const W: usize> {
    of_line: Vec<Lines<W>>,
    /// For each byte of a set of lines: their runs, one bit each.
    bits: Vec<[u64; 256]>,
}

impl<const W: usize> Runs<W> {
    /// The lines of a run must come in order along it.
    pub(super) fn new(lines: &[Cells]) -> Self {
        let mut runs: Vec<(Cells, Lines<W>)> = Vec::new();
        let mut numbers = Vec::new();
        for (line, &cells) in lines.iter().enumerate() {
            let number = runs.iter().position(|&(run, _)| (run & cells).has_several());
            let number = number.unwrap_or_else(|| {
                runs.push((Cells::NONE, Lines::NONE));
                runs.len() - 1
            });
            runs[number] = (runs[number].0 | cells, runs[number].1 | Lines::only(line));
            numbers.push(number);
        }
        Runs {
            of_line: numbers.iter().map(|&number| runs[number].1).collect(),
            bits: by_byte(&numbers, 0, |bits, number| bits | 1 << number),
        }
    }

    pub(crate) fn of(&self, line: usize) -> Lines<W> {
        self.of_line[line]
    }

    /// How many runs `lines` are spread over.
    pub(crate) fn count(&self, lines: Lines<W>) -> u32 {
        let parts = self.bits.iter().zip(0..8 * W).map(|(bits, at)| bits[lines.byte(at)]);
        parts.fold(0, |all, bits| all | bits).count_ones()
    }
}
