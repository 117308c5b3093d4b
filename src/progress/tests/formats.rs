//! The files in `tests/fixtures/format-1` are frozen: every later version must open them whole.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::progress::document::{parse, serialise};
use crate::progress::{Export, Record, Roster, Settings};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A later version may add keys, but every old value must still be there.
fn assert_within(old: &Value, new: &Value, path: &str) {
    match old {
        Value::Object(keys) => {
            keys.iter().for_each(|(key, old)| assert_within(old, &new[key], &format!("{path}.{key}")))
        }
        Value::Array(items) => (0..).zip(items).for_each(|(at, old)| assert_within(old, &new[at], path)),
        _ => assert_eq!(old, new, "{path}"),
    }
}

fn assert_opens_whole<T: Serialize + DeserializeOwned>(name: &str) {
    let saved_again = serialise(&parse::<T>(&fixture(name)).unwrap()).unwrap();
    let [mut old, new] =
        [fixture(name), saved_again].map(|bytes| serde_json::from_slice::<Value>(&bytes).unwrap());
    old["format"] = new["format"].clone();
    assert_within(&old, &new, name);
}

#[test]
fn format_1_opens_whole() {
    assert_opens_whole::<Settings>("settings.json");
    assert_opens_whole::<Roster>("class.json");
    assert_opens_whole::<Record>("learners/main.json");
    assert_opens_whole::<Record>("learners/3f9c1a7e5b2d4c60.json");
    assert_opens_whole::<Export>("export.json");
}

#[test]
fn a_merge_into_nothing_carries_every_field() {
    let full: Record = parse(&fixture("learners/main.json")).unwrap();
    let mut merged = Record::default();
    merged.merge(&full);
    assert_eq!(merged, full);
    merged.merge(&full);
    assert_eq!(merged, full);
}

#[test]
fn settings_edited_by_hand_are_understood() {
    let edited = "\u{feff}{\r\n\"format\": 1, \"language\": \" EN\", \"theme\": \"Dark\"}";
    let settings: Settings = parse(edited.as_bytes()).unwrap();
    assert_eq!((settings.language, settings.theme), (crate::text::View::En, crate::progress::Theme::Dark));
}
