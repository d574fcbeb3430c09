use leptos::prelude::*;
use qrcode::{Color, QrCode};

use art::draw::Pen;

/// The blank modules that a reader needs on each side.
const QUIET: i32 = 4;

/// `text` as a QR code, as wide as its parent. Text that is too long for one shows nothing.
#[component]
pub fn Qr(text: String) -> impl IntoView {
    QrCode::new(text).ok().map(|code| {
        let (width, mut pen) = (code.width() as i32, Pen::default());
        let modules = (0..).zip(code.into_colors());
        for (at, _) in modules.filter(|&(_, colour)| colour == Color::Dark) {
            pen.draw('M', &[QUIET + at % width, QUIET + at / width]).then("h1v1h-1z");
        }
        let side = width + 2 * QUIET;
        view! {
            <svg viewBox=format!("0 0 {side} {side}") shape-rendering="crispEdges" aria-hidden="true">
                <path d=pen.finish() />
            </svg>
        }
    })
}
