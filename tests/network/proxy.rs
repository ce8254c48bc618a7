//! A proxy on the loopback address that splits, delays, cuts and silences what it carries.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

pub(crate) struct Proxy {
    pub(crate) address: String,
    /// While this flag is set, the proxy discards all that is sent.
    pub(crate) silent: Arc<AtomicBool>,
}

impl Proxy {
    /// Starts a proxy to `host` that forwards a few bytes at a time. Connection `n` is cut once
    /// `lasts(n)` bytes have gone in one direction.
    pub(crate) fn to(host: &str, lasts: fn(usize) -> usize) -> Proxy {
        let (listener, host) = (TcpListener::bind("127.0.0.1:0").unwrap(), host.to_owned());
        let proxy =
            Proxy { address: listener.local_addr().unwrap().to_string(), silent: Arc::default() };
        let silent = Arc::clone(&proxy.silent);
        thread::spawn(move || {
            for (number, guest) in listener.incoming().flatten().enumerate().take(500) {
                let Ok(host) = TcpStream::connect(&host) else { return };
                for (from, to) in [(&guest, &host), (&host, &guest)] {
                    let (from, to, silent) =
                        (from.try_clone().unwrap(), to.try_clone().unwrap(), Arc::clone(&silent));
                    thread::spawn(move || carry(from, to, lasts(number), &silent));
                }
            }
        });
        proxy
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, mut left: usize, silent: &AtomicBool) {
    let mut piece = [0; 7];
    to.set_nodelay(true).unwrap();
    while let Ok(length @ 1..) = from.read(&mut piece[..left.min(7)]) {
        if !silent.load(Ordering::Relaxed) && to.write_all(&piece[..length]).is_err() {
            break;
        }
        left -= length;
        thread::sleep(Duration::from_micros(200));
    }
    if !silent.load(Ordering::Relaxed) {
        let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
    }
}
