use tilework::generator::{
    qr::{code_svg, is_local},
    worksheet::Worksheets,
};

fn sheets(plan: Worksheets, available: usize) -> Vec<Vec<usize>> {
    (0..plan.sheets).map(|sheet| plan.boards_on(sheet, available).collect()).collect()
}

#[test]
fn pupils_get_different_boards_or_the_same() {
    let different = Worksheets { sheets: 3, boards_each: 2, are_alike: false };
    assert_eq!(different.boards_needed().unwrap().get(), 6);
    assert_eq!(sheets(different, 50), [[0, 1], [2, 3], [4, 5]]);
    let alike = Worksheets { are_alike: true, ..different };
    assert_eq!(alike.boards_needed().unwrap().get(), 2);
    assert_eq!(sheets(alike, 50), [[0, 1]; 3]);
}

#[test]
fn too_few_boards_come_round_again_but_never_on_one_sheet() {
    let plan = Worksheets { sheets: 2, boards_each: 3, are_alike: false };
    assert_eq!(sheets(plan, 4), [[0, 1, 2], [3, 0, 1]]);
    assert_eq!(sheets(plan, 2), [[0, 1]; 2]);
    assert_eq!(sheets(plan, 0), [[0; 0]; 2]);
}

#[test]
fn more_than_1000_printed_boards_are_refused() {
    let plan = Worksheets { sheets: 100, boards_each: 12, are_alike: false };
    assert!(
        plan.boards_needed().unwrap_err().to_string().starts_with("That would print 1,200 boards")
    );
}

#[test]
fn a_code_has_its_quiet_zone_and_a_limit() {
    let code = code_svg("slide").unwrap();
    assert!(code.contains(r#"viewBox="0 0 29 29""#), "21 modules and two margins of 4");
    assert!(code.contains("\"M4 4h7v1h-7z"), "the top of the first finder square");
    assert!(code_svg(&"x".repeat(3000)).is_none());
}

#[test]
fn addresses_that_only_this_device_can_open_are_known() {
    for host in
        ["localhost", "localhost:8080", "a.localhost", "127.0.0.1:80", "[::1]:80", "0.0.0.0"]
    {
        assert!(is_local(&format!("http://{host}/slide")), "{host}");
    }
    for host in ["example.org", "localhost.example.org", "127.example.org", "192.168.1.4:8080"] {
        assert!(!is_local(&format!("http://{host}/localhost")), "{host}");
    }
}

#[test]
fn the_suggested_sheets_use_the_batch_that_is_there() {
    for (count, expected) in [("1", (1, 6)), ("4", (1, 4)), ("20", (3, 6)), ("1000", (166, 6))] {
        let plan = Worksheets::suggested(count.parse().unwrap());
        assert_eq!((plan.sheets, plan.boards_each), expected);
    }
}
