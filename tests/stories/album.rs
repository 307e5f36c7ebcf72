//! What /swap and /slide do as photos come and go.

use tilework::{
    link::SwapSize::{Middle, Tiny},
    model::{slide, swap::Action},
};

use crate::{common::album, slide::Slide, swap::Swap};

const SECOND: &str = "swap?picture=photo-2&size=3x3&seed=crab";
const SUNSET: &str = "swap?picture=sunset&size=3x3&seed=crab";

impl Swap {
    pub fn list(&mut self, ids: &[&str]) {
        self.act(Action::AlbumChanged(album(ids)));
    }

    fn keep(&mut self, photo: &str) {
        self.act(Action::PhotoKept(photo.parse().unwrap()));
    }

    fn shown(&self) -> (String, usize) {
        (self.address(), self.page().game().swaps())
    }
}

fn playing_the_second_photo() -> Swap {
    let mut browser = Swap::at(SECOND);
    browser.list(&["own", "2|5"]);
    browser.swap(0, 1);
    browser
}

#[test]
fn a_removed_photos_game_goes_on_and_returns_with_the_photo() {
    let mut browser = playing_the_second_photo();
    browser.list(&["own"]);
    assert_eq!(browser.shown(), (SUNSET.to_owned(), 1));
    browser.swap(2, 3);
    browser.list(&["own", "2|5"]);
    assert_eq!(browser.shown(), (SECOND.to_owned(), 2));
}

#[test]
fn a_new_photo_inherits_no_game_from_its_slot() {
    let mut browser = playing_the_second_photo();
    browser.act(Action::ChooseSize(Tiny));
    browser.list(&["own"]);
    browser.list(&["own", "2|9"]);
    browser.keep("photo-2");
    browser.act(Action::ChooseSize(Middle));
    assert_eq!(browser.page().game().swaps(), 0);
    browser.load("swap");
    assert_eq!(browser.shown(), (SUNSET.to_owned(), 1));
}

#[test]
fn a_removed_photos_game_pushes_out_no_other() {
    let mut browser = playing_the_second_photo();
    browser.click(SUNSET);
    browser.swap(0, 1);
    browser.swap(2, 3);
    browser.back();
    browser.list(&["own"]);
    browser.list(&["own", "2|5"]);
    assert_eq!(browser.shown(), (SUNSET.to_owned(), 2));
    browser.click(SECOND);
    assert_eq!(browser.page().game().swaps(), 1);
}

#[test]
fn two_tabs_follow_a_removal_and_its_undoing_alike() {
    let mut browser = playing_the_second_photo();
    browser.open_tab(SECOND);
    browser.list(&["own", "2|5"]);
    for (ids, address) in [(&["own"][..], SUNSET), (&["own", "2|5"], SECOND)] {
        for tab in 0..2 {
            browser.switch_to(tab);
            browser.list(ids);
            assert_eq!(browser.shown(), (address.to_owned(), 1), "tab {tab}");
        }
    }
}

#[test]
fn the_plain_link_takes_the_address_of_the_photo_that_it_shows() {
    let mut browser = playing_the_second_photo();
    browser.load("swap?picture=photo&size=3x3&seed=crab");
    browser.list(&["2|5"]);
    assert_eq!(browser.shown(), (SECOND.to_owned(), 1));
    browser.act(Action::NextPicture);
    assert!(browser.address().contains("sunset"));
}

#[test]
fn a_photo_that_is_not_there_is_no_choice_to_come_back_to() {
    let mut browser = Swap::at("swap?picture=photo");
    browser.list(&[]);
    browser.act(Action::ChooseSize(Tiny));
    assert!(browser.address().contains("photo"), "the link asked for it, and gets a notice");
    browser.load("swap");
    assert!(browser.address().contains("sunset"));

    browser.keep("photo");
    browser.load("swap");
    browser.list(&[]);
    assert!(browser.address().contains("sunset"), "it was removed on another page");
}

#[test]
fn sliding_tiles_show_numbers_while_their_photo_is_removed() {
    let mut browser = Slide::at("slide?size=3x3&seed=crab&picture=photo-2");
    let address = browser.address();
    for (ids, has_photo) in
        [(&["own", "2|5"][..], true), (&["2|5"], true), (&[], false), (&["2|5"], true)]
    {
        browser.act(slide::Action::AlbumChanged(album(ids)));
        assert_eq!(browser.page().picture().is_some(), has_photo, "{ids:?}");
    }
    assert_eq!(browser.address(), address);
}
