//! SHA-256, in the two forms that a release uses.

use std::{fs, path::Path};

use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};

use crate::Result;

/// The form of a Content-Security-Policy source and of `fetch`'s `integrity`.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))
}

/// A short form for names.
pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{:.16x}", Sha256::digest(bytes))
}

/// Writes a file under a name that no other content has, so that it is safe in any cache.
pub fn publish(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> Result<String> {
    let name = format!("{stem}-{}.{extension}", fingerprint(bytes));
    fs::write(folder.join(&name), bytes)?;
    Ok(name)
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
