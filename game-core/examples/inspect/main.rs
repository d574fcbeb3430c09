//! Prints boards as JSON or SVG: a request per line on standard input, an answer per line on output.
//!
//! ```text
//! echo B0B0bgTL9 | cargo run -q --release -p game-core --example inspect -- basin
//! echo 14 7      | cargo run -q --release -p game-core --example inspect -- path --svg --answer
//! ```

mod basin;
mod gauges;
mod path;
mod villages;

use std::io::{self, BufRead, ErrorKind, Write};
use std::process::ExitCode;

use art::{Drawn, Style};
use game_core::path::Attempt;
use serde_json::{Value, json};

const USAGE: &str = "usage: inspect basin|path|gauges|villages [--svg [--answer] [--paper]], \
                     with a request per line on standard input";

/// Makes the board that a line asks for, and describes it.
type Answer<Board> = fn(&str) -> Result<(Board, Value), String>;

/// The style of a picture, and whether it has the answer.
type Picture = (Style, bool);

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1);
    let mut words = Vec::from_iter(arguments.map(|word| word.to_string_lossy().into_owned()));
    let mut take = |flag| words.extract_if(.., |word| word == flag).count() > 0;
    let picture = take("--svg").then(|| match take("--paper") {
        true => (Style::Paper, take("--answer")),
        false => (Style::Screen, take("--answer")),
    });
    let served = match words.join(" ").as_str() {
        "basin" => serve::<game_core::basin::Game>(basin::answer, picture),
        "gauges" => serve::<game_core::gauges::Game>(gauges::answer, picture),
        "path" => serve::<Attempt>(path::answer, picture),
        "villages" => serve::<game_core::villages::Game>(villages::answer, picture),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match served {
        // A reader such as `head` may leave early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("inspect: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Answers every line, a blank or garbled one too, so that output lines match input lines.
fn serve<P: Drawn>(answer: Answer<P::Board>, picture: Option<Picture>) -> io::Result<()> {
    let mut output = io::stdout().lock();
    for line in io::stdin().lock().split(b'\n') {
        let reply = answer(String::from_utf8_lossy(&line?).trim());
        let reply = match (reply, picture) {
            (Ok((board, _)), Some((style, is_solved))) => P::still(&board, style, is_solved),
            (Ok((_, fields)), None) => fields.to_string(),
            (Err(error), _) => json!({ "error": error }).to_string(),
        };
        writeln!(output, "{reply}")?;
    }
    Ok(())
}
