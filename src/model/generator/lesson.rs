//! What the teacher has typed. It stays on the device, and never goes into a link.

use crate::{
    puzzle_core::words::grouped,
    store::{Fields, FieldsWriter, Format, Kind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonText {
    Title,
    Instructions,
    Names,
    Answers,
}

/// More text than a box holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is more than the {} characters that fit here.", grouped(.0.longest() as u64))]
pub struct TooLong(pub LessonText);

impl LessonText {
    const ALL: [Self; 4] = [Self::Title, Self::Instructions, Self::Names, Self::Answers];

    pub const fn longest(self) -> usize {
        [80, 400, 50_000, 500_000][self as usize]
    }

    pub fn check(self, text: &str) -> Result<(), TooLong> {
        if text.chars().nth(self.longest()).is_none() { Ok(()) } else { Err(TooLong(self)) }
    }

    const fn field(self) -> &'static str {
        ["title", "instructions", "names", "answers"][self as usize]
    }
}

/// Each text as it was typed. The views that need them read the names and the answers, so that a
/// first visit does not download the readers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson([String; 4]);

impl Lesson {
    pub fn text(&self, which: LessonText) -> &str {
        &self.0[which as usize]
    }

    pub fn set(&mut self, which: LessonText, text: String) -> Result<(), TooLong> {
        which.check(&text)?;
        self.0[which as usize] = text;
        Ok(())
    }
}

impl Format for Lesson {
    const KIND: Kind = Kind { key: "generator.lesson", version: 1, label: "your lesson" };

    fn read(fields: &mut Fields) -> Option<Self> {
        let mut lesson = Self::default();
        for which in LessonText::ALL {
            let kept = lesson.set(which, fields.get(which.field()).unwrap_or_default());
            fields.expect(kept.ok());
        }
        Some(lesson)
    }

    fn write(&self, fields: &mut FieldsWriter) {
        LessonText::ALL.into_iter().for_each(|which| fields.set(which.field(), self.text(which)));
    }
}
