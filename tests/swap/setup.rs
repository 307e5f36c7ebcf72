use tilework::{
    link::{Link, SwapLink},
    model::swap::{Game, Settings, Setup},
};

fn setup(query: &str) -> Setup {
    Setup::of(SwapLink::parse(query).0, &Settings::default())
}

#[test]
fn a_link_is_completed_and_then_stays_as_it_is() {
    let address = setup("seed=crab").link().address();
    assert_eq!(address, "swap?picture=sunset&size=3x2&seed=crab");
    assert_eq!(setup(&address["swap".len()..]).link().address(), address);
    assert_ne!(setup("").seed, setup("").seed);
}

#[test]
fn a_new_game_never_repeats_the_mix() {
    let mix = |setup: &Setup| Game::new(setup.size.size(), &setup.seed).order().clone();
    let tiny = setup("picture=space&size=2x2");
    for next in std::iter::repeat_with(|| tiny.remixed()).take(100) {
        assert_eq!((next.picture, next.size), (tiny.picture, tiny.size));
        assert_ne!(mix(&next), mix(&tiny));
    }
}

#[test]
fn next_picture_goes_round_the_built_in_ones() {
    let setups =
        std::iter::successors(Some(setup("picture=photo")), |now| Some(now.next_picture()));
    let pictures: Vec<String> = setups.take(6).map(|setup| setup.picture.to_string()).collect();
    assert_eq!(pictures, ["photo", "sunset", "garden", "space", "sea", "sunset"]);
}
