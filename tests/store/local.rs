use tilework::store::{Fault, GAMES_KEPT, LocalStore};

use crate::device::{Disk, Score, score};

fn win(tab: &mut LocalStore<&Disk>) -> u32 {
    tab.update(|score: &mut Score| score.wins += 1).wins
}

#[test]
fn two_tabs_both_count() {
    let disk = Disk::default();
    let (mut one, mut other) = (LocalStore::new(&disk), LocalStore::new(&disk));
    assert_eq!([win(&mut one), win(&mut other), win(&mut one)], [1, 2, 3]);
    one.save_game("a", Some(&score("a", 1)));
    other.save_game("b", Some(&score("b", 2)));
    assert_eq!(other.load_game("a"), Some(score("a", 1)));
    assert_eq!((one.faults.notice(), other.faults.notice()), (None, None));
}

#[test]
fn what_cannot_be_saved_lasts_the_visit_and_is_saved_when_it_can_be() {
    for (fault, words) in [(Fault::Blocked, "blocks storage"), (Fault::Full, "is full")] {
        let disk = Disk::default();
        let mut tab = LocalStore::new(&disk);
        disk.fault.set(Some(fault));
        assert_eq!([win(&mut tab), win(&mut tab)], [1, 2]);
        assert!(tab.faults.notice().unwrap().contains(words));
        disk.fault.set(None);
        win(&mut tab);
        assert_eq!(LocalStore::new(&disk).load::<Score>().wins, 3);
    }
}

#[test]
fn what_was_not_saved_never_replaces_what_another_tab_saved_since() {
    let disk = Disk::default();
    let mut tab = LocalStore::new(&disk);
    disk.fault.set(Some(Fault::Full));
    win(&mut tab);
    disk.fault.set(None);
    disk.put(r#"{"version":2,"wins":40}"#);
    assert_eq!(win(&mut tab), 41);
}

#[test]
fn damage_is_told_once_and_the_rest_is_kept() {
    let disk = Disk::holding(r#"{"version":2,"name":7,"wins":4}"#);
    for is_told in [true, false] {
        let mut visit = LocalStore::new(&disk);
        assert_eq!(visit.load::<Score>(), score("", 4));
        assert_eq!(visit.faults.notice().is_some(), is_told);
    }
}

#[test]
fn a_newer_version_is_never_overwritten_even_if_it_comes_mid_visit() {
    const NEWER: &str = r#"{"version":3,"wins":[9]}"#;
    let disk = Disk::default();
    let mut tab = LocalStore::new(&disk);
    win(&mut tab);
    disk.put(NEWER);
    assert_eq!([win(&mut tab), win(&mut tab)], [1, 2]);
    tab.save_game("a", Some(&score("a", 1)));
    assert_eq!(tab.load_game("a"), Some(score("a", 1)));
    assert_eq!(disk.text(), NEWER);
    assert!(tab.faults.notice().unwrap().starts_with("A newer version"));
}

#[test]
fn the_last_games_played_are_kept_each_under_its_own_link() {
    let disk = Disk::default();
    let mut tab = LocalStore::new(&disk);
    for link in (0..GAMES_KEPT).chain([0, GAMES_KEPT]) {
        tab.save_game(&link.to_string(), Some(&score("", link as u32)));
    }
    tab.save_game::<Score>("2", None);
    let found = ["0", "1", "2", "3", "03"].map(|link| tab.load_game::<Score>(link));
    assert_eq!(found, [Some(score("", 0)), None, None, Some(score("", 3)), None]);
}

#[test]
fn a_damaged_game_costs_no_other() {
    let disk = Disk::holding(r#"{"version":2,"games":[7,{"version":2,"link":"a","wins":4},{}]}"#);
    for is_told in [true, false] {
        let mut visit = LocalStore::new(&disk);
        assert_eq!(visit.load_game("a"), Some(score("", 4)));
        assert_eq!(visit.faults.notice().is_some(), is_told);
    }
}
