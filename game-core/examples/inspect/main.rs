//! Prints boards as JSON: a request per line on standard input, an answer per line on output.
//!
//! ```text
//! echo B0B0bgTL9 | cargo run -q --release -p game-core --example inspect -- basin
//! echo 14 7      | cargo run -q --release -p game-core --example inspect -- path
//! ```

mod basin;
mod gauges;
mod path;
mod villages;

use std::io::{self, BufRead, ErrorKind, Write};
use std::process::ExitCode;

use serde_json::{Value, json};

type Answer = fn(&str) -> Result<Value, String>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let answer: Answer = match arguments.as_slice() {
        [game] if game == "basin" => basin::answer,
        [game] if game == "gauges" => gauges::answer,
        [game] if game == "path" => path::answer,
        [game] if game == "villages" => villages::answer,
        _ => {
            eprintln!(
                "usage: inspect basin|path|gauges|villages, with a request per line on standard input"
            );
            return ExitCode::from(2);
        }
    };
    match serve(answer) {
        // A reader such as `head` may leave early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("inspect: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Answers every line, a blank or garbled one too, so that output lines match input lines.
fn serve(answer: Answer) -> io::Result<()> {
    let mut output = io::stdout().lock();
    for line in io::stdin().lock().split(b'\n') {
        let reply = answer(String::from_utf8_lossy(&line?).trim());
        let reply = reply.unwrap_or_else(|error| json!({ "error": error }));
        writeln!(output, "{reply}")?;
    }
    Ok(())
}
