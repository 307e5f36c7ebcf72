//! Turns a program that Cargo has linked into the files that a browser loads.
//!
//! It calls the libraries behind `wasm-bindgen` and `wasm-split-cli`. The second has no ready-made
//! build, and the two whole programs take several times as long to compile as this.

use std::{error::Error, fs, path::Path};

use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [kind, linked, folder] if kind == "site" => site(linked.as_ref(), folder.as_ref()),
        [kind, linked, folder] if kind == "worker" => worker(linked.as_ref(), folder.as_ref()),
        _ => Err("usage: tilework-bind site|worker LINKED.wasm FOLDER".into()),
    }
}

/// Writes `site.js`, `site_bg.wasm`, the lazy parts, and `__wasm_split.js`, which loads those.
fn site(linked: &Path, folder: &Path) -> Outcome {
    let (whole, main) = (fs::read(linked)?, folder.join("site.wasm"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder, &main);
    options.main_module = "./site.js";
    transform(options)?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&main).web(true)?.keep_lld_exports(true).demangle(false).generate(folder)?;
    Ok(fs::remove_file(main)?)
}

/// Writes `worker.js` and `worker_bg.wasm`.
fn worker(linked: &Path, folder: &Path) -> Outcome {
    Ok(Bindgen::new().input_path(linked).no_modules(true)?.demangle(false).generate(folder)?)
}
