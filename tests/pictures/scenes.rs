use std::collections::HashMap;

use tilework::{
    Size,
    link::SwapSize,
    picture::{Picture, PieceBox, Sheet, piece_box},
};

use crate::{
    common::{picture_file, sheet},
    raster::{Colour, Raster, differ, difference},
};

const SCALE: f64 = 2.0;

fn pieces(raster: &Raster, size: Size) -> Vec<Vec<Colour>> {
    let cut = |piece| {
        let PieceBox { x, y, width, height } = piece_box(size, piece);
        let [x, y, width, height] = [x, y, width, height].map(|length| (length * SCALE) as usize);
        raster.part(x, y, width, height)
    };
    (0..size.places()).map(cut).collect()
}

fn for_each_puzzle(check: impl Fn(&str, &[Vec<Colour>])) {
    for picture in Picture::ALL {
        let raster = Raster::of_sheet(&sheet(picture), SCALE as f32);
        for size in SwapSize::ALL.map(SwapSize::size) {
            check(&format!("{picture:?} {size}"), &pieces(&raster, size));
        }
    }
}

#[test]
fn each_point_belongs_to_exactly_one_piece() {
    for size in SwapSize::ALL.map(SwapSize::size) {
        // Each piece is a half-clear film, so a gap or an overlap would have another shade.
        let film = |piece| {
            let PieceBox { x, y, width, height } = piece_box(size, piece);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" opacity=".5"/>"#)
        };
        let films: String = (0..size.places()).map(film).collect();
        let pixels = Raster::of_shapes(&films, 3.0).part(0, 0, 360, 360);
        assert!(pixels.iter().all(|pixel| pixel[3] == 128), "{size}");
    }
}

#[test]
fn pictures_cover_the_sheet() {
    for_each_puzzle(|name, pieces| {
        assert!(pieces.iter().flatten().all(|pixel| pixel[3] == 255), "{name}");
    });
}

#[test]
fn any_two_pieces_differ_in_a_quarter_of_their_area() {
    for_each_puzzle(|name, pieces| {
        for one in 0..pieces.len() {
            for other in 0..one {
                let share = difference(&pieces[one], &pieces[other]);
                assert!(share >= 25.0, "{name}: {one} and {other} differ in {share:.1}%");
            }
        }
    });
}

#[test]
fn each_piece_shows_two_colours() {
    for_each_puzzle(|name, pieces| {
        for (piece, pixels) in pieces.iter().enumerate() {
            let mut areas = HashMap::<Colour, usize>::new();
            pixels.iter().for_each(|&pixel| *areas.entry(pixel).or_default() += 1);
            // Blended edges and specks do not count as colours.
            areas.retain(|_, area| *area * 50 >= pixels.len());
            let has_two = areas.keys().any(|&one| areas.keys().any(|&other| differ(one, other)));
            assert!(has_two, "{name}: piece {piece}");
        }
    });
}

#[test]
fn pictures_are_80_to_220_flat_shapes() {
    for picture in Picture::ALL {
        let svg = sheet(picture).markup().to_owned();
        let count = |tag| svg.matches(tag).count();
        let shapes: usize = ["<path", "<circle", "<ellipse", "<rect"].map(count).iter().sum();
        assert!((80..=220).contains(&shapes), "{picture:?} has {shapes}");
        assert_eq!(count("<"), shapes + count("<g ") + count("</g>"), "{picture:?}");
        // An id would clash with another drawing's, and the site's policy forbids inline styles.
        assert_eq!(count(" id=") + count("style"), 0, "{picture:?}");
    }
}

#[test]
fn the_board_shows_what_the_file_does() {
    for picture in Picture::ALL {
        let (file, board) =
            (Raster::of(&picture_file(picture), 1.0), Raster::of_sheet(&sheet(picture), 1.0));
        assert!(file.bytes() == board.bytes(), "{picture:?}");
    }
}

#[test]
fn an_error_page_or_half_a_file_is_no_picture() {
    let file = picture_file(Picture::Sea);
    for text in ["", "<!doctype html><svg ></svg>", &file[..file.len() / 2]] {
        assert_eq!(Sheet::of_file(text), None);
    }
}

#[test]
fn a_sheets_address_holds_the_whole_picture() {
    let sheet = sheet(Picture::Garden);
    let address = sheet.address();
    assert!(!address.contains('#'), "the rest would be read as a fragment");
    let text = address.strip_prefix("data:image/svg+xml,").unwrap();
    let svg = percent_encoding::percent_decode_str(text).decode_utf8().unwrap();
    assert_eq!(Raster::of(&svg, 1.0).bytes(), Raster::of_sheet(&sheet, 1.0).bytes());
}
