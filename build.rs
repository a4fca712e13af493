//! Keeps the relocations that `crates/site-builder` needs to split the page's wasm. See `src/lazy.rs`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    if is_wasm && env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rustc-link-arg-bin=game=--emit-relocs");
    }
}
