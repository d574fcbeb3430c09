use std::path::Path;

use catalogue::Language;

#[test]
fn every_language_has_every_message_and_argument() {
    let languages = catalogue::read_all(Path::new("../../app/locales")).unwrap();
    let faults = languages.iter().flat_map(|one| one.faults(&languages[0]));
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_named() {
    let source = "a = { $n }\nb = B\nc = C\nd = { $side ->\n [north] N\n *[south] S\n}";
    let source = Language::parse("en", source).unwrap();
    let faulty = "a = { $m }\nb = B\nb = B\nd = { $side ->\n *[south] S\n}\ne = E";
    let expected = [
        "fr: a lacks $n",
        "fr: a has an unknown $m",
        "fr: b stands twice",
        "fr: d lacks [north]",
        "fr: e is unknown",
        "fr: c is missing",
    ];
    assert_eq!(
        Language::parse("fr", faulty).unwrap().faults(&source),
        expected
    );
}

#[test]
fn a_language_chooses_its_own_plurals() {
    let source = "a = { $n ->\n [one] 1 drop\n *[other] { $n } drops\n}";
    let source = Language::parse("en", source).unwrap();
    let translation = Language::parse("sw", "a = Matone: { $n }").unwrap();
    assert!(translation.faults(&source).is_empty());
}

#[test]
fn an_error_names_its_line() {
    let error = Language::parse("fr", "a = A\nb = { $\n").err().unwrap();
    assert!(error.to_string().starts_with("line 2: "), "{error}");
}

#[test]
fn a_program_is_searched_for_the_messages_that_it_uses() {
    let english = Language::parse("en", "b = B\nstatic-a = A\nc = C\nd = D").unwrap();
    let keys = english.keys();
    let program = [b"\xffmsg", keys["d"].as_bytes(), keys["b"].as_bytes()].concat();
    let found = Vec::from_iter(catalogue::keys_in(&program));
    assert_eq!(found, [keys["b"].clone(), keys["d"].clone()]);
    assert_eq!(keys.len(), 3);
}
