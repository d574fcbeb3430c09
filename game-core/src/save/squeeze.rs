//! The text of a pack: a JSON object of texts, deflated with a checksum, at 14 bits to a character.
//!
//! A browser's quota counts a character as two bytes, of which Base64 would fill only six bits.

use miniz_oxide::{deflate, inflate};
use serde_json::Value;

use super::MAX_IMPORT_BYTES;
use super::format::Fields;

const DEFLATE_LEVEL: u8 = 4;

const BITS: u32 = 14;

/// The character for 0. It and the rest are ideographs, each of which is one unit of UTF-16.
const ZERO: u32 = 0x4E00;

pub fn packed(texts: Fields) -> String {
    let json = Value::from(texts).to_string();
    let bytes = deflate::compress_to_vec_zlib(json.as_bytes(), DEFLATE_LEVEL);
    let digits = regrouped(&mut bytes.into_iter().map(u32::from), u8::BITS, BITS).into_iter();
    digits.filter_map(|it| char::from_u32(ZERO + it)).collect()
}

pub fn unpacked(text: &str) -> Option<Fields> {
    let mut digits = text.chars().map(|it| u32::from(it).wrapping_sub(ZERO));
    let bytes = regrouped(&mut digits, BITS, u8::BITS).into_iter();
    let bytes = Vec::from_iter(bytes.map(|it| it as u8));
    let json = inflate::decompress_to_vec_zlib_with_limit(&bytes, MAX_IMPORT_BYTES).ok()?;
    match str::from_utf8(&json).ok()?.parse() {
        Ok(Value::Object(texts)) => Some(texts),
        _ => None,
    }
}

/// Numbers of `from` bits as numbers of `to` bits, the last of which is filled up with zeros.
fn regrouped(numbers: &mut dyn Iterator<Item = u32>, from: u32, to: u32) -> Vec<u32> {
    let (mut all, mut held, mut count, mask) = (Vec::new(), 0, 0, (1 << to) - 1);
    for number in numbers {
        (held, count) = (held << from | number, count + from);
        while count >= to {
            count -= to;
            all.push(held >> count & mask);
        }
    }
    all.extend((count > 0).then_some(held << (to - count) & mask));
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_of_any_length_reads_back_and_a_changed_one_does_not() {
        let mut texts = Fields::new();
        for n in 0..40 {
            texts.insert(format!("basin:{n}"), format!("Río 💧 {}", n * n).into());
            let text = packed(texts.clone());
            assert_eq!(unpacked(&text).as_ref(), Some(&texts));
            let middle = text.chars().nth(text.chars().count() / 2).unwrap();
            assert_eq!(unpacked(&text.replacen(middle, "x", 1)), None);
        }
    }
}
