//! Sets of winning lines, look-up tables for such sets, and a side's progress along each line.

use std::array;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A set of the board's lines, one bit each, in `W` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lines<const W: usize>([u64; W]);

/// The lines that one side can still complete, and the number of marks that each line lacks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineProgress<const W: usize> {
    pub(crate) live: Lines<W>,
    /// A bit-sliced counter of the marks that each line lacks, minus one: `digits[0]` holds every
    /// line's lowest bit. This lets one mark update all of its lines at once.
    digits: [Lines<W>; 3],
}

impl<const W: usize> Lines<W> {
    pub(crate) const NONE: Self = Lines([0; W]);

    pub(crate) fn only(line: usize) -> Self {
        Lines(array::from_fn(|word| u64::from(word == line / 64) << (line % 64)))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(crate) fn first(self) -> Option<usize> {
        // This avoids a branch on which word holds the first line, since that is unpredictable.
        let skipped = self.0.iter().rev().fold(0, |later, &word| {
            word.trailing_zeros() + select_unpredictable(word == 0, later, 0)
        });
        (!self.is_empty()).then_some(skipped as usize)
    }

    pub(crate) fn last(self) -> Option<usize> {
        let skipped = self.0.iter().fold(0, |earlier, &word| {
            word.leading_zeros() + select_unpredictable(word == 0, earlier, 0)
        });
        (64 * W - 1).checked_sub(skipped as usize)
    }

    pub(crate) fn byte(self, at: usize) -> usize {
        (self.0[at / 8] >> (at % 8 * 8) & 0xff) as usize
    }

    /// Calls `visit` for each line. This is quicker than `iter`, which looks for the right word at
    /// every step.
    #[inline]
    pub(crate) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (word, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
            let line = word * 64 + bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            Some(line)
        })
    }
}

impl<const W: usize> LineProgress<W> {
    /// Creates the progress of a side that has no marks yet: each line in `all` lacks `length`
    /// marks.
    pub(crate) fn new(all: Lines<W>, length: u8) -> Self {
        let digit = |place: usize| if (length - 1) >> place & 1 == 1 { all } else { Lines::NONE };
        LineProgress { live: all, digits: array::from_fn(digit) }
    }

    /// Returns the live lines that lack exactly `marks` marks. `marks` is from 1 to 8.
    pub(crate) fn needing(&self, marks: u8) -> Lines<W> {
        self.digits.iter().zip(0..).fold(self.live, |lines, (&digit, place): (_, u8)| {
            lines & if (marks - 1) >> place & 1 == 1 { digit } else { !digit }
        })
    }

    /// Returns the sum of the live lines' weights. The first weight is for a line that lacks two
    /// marks, the next for one that lacks three, and so on.
    pub(crate) fn weighed(&self, weights: &[i32]) -> i32 {
        (2..).zip(weights).map(|(marks, weight)| self.needing(marks).len() as i32 * weight).sum()
    }

    /// Returns the progress after this side gains one mark on each of `lines`.
    pub(crate) fn advanced(mut self, lines: Lines<W>) -> Self {
        let mut borrow = lines;
        for digit in &mut self.digits {
            (*digit, borrow) = (*digit ^ borrow, borrow & !*digit);
        }
        self
    }

    /// Returns the progress after `lines` are blocked, by the other side's mark or by the trap.
    pub(crate) fn blocked(self, lines: Lines<W>) -> Self {
        LineProgress { live: self.live & !lines, ..self }
    }
}

/// Builds a look-up table for each group of eight items. The table maps a byte to the sum, by
/// `add`, of the items whose bits are set in that byte.
pub(super) fn by_byte<I: Copy, T: Copy>(
    items: &[I],
    none: T,
    add: impl Fn(T, I) -> T,
) -> Vec<[T; 256]> {
    let sums = |items: &[I]| {
        let mut sums = [none; 256];
        for byte in 1..1_usize << items.len() {
            sums[byte] = add(sums[byte & (byte - 1)], items[byte.trailing_zeros() as usize]);
        }
        sums
    };
    items.chunks(8).map(sums).collect()
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl<const W: usize> $operator for Lines<W> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Lines(array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const W: usize> Not for Lines<W> {
    type Output = Self;
    fn not(self) -> Self {
        Lines(array::from_fn(|word| !self.0[word]))
    }
}
