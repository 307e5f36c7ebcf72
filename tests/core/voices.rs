use tilework::model::voice::voice_rank;

#[test]
fn a_plain_voice_of_the_browsers_own_language_reads_aloud() {
    let voices = [
        ("com.apple.speech.synthesis.voice.Bubbles", "en-US"),
        ("com.apple.voice.compact.fr-FR.Thomas", "fr-FR"),
        ("com.apple.voice.compact.en-AU.Karen", "en-AU"),
        ("com.apple.voice.compact.en-US.Samantha", "en_US"),
    ];
    let chosen = |own| {
        let rank =
            |(address, language)| Some((voice_rank(address, language, true, own)?, language));
        voices.into_iter().filter_map(rank).min_by_key(|(rank, _)| *rank).unwrap().1
    };
    assert_eq!(["en-US", "en-AU", "fr-FR"].map(chosen), ["en_US", "en-AU", "en-AU"]);
}
