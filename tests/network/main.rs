//! Tests `host` and `join` in line mode, over real sockets on the loopback address.

mod games;
#[cfg(target_os = "linux")]
#[path = "../piped/peak_memory.rs"]
mod peak_memory;
mod program;
mod proxy;
mod strangers;
