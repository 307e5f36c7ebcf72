use tilework::model::{language::Language, voice::Voice};

fn chosen(language: Language, tags: &[&str]) -> Option<&'static str> {
    let voices = [
        ("com.apple.speech.synthesis.voice.Bubbles", "en-US"),
        ("com.apple.voice.compact.fr-FR.Thomas", "fr-FR"),
        ("com.apple.voice.compact.fr-CA.Amelie", "fr-CA"),
        ("com.apple.voice.compact.en-AU.Karen", "en-AU"),
        ("com.apple.voice.compact.en-US.Samantha", "en_US"),
    ];
    let tags: Vec<String> = tags.iter().map(ToString::to_string).collect();
    let rank = |(address, tag): (&str, &'static str)| {
        let voice = Voice { address: address.into(), tag: tag.into(), is_default: true };
        Some((voice.rank(language, &tags)?, tag))
    };
    voices.into_iter().filter_map(rank).min_by_key(|(rank, _)| *rank).map(|(_, tag)| tag)
}

#[test]
fn a_plain_voice_with_the_browsers_own_accent_reads_aloud() {
    let english = |tag| chosen(Language::English, &[tag]).unwrap();
    assert_eq!(["en-US", "en-AU", "fr-FR"].map(english), ["en_US", "en-AU", "en-AU"]);
}

#[test]
fn only_a_voice_of_the_pages_language_will_do() {
    assert_eq!(chosen(Language::French, &["en-US", "fr-CA"]), Some("fr-CA"));
    assert_eq!(chosen(Language::French, &["en-US"]), Some("fr-FR"));
    assert_eq!(chosen(Language::German, &["de-DE"]), None);
}
