//! Unpredictable numbers, for new seeds.

/// 64 bits that differ on every call. Boards need variety, not secrecy.
pub fn draw() -> u64 {
    let half = || (js_sys::Math::random() * 4_294_967_296.0) as u64;
    half() << 32 | half()
}
