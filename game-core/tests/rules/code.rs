//! Codes with a version and a check.

use crate::support;

use game_core::code::{CodeFault, Scheme};
use game_core::link::{LinkError, read_code, read_pasted};
use proptest::collection::vec;
use proptest::prelude::*;

const SHORT: Scheme = Scheme::fixed('X', 1, 6);
const LONG: Scheme = Scheme::variable('Y', 1, 300);

fn any_code() -> impl Strategy<Value = (Scheme, Vec<u8>)> {
    prop_oneof![
        (Just(SHORT), vec(any::<u8>(), 6)),
        (Just(LONG), vec(any::<u8>(), 0..=300)),
    ]
}

proptest! {
    #![proptest_config(support::seeded(256))]

    #[test]
    fn a_code_reads_back_however_it_is_pasted((scheme, bytes) in any_code(), version in 0..2_u8) {
        let code = scheme.write(version, &bytes);
        prop_assert!(code.ends_with(|c: char| c.is_ascii_alphanumeric()));
        prop_assert!(read_code(&code).is_err());
        for form in ["@", "_@_", "Board code: @.", "See https://example.org/?x=@, it is hard"] {
            let read = read_pasted(&form.replace('@', &code), "x", |code| scheme.read(code));
            prop_assert_eq!(read, Ok((version, bytes.clone())));
        }
    }

    #[test]
    fn a_cut_is_named((scheme, bytes) in any_code(), at: prop::sample::Index) {
        let code = scheme.write(0, &bytes);
        prop_assert_eq!(scheme.read(&code[..at.index(code.len())]), Err(CodeFault::CutShort));
    }

    #[test]
    fn one_wrong_character_is_noticed(
        (scheme, bytes) in any_code(),
        at: prop::sample::Index,
        wrong in "[A-Za-z0-9_-]",
    ) {
        let code = scheme.write(0, &bytes);
        let (mut changed, at) = (code.clone(), at.index(code.len()));
        changed.replace_range(at..=at, &wrong);
        prop_assert_eq!(scheme.read(&changed).is_ok(), changed == code);
    }
}

#[test]
fn the_spelling_is_stable_and_each_fault_is_named() {
    let code = SHORT.write(0, b"spring");
    assert_eq!(code, "X0c3ByaW5naaa4");
    for (text, fault) in [
        (code.replace('B', "é"), CodeFault::Character('é')),
        (code.replace('B', "C"), CodeFault::Changed),
        (code.replace('B', "BB"), CodeFault::TooLong),
        (LONG.write(0, b"spring"), CodeFault::OtherKind),
        (SHORT.write(2, b"a longer spring"), CodeFault::Version(2)),
    ] {
        let read = read_pasted(&text, "x", |code| SHORT.read(code));
        assert_eq!(read, Err(LinkError::Fault(fault)));
    }
    assert_eq!(
        LONG.read(&LONG.write(0, &[0; 301])),
        Err(CodeFault::TooLong)
    );
}
