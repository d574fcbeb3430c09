//! A static file server for playing on this computer. It listens on loopback only.

use crate::Result;
use axum::Router;
use axum::http::{HeaderValue, header::CACHE_CONTROL};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

/// Saves belong to an address, so the same port is tried first each time. It is not
/// Trunk's 8080, where this release's service worker would hide a development build.
const USUAL_PORT: u16 = 8642;

/// Serves `folder` until the process is stopped.
#[tokio::main(flavor = "current_thread")]
pub async fn serve(folder: &Path, port: Option<u16>) -> Result<()> {
    let listener = listen(port)?;
    listener.set_nonblocking(true)?;
    println!(
        "Wellspring is at http://{}/ (Ctrl+C stops it)",
        listener.local_addr()?
    );
    let files = ServeDir::new(folder)
        .precompressed_br()
        .precompressed_gzip();
    let no_cache = HeaderValue::from_static("no-cache");
    let site = Router::new()
        .fallback_service(files)
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, no_cache));
    Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, site).await?)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_port_is_passed_over_unless_it_was_asked_for() {
        let first = listen(None).unwrap();
        let busy = first.local_addr().unwrap();
        assert!(busy.ip().is_loopback());
        assert_ne!(listen(None).unwrap().local_addr().unwrap(), busy);
        assert!(listen(Some(busy.port())).is_err());
    }
}
