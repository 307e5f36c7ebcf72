//! Cargo's build script. Cutting the site's wasm into pages needs the linker's relocations.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=scripts/site/link.rs");
    let is = |name, value| var(name).is_ok_and(|found| found == value);
    if is("CARGO_CFG_TARGET_FAMILY", "wasm") && is("PROFILE", "release") {
        println!("cargo::rustc-link-arg-bin=site=--emit-relocs");
    }
}
