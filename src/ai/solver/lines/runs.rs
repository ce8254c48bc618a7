//! Groups lines into runs. A run is all the winning lines within one row, column or diagonal. Two
//! lines can share more than one cell only if they are in the same run.

use super::sets::{Lines, by_byte};
use crate::game::board::Cells;

pub(crate) struct Runs<const W: usize> {
    of_line: Vec<Lines<W>>,
    /// Look-up tables from each byte of a set of lines to the runs of those lines, one bit per run.
    bits: Vec<[u64; 256]>,
}

impl<const W: usize> Runs<W> {
    /// Groups `lines` into runs. The lines of each run must be listed in their order along the run.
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

    /// Counts the runs that contain any of `lines`.
    pub(crate) fn count(&self, lines: Lines<W>) -> u32 {
        let parts = self.bits.iter().zip(0..8 * W).map(|(bits, at)| bits[lines.byte(at)]);
        parts.fold(0, |all, bits| all | bits).count_ones()
    }
}
