//! Which of a device's voices reads aloud.

use super::language::Language;

/// Apple's joke voices, such as Bubbles, and its robotic ones have these in their addresses.
const NOVELTIES: [&str; 2] = ["com.apple.speech.synthesis.voice.", "com.apple.eloquence."];

pub struct Voice {
    pub address: String,
    pub tag: String,
    pub is_default: bool,
}

impl Voice {
    /// Lower is better, and a voice of another language has none. Safari calls every voice the
    /// default, so the accents among the browser's own `tags` come before that.
    pub fn rank(&self, language: Language, tags: &[String]) -> Option<(bool, usize, bool)> {
        let is_novelty = NOVELTIES.iter().any(|start| self.address.contains(start));
        let tag = self.tag.replace('_', "-");
        let accent = tags.iter().take_while(|own| !own.eq_ignore_ascii_case(&tag)).count();
        (Language::of_tag(&tag)? == language).then_some((is_novelty, accent, !self.is_default))
    }
}
