use proptest::prelude::*;
use tilework::store::{Decoded, Fault, Faults, decode, encode};

use crate::{
    common::seeded,
    device::{Score, score},
};

fn read(text: &str) -> (Option<Score>, Option<Fault>) {
    let Decoded { value, fault } = decode(text);
    (value, fault)
}

#[test]
fn an_earlier_version_is_migrated() {
    assert_eq!(read(r#"{"version":1,"name":"a","won":4}"#), (Some(score("a", 4)), None));
}

#[test]
fn absent_and_unknown_fields_and_any_layout_are_no_damage() {
    let text = "\r\n{ \"wins\" : 4,\n\t\"name\": null, \"more\": [{}], \"version\": 2 }\n";
    assert_eq!(read(text), (Some(score("", 4)), None));
}

#[test]
fn a_bad_value_costs_only_itself() {
    for wins in ["-1", "1.5", "1e999", "99999999999", "\"4\"", "[]", "{}", "true"] {
        let text = format!(r#"{{"version":2,"wins":{wins},"name":"a"}}"#);
        assert_eq!(read(&text), (Some(score("a", 0)), Some(Fault::Damaged)), "{wins}");
    }
    assert_eq!(read(r#"{"version":"x","wins":4}"#), (Some(score("", 4)), Some(Fault::Damaged)));
}

#[test]
fn text_that_is_no_object_is_damage() {
    let deep = "[".repeat(100_000);
    for text in ["", "null", "7", "[]", r#"{"version":2,"wi"#, r#"{"version":2}}"#, &deep] {
        assert_eq!(read(text), (Some(Score::default()), Some(Fault::Damaged)));
    }
}

#[test]
fn a_later_version_is_not_read() {
    for version in ["3", "99999999999999999999999"] {
        let text = format!(r#"{{"version":{version},"wins":4}}"#);
        assert_eq!(read(&text), (None, Some(Fault::Newer)));
    }
}

#[test]
fn one_notice_names_each_thing_once() {
    let mut faults = Faults::default();
    for label in ["your game", "your records", "your game"] {
        faults.report(Fault::Full, label);
    }
    assert_eq!(
        faults.notice().unwrap(),
        "This browser’s storage is full, so your game and your records cannot be saved for next time."
    );
    faults.dismiss();
    faults.report(Fault::Full, "your game");
    assert_eq!(faults.notice(), None);
    faults.report(Fault::Damaged, "your photo");
    assert_eq!(faults.notice().unwrap(), "Part of your photo could not be read, and was left out.");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_is_written_reads_back(name: String, wins: u32) {
        let value = score(&name, wins);
        prop_assert_eq!(read(&encode(&value)), (Some(value), None));
    }
}
