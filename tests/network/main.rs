//! `host` and `join` in line mode, over real sockets on the loopback address.

mod games;
mod program;
mod proxy;
mod strangers;
