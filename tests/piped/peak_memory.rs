//! Reads how much memory a program has used, which works only on Linux.

/// Returns the most memory that a running process has held, in KiB. Panics if that cannot be read.
pub(crate) fn peak_kib(pid: impl std::fmt::Display) -> u32 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let (_, figure) = status.split_once("VmHWM:").unwrap();
    figure.split_whitespace().next().unwrap().parse().unwrap()
}
