//! Shortens the names under which the wasm imports its JavaScript.
//!
//! wasm-bindgen ends each in a hash, which gzip cannot shrink, and each stands in both files.

use crate::Result;

const HEADER: usize = 8;
const IMPORT_SECTION: u8 = 2;
const FUNCTION: u8 = 0;
const MODULE: &str = "w";

/// The wasm and its script, with the same short names in both.
pub fn shorten(wasm: &[u8], script: &str) -> Result<(Vec<u8>, String)> {
    let mut rest = wasm;
    let mut shortened = take(&mut rest, HEADER)?.to_vec();
    let mut script = script.to_owned();
    while !rest.is_empty() {
        let id = take(&mut rest, 1)?[0];
        let section = read_bytes(&mut rest)?;
        shortened.push(id);
        match id {
            IMPORT_SECTION => write_bytes(&mut shortened, &rename(section, &mut script)?),
            _ => write_bytes(&mut shortened, section),
        }
    }
    Ok((shortened, script))
}

fn rename(mut section: &[u8], script: &mut String) -> Result<Vec<u8>> {
    let mut renamed = Vec::new();
    let count = read_number(&mut section)?;
    write_number(&mut renamed, count);
    for index in 0..count {
        let module = str::from_utf8(read_bytes(&mut section)?)?;
        let name = str::from_utf8(read_bytes(&mut section)?)?;
        if take(&mut section, 1)? != [FUNCTION] {
            return Err(format!("the import `{name}` is not a function").into());
        }
        let (short, key) = (format!("i{index}"), format!("\n{name}:"));
        *script = script.replace(&format!("\n\"{module}\":"), &format!("\n{MODULE}:"));
        if !script.contains(&key) || !script.contains(&format!("\n{MODULE}:")) {
            return Err(format!("the script does not define the import `{name}`").into());
        }
        *script = script.replace(&key, &format!("\n{short}:"));
        write_bytes(&mut renamed, MODULE.as_bytes());
        write_bytes(&mut renamed, short.as_bytes());
        renamed.push(FUNCTION);
        write_number(&mut renamed, read_number(&mut section)?);
    }
    Ok(renamed)
}

fn take<'a>(bytes: &mut &'a [u8], length: usize) -> Result<&'a [u8]> {
    Ok(bytes.split_off(..length).ok_or("the wasm is cut short")?)
}

/// Reads an unsigned LEB128 number.
fn read_number(bytes: &mut &[u8]) -> Result<usize> {
    match take(bytes, 1)?[0] {
        last @ ..0x80 => Ok(last.into()),
        low => Ok(usize::from(low & 0x7f) | read_number(bytes)? << 7),
    }
}

fn write_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Reads bytes that follow their length.
fn read_bytes<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8]> {
    let length = read_number(bytes)?;
    take(bytes, length)
}

fn write_bytes(bytes: &mut Vec<u8>, content: &[u8]) {
    write_number(bytes, content.len());
    bytes.extend(content);
}

#[cfg(test)]
mod tests {
    use super::*;

    const WASM: &[u8] = b"\0asm\x01\0\0\0\x02\x0f\x01\x04./bg\x06now_1a\0\x03\x0a\x01\0";

    #[test]
    fn both_files_get_the_same_names() {
        let (wasm, script) = shorten(WASM, "{\nnow_1a: f,\n\"./bg\": all}").unwrap();
        assert_eq!(
            wasm,
            b"\0asm\x01\0\0\0\x02\x08\x01\x01w\x02i0\0\x03\x0a\x01\0"
        );
        assert_eq!(script, "{\ni0: f,\nw: all}");
    }

    #[test]
    fn a_script_of_another_shape_is_refused() {
        assert!(shorten(WASM, "{\n\"./bg\": all}").is_err());
        assert!(shorten(WASM, "{\nnow_1a: f}").is_err());
        assert!(shorten(&WASM[..12], "").is_err());
    }
}
