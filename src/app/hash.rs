//! A hash for what is saved. The standard library's may change from one release of Rust to the next.

use sha2::{Digest, Sha256};

pub(crate) fn stable_hash(bytes: &[u8]) -> u64 {
    let hash: [u8; 32] = Sha256::digest(bytes).into();
    u64::from_be_bytes(std::array::from_fn(|index| hash[index]))
}
