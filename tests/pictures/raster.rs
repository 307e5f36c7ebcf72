use resvg::{tiny_skia, usvg};
use tilework::picture::Sheet;

pub type Colour = [u8; 4];

/// SVG, drawn by resvg.
pub struct Raster(tiny_skia::Pixmap);

impl Raster {
    /// A document, with `scale` pixels to each of its units.
    pub fn of(svg: &str, scale: f32) -> Self {
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).unwrap();
        let size = tree.size().to_int_size().scale_by(scale).unwrap();
        let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Self(pixels)
    }

    pub fn of_sheet(sheet: &Sheet, scale: f32) -> Self {
        Self::of_shapes(sheet.markup(), scale)
    }

    pub fn of_shapes(shapes: &str, scale: f32) -> Self {
        let start = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120">"#;
        Self::of(&format!("{start}{shapes}</svg>"), scale)
    }

    pub fn at(&self, x: usize, y: usize) -> Colour {
        let start = (y * self.0.width() as usize + x) * 4;
        self.0.data()[start..start + 4].try_into().unwrap()
    }

    /// The pixels of a rectangle, in reading order.
    pub fn part(&self, x: usize, y: usize, width: usize, height: usize) -> Vec<Colour> {
        (0..width * height).map(|index| self.at(x + index % width, y + index / width)).collect()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.data().to_vec()
    }
}

/// An eighth of the range of red, green or blue, which is plain to see on any screen.
pub fn differ(one: Colour, other: Colour) -> bool {
    (0..3).any(|channel| one[channel].abs_diff(other[channel]) >= 32)
}

/// How much of two equal areas differs visibly, in per cent.
pub fn difference(one: &[Colour], other: &[Colour]) -> f64 {
    assert_eq!(one.len(), other.len());
    let differing = one.iter().zip(other).filter(|&(&one, &other)| differ(one, other)).count();
    100.0 * differing as f64 / one.len() as f64
}
