//! Any query settles, on every page, to an address that reads back unchanged and without a notice.
#![no_main]

use tilework::link::{ExplorerLink, GeneratorLink, Link, SlideLink, SolverLink, SwapLink};

fn settles<L: Link>(search: &str) {
    let address = L::parse(search).0.address();
    let (link, notices) = L::parse(address.split_once('?').map_or("", |(_, search)| search));
    assert_eq!((link.address(), notices), (address, vec![]));
}

libfuzzer_sys::fuzz_target!(|search: &str| {
    settles::<SwapLink>(search);
    settles::<SlideLink>(search);
    settles::<GeneratorLink>(search);
    settles::<SolverLink>(search);
    settles::<ExplorerLink>(search);
});
