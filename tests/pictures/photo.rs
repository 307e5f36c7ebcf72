use tilework::{
    link::SwapSize,
    picture::{PhotoRefusal, Picture, Samples, Sheet, StoredPhoto, scaled_down},
    store::{Fault, decode, encode},
};

use crate::{
    common::{sheet, size, stream},
    raster::{Raster, difference},
};

fn samples(shapes: &str) -> Samples {
    Samples::new(Raster::of_shapes(shapes, 1.0).bytes()).unwrap()
}

#[test]
fn files_are_refused_by_type_and_size() {
    let megabytes = |count: f64| count * 1024.0 * 1024.0;
    for media_type in ["image/jpeg", "image/heic", "", "application/octet-stream"] {
        assert_eq!(PhotoRefusal::check_file(media_type, megabytes(50.0)), Ok(()));
    }
    assert_eq!(
        PhotoRefusal::check_file("video/mp4", megabytes(80.0)),
        Err(PhotoRefusal::NotAnImage)
    );
    let just_over = PhotoRefusal::check_file("image/png", megabytes(50.0) + 1.0);
    assert_eq!(just_over, Err(PhotoRefusal::TooManyBytes));
}

#[test]
fn images_are_refused_by_their_pixels() {
    assert_eq!(PhotoRefusal::check_pixels(12_000, 9_000), Ok(()), "a 108-megapixel phone");
    assert_eq!(PhotoRefusal::check_pixels(11_000, 10_000), Ok(()));
    assert_eq!(PhotoRefusal::check_pixels(11_000, 10_001), Err(PhotoRefusal::TooManyPixels));
    assert_eq!(PhotoRefusal::check_pixels(65_536, 65_536), Err(PhotoRefusal::TooManyPixels));
    assert_eq!(PhotoRefusal::check_pixels(0, 10), Err(PhotoRefusal::Unreadable));
}

#[test]
fn scaling_keeps_the_shape_and_never_enlarges() {
    assert_eq!(scaled_down([4000, 3000], 2048), [2048, 1536]);
    assert_eq!(scaled_down([300, 400], 2048), [300, 400]);
    assert_eq!(scaled_down([2, 50_000_000], 2048), [1, 2048]);
}

#[test]
fn the_stored_photo_keeps_its_format() {
    let first = decode::<StoredPhoto>(include_str!("../samples/photo.v1.json"));
    assert_eq!(first.fault, None);
    assert!(first.value.unwrap().address.starts_with("data:image/png;base64,iVBOR"));
    let sample = include_str!("../samples/photo.v2.json");
    let photo = decode::<StoredPhoto>(sample).value.unwrap();
    assert_eq!(encode(&photo), sample.split_whitespace().collect::<String>());
}

#[test]
fn a_stored_address_is_never_fetched_and_never_becomes_markup() {
    let elsewhere = decode::<StoredPhoto>(r#"{"version":1,"address":"photos/cat.jpg"}"#);
    assert_eq!((elsewhere.value, elsewhere.fault), (None, Some(Fault::Damaged)));
    let sheet = Sheet::image(r#"data:image/png,"/><rect width="9" height="9"#);
    assert_eq!(sheet.markup().matches('<').count(), 1);
    assert_eq!(Raster::of_sheet(&sheet, 1.0).at(4, 4), [0; 4]);
}

#[test]
fn plain_sky_is_found_and_the_rest_is_left() {
    let sky = r##"<rect width="120" height="40" fill="#8cf"/>"##;
    let photo = samples(&(sheet(Picture::Garden).markup().to_owned() + sky));
    assert_eq!(photo.look_alikes(size("3")), [0, 1, 2]);
    assert_eq!(photo.look_alikes(size("2")), [0; 0]);
    let bird = r#"<circle cx="60" cy="20" r="9"/>"#;
    assert_eq!(
        samples(&(sheet(Picture::Garden).markup().to_owned() + sky + bird)).look_alikes(size("3")),
        [0, 2]
    );
}

#[test]
fn the_most_alike_pair_is_really_alike_and_leaves_the_gap_out() {
    let quarter = |(place, grey): (usize, &str)| {
        let (x, y) = (place % 2 * 60, place / 2 * 60);
        format!(r##"<rect x="{x}" y="{y}" width="60" height="60" fill="#{grey}"/>"##)
    };
    let quarters: String =
        ["000", "888", "fff", "999"].into_iter().enumerate().map(quarter).collect();
    assert_eq!(samples(&quarters).most_alike(size("2"), 0), Some((1, 3)));
    assert_eq!(samples(&quarters).most_alike(size("2"), 1), None);
}

#[test]
fn grain_a_speck_or_a_faint_gradient_does_not_tell_pieces_apart() {
    let mut stream = stream("grain");
    let pixel = |index: usize| {
        let (x, y) = (index % Samples::SIDE, index / Samples::SIDE);
        let grey = if x < 3 && y < 3 { 0 } else { 100 + y / 6 + stream.below(60) } as u8;
        [grey, grey, grey, 255]
    };
    let wall = Samples::new((0..Samples::SIDE.pow(2)).flat_map(pixel).collect()).unwrap();
    assert_eq!(wall.look_alikes(size("3")).len(), 9);
}

#[test]
fn busy_pictures_get_no_marks_and_a_blank_one_gets_all() {
    for picture in Picture::ALL {
        for size in SwapSize::ALL.map(SwapSize::size) {
            assert_eq!(
                samples(sheet(picture).markup()).look_alikes(size),
                [0; 0],
                "{picture:?} {size}"
            );
        }
    }
    for size in ["2x20", "7x13", "20"].map(size) {
        assert_eq!(samples("").look_alikes(size).len(), size.places());
    }
    assert_eq!(Samples::new(vec![0; 16]), None);
}

#[test]
fn marks_are_small_and_tell_every_piece_apart() {
    for size in SwapSize::ALL.map(SwapSize::size) {
        let all: Vec<usize> = (0..size.places()).collect();
        let marked = Raster::of_sheet(&Sheet::image("").marked(size, &all[1..]), 5.0);
        let (width, height) = (600 / size.width(), 600 / size.height());
        let cut = |&piece: &usize| {
            marked.part(size.column(piece) * width, size.row(piece) * height, width, height)
        };
        let pieces: Vec<_> = all.iter().map(cut).collect();
        assert!(pieces[0].iter().all(|pixel| pixel[3] == 0), "the first was not to be marked");
        for one in 1..pieces.len() {
            assert!((5.0..11.0).contains(&difference(&pieces[one], &pieces[0])), "{size}");
            assert!((1..one).all(|other| difference(&pieces[one], &pieces[other]) > 0.4), "{size}");
        }
    }
}

#[test]
fn marks_on_a_large_board_name_the_row_and_column() {
    let marked = Sheet::image("").marked(size("20"), &[26, 399]);
    assert!(marked.markup().contains(">B7<") && marked.markup().contains(">T20<"));
}
