//! A drawing as the layers of an image that is large enough to print.

/// Painted in order: the backdrop, the photo's pieces, and the drawing.
#[derive(Clone, Debug, PartialEq)]
pub struct LargeImage {
    /// An SVG's address. It gives the image its size.
    pub drawing: String,
    /// Safari may paint an SVG before a photo inside it has loaded, so a photo is kept apart.
    pub photo: Option<PhotoLayer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PhotoLayer {
    /// An SVG's address.
    pub backdrop: String,
    pub address: String,
    pub pieces: Vec<PhotoPiece>,
}

/// Each rectangle is left, top, width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PhotoPiece {
    /// In fractions of the photo.
    pub from: [f64; 4],
    /// In pixels of the image.
    pub to: [f64; 4],
}
