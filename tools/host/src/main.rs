//! What hosting a built site takes, without Node: compressed copies, and a server for this computer.

mod compress;
mod serve;

use std::{env, error::Error, path::Path, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match *arguments {
        ["compress", folder] => compress::all_in(Path::new(folder)),
        ["serve", folder] => serve::serve(Path::new(folder), None),
        ["serve", folder, port] => serve::serve(Path::new(folder), Some(port.parse()?)),
        _ => Err("usage: host compress FOLDER | host serve FOLDER [PORT]".into()),
    }
}
