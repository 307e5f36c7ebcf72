//! The four pictures.

use super::Picture;

impl Picture {
    /// The picture's shapes on the sheet, without an outer `<svg>`.
    pub fn svg(self) -> String {
        let (sky, ground) = match self {
            Self::Sunset => ("#f98f6f", "#3d6f9e"),
            Self::Garden => ("#aee0f5", "#6dbb5a"),
            Self::Space => ("#1d2257", "#b9b4d6"),
            Self::Sea => ("#3fb4d8", "#f2d99b"),
        };
        format!(
            r##"<path d="M0 0h120v120H0z" fill="{sky}"/><circle cx="50" cy="55" r="38" fill="#ffd65c"/><path d="M0 70l120 25v25H0z" fill="{ground}"/>"##
        )
    }
}
