//! A static file server for playing on this computer. It listens on loopback only.

use crate::Result;
use std::{
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

/// Saves belong to an address, so the same port is tried first each time. It is not
/// Trunk's 8080, where this release's service worker would hide a development build.
const USUAL_PORT: u16 = 8642;
const MAX_REQUEST_BYTES: u64 = 64 * 1024;

/// Serves `folder` until the process is stopped.
pub fn serve(folder: &Path, port: Option<u16>) -> Result<()> {
    let listener = listen(port)?;
    println!(
        "Wellspring is at http://{}/ (Ctrl+C stops it)",
        listener.local_addr()?
    );
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // An error here only means that the browser hung up.
            scope.spawn(move || answer(&stream, folder).ok());
        }
    });
    Ok(())
}

fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match port {
        Some(port) => bind(port).map_err(|error| {
            format!("cannot listen on port {port}: {error}. Leave out --port to get a free one.")
                .into()
        }),
        None => (USUAL_PORT..USUAL_PORT + 20)
            .find_map(|port| bind(port).ok())
            .map_or_else(|| Ok(bind(0)?), Ok),
    }
}

fn answer(mut stream: &TcpStream, folder: &Path) -> io::Result<()> {
    stream.set_read_timeout(Some(Duration::from_secs(30)))?;
    let head: Vec<String> = BufReader::new(stream.take(MAX_REQUEST_BYTES))
        .lines()
        .take_while(|line| !line.as_ref().is_ok_and(String::is_empty))
        .collect::<io::Result<_>>()?;
    let mut request = head.first().map_or("", String::as_str).split(' ');
    let (method, target) = (request.next(), request.next().unwrap_or_default());

    let file = file_for(folder, target).and_then(|path| Some((fs::read(&path).ok()?, path)));
    let (status, content_type, body) = match (method, file) {
        (Some("GET" | "HEAD"), Some((body, path))) => ("200 OK", content_type(&path), body),
        (Some("GET" | "HEAD"), None) => ("404 Not Found", "text/plain", b"Not found".to_vec()),
        _ => ("501 Not Implemented", "text/plain", Vec::new()),
    };
    write!(
        stream,
        "HTTP/1.1 {status}\r\nContent-Type: {content_type}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    )?;
    if method != Some("HEAD") {
        stream.write_all(&body)?;
    }
    Ok(())
}

/// The site's files have plain names, so anything else is refused rather than decoded.
fn file_for(folder: &Path, target: &str) -> Option<PathBuf> {
    let path = target.split('?').next()?.strip_prefix('/')?;
    if path.is_empty() {
        return Some(folder.join("index.html"));
    }
    let is_plain = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    path.split('/').all(is_plain).then(|| folder.join(path))
}

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn targets_map_to_files_whatever_their_query() {
        let file = |target| file_for(Path::new("dist"), target);
        assert_eq!(file("/?code=a/../b"), Some("dist/index.html".into()));
        assert_eq!(file("/flags/ke.svg?x"), Some("dist/flags/ke.svg".into()));
    }

    #[test]
    fn no_target_leaves_the_folder() {
        for target in [
            "",
            "x",
            "/../x",
            "/flags/../../x",
            "//x",
            "/%2e%2e/x",
            "/a\\..\\x",
            "/C:/x",
        ] {
            assert_eq!(file_for(Path::new("dist"), target), None, "{target}");
        }
    }

    #[test]
    fn a_busy_port_is_passed_over_unless_it_was_asked_for() {
        let first = listen(None).unwrap();
        let busy = first.local_addr().unwrap();
        assert!(busy.ip().is_loopback());
        assert_ne!(listen(None).unwrap().local_addr().unwrap(), busy);
        assert!(listen(Some(busy.port())).is_err());
    }
}
