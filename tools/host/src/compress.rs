//! Writes the `.br` and `.gz` copies that a static host sends in place of a file.

use crate::Result;
use brotli::{BrotliCompress, enc::BrotliEncoderParams};
use flate2::{Compression, read::GzEncoder};
use std::{fs, io::Read, path::Path};

const ALREADY_COMPRESSED: [&str; 3] = ["br", "gz", "png"];

pub fn all_in(folder: &Path) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let extension = path.extension().unwrap_or_default();
        if path.is_dir() {
            all_in(&path)?;
        } else if !ALREADY_COMPRESSED.iter().any(|known| extension == *known) {
            write_copies(&path)?;
        }
    }
    Ok(())
}

fn write_copies(path: &Path) -> Result<()> {
    let bytes = fs::read(path)?;
    let (mut brotli, mut gzip) = (Vec::new(), Vec::new());
    // The default is the highest quality.
    BrotliCompress(
        &mut &bytes[..],
        &mut brotli,
        &BrotliEncoderParams::default(),
    )?;
    GzEncoder::new(&bytes[..], Compression::best()).read_to_end(&mut gzip)?;
    for (extension, copy) in [("br", brotli), ("gz", gzip)] {
        if copy.len() < bytes.len() {
            fs::write(path.with_added_extension(extension), copy)?;
        }
    }
    Ok(())
}
