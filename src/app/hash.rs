//! A stable hash for saved data. The standard library's hash may change between releases of Rust.

use sha2::{Digest, Sha256};

pub(crate) fn stable_hash(bytes: &[u8]) -> u64 {
    let hash: [u8; 32] = Sha256::digest(bytes).into();
    u64::from_be_bytes(std::array::from_fn(|index| hash[index]))
}
