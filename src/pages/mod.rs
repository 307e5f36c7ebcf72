//! The pages. They never import each other, and meet only through links.

pub mod generator;
pub mod home;
pub mod slide;
pub mod solver;
pub mod swap;

use icondata_lu::{LuDices, LuGrid3x3, LuImage, LuRoute};
use tilework::link::{GeneratorLink, Link, SlideLink, SolverLink, SwapLink};

/// A page as the header and the home page offer it.
pub struct Destination {
    pub path: &'static str,
    pub name: &'static str,
    pub icon: crate::components::IconData,
    pub promise: &'static str,
}

pub static DESTINATIONS: [Destination; 4] = [
    Destination {
        path: SwapLink::PATH,
        name: "Swap",
        icon: LuImage,
        promise: "A picture puzzle for small hands.",
    },
    Destination {
        path: SlideLink::PATH,
        name: "Slide",
        icon: LuGrid3x3,
        promise: "The 15-puzzle, with a coach and a clock.",
    },
    Destination {
        path: GeneratorLink::PATH,
        name: "Generator",
        icon: LuDices,
        promise: "Fair scrambles, for one or a classful.",
    },
    Destination {
        path: SolverLink::PATH,
        name: "Solver",
        icon: LuRoute,
        promise: "The way home from any board.",
    },
];
