use art::draw::Pen;
use qrcode::{Color, EcLevel, QrCode};

/// The blank modules that a reader needs on each side.
const QUIET: i32 = 4;

/// So many modules to an em of a page are 0.39 mm each, which a phone can still tell apart.
const MODULES_PER_EM: i32 = 9;

/// `text` as a QR code, as wide as it needs to be. Any board's link fits one.
pub fn svg(text: &str) -> String {
    let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else {
        return String::new();
    };
    let (width, mut pen) = (code.width() as i32, Pen::default());
    let modules = (0..).zip(code.into_colors());
    for (at, _) in modules.filter(|&(_, colour)| colour == Color::Dark) {
        pen.draw('M', &[QUIET + at % width, QUIET + at / width])
            .then("h1v1h-1z");
    }
    let side = width + 2 * QUIET;
    format!(
        "<svg viewBox='0 0 {side} {side}' width='{}em' shape-rendering='crispEdges' \
         aria-hidden='true'><path d='{}'/></svg>",
        side / MODULES_PER_EM + 1,
        pen.data()
    )
}
