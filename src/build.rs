//! The build script. On Linux it has a release build linked with `assets/cold.ld`, to save memory.

use std::env;
use std::path::Path;
use std::process::Command;

const SCRIPT: &str = "assets/cold.ld";

fn main() {
    println!("cargo::rerun-if-changed={SCRIPT}");
    let variable = |name| env::var(name).unwrap_or_default();
    let script = Path::new(&variable("CARGO_MANIFEST_DIR")).join(SCRIPT);
    let is_wanted = variable("PROFILE") == "release" && variable("CARGO_CFG_TARGET_OS") == "linux";
    // Either variable may name a linker that refuses the script, such as mold or gold.
    let has_usual_linker =
        variable("RUSTC_LINKER").is_empty() && variable("CARGO_ENCODED_RUSTFLAGS").is_empty();
    if is_wanted && has_usual_linker && can_link_with(&script, Path::new(&variable("OUT_DIR"))) {
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    }
}

/// Tries the script on an empty library, since the system's default linker may also be mold or gold.
fn can_link_with(script: &Path, scratch: &Path) -> bool {
    let mut link = Command::new("cc");
    link.args(["-shared", "-x", "c", "/dev/null", "-T"]).arg(script);
    link.arg("-o").arg(scratch.join("empty.so")).output().is_ok_and(|it| it.status.success())
}
