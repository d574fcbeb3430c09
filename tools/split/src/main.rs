//! Usage: `split WASM FOLDER LOADER`
//!
//! Writes `main.wasm`, which imports its loader as `LOADER`, and the modules that it loads. Prints a
//! line for each part: its name, then its modules.

use std::{env, error::Error, fs, path::Path};

use wasm_split_cli_support::{Options, transform};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm, folder, loader] = &arguments[..] else {
        return Err("Usage: split WASM FOLDER LOADER".into());
    };
    let (wasm, main) = (fs::read(wasm)?, Path::new(folder).join("main.wasm"));
    let mut options = Options::new(&wasm);
    options.output_dir = Path::new(folder);
    options.main_out_path = &main;
    options.link_name = loader;
    for (part, modules) in transform(options)?.prefetch_map {
        println!("{part} {}", modules.join(" "));
    }
    Ok(())
}
