//! Turns a program that Cargo has linked into the files that a browser loads.
//!
//! It calls the libraries behind `wasm-bindgen` and `wasm-split-cli`. The second has no ready-made
//! build, and the two whole programs take several times as long to compile as this.

use std::{error::Error, fs, path::Path};

use wasm_bindgen_cli_support::{Bindgen, Output};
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
    bindgen.input_path(&main).web(true)?.keep_lld_exports(true).demangle(false);
    let mut output = bindgen.generate_output()?;
    let script = with_short_imports(&mut output)?;
    output.emit(folder)?;
    fs::write(folder.join("site.js"), script)?;
    Ok(fs::remove_file(main)?)
}

/// Renames the wasm's imports, and gives the script to match. Their names end in hashes, which do
/// not compress.
fn with_short_imports(output: &mut Output) -> Result<String, String> {
    let mut script = output.js().to_owned();
    let imports = output.wasm_mut().imports.iter_mut().filter(|it| it.module == "./site_bg.js");
    for (index, import) in imports.enumerate() {
        let (long, short) = (format!("{}: ", import.name), format!("i{index}"));
        if script.matches(&long).count() != 1 {
            return Err(format!("site.js does not define {} just once", import.name));
        }
        script = script.replace(&long, &format!("{short}: "));
        import.name = short;
    }
    Ok(script)
}

/// For `NAME.wasm`, writes `NAME.js` and `NAME_bg.wasm`.
fn worker(linked: &Path, folder: &Path) -> Outcome {
    Ok(Bindgen::new().input_path(linked).no_modules(true)?.demangle(false).generate(folder)?)
}
