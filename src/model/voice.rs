//! Which of a device's voices reads aloud.

/// Apple's joke voices, such as Bubbles, and its robotic ones have these in their addresses.
const NOVELTIES: [&str; 2] = ["com.apple.speech.synthesis.voice.", "com.apple.eloquence."];

/// Lower is better, and a voice that is not English has none. Safari calls every voice the default,
/// so the browser's own language comes before that.
pub fn voice_rank(address: &str, language: &str, is_default: bool, own: &str) -> Option<[bool; 3]> {
    let is_novelty = NOVELTIES.iter().any(|start| address.contains(start));
    // Android writes `en_GB`.
    let is_own = language.replace('_', "-").eq_ignore_ascii_case(own);
    language.starts_with("en").then_some([is_novelty, !is_own, !is_default])
}
