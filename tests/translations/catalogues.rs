use std::collections::BTreeSet;

use rspolib::POEntry;
use tilework::model::language::Language;

use crate::source::Texts;

fn catalogues() -> impl Iterator<Item = (Language, Vec<POEntry>)> {
    Language::ALL.into_iter().filter_map(|language| {
        Some((language, rspolib::pofile(language.catalogue()?).unwrap().entries))
    })
}

fn forms(entry: &POEntry) -> Vec<&String> {
    match entry.msgid_plural {
        Some(_) => entry.msgstr_plural.iter().collect(),
        None => entry.msgstr.iter().collect(),
    }
}

fn values(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

#[test]
fn each_catalogue_has_every_text_and_no_other() {
    let texts = Texts::in_source();
    assert!(texts.marked.contains(&("{n} swap".into(), Some("{n} swaps".into()))));
    assert!(texts.marked.contains(&("your stickers".into(), None)));
    for (language, entries) in catalogues() {
        let known = BTreeSet::from_iter(entries.into_iter().map(|it| (it.msgid, it.msgid_plural)));
        let missing = Vec::from_iter(texts.marked.difference(&known));
        assert!(missing.is_empty(), "{language:?} lacks {missing:#?}");
        let unused = Vec::from_iter(known.iter().filter(|(text, _)| !texts.all.contains(text)));
        assert!(unused.is_empty(), "{language:?} no longer needs {unused:#?}");
    }
}

#[test]
fn each_catalogue_has_every_form_with_the_values_of_the_english() {
    for (language, entries) in catalogues() {
        for entry in &entries {
            let (english, forms) = (entry.msgid_plural.as_ref(), forms(entry));
            assert_eq!(forms.len(), 1 + english.iter().len(), "{language:?}: {}", entry.msgid);
            for (form, english) in forms.into_iter().zip([&entry.msgid].into_iter().chain(english))
            {
                assert!(!form.is_empty(), "{language:?}: {english}");
                assert_eq!(values(form), values(english), "{language:?}: {english}");
            }
        }
    }
}

#[test]
fn no_catalogue_scolds() {
    let scoldings = [
        "error", "erreur", "erro ", "errad", "fehler", "falsch", "incorre", "échec", "faux",
        "fallo", "falh",
    ];
    for (language, entries) in catalogues() {
        for form in entries.iter().flat_map(forms).map(|form| form.to_lowercase()) {
            assert!(!scoldings.iter().any(|word| form.contains(word)), "{language:?}: {form}");
        }
    }
}
