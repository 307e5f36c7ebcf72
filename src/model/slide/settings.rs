use crate::{
    picture::Colouring,
    puzzle_core::Metric,
    store::{Fields, FieldsWriter, Format, Kind},
};

/// The choices under Options that belong to the player, not to a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub numbers_on_picture: bool,
    pub colouring: Colouring,
    pub animated: bool,
    pub arrows_move_gap: bool,
    /// Tiles slide when the pointer passes over them.
    pub hover: bool,
    /// Arrows move the focus, and Enter pushes.
    pub explore: bool,
    pub timed: bool,
    /// What Review counts.
    pub metric: Metric,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Numbers,
    Clock,
    Animation,
    ArrowsMoveGap,
    Hover,
    Explore,
}

impl Switch {
    pub const ALL: [Self; 6] = [
        Self::Numbers,
        Self::Clock,
        Self::Animation,
        Self::ArrowsMoveGap,
        Self::Hover,
        Self::Explore,
    ];

    pub const fn label(self) -> &'static str {
        match self {
            Self::Numbers => "Numbers over a picture",
            Self::Clock => "Clock",
            Self::Animation => "Animation",
            Self::ArrowsMoveGap => "Arrow keys move the gap",
            Self::Hover => "Slide on hover",
            Self::Explore => "Explore mode",
        }
    }
}

impl Settings {
    pub fn is_on(mut self, switch: Switch) -> bool {
        *self.field(switch)
    }

    pub fn toggle(&mut self, switch: Switch) {
        *self.field(switch) ^= true;
    }

    fn field(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Numbers => &mut self.numbers_on_picture,
            Switch::Clock => &mut self.timed,
            Switch::Animation => &mut self.animated,
            Switch::ArrowsMoveGap => &mut self.arrows_move_gap,
            Switch::Hover => &mut self.hover,
            Switch::Explore => &mut self.explore,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            numbers_on_picture: false,
            colouring: Colouring::Plain,
            animated: true,
            arrows_move_gap: false,
            hover: false,
            explore: false,
            timed: false,
            metric: Metric::Tiles,
        }
    }
}

impl Format for Settings {
    const KIND: Kind = Kind { key: "slide.settings", version: 2, label: "your sliding options" };

    fn read(fields: &mut Fields) -> Option<Self> {
        let usual = Self::default();
        Some(Self {
            numbers_on_picture: fields.get("numbers").unwrap_or(usual.numbers_on_picture),
            colouring: fields.parsed("colouring").unwrap_or(usual.colouring),
            animated: fields.get("animated").unwrap_or(usual.animated),
            arrows_move_gap: fields.get("arrows_move_gap").unwrap_or(usual.arrows_move_gap),
            hover: fields.get("hover").unwrap_or(usual.hover),
            explore: fields.get("explore").unwrap_or(usual.explore),
            timed: fields.get("timed").unwrap_or(usual.timed),
            metric: if fields.get("counts_pushes") == Some(true) {
                Metric::Pushes
            } else {
                usual.metric
            },
        })
    }

    fn write(&self, fields: &mut FieldsWriter) {
        fields.set("numbers", &self.numbers_on_picture);
        fields.text("colouring", &self.colouring);
        fields.set("animated", &self.animated);
        fields.set("arrows_move_gap", &self.arrows_move_gap);
        fields.set("hover", &self.hover);
        fields.set("explore", &self.explore);
        fields.set("timed", &self.timed);
        fields.set("counts_pushes", &(self.metric == Metric::Pushes));
    }
}
