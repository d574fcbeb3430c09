//! SHA-256, in the two forms that a release uses.

use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};

/// The form of a Content-Security-Policy source and of `fetch`'s `integrity`.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))
}

/// A short form for names.
pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{:.16x}", Sha256::digest(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_match_the_standard_test_vector() {
        assert_eq!(
            integrity(b"abc"),
            "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0="
        );
        assert_eq!(fingerprint(b"abc"), "ba7816bf8f01cfea");
    }
}
