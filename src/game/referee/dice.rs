//! Seeded random choices. The same seed gives the same choices on every platform and in every
//! release.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::game::board::{Cell, Cells};

/// A repeatable source of random choices.
///
/// Give the trap and the computer players separate dice, so that no move depends on the trap.
///
/// ```
/// use tictactoe::{Dice, Limit, Mark, Opponent, Position, Rules};
///
/// let start = Position::new(Rules::default(), Mark::X);
/// let opening = |seed| Opponent::default().choose(&start, &Limit::none(), &mut Dice::new(seed));
/// assert_eq!(opening(7), opening(7));
/// ```
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Creates dice that make the same choices for the same seed on every platform.
    pub fn new(seed: u64) -> Dice {
        Dice(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Returns true with a probability of `percent` in 100.
    pub(crate) fn chance(&mut self, percent: u8) -> bool {
        self.0.random_ratio(percent.into(), 100)
    }

    /// Returns a random number below `count`, or 0 if `count` is 0.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        // The range uses `u32`, since `usize` would sample differently on 32-bit and 64-bit
        // systems.
        if count > 1 { self.0.random_range(0..count as u32) as usize } else { 0 }
    }

    /// Picks one of `cells` uniformly at random.
    pub(crate) fn pick(&mut self, cells: Cells) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len() as usize))
    }

    /// Creates dice whose random stream is independent of [`Dice::new`] with the same seed.
    pub(crate) fn second_stream(seed: u64) -> Dice {
        let mut dice = Dice::new(seed);
        dice.0.set_stream(1);
        dice
    }

    /// Returns a random seed for other dice.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.random()
    }
}

/// Hides the generator's state, from which the next trap could be worked out.
impl std::fmt::Debug for Dice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Dice").finish_non_exhaustive()
    }
}
