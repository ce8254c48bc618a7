//! A trap that nobody holds: two programs toss for it at every move, by commitment and reveal.
//!
//! A hidden trap is equally likely to be under each empty cell. So it is the same game if each
//! move, once chosen, draws a cell afresh, and springs the trap if that is the chosen cell. The
//! mover commits to a secret before it sees the other's, so if either is honest, neither can
//! foresee or steer the draw.

use sha2::{Digest, Sha256};

use crate::game::board::{Cell, Cells};
use crate::game::record::Record;

/// A secret, or the hash that commits to one.
pub(crate) type Token = [u8; 32];

/// Binds a secret to one move of one game.
pub(crate) fn commitment(record: &Record, chosen: Cell, secret: &Token) -> Token {
    Sha256::digest(format!("commit {record} {chosen} {}", hex::encode(secret))).into()
}

/// One of `cells`. The remainder favours some by less than one part in 2¹²².
pub(crate) fn draw(cells: Cells, movers: &Token, others: &Token) -> Option<Cell> {
    let hash: Token =
        Sha256::digest(format!("toss {} {}", hex::encode(movers), hex::encode(others))).into();
    let number = u128::from_be_bytes(*hash.first_chunk()?);
    cells.iter().nth(number.checked_rem(cells.len().into())? as usize)
}
