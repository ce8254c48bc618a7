//! A trap whose cell neither program knows: the two draw the cell afresh at every move, using a
//! commit-and-reveal scheme.
//!
//! A hidden trap is equally likely to be under each empty cell. So the game is the same if a cell
//! is drawn after each move is chosen, and the move springs the trap when the two cells match. The
//! mover commits to a secret before it sees the other side's secret. So if either side is honest,
//! neither can foresee or steer the draw.

use sha2::{Digest, Sha256};

use crate::game::board::{Cell, Cells};
use crate::game::record::Record;

/// A secret, or the hash that commits to a secret.
pub(crate) type Token = [u8; 32];

/// Returns the hash that binds a secret to one move of one game.
pub(crate) fn commitment(record: &Record, chosen: Cell, secret: &Token) -> Token {
    Sha256::digest(format!("commit {record} {chosen} {}", hex::encode(secret))).into()
}

/// Draws one of `cells` from the two sides' secrets. The modulo bias is less than one part in 2¹²².
pub(crate) fn draw(cells: Cells, movers: &Token, others: &Token) -> Option<Cell> {
    let hash: Token =
        Sha256::digest(format!("toss {} {}", hex::encode(movers), hex::encode(others))).into();
    let number = u128::from_be_bytes(*hash.first_chunk()?);
    cells.iter().nth(number.checked_rem(cells.len().into())? as usize)
}
