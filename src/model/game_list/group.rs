/// The games of one page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Pictures,
    Sliding,
    Solutions,
    Proofs,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Pictures, Self::Sliding, Self::Solutions, Self::Proofs];

    pub fn label(self) -> &'static str {
        match self {
            Self::Pictures => "Picture puzzles",
            Self::Sliding => "Sliding puzzles",
            Self::Solutions => "Solutions being followed",
            Self::Proofs => "Proofs",
        }
    }
}
