use proptest::prelude::*;
use tilework::generator::roster::{Roster, RosterError};

use crate::common::seeded;

fn names(text: &str) -> Vec<String> {
    Roster::read(text).unwrap().names
}

#[test]
fn a_list_is_read_however_it_is_pasted() {
    for text in [
        "Pupil A\nÉlève B\nPupil C",
        "\u{feff}Name\r\n\r\n Pupil  A \r\nÉlève\u{a0}B\r\n\r\nPupil C\r\n",
        "Pupil A, Élève B, and Pupil C,",
        "Pupil A, Élève B and Pupil C",
        "1.Pupil A\n2.Élève B\n3.Pupil C",
        "Legal Forename\tLegal Surname\tReg\nPupil\tA\t4b\nÉlève\tB\t4b\nPupil\tC\t4b",
        "Pupil;A;4b\nÉlève;B;4b\nPupil;C;4b",
        "Names: Pupil A, Élève B, Pupil C",
        "Name,Pupil A,Élève B,Pupil C",
        "Pupil A; Élève B; Pupil C",
        "Pupil A\tÉlève B\tPupil C",
        "Pupil A <a@example.org>; Élève B <b@example.org>; Pupil C <c@example.org>",
        "Class 4b\n1. Pupil A\n2) Élève B\n• Pupil C",
        "1\tPupil\tA\n2\tÉlève\tB\n3\tPupil\tC\tc@example.org",
        "Monday\nPupils’ names:\n\"Pupil A\"\n\"Élève B\"\n\"Pupil C\"",
        "Register,,\nStudent ID,First name,Last name,Class\n1,Pupil,A,4b\n,,\n2,Élève,B,4b\n3,Pupil,C,4b",
        "First name,Last name,Notes\nPupil,A,one; two\nÉlève,B\nPupil,C",
        "Full name;Email\nPupil A;a@example.org\nÉlève B;\nPupil C;",
    ] {
        assert_eq!(names(text), ["Pupil A", "Élève B", "Pupil C"], "{text}");
    }
}

#[test]
fn lines_of_two_parts_are_one_pupil_and_longer_lines_are_lists() {
    assert_eq!(names("Name\nA, Pupil\n\"B, Pupil\""), ["A, Pupil", "B, Pupil"]);
    assert_eq!(names("Pupil 1, Pupil 2, Pupil 3,\nPupil 4").len(), 4);
}

#[test]
fn repeats_are_numbered_and_the_reading_is_told() {
    let roster = Roster::read("Name\nPupil 1\npupil 1\nPupil 1").unwrap();
    assert_eq!(roster.names, ["Pupil 1", "pupil 1 (2)", "Pupil 1 (3)"]);
    assert_eq!(
        roster.to_string(),
        "3 names, from “Pupil 1” to “Pupil 1 (3)”. Left out as a heading: “Name”. \
         Listed more than once, and so numbered: “pupil 1”."
    );
}

#[test]
fn too_many_names_and_too_long_a_name_are_refused() {
    let list = |count| String::from_iter((0..count).map(|it| format!("Pupil {it}\n")));
    assert_eq!(names(&list(500)).len(), 500);
    assert_eq!(Roster::read(&list(501)), Err(RosterError::TooMany));
    assert!(matches!(Roster::read(&"Long ".repeat(20)), Err(RosterError::TooLong(_))));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_gives_different_names_on_one_line_each(text in "(Name|[ab1é\",;\t\r\n @]){0,30}") {
        let names = Roster::read(&text).unwrap_or_default().names;
        for (index, name) in names.iter().enumerate() {
            prop_assert!(!name.is_empty() && !name.contains('\n') && !names[..index].contains(name));
        }
    }
}
