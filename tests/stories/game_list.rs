//! The home page's list of unfinished games.

use tilework::{
    kept::{GAMES_KEPT, MOST_UNFINISHED},
    model::{
        Screen,
        game_list::{Action, GameCard, GameList, Group},
        slide::session,
        solver::problem::Problem,
        swap,
    },
    picture::Drawing,
    store::Device,
};

use crate::{
    browser::{Browser, HOME},
    common::album,
    slide::Slide,
    solver::{EIGHT, Solver},
    swap::Swap,
};

pub type Home = Browser<GameList>;

/// A browser at `address`, on the same device as another.
fn beside<S: Screen>(other: &Browser<impl Screen>, address: &str) -> Browser<S> {
    let mut browser = Browser::at("elsewhere");
    browser.disk = other.disk.clone();
    browser.load(address);
    browser
}

pub fn home_beside(other: &Browser<impl Screen>, photos: &[&str]) -> Home {
    let mut home: Home = beside(other, HOME);
    home.act(Action::AlbumChanged(album(photos)));
    home
}

impl Home {
    pub fn cards(&self, group: Group) -> Vec<GameCard> {
        self.screen().shown(group).iter().filter_map(|key| self.screen().card(group, key)).collect()
    }

    pub fn delete(&mut self, group: Group, index: usize) -> String {
        let key = self.screen().shown(group).remove(index);
        self.act(Action::Delete(group, key.clone()));
        key
    }
}

fn link(game: usize) -> String {
    format!("swap?picture=farm&size=3x3&seed=game{game}")
}

fn begun(games: usize) -> Swap {
    let mut browser = Swap::at("swap");
    for game in 0..games {
        browser.click(&link(game));
        browser.swap(0, 1);
    }
    browser
}

#[test]
fn each_kind_of_game_is_listed_with_its_position_and_its_link() {
    let pictures = begun(1);
    let mut sliding: Slide = beside(&pictures, "slide?size=3x3&seed=crab");
    sliding.press(sliding.way_home()[0]);
    sliding.wait(1000);
    let mut solver: Solver = beside(&pictures, &format!("solver?board={EIGHT}"));
    solver.follow(1);
    let home = home_beside(&pictures, &[]);
    let groups = [Group::Pictures, Group::Sliding, Group::Solutions];
    let [picture, slid, followed] = groups.map(|group| home.cards(group).remove(0));

    let game = pictures.screen().game();
    assert_eq!((picture.title.as_str(), picture.address), ("Farm, Middle", Some(link(0))));
    assert_eq!(picture.preview.unwrap().drawing, Drawing::of_pieces(game.size(), game.order()));
    let position = sliding.position();
    assert_eq!((slid.progress.as_str(), slid.address), ("1 move", Some(sliding.address())));
    assert_eq!(slid.preview.unwrap().drawing, Drawing::new(position.board(), position.goal()));
    assert!(followed.progress.starts_with(&format!("{} of ", solver.place().unwrap())));
    assert_eq!(beside::<Problem>(&home, &followed.address.unwrap()).place(), solver.place());
}

#[test]
fn the_list_is_as_long_after_back_as_it_was() {
    let mut home = home_beside(&begun(9), &[]);
    assert_eq!(home.screen().shown(Group::Pictures).len(), 6);
    home.act(Action::ShowMore(Group::Pictures));
    home.click(&link(0));
    home.back();
    assert_eq!(home.screen().shown(Group::Pictures).len(), 9);
}

#[test]
fn no_number_of_games_or_tries_pushes_one_out() {
    let mut browser = begun(3 * GAMES_KEPT);
    browser.load(&link(0));
    let first = browser.order();
    for _ in 0..3 * GAMES_KEPT {
        browser.act(swap::play::Action::StartAgain);
        browser.swap(2, 3);
    }
    browser.reload();
    (0..6 * GAMES_KEPT).for_each(|_| browser.act(swap::play::Action::Undo));
    assert_eq!((browser.order(), browser.screen().game().swaps()), (first, 1));

    let mut sliding: Slide = beside(&browser, "slide?size=4x4");
    for _ in 0..3 * GAMES_KEPT {
        sliding.press(sliding.way_home()[0]);
        sliding.play(session::Action::Shuffle);
    }
    let mut home = home_beside(&browser, &[]);
    assert_eq!(Group::ALL.map(|group| home.screen().count(group)), [72, 72, 0, 0]);
    while home.screen().has_more(Group::Pictures) {
        home.act(Action::ShowMore(Group::Pictures));
    }
    assert_eq!(home.cards(Group::Pictures).last().unwrap().address, Some(link(1)));
}

