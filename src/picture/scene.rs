//! The four pictures. Each is an SVG file of flat shapes, with small details scattered over it.

use super::Picture;
use crate::puzzle_core::Seed;

/// The line of a scene's file at which its details go, behind all that follows.
const SCATTER_LINE: &str = "<!-- scatter -->";

struct Scene {
    file: &'static str,
    /// Shapes around (0, 0), used in turn.
    details: &'static [&'static str],
    /// The details' part of the sheet: `rows` rows of cells, from `top` down.
    top: usize,
    rows: usize,
}

const STAR: &str = r##"<path fill="#fff2c2" d="M0-2Q.3-.3 2 0 .3.3 0 2-.3.3-2 0-.3-.3 0-2z"/>"##;
const FAR_STAR: &str = r##"<circle fill="#c9d6ff" r=".7"/>"##;
const BUBBLE: &str =
    r##"<circle fill="#fff" fill-opacity=".2" stroke="#e6fbff" stroke-width=".4" r="1.6"/>"##;
const GRASS: &str = r##"<path stroke="#3f9e55" stroke-width=".6" d="M0 1v-3M-1 1l-1-2M1 1l1-2"/>"##;
const DAISY: &str =
    r##"<path stroke="#fff" stroke-width="1.3" d="M0-1.2h0M1.2-.4h0M.7 1h0M-.7 1h0M-1.2-.4h0"/>"##;

impl Picture {
    /// The picture's shapes on the sheet, without an outer `<svg>`.
    pub fn svg(self) -> String {
        let scene = self.scene();
        let mut markup = String::new();
        for line in scene.file.lines() {
            if line == SCATTER_LINE {
                scene.scatter(self.key(), &mut markup);
            } else if !["<!--", "<svg", "</svg"].iter().any(|start| line.starts_with(start)) {
                markup.push_str(line);
            }
        }
        markup
    }

    fn scene(self) -> Scene {
        let (file, details, top, rows): (_, &[_], _, _) = match self {
            Self::Sunset => (include_str!("scenes/sunset.svg"), &[STAR, FAR_STAR], 0, 2),
            Self::Garden => (include_str!("scenes/garden.svg"), &[DAISY, GRASS], 75, 3),
            Self::Space => (include_str!("scenes/space.svg"), &[STAR, FAR_STAR], 0, 7),
            Self::Sea => (include_str!("scenes/sea.svg"), &[BUBBLE], 0, 6),
        };
        Scene { file, details, top, rows }
    }
}

impl Scene {
    /// One detail somewhere in each cell of a grid, which looks random but never clumps.
    fn scatter(&self, seed: &str, markup: &mut String) {
        const CELL: usize = 15;
        const COLUMNS: usize = 8;
        let mut stream = seed.parse::<Seed>().expect("a picture's key is a seed").stream();
        for cell in 0..self.rows * COLUMNS {
            let (row, column) = (cell / COLUMNS, cell % COLUMNS);
            let x = column * CELL + 2 + stream.below(CELL - 4);
            let y = self.top + row * CELL + 2 + stream.below(CELL - 4);
            let tenths = 6 + stream.below(4);
            let detail = self.details[(row + column) % self.details.len()];
            *markup +=
                &format!(r#"<g transform="translate({x} {y})scale(.{tenths})">{detail}</g>"#);
        }
    }
}