#[test]
fn at_the_limit_the_page_asks_and_goes_on_keeping_every_game() {
    let mut browser = begun(MOST_UNFINISHED - 1);
    for game in [MOST_UNFINISHED - 1, MOST_UNFINISHED] {
        assert_eq!(browser.screen().has_too_many_games(), game == MOST_UNFINISHED);
        browser.click(&link(game));
        browser.swap(0, 1);
    }
    let mut home = home_beside(&browser, &[]);
    assert_eq!(home.screen().count(Group::Pictures), MOST_UNFINISHED + 1);
    for index in [1, 2] {
        assert!(home.screen().is_crowded(Group::Pictures));
        home.delete(Group::Pictures, index);
    }
    browser.deliver_storage_events();
    assert!(!browser.screen().has_too_many_games());
}

#[test]
fn undo_puts_a_deleted_game_back_in_its_turn() {
    let browser = begun(3);
    let (mut home, stored) = (home_beside(&browser, &[]), browser.disk.value("swap.games"));
    let deleted = [1, 0].map(|index| home.delete(Group::Pictures, index));
    assert_eq!(home.driver().status_line(), "Deleted: Farm, Middle.");
    assert_eq!(home_beside(&browser, &[]).screen().shown(Group::Pictures), [link(0)]);
    assert_eq!(home.cards(Group::Pictures).len(), 3, "nothing moves");
    deleted.into_iter().for_each(|key| home.act(Action::Undo(Group::Pictures, key)));
    assert_eq!(browser.disk.value("swap.games"), stored);
}

#[test]
fn deleting_and_undoing_cost_another_tab_nothing() {
    let mut browser = begun(2);
    let mut home = home_beside(&browser, &[]);
    let [on_show, waiting] = [0, 1].map(|index| home.delete(Group::Pictures, index));
    browser.deliver_storage_events();
    assert_eq!(browser.screen().game().swaps(), 0);
    browser.swap(4, 5);
    let order = browser.order();
    [on_show, waiting].into_iter().for_each(|key| home.act(Action::Undo(Group::Pictures, key)));
    browser.reload();
    assert_eq!((browser.order(), home.screen().count(Group::Pictures)), (order, 2));
}

#[test]
fn erased_games_leave_the_list_and_are_not_written_back() {
    const ERASED: &str = r#"{"version":1}"#;
    let mut home = home_beside(&begun(2), &[]);
    let deleted = home.delete(Group::Pictures, 0);
    home.disk.write("swap.games", ERASED).unwrap();
    home.act(Action::Undo(Group::Pictures, deleted));
    home.act(Action::Delete(Group::Pictures, link(0)));
    assert_eq!(home.cards(Group::Pictures), []);
    assert_eq!(home.disk.value("swap.games"), ERASED);
}

#[test]
fn a_photos_game_leads_to_wherever_the_photo_is() {
    let mut browser = Swap::at("swap?picture=photo-2&size=2x2&seed=a");
    browser.list(&["2|5"]);
    browser.swap(0, 1);
    let card = |photos| home_beside(&browser, photos).cards(Group::Pictures).remove(0);
    assert_eq!(card(&["2|9", "4|5"]).address.unwrap(), "swap?picture=photo-4&size=2x2&seed=a");
    let GameCard { title, address, preview, .. } = card(&["2|9"]);
    assert_eq!((title.as_str(), address, preview), ("A removed photo, Tiny", None, None));
}

#[test]
fn a_timed_try_is_neither_dodged_nor_given_away_by_the_list() {
    let mut browser = Slide::at("slide?size=3x3&mode=blindfold");
    browser.press(browser.way_home()[0]);
    browser.wait(1000);
    let mut home = home_beside(&browser, &[]);
    assert_eq!(home.cards(Group::Sliding)[0].preview, None);
    for _ in 0..2 {
        let key = home.delete(Group::Sliding, 0);
        home.act(Action::Undo(Group::Sliding, key));
    }
    assert_eq!(home.records.len(), 1);
    browser.deliver_storage_events();
    browser.play(session::Action::Shuffle);
    assert_eq!(browser.solves(), []);
}
